import type { Phrase } from './clause';
import { ARTICLES, COPULAS, HAVE, wordSet } from './function-words';
import { isAdverb, isParticiple, isPast, stem, verbIndex } from './verbs';
import { otherParty, type Party } from './wording';

/**
 * What a clause claims, apart from its voice, articles and number. "O manages S" and "S is managed by O" share one,
 * as do "the capital of S is O" and "O is S's capital".
 */
export interface Signature {
  /** The kind of clause, and the side that acts or owns. */
  readonly frame: `${'noun' | 'verb' | 'be' | 'have'}:${Party}`;
  readonly stems: readonly string[];
  readonly tense: 'past' | 'present' | 'any';
}

const LIGHT = new Set([...ARTICLES, ...COPULAS, 'also', "'s", 'its']);

/** "Is written by" says what "was written by" does. */
const MAKING = wordSet(
  'built choreographed composed created designed directed drawn illustrated invented painted sung translated written',
);
/** Nouns for which "is in" says what "is" does. */
const PLACES = wordSet('address birthplace campus ground headquarters location origin place site');

/** Each group of words makes the same claim. */
const SYNONYMS = new Map(
  `in at within inside, located situated, start begin commence, end finish conclude, number count amount, colour color,
  organisation organization, call name, build construct erect, found establish, live reside, film movie, match game,
  show depict portray, use utilise utilize, buy purchase, large big, largest biggest, tall high, type kind sort,
  main principal chief primary, formerly previously, now currently presently, voyage journey trip, music musical,
  centre center, licence license, programme program, classify categorise categorize, need require, receive get,
  include contain, choose select pick, near nearby, car automobile, job occupation profession,
   shop store, illness disease, award prize, phone telephone, picture image, writer author`
    .split(',')
    .flatMap((group) => {
      const words = [...wordSet(group)].map((word) => (word === 'found' ? word : stem(word)));
      return words.map((word) => [word, words[0]] as const);
    }),
);

/** A key that a word shares with its inflections and synonyms. */
export function stemOf(word: string): string {
  const own = stem(word);
  return SYNONYMS.get(own) ?? own;
}

/** "Is located on", "can be found at" and "lies within" say no more than "is in". */
function withPlainPlace(words: readonly string[]): readonly string[] {
  if (words.length < 2) return words;
  const text = words.join(' ');
  const plain = text.replace(
    /^(?:(is|are|was|were) (?:also )?(?:located|situated|found)|can (?:also )?be found|lies|sits|stands) (?=in|at|on|within|(?:to the )?(?:north|south|east|west))(?:on$)?/,
    (whole, verb = 'is') => `${verb} ${whole.endsWith(' on') ? 'in' : ''}`,
  );
  return plain === text ? words : plain.split(' ');
}

function stemsOf(words: readonly string[], dated: boolean): string[] {
  const kept = words.filter((word) => !LIGHT.has(word));
  // "Known provisionally as" is "provisionally known as".
  return [...kept.filter(isAdverb), ...kept.filter((word) => !isAdverb(word))].map((word) =>
    stemOf(dated && word === 'on' ? 'in' : word),
  );
}

/** "One of the authors" claims what "an author" does. */
function withoutOneOf(words: readonly string[]): readonly string[] {
  const at = words.findIndex((word, index) => word === 'one' && words[index + 1] === 'of');
  return at < 0 ? words : words.toSpliced(at, 2, 'a');
}

/** `dated` says that the value is a date, before which "in", "on" and "at" vary with its precision. */
export function signatureOf(phrase: Phrase, lead: Party, dated: boolean, tenseless = false): Signature {
  const { noun } = phrase;
  // The value's own article says nothing, except in "is a".
  const hasArticle = phrase.words.length > 2 && ARTICLES.has(phrase.words[phrase.words.length - 1]);
  const [words, tail] = [withPlainPlace(hasArticle ? phrase.words.slice(0, -1) : phrase.words), phrase.tail].map(
    withoutOneOf,
  );
  const at = verbIndex(words);
  const verb = words[at] ?? '';
  const rest = words.toSpliced(at, 1);
  const isPerfect =
    HAVE.has(verb) &&
    (rest[at] === 'been' || rest[at] === 'had' || (isParticiple(rest[at] ?? '') && rest.at(-1) !== 'of'));
  const isPastTense = /^(?:was|were|had|did)$/.test(verb) || isPast(verb);
  const isTimeless =
    (COPULAS.has(verb) && MAKING.has(rest[at]) && rest.at(-1) === 'by') ||
    (tenseless && !/..ing$/.test(rest[at] ?? '')) ||
    (isPerfect && rest[at] === 'been');
  const tense = isTimeless ? 'any' : isPastTense || isPerfect ? 'past' : 'present';
  const signature = (frame: Signature['frame'], claim: readonly string[]): Signature => ({
    frame,
    stems: stemsOf(claim, dated),
    tense,
  });
  const other = otherParty(lead);

  // "The name of the leader" says no more than "the leader".
  if (noun)
    return signature(`noun:${lead}`, [
      ...(noun[0] === 'name' && noun[1] === 'of' && noun.length > 2 ? noun.slice(2) : noun),
      ...words.filter(
        (word) =>
          !/^(?:includes?|called)$/.test(word) &&
          !((dated || PLACES.has(noun.at(-1) ?? '')) && /^(?:in|on|at)$/.test(word)),
      ),
      ...tail,
    ]);
  if (isPerfect && rest[at] === 'had')
    return { ...signatureOf({ words: ['has', ...rest.slice(at + 1)], tail }, lead, dated), tense: 'any' };
  if (isPerfect && rest[at] !== 'been') return signature(`verb:${lead}`, [...rest, ...tail]);
  if (HAVE.has(verb) && !isPerfect) {
    if (tail[0] === 'as') return signature(`noun:${lead}`, [...rest, ...tail.slice(1)]);
    if (tail.length > 0 || rest.length === 0) return signature(`have:${lead}`, [...rest, ...tail]);
    return signature(`noun:${lead}`, /^(?:of|called|named)$/.test(rest[rest.length - 1]) ? rest.slice(0, -1) : rest);
  }
  if (!COPULAS.has(verb) && !isPerfect) return signature(`verb:${lead}`, [...words, ...tail]);

  const head = rest.find((word, index) => word !== 'been' && index >= verbIndex(rest)) ?? '';
  if (tail[0] === "'s") return signature(`noun:${other}`, [...rest, ...tail]);
  const isRole =
    rest.at(-1) === 'of' ||
    (ARTICLES.has(head) && /^(?:for|in|at|to|within)$/.test(rest[rest.length - 1]) && !rest.some(isParticiple));
  if (isRole && tail.length === 0 && !isParticiple(head)) return signature(`noun:${other}`, rest.slice(0, -1));
  if (rest.at(-1) === 'by' && isParticiple(head) && tail.length === 0)
    return signature(`verb:${other}`, rest.slice(0, -1));
  return signature(`${/..ing$/.test(head) ? 'verb' : 'be'}:${lead}`, [...rest, ...tail]);
}
