import type { Phrase } from './clause';
import { ARTICLES, COPULAS, HAVE, wordMap } from './function-words';
import { isParticiple, isPast, stem, verbIndex } from './verbs';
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

/** Words that make the same claim. */
const SYNONYMS = wordMap(
  `at:in within:in situated:located began:started begins:starts commenced:started count:number color:colour organization:organisation named:called authored:written constructed:built established:founded resides:lives movie:film`,
);

function stemsOf(words: readonly string[], dated: boolean): string[] {
  return words
    .filter((word) => !LIGHT.has(word))
    .map((word) => stem(dated && word === 'on' ? 'in' : (SYNONYMS.get(word) ?? word)));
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
  const [words, tail] = [hasArticle ? phrase.words.slice(0, -1) : phrase.words, phrase.tail].map(withoutOneOf);
  const at = verbIndex(words);
  const verb = words[at] ?? '';
  const rest = words.toSpliced(at, 1);
  const isPerfect =
    HAVE.has(verb) &&
    (rest[at] === 'been' || rest[at] === 'had' || (isParticiple(rest[at] ?? '') && rest.at(-1) !== 'of'));
  const isPastTense = /^(?:was|were|had|did)$/.test(verb) || isPast(verb);
  const isTimeless = (tenseless && !/..ing$/.test(rest[at] ?? '')) || (isPerfect && rest[at] === 'been');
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
      ...words.filter((word) => !/^(?:includes?|called)$/.test(word) && !(dated && /^(?:in|on|at)$/.test(word))),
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
