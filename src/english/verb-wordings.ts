import { BARE_NOUNS } from './count-list';
import { takesThe } from './definite-names';
import {
  ARTICLES,
  AUXILIARIES,
  COPULAS,
  DETERMINERS,
  MODALS,
  PARTICLES,
  PREPOSITIONS,
  RELATIVES,
  wordSet,
} from './function-words';
import { MASS_NOUNS, UNIQUE_NOUNS } from './noun-list';
import { isKnownNoun, isNounPhrase, needsArticle } from './noun-phrases';
import { animacyOfNoun, isAdjective, isPluralNoun, singlesOut } from './nouns';
import { isNumeric, isTemporal, type ValueKind } from './tokens';
import { ACTIVE_BEFORE, INTRANSITIVE_VERBS, NOUNS_OR_VERBS, STATE_PARTICIPLES, VERBS } from './verb-list';
import { baseForm, isListedVerb, isParticiple, isPast, isPresentVerb, presentForm, verbIndex } from './verbs';
import { predicate, type Wording, type Words, withArticle } from './wording';

/** A label that may be a verb phrase, with what its rules ask about. */
interface Reading {
  readonly words: Words;
  readonly kind: ValueKind;
  /** A word that could be a noun or a verb is a verb. */
  readonly isVerbal: boolean;
  /** Its first word after any adverbs, and where that is. */
  readonly verb: string;
  readonly at: number;
  readonly last: string;
  /** Nothing follows the verb. */
  readonly bare: boolean;
  /** It ends in a word that wants an object: "feeds on", "passes down", "is used to treat". */
  readonly endsOpen: boolean;
  /** Its value is a name or a common noun. */
  readonly isWorded: boolean;
}

/** Count nouns that stand bare in an idiom: "takes place in", "is home to". */
const BARE_IN_IDIOMS = wordSet(
  `account addition advantage behalf birth care case characteristic representative charge command contact control effect favor favour front hold
  home host note part place possession response rise service sight top touch track use way`,
);

function readingOf(words: Words, kind: ValueKind, isVerbal: boolean): Reading {
  const at = verbIndex(words);
  const last = words[words.length - 1];
  const bare = at === words.length - 1;
  const isWorded = kind === 'name' || kind === 'term';
  const endsInVerb =
    words.length > 2 &&
    isWorded &&
    (words.at(-2) === 'to' || (words.at(-2) === 'and' && words.at(-4) === 'to')
      ? isListedVerb(last)
      : last === 'using' ||
        (PREPOSITIONS.has(words.at(-2) ?? '') && isVerbal && VERBS.has(baseForm(last)) && last.endsWith('ing')));
  const endsOpen =
    PREPOSITIONS.has(last) || ARTICLES.has(last) || endsInVerb || (isVerbal && !bare && PARTICLES.has(last));
  // "Measures the size of" and "play a role in" can only be verbs.
  const hasObject = endsOpen && at + 2 < words.length && ARTICLES.has(words[at + 1]);
  return { words, kind, isVerbal: isVerbal || hasObject, verb: words[at], at, last, bare, endsOpen, isWorded };
}

/** A wording for a label that is a verb phrase, or that becomes one with "is". */
export function verbWording(words: Words, kind: ValueKind, isVerbal: boolean): Wording | undefined {
  if (words.some((word) => RELATIVES.has(word) || word === ',')) return undefined;
  const reading = readingOf(words, kind, isVerbal);
  const { verb, endsOpen, last } = reading;
  if (verb === 'has' && words[2] === 'its' && words.length > 3) return predicate([verb], words.slice(1));
  const isPresent = isPresentVerb(verb, reading.isVerbal || (endsOpen && last !== 'of'));
  const wording = AUXILIARIES.has(verb)
    ? auxiliaryWording(reading)
    : (eventWording(reading) ??
      (isPast(verb) || isParticiple(verb)
        ? pastWording(reading)
        : isPresent
          ? presentWording(reading)
          : (uninflectedWording(reading) ?? complementWording(reading))));
  return wording && { ...wording, words: withInnerArticles(wording.words, reading.isVerbal) };
}

/** A past form with the "is" or "was" that it needs. */
export function pastPhrase(words: Words, passive: boolean, dated = false): Words {
  const verb = words[verbIndex(words)];
  const active =
    (isPast(verb) || verb === 'set') &&
    !words.includes('by') &&
    (!passive ||
      INTRANSITIVE_VERBS.has(baseForm(verb)) ||
      (!dated && words.length === verbIndex(words) + 2 && ACTIVE_BEFORE.has(`${verb}:${words.at(-1)}`)) ||
      (/^(?:after|before|since|until)$/.test(words[words.length - 1]) &&
        !/^(?:cancell?ed|abolished|demolished|discontinued|renamed|built|created|founded|released)$/.test(verb)));
  if (active || !isParticiple(verb)) return words;
  return [
    STATE_PARTICIPLES.has(verb) && !dated && !/ during$|^married (?:in|at)$/.test(words.join(' ')) ? 'is' : 'was',
    ...words,
  ];
}

/** A noun phrase with the article that suits it. */
function determined(noun: Words): Words {
  return singlesOut(noun[0]) || noun[0] === 'main' || UNIQUE_NOUNS.has(noun[noun.length - 1])
    ? ['the', ...noun]
    : withArticle(noun);
}

/** Restores the articles that a terse label left out before a preposition: "issued a decree on", "opened the first store in". */
function withInnerArticles(words: Words, isVerbal: boolean): Words {
  const result = [...words];
  const verb = verbIndex(
    words,
    Number(AUXILIARIES.has(words[0]) && (isParticiple(words[1] ?? '') || !/^(?:is|was|has|had)$/.test(words[0]))),
  );
  for (let end = words.length - 1; end > verb + 1; end--) {
    const head = words[end - 1];
    // "Supports the growth of", but "is a member of".
    const isOwned = isVerbal && words[end] === 'of' && !AUXILIARIES.has(words[verb]) && isKnownNoun(head);
    // "Has a displacement of".
    const isMeasure = words[verb] === 'has' && words[end] === 'of' && isKnownNoun(head) && !MASS_NOUNS.has(head);
    const isName = /^\p{Lu}/u.test(head);
    const endsNoun = PREPOSITIONS.has(words[end]) || (isParticiple(words[end]) && PREPOSITIONS.has(words[end + 1]));
    if (!endsNoun || !(isOwned || isName || isMeasure || needsArticle(head)) || BARE_IN_IDIOMS.has(head)) continue;
    const start =
      words.findLastIndex((word, at) => at < end && (at <= verb || PREPOSITIONS.has(word) || PARTICLES.has(word))) + 1;
    const noun = words.slice(start, end);
    const isPlain = !noun.some(
      (word) => DETERMINERS.has(word) || AUXILIARIES.has(word) || /^(?:and|or|'s)$|^\d|ly$/.test(word),
    );
    if (isPlain && (!isName || takesThe(noun.join(' '))) && !(words[start - 1] === 'to' && isListedVerb(noun[0])))
      result.splice(start, noun.length, ...(isOwned || isName ? ['the', ...noun] : determined(noun)));
  }
  return result;
}

const isNounToo = (verb: string): boolean => NOUNS_OR_VERBS.has(verb) || animacyOfNoun(verb) !== 'unknown';

/** A verb and then what its object is: "wrote the opera X". */
function apposition(words: Words, nounAt: number, kind: ValueKind): Wording | undefined {
  const noun = words.slice(nounAt);
  // What follows "helped" or "let" is another verb.
  if (/^(?:help|let|dare)/.test(words[nounAt - 1]) && isListedVerb(noun[0])) return predicate(words);
  if (isNumeric(kind) || isTemporal(kind) || noun.some((word) => PREPOSITIONS.has(word) || isParticiple(word)))
    return undefined;
  // In "studied medicine", the noun is the object itself.
  if (noun.length === 1 && (MASS_NOUNS.has(noun[0]) || BARE_NOUNS.has(noun[0]))) return undefined;
  return predicate(ARTICLES.has(noun[0]) ? words : words.toSpliced(nounAt, 0, 'the'));
}

/** `isMemberOf`, `can be run with` and `had child`. */
function auxiliaryWording({ words, kind, isVerbal, verb, last, bare, endsOpen }: Reading): Wording | undefined {
  if (COPULAS.has(verb) && last === 'of' && words.length > 2 && !words.some((word) => ARTICLES.has(word))) {
    const phrase = verbWording(words.slice(1), kind, isVerbal);
    if (phrase && COPULAS.has(phrase.words[0])) return predicate(phrase.words.with(0, verb));
  }
  const takesObject = MODALS.has(verb) || /^d/.test(verb) || isParticiple(last);
  if (verb === 'had' && !bare && !endsOpen && isNounPhrase(words.slice(1))) return apposition(words, 1, kind);
  return bare || endsOpen || last === 'no' || (takesObject && !isTemporal(kind)) ? predicate(words) : undefined;
}

/** `datePublished`, `sank`, `starts` and `renews_on`, before a date. */
function eventWording({ words, kind, endsOpen }: Reading): Wording | undefined {
  if (!isTemporal(kind)) return undefined;
  const event = words.filter((word) => !/^(?:date|year|time|at|on|in)$/.test(word));
  const [verb = '', by, agent] = event.slice(verbIndex(event));
  if (isParticiple(verb) && (by === undefined || (by === 'by' && agent !== undefined)))
    return predicate([...pastPhrase(event, true, true), 'on']);
  const isVerb =
    isPast(verb) ||
    (isPresentVerb(verb, true) && !/^(?:updates|releases|results|reviews|changes|records)$/.test(verb)) ||
    (endsOpen && /[^s]s$/.test(verb));
  const isPlain = by === undefined && !words.some((word) => /^(?:date|year|time)$/.test(word));
  return isVerb && isPlain ? predicate([...event, 'on']) : undefined;
}

/** `developed by`, `ACTED_IN` and `wrote`. */
function pastWording({
  words,
  kind,
  isVerbal,
  verb,
  at,
  last,
  bare,
  endsOpen,
  isWorded,
}: Reading): Wording | undefined {
  // `created_at: 1701275400` holds a number of unknown meaning.
  if (isNumeric(kind) && (bare || /^(?:at|on)$/.test(last)) && !STATE_PARTICIPLES.has(verb)) return undefined;
  if (words.length === at + 2 && PARTICLES.has(last) && isVerbal && isWorded && !/^(?:made|based)$/.test(verb))
    return predicate(words);
  if (endsOpen) {
    // A verb is passive unless it has an object of its own.
    const next = words
      .slice(at + 1)
      .find((word) => !/^(?:almost|due|together|\p{Ll}{3,}ly)$/u.test(word) && !PARTICLES.has(word));
    return predicate(
      pastPhrase(words, next === undefined || next === last || PREPOSITIONS.has(next), isTemporal(kind)),
    );
  }
  if (bare && /^(?:called|named|nicknamed|titled|rated|ranked|labell?ed|considered)$/.test(verb))
    return predicate([/^(?:originally|formerly|previously|once)$/.test(words[0]) ? 'was' : 'is', ...words]);
  if (!(isPast(verb) || (isVerbal && verb === 'set')) || !isWorded) return undefined;
  // "Wrote" can only be a main verb, while "varnished" may be a state.
  const isMainVerb = isVerbal || !isParticiple(verb);
  if (!bare) return isMainVerb && !isNounToo(verb) ? apposition(words, at + 1, kind) : undefined;
  const takesName = kind === 'name' && (VERBS.has(baseForm(verb)) || !INTRANSITIVE_VERBS.has(baseForm(verb)));
  const isActive = (isMainVerb || takesName) && (isVerbal || !STATE_PARTICIPLES.has(verb));
  return isActive ? predicate(words) : undefined;
}

/** `manages`, `reports to` and `usesLanguage`. */
function presentWording({ words, kind, verb, at, bare, endsOpen }: Reading): Wording | undefined {
  if (bare)
    return isNumeric(kind) && !/^(?:weighs|holds|earns|equals|exceeds)$/.test(verb) ? undefined : predicate(words);
  return endsOpen ? predicate(words) : apposition(words, at + (PREPOSITIONS.has(words[at + 1]) ? 2 : 1), kind);
}

/** `eat`, `consist of`, `provide habitat for` and `consisting of`, put into the present. */
function uninflectedWording(reading: Reading): Wording | undefined {
  const { words, isVerbal, verb, at, last, bare, endsOpen, isWorded } = reading;
  const isProgressive =
    isVerbal &&
    verb.endsWith('ing') &&
    !isListedVerb(verb) &&
    (bare || at + 2 === words.length) &&
    VERBS.has(baseForm(verb));
  const base = isProgressive ? baseForm(verb) : verb;
  const isIntransitive = INTRANSITIVE_VERBS.has(base) && !/^(?:win|fall|run|play|visit|act|stand)$/.test(base);
  // "Part of" and "cause of" are nouns, where "consist of" is not.
  const isVerb =
    last === 'of' && words.length === at + 2
      ? !isNounToo(base) && (VERBS.has(base) || INTRANSITIVE_VERBS.has(base))
      : isVerbal
        ? isListedVerb(base) || /(?:[iy]ze|ify)$/.test(base)
        : VERBS.has(base) && (bare ? !needsArticle(base) : !isNounToo(base) || (words.length === 2 && isIntransitive));
  const isComplete = isWorded
    ? bare || endsOpen || (isVerbal && VERBS.has(base))
    : words.length === 2 && endsOpen && isIntransitive;
  // "Aim" and "start" are nouns before a bare object.
  if (!isVerb || !isComplete || (bare && /^(?:aim|start)$/.test(base))) return undefined;
  return presentWording({ ...reading, words: words.with(at, presentForm(base)) });
}

/** `near`, `similarTo` and `capitalOf`, which follow "is". */
function complementWording({ words, kind, isVerbal, verb, last, endsOpen }: Reading): Wording | undefined {
  if (/^(?:formerly|previously|originally)$/.test(words.join(' '))) return predicate(['was', ...words]);
  if (!endsOpen || ARTICLES.has(last) || /^(?:since|until|of|as|via|per|to|than)$/.test(words.join(' ')))
    return undefined;
  // `aboard: 41` counts something.
  if (words.length === 1 && kind === 'number' && !/^(?:above|at|below|in|over|under)$/.test(last)) return undefined;
  if (!PREPOSITIONS.has(last)) return isAdjective(verb) || verb === 'able' ? predicate(['is', ...words]) : undefined;
  if (words.length === 1 || PREPOSITIONS.has(words[0]) || (words.length === 2 && /ing$/.test(verb)))
    return predicate(['is', ...words]);
  const head = words[words.length - 2];
  if (
    last === 'than' ||
    isAdjective(head) ||
    /^(?:one|part|characteristic|representative|(?:north|south)?(?:east|west)?|upstream|downstream|ahead)$/.test(head)
  ) {
    return predicate(['is', ...(head === 'same' && words.length === 2 ? ['the'] : []), ...words]);
  }
  const noun = words.slice(0, -1);
  const isRole =
    last === 'of' ||
    (/^(?:to|for|at|in)$/.test(last) &&
      (UNIQUE_NOUNS.has(head) || animacyOfNoun(head) === 'person' || (isVerbal && needsArticle(head))));
  if (!isRole || isParticiple(head) || isPluralNoun(head) || !isNounPhrase(noun)) return undefined;
  return predicate(['is', ...determined(noun), last]);
}
