import { ARTICLES, AUXILIARIES, COPULAS, HAVE, MODALS, PREPOSITIONS, RELATIVES } from './function-words';
import type { Token, ValueKind } from './tokens';
import { isFiniteVerb, isParticiple, isPast, verbIndex } from './verbs';

/** How a fact is built into its sentence. P is the slot that it hangs from, and C the slot that it introduces. */
export type Construction =
  | 'verb' // P was born in C
  | 'reduced' // P, born in C
  | 'object' // P has … and a height of C; P, with a height of C
  | 'noun-of' // the capital of P is C
  | 'possessive' // P's capital is C
  | 'whose' // P, whose capital is C
  | 'where' // P, where the capital is C
  | 'inverse' // P, which C directed; P is what C directed
  | 'place' // P is in …, C
  | 'shared'; // P was born in … on C

/** What is said between two slots: `X words Y tail`, or with a noun, `the noun of X words Y`. */
export interface Phrase {
  readonly noun?: readonly string[];
  /** The preposition after the noun. */
  readonly link?: string;
  readonly words: readonly string[];
  readonly tail: readonly string[];
}

/** The part of a sentence that states one fact. */
export interface Clause {
  readonly construction: Construction;
  /** The clause with any omitted words restored; more than one when they could be restored in two ways. */
  readonly readings: readonly Phrase[];
  /** A participle or apposition, which has no tense of its own. */
  readonly tenseless: boolean;
  /** It is inside a relative clause or an apposition. */
  readonly nested: boolean;
  /** Its tokens, without the conjunction or relative pronoun before them. */
  readonly start: number;
  readonly end: number;
  /** Where its own verb and noun begin, or -1. */
  readonly verbAt: number;
  readonly nounAt: number;
}

export interface OpenClause extends Clause {
  readonly host: number;
  /** It is a further item beside the clause before. */
  readonly continues?: boolean;
  /** It hangs from a "where", which further clauses may share. */
  readonly isLocal?: boolean;
}

/** The words before a slot, after those that belong to the slot before. */
export interface Gap {
  readonly host: number;
  /** The slot just before the gap. */
  readonly last: number;
  readonly comma: boolean;
  readonly conjoined: boolean;
  readonly body: readonly Token[];
  readonly start: number;
  readonly end: number;
  readonly tail: readonly string[];
  readonly kind: ValueKind;
  readonly isFlag: boolean;
}

const LOCATIVES = new Set(['in', 'at', 'from', 'near']);

export function opensWith(words: readonly Token[], index: number): boolean {
  return words[index] === 'with' && ARTICLES.has(words[index + 1] as string) && index + 2 < words.length;
}

/** Reads the words of one gap, given the clauses before it. Undefined if they are no clause about its host. */
export function readClause(gap: Gap, earlier: readonly OpenClause[], lastKind: ValueKind): OpenClause | undefined {
  const previous = earlier.at(-1);
  const main = earlier.findLast((clause) => !clause.nested);
  if (gap.body.some((token) => typeof token === 'number')) {
    const mayOpen =
      !previous || (main && gap.conjoined && gap.comma) || (main === previous && (gap.conjoined || gap.comma));
    const clause = mayOpen ? mainClause(gap) : undefined;
    return clause && { ...clause, continues: true };
  }
  const body = gap.body as readonly string[];
  const describesLast =
    gap.host === gap.last && !gap.conjoined && lastKind !== 'flag' && !previous?.readings[0].tail.length;
  if (RELATIVES.has(body[0])) {
    const continues = gap.conjoined && previous?.nested && previous.host === gap.host;
    if (describesLast || continues) {
      const clause = relativeClause(gap, body);
      return clause && { ...clause, isLocal: body[0] === 'where' };
    }
    // In "is a club that plays in C", the relative clause is about the subject.
    const followsType = previous?.host === gap.host && !gap.conjoined && body.length > 1 && statesType(previous);
    const clause = followsType ? relativeClause(gap, body) : undefined;
    return clause && { ...clause, nested: previous?.nested === true };
  }
  if (!previous) return describesLast ? modifier(gap, body, true) : undefined;
  const finite = isVerbPhrase(gap, body);
  if (!main && gap.host === 0 && !gap.conjoined && finite && !(body.includes('by') && isParticiple(body[0]))) {
    return verbClause(gap, body, false);
  }
  if (describesLast) return lastModifier(gap, body, previous);
  // A comma closes an apposition, but after a relative clause the next verb could belong to either subject.
  const resumesMain =
    previous.nested && previous.tenseless && gap.conjoined && (gap.comma || previous.construction === 'place');
  const partner = resumesMain ? main : previous;
  if (!partner || partner.host !== gap.host || (partner.nested && gap.comma && finite)) return undefined;
  const clause = continuation(gap, body, partner, lastKind);
  return (
    clause && {
      ...clause,
      isLocal: partner.isLocal,
      continues: clause.construction !== 'reduced' && body[0] !== 'with' && !PREPOSITIONS.has(body[0]),
    }
  );
}

function statesType({ readings: [{ noun, words, tail }] }: Clause): boolean {
  return !noun && tail.length === 0 && words.length === 2 && COPULAS.has(words[0]) && /^an?$/.test(words[1]);
}

function isVerbPhrase(gap: Gap, words: readonly string[]): boolean {
  return gap.isFlag ? words.every((word) => word === 'also') : isFiniteVerb(words);
}

function clauseOf(gap: Gap, construction: Construction, phrase: Omit<Phrase, 'tail'>, nested: boolean): OpenClause {
  const { host, start, end, tail } = gap;
  return {
    construction,
    readings: [{ ...phrase, tail }],
    tenseless: false,
    start,
    end,
    verbAt: -1,
    nounAt: -1,
    host,
    nested,
  };
}

function verbClause(gap: Gap, words: readonly string[], nested: boolean): OpenClause | undefined {
  if (!isVerbPhrase(gap, words)) return undefined;
  if (words.length === 2 && words[1] === 'what') return inverseClause(gap, nested);
  return { ...clauseOf(gap, 'verb', { words }, nested), verbAt: gap.start + gap.body.length - words.length };
}

/** Reads `noun verb…`, where the words run to the end of the gap. */
function nounClause(
  gap: Gap,
  construction: Construction,
  words: readonly string[],
  nested: boolean,
): OpenClause | undefined {
  let verb = words.findIndex((word, index) => index > 0 && (AUXILIARIES.has(word) || /^includes?$/.test(word)));
  if (verb < 0) verb = words.findLastIndex((word, index) => index > 0 && isFiniteVerb([word]));
  if (verb < 0 || gap.isFlag) return undefined;
  const nounAt = gap.start + gap.body.length - words.length;
  const phrase = { noun: words.slice(0, verb), link: 'of', words: words.slice(verb) };
  return { ...clauseOf(gap, construction, phrase, nested), nounAt, verbAt: nounAt + verb };
}

/** A clause that names its subject: "P was…", "P's capital is…" or "the capital of P is…". */
function mainClause(gap: Gap): OpenClause | undefined {
  const at = gap.body.indexOf(gap.host);
  const opening = gap.body[0] === 'one' && gap.body[1] === 'of' && at > 2 ? 2 : 0;
  const before = gap.body.slice(opening, Math.max(gap.body[at - 1] === 'the' ? at - 1 : at, 0)) as string[];
  const after = gap.body.slice(at + 1) as string[];
  if (at < 0 || [...before, ...after].some((token) => typeof token === 'number' || token === ',')) return undefined;
  if (before.length === 0) {
    return after[0] === "'s" ? nounClause(gap, 'possessive', after.slice(1), false) : verbClause(gap, after, false);
  }
  const link = before[before.length - 1];
  if (
    !ARTICLES.has(before[0]) ||
    before.length < 3 ||
    !PREPOSITIONS.has(link) ||
    !isFiniteVerb(after) ||
    gap.isFlag ||
    before.some((word) => MODALS.has(word) || COPULAS.has(word))
  )
    return undefined;
  const clause = clauseOf(gap, 'noun-of', { noun: before.slice(1, -1), link, words: after }, false);
  return { ...clause, nounAt: gap.start + opening + 1, verbAt: gap.start + at + 1 };
}

function relativeClause(outer: Gap, [pronoun, ...words]: readonly string[]): OpenClause | undefined {
  const gap = { ...outer, start: outer.start + 1, body: words };
  if (pronoun === 'whose') return nounClause(gap, 'whose', words, true);
  if (pronoun === 'where' && words.length > 0)
    return words[0] === 'the' ? nounClause(gap, 'where', words.slice(1), true) : undefined;
  if (words.length > 0 || gap.isFlag) return pronoun === 'where' ? undefined : verbClause(gap, words, true);
  return pronoun === 'where' ? localClause(gap) : inverseClause(gap, true);
}

/** In "where C is the capital" and "where C is spoken", the pronoun stands for a preposition too. */
function localClause(gap: Gap): OpenClause | undefined {
  return inverseClause(gap, true, ARTICLES.has(gap.tail[1]) ? ['of'] : ['in']);
}

function inverseClause(gap: Gap, nested: boolean, implied: readonly string[] = []): OpenClause | undefined {
  if (!isFiniteVerb(gap.tail)) return undefined;
  return {
    ...clauseOf({ ...gap, tail: [] }, 'inverse', { words: [...gap.tail, ...implied] }, nested),
    verbAt: gap.end - gap.tail.length,
  };
}

/** A participle, an apposition or a "with" phrase. */
function modifier(gap: Gap, words: readonly string[], nested: boolean): OpenClause | undefined {
  if (words.length === 0 || gap.isFlag || (isFiniteVerb(words) && !isParticiple(words[verbIndex(words)])))
    return undefined;
  const isWith = words[0] === 'with';
  const restored = isWith ? ['has', ...words.slice(1)] : ['is', ...words];
  return { ...clauseOf(gap, isWith ? 'object' : 'reduced', { words: restored }, nested), tenseless: true };
}

/** Words that describe the slot just before them. */
function lastModifier(gap: Gap, words: readonly string[], previous: OpenClause): OpenClause | undefined {
  const afterPlace = LOCATIVES.has(previous.readings[0].words.at(-1) as string);
  if (words.length === 0 || (words.length === 1 && words[0] === 'in')) {
    if (!afterPlace || gap.isFlag || (words.length === 0 && !gap.comma)) return undefined;
    return { ...clauseOf(gap, 'place', { words: ['is', 'in'] }, true), tenseless: true };
  }
  // After a comma, "with" looks back to the subject; without one, other prepositions go with the verb.
  const attaches = words[0] === 'with' ? !gap.comma : gap.comma || !PREPOSITIONS.has(words[0]);
  // In "managed by A, managed by B", the second participle would be read as one of a series.
  const isStacked = previous.tenseless && gap.comma && !ARTICLES.has(words[0]);
  return attaches && !isStacked ? modifier(gap, words, true) : undefined;
}

/** More about the same entity as the clause before, often with some of that clause's words left out. */
function continuation(
  gap: Gap,
  words: readonly string[],
  partner: OpenClause,
  lastKind: ValueKind,
): OpenClause | undefined {
  const { nested } = partner;
  const [before] = partner.readings;
  const joined = gap.conjoined || gap.comma;
  const [first = ''] = words;
  if (first === 'the' && words.some((word) => COPULAS.has(word))) {
    return joined && (before.noun || partner.isLocal) ? nounClause(gap, 'where', words.slice(1), nested) : undefined;
  }
  if (partner.isLocal && joined && words.length === 0 && COPULAS.has(gap.tail[0]) && !gap.isFlag)
    return localClause(gap);
  const isPlacePair = words.length === 0 && !gap.conjoined && gap.comma && LOCATIVES.has(before.words.at(-1) as string);
  const sharing = (construction: Construction, restored: readonly string[]): OpenClause => ({
    ...clauseOf(gap, construction, { ...before, words: restored }, nested),
    tenseless: partner.tenseless,
  });
  // The "has" of "has scored" cannot be shared with "2 assists".
  const possesses =
    HAVE.has(before.words[0]) &&
    before.words[1] !== 'been' &&
    before.words[1] !== 'had' &&
    !isParticiple(before.words[1] ?? '');
  const isCount = words.length === 0 && gap.tail.length > 0 && !before.noun && possesses;
  if (isCount && joined) return sharing('object', [before.words[0]]);
  if (isPlacePair && !gap.isFlag && !before.noun) {
    const clause = sharing('place', before.words);
    return { ...clause, readings: [...clause.readings, { words: [before.words[0], 'in'], tail: gap.tail }] };
  }
  if (words.length === 0 && !gap.isFlag && partner.construction !== 'inverse')
    return gap.conjoined && before.words.length > 0 ? sharing('shared', before.words) : undefined;
  if (before.noun || partner.construction === 'inverse') return undefined;

  // In "is a novel by C", what follows the type is about the subject.
  const afterType = statesType(partner) && !gap.conjoined;
  if (
    first === 'with' &&
    (afterType || (gap.comma && lastKind !== 'name') || (opensWith(words, 0) && lastKind !== 'name'))
  ) {
    return modifier(gap, words, nested);
  }
  if (afterType && !gap.isFlag && !(gap.comma && isVerbPhrase(gap, words) && !isParticiple(first))) {
    return ARTICLES.has(first) && !gap.comma ? undefined : modifier(gap, words, nested);
  }
  if (PREPOSITIONS.has(first)) {
    const verb = before.words.slice(0, -1);
    const shares =
      PREPOSITIONS.has(before.words.at(-1) as string) &&
      verb.at(-1) !== undefined &&
      !before.words.some((word) => ARTICLES.has(word));
    const isWithin = first === 'in' && lastKind === 'name' && gap.kind === 'name';
    return shares ? sharing(isWithin ? 'place' : 'shared', [...verb, ...words]) : undefined;
  }
  if (!joined) return undefined;
  const auxiliary = before.words[0];
  if (ARTICLES.has(first)) {
    if (possesses) return sharing('object', [auxiliary, ...words]);
    return COPULAS.has(auxiliary) && gap.conjoined && !before.words.some(isParticiple)
      ? sharing('shared', [auxiliary, ...words])
      : undefined;
  }
  const own = partner.tenseless && nested ? undefined : verbClause(gap, words, nested);
  const verb = words[verbIndex(words)] ?? '';
  const mayBorrow = gap.conjoined && COPULAS.has(auxiliary) && !gap.isFlag && (isParticiple(verb) || !own);
  if (!mayBorrow) return own;
  const borrowed = sharing('shared', [auxiliary, ...words]);
  return own && isPast(verb) ? { ...own, readings: [...own.readings, ...borrowed.readings] } : borrowed;
}
