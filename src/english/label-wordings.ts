import {
  ARTICLES,
  AUXILIARIES,
  COORDINATORS,
  COPULAS,
  MODALS,
  PREPOSITIONS,
  RELATIVES,
  wordMap,
} from './function-words';
import type { Label } from './label';
import { AMOUNT_NOUNS, MASS_NOUNS, UNIQUE_NOUNS } from './noun-list';
import { animacyOfNoun, headIndex, isAdjective, isPluralNoun, pluralNoun } from './nouns';
import { isNumeric, isTemporal, type ValueKind } from './tokens';
import { INTRANSITIVE_VERBS, NOUNS_OR_VERBS, STATE_PARTICIPLES, VERBS } from './verb-list';
import { baseForm, isListedVerb, isParticiple, isPast, presentForm, verbIndex } from './verbs';
import { type Wording, withArticle } from './wording';

export type Words = readonly string[];

const predicate = (words: Words, tail: Words = []): Wording => ({ lead: 'subject', words, tail });
const nominal = (noun: Words, verb = 'is'): Wording => ({ lead: 'subject', noun, link: 'of', words: [verb], tail: [] });
export const quoted = (words: Words): string => `“${words.join(' ')}”`;

/** The form that cannot be wrong: `the “feels like” value of S is O`. */
export function safeWording(words: Words): Wording {
  return nominal([quoted(words), 'value']);
}

/** Wordings made of a label's own words, best first. `countable` says that the value is a whole number. */
export function labelWordings(label: Label, kind: ValueKind, countable: boolean): Wording[] {
  const { words } = label;
  // In a path, the verb would be about the nested object and not about the subject.
  const verbal = label.group === '' ? verbWording(words, kind, label.isVerbal) : undefined;
  if (verbal) return [verbal];
  const noun = words[0] === 'has' && words.length > 1 ? words.slice(ARTICLES.has(words[1]) ? 2 : 1) : words;
  const count = kind === 'number' ? countWording(noun, countable) : undefined;
  if (count) return [count];
  if (!isNounPhrase(noun)) return [safeWording(words)];
  const event = eventPhrase(noun, kind);
  if (event) return [predicate(event), nominal(noun)];
  const head = noun[headIndex(noun)];
  if (isPluralNoun(head))
    return [nominal(noun, kind === 'name' || kind === 'term' || kind === 'code' ? 'include' : 'are')];
  if ((kind === 'code' || kind === 'name') && noun.length > 1 && /^(?:ID|code|number|key)$/.test(noun[noun.length - 1]))
    return [predicate(['has', 'the', ...noun]), nominal(noun)];
  const takesOf =
    (isNumeric(kind) || (kind === 'year' && noun.length === 1)) &&
    !noun.some((word) => PREPOSITIONS.has(word)) &&
    !MASS_NOUNS.has(head);
  return takesOf ? [predicate(['has', ...withArticle(noun), 'of']), nominal(noun)] : [nominal(noun)];
}

/** Nouns whose verb is certain: the builder built it, and the launch date is when it was launched. */
const AGENTS =
  wordMap(`builder:built creator:created designer:designed developer:developed discoverer:discovered founder:founded
  inventor:invented manufacturer:manufactured operator:operated owner:owned producer:produced publisher:published`);
const EVENTS =
  wordMap(`approval:approved birth:born completion:completed creation:created discovery:discovered foundation:founded
  founding:founded inauguration:inaugurated launch:launched opening:opened publication:published release:released`);

function eventPhrase(words: Words, kind: ValueKind): Words | undefined {
  const agent = words.length === 1 && kind === 'name' ? AGENTS.get(words[0]) : undefined;
  if (agent) return pastPhrase([agent, 'by'], true);
  const event =
    isTemporal(kind) && words.length === 2 && /^(?:date|year)$/.test(words[1]) ? EVENTS.get(words[0]) : undefined;
  return event ? ['was', event, 'on'] : undefined;
}

export function isNounPhrase(words: Words): boolean {
  const last = words[words.length - 1];
  if (last === undefined || PREPOSITIONS.has(last) || PREPOSITIONS.has(words[0]) || ARTICLES.has(last)) return false;
  if (words.some((word) => AUXILIARIES.has(word) || RELATIVES.has(word) || /^(?:how|what|when|why|'s|\.)$/.test(word)))
    return false;
  if (/^(?:all|any|other|first|last|next|new|more)$/.test(last) || (isAdjective(last) && last !== 'subject'))
    return false;
  if (/^(?:includes|contains|requires|equals|supports|exists|crosses|follows|serves)$/.test(last)) return false;
  if (words.length === 1) return /\p{L}/u.test(last) && !isParticiple(last);
  if (PREPOSITIONS.has(words[1]) && (isAdjective(words[0]) || isParticiple(words[0]))) return false;
  return !COORDINATORS.has(last) && !COORDINATORS.has(words[0]) && !ARTICLES.has(words[0]);
}

/** Whether a plural is followed by its state: `units sold`, `days left`. */
function isTally(words: Words): boolean {
  const [noun, state] = words.slice(-2);
  return (
    words.length > 1 &&
    isPluralNoun(noun) &&
    (isParticiple(state) || /^(?:available|free|open|pending|remaining)$/.test(state))
  );
}

/** "Has 3 rooms", "has a maximum of 4 players" or "has been redeemed 2 times". */
function countWording(words: Words, isWhole: boolean): Wording | undefined {
  const [first, ...rest] = words;
  if (first === 'times' && rest.length === 1 && isParticiple(rest[0]))
    return predicate(['has', 'been', ...rest], ['times']);
  const bounded = BOUNDS.test(first) && rest.length > 0 ? countedNoun(rest) : undefined;
  if (bounded) return predicate(['has', ...withArticle([first]), 'of'], bounded);
  const counted = isWhole || isTally(words) ? countedNoun(words) : undefined;
  return counted && predicate(['has'], counted);
}

const BOUNDS = /^(?:total|average|maximum|minimum|mean|median)$/;

/** What a count counts: `numberOfRooms`, `room_count`, `rooms` and `unitsSold`. */
export function countedNoun(words: Words): Words | undefined {
  if (!isNounPhrase(isTally(words) ? words.slice(0, -1) : words)) return undefined;
  const plural = (noun: Words): Words => noun.with(headIndex(noun), pluralNoun(noun[headIndex(noun)]));
  const counting = /^(?:number|count|no|n)$/.test(words[0]) ? words.slice(words[1] === 'of' ? 2 : 1) : [];
  if (counting.length > 0 && (words[1] === 'of' || isTally(counting) || isPluralNoun(counting[headIndex(counting)])))
    return counting;
  const last = words[words.length - 1];
  if (BOUNDS.test(words[0]) || words.some((word) => /^(?:per|each|every)$/.test(word))) return undefined;
  if (last === 'count' && words.length > 1)
    return isParticiple(words[words.length - 2]) ? undefined : plural(words.slice(0, -1));
  const isCounted = isTally(words) || (isPluralNoun(last) && !AMOUNT_NOUNS.has(last));
  return isCounted && !words.some((word) => PREPOSITIONS.has(word)) ? words : undefined;
}

export function isPresentVerb(verb: string, certain: boolean): boolean {
  if (!verb.endsWith('s') || baseForm(verb) === verb) return false;
  const base = baseForm(verb);
  return (
    VERBS.has(base) ||
    /(?:[iy]ze|ify)$/.test(base) ||
    (certain && (NOUNS_OR_VERBS.has(base) || INTRANSITIVE_VERBS.has(base)))
  );
}

/** A past form with the "is" or "was" that it needs. */
function pastPhrase(words: Words, passive: boolean, dated = false): Words {
  const verb = words[verbIndex(words)];
  const active =
    isPast(verb) &&
    !words.includes('by') &&
    (!passive ||
      INTRANSITIVE_VERBS.has(baseForm(verb)) ||
      /^(?:after|before|since|until)$/.test(words[words.length - 1]));
  if (active || !isParticiple(verb)) return words;
  return [STATE_PARTICIPLES.has(verb) && !dated ? 'is' : 'was', ...words];
}

const isNounToo = (verb: string): boolean => NOUNS_OR_VERBS.has(verb) || animacyOfNoun(verb) !== 'unknown';

/** A verb and then what its object is: "wrote the opera X". */
function apposition(words: Words, nounAt: number, kind: ValueKind): Wording | undefined {
  const noun = words.slice(nounAt);
  // What follows "helped" or "let" is another verb.
  if (/^(?:help|let|dare)/.test(words[nounAt - 1]) && isListedVerb(noun[0])) return predicate(words);
  if (isNumeric(kind) || isTemporal(kind) || noun.some((word) => PREPOSITIONS.has(word) || isParticiple(word)))
    return undefined;
  return predicate(ARTICLES.has(noun[0]) ? words : words.toSpliced(nounAt, 0, 'the'));
}

/** A wording for a label that is a verb phrase, or that becomes one with "is". */
function verbWording(words: Words, kind: ValueKind, isVerbal: boolean): Wording | undefined {
  const at = verbIndex(words);
  const verb = words[at];
  const last = words[words.length - 1];
  const bare = at === words.length - 1;
  const endsOpen = PREPOSITIONS.has(last) || ARTICLES.has(last);
  const isWorded = kind === 'name' || kind === 'term';
  if (words.some((word) => RELATIVES.has(word) || word === ',')) return undefined;

  if (verb === 'has' && words[2] === 'its' && words.length > 3) return predicate([verb], words.slice(1));
  if (AUXILIARIES.has(verb)) {
    if (COPULAS.has(verb) && last === 'of' && words.length > 2 && !words.some((word) => ARTICLES.has(word))) {
      const phrase = verbWording(words.slice(1), kind, isVerbal);
      if (phrase && COPULAS.has(phrase.words[0])) return predicate(phrase.words.with(0, verb));
    }
    const takesObject = MODALS.has(verb) || /^d/.test(verb) || isParticiple(last);
    if (verb === 'had' && !bare && !endsOpen && isNounPhrase(words.slice(1))) return apposition(words, 1, kind);
    return bare || endsOpen || last === 'no' || (takesObject && !isTemporal(kind)) ? predicate(words) : undefined;
  }
  if (isTemporal(kind)) {
    const event = words.filter((word) => !/^(?:date|year|time|at|on|in)$/.test(word));
    const [participle = '', by, agent] = event.slice(verbIndex(event));
    const isEvent = isParticiple(participle) && (by === undefined || (by === 'by' && agent !== undefined));
    if (isEvent) return predicate([...pastPhrase(event, true, true), 'on']);
    // `sank`, `starts` and `renews_on`.
    const isVerb =
      isPast(participle) ||
      (isPresentVerb(participle, true) && !/^(?:updates|releases|results|reviews|changes|records)$/.test(participle)) ||
      (endsOpen && /[^s]s$/.test(participle));
    if (isVerb && by === undefined && !words.some((word) => /^(?:date|year|time)$/.test(word)))
      return predicate([...event, 'on']);
  }
  if (isPast(verb) || isParticiple(verb)) {
    // `created_at: 1701275400` holds a number of unknown meaning.
    if (isNumeric(kind) && (bare || /^(?:at|on)$/.test(last)) && !STATE_PARTICIPLES.has(verb)) return undefined;
    if (endsOpen)
      return predicate(
        pastPhrase(words, at + 1 >= words.length - 1 || PREPOSITIONS.has(words[at + 1]), isTemporal(kind)),
      );
    if (bare && /^(?:called|named|nicknamed|titled|rated|ranked|labell?ed)$/.test(verb))
      return predicate(['is', ...words]);
    if (!isPast(verb) || !isWorded) return undefined;
    // "Wrote" can only be a main verb, while "varnished" may be a state.
    const isMainVerb = isVerbal || !isParticiple(verb);
    if (!bare) return isMainVerb && !isNounToo(verb) ? apposition(words, at + 1, kind) : undefined;
    const takesName = kind === 'name' && (VERBS.has(baseForm(verb)) || !INTRANSITIVE_VERBS.has(baseForm(verb)));
    const isActive = (isMainVerb || takesName) && (isVerbal || !STATE_PARTICIPLES.has(verb));
    return isActive ? predicate(words) : undefined;
  }
  if (isPresentVerb(verb, isVerbal || (endsOpen && last !== 'of'))) {
    if (bare)
      return isNumeric(kind) && !/^(?:weighs|holds|earns|equals|exceeds)$/.test(verb) ? undefined : predicate(words);
    if (endsOpen) return predicate(words);
    return apposition(words, at + (PREPOSITIONS.has(words[at + 1]) ? 2 : 1), kind);
  }
  // `eat`, `consist of` and `provide habitat for`.
  const isBase =
    VERBS.has(verb) ||
    (isVerbal && isListedVerb(verb)) ||
    (endsOpen && last === 'of' && INTRANSITIVE_VERBS.has(verb) && !NOUNS_OR_VERBS.has(verb));
  if (isBase && isWorded && (bare || (endsOpen && (isVerbal || !isNounToo(verb)))))
    return predicate(words.with(at, presentForm(verb)));
  if (!PREPOSITIONS.has(last)) return undefined;
  if (
    words.length === 2 &&
    last !== 'of' &&
    VERBS.has(verb) &&
    INTRANSITIVE_VERBS.has(verb) &&
    !/^(?:win|fall|run|play|visit|act)$/.test(verb)
  ) {
    return predicate([presentForm(verb), last]);
  }
  if (/^(?:since|until|of|as|via|per|to|than)$/.test(words.join(' '))) return undefined;
  if (words.length === 1 || PREPOSITIONS.has(words[0]) || (words.length === 2 && /ing$/.test(verb)))
    return predicate(['is', ...words]);
  const head = words[words.length - 2];
  if (
    last === 'than' ||
    isAdjective(head) ||
    /^(?:part|(?:north|south)?(?:east|west)?|upstream|downstream|ahead)$/.test(head)
  ) {
    return predicate(['is', ...(head === 'same' && words.length === 2 ? ['the'] : []), ...words]);
  }
  const noun = words.slice(0, -1);
  const isRole =
    last === 'of' || (/^(?:to|for|at)$/.test(last) && (UNIQUE_NOUNS.has(head) || animacyOfNoun(head) === 'person'));
  if (!isRole || isParticiple(head) || isPluralNoun(head) || !isNounPhrase(noun)) return undefined;
  return predicate(['is', ...(UNIQUE_NOUNS.has(head) ? ['the', ...noun] : withArticle(noun)), last]);
}
