import { ARTICLES, PREPOSITIONS, wordMap } from './function-words';
import type { Label } from './label';
import { AMOUNT_NOUNS, MASS_NOUNS } from './noun-list';
import { isNounPhrase } from './noun-phrases';
import { headIndex, isPluralNoun, pluralNoun } from './nouns';
import { isNumeric, isTemporal, type ValueKind } from './tokens';
import { pastPhrase, verbWording } from './verb-wordings';
import { isParticiple, singularVerb } from './verbs';
import { predicate, type Wording, type Words, withArticle } from './wording';

const nominal = (noun: Words, verb = 'is'): Wording => ({
  lead: 'subject',
  noun,
  link:
    noun.length > 1 && /^(?:served|offered|used|covered|affected|taught|supported|played)$/.test(noun[noun.length - 1])
      ? 'by'
      : 'of',
  words: [verb],
  tail: [],
});
export const quoted = (words: Words): string => `“${words.join(' ')}”`;

/** The form that cannot be wrong: `the “feels like” value of S is O`. */
export function safeWording(words: Words): Wording {
  return nominal([quoted(words), 'value']);
}

/** Wordings made of a label's own words, best first. `countable` says that the value is a whole number. */
export function labelWordings(label: Label, kind: ValueKind, countable: boolean): Wording[] {
  // Wordings are in the singular, and the surface stage makes them agree.
  const words = /^(?:are|were|have)$/.test(label.words[0])
    ? label.words.with(0, singularVerb(label.words[0]))
    : label.words;
  // In a path, the verb would be about the nested object and not about the subject.
  const verbal = label.group === '' ? verbWording(words, kind, label.isVerbal) : undefined;
  if (verbal) return [verbal];
  const noun = words[0] === 'has' && words.length > 1 ? words.slice(ARTICLES.has(words[1]) ? 2 : 1) : words;
  // "Capital is" is the capital.
  if (/^(?:is|was)$/.test(words[words.length - 1]) && isNounPhrase(words.slice(0, -1)))
    return [nominal(words.slice(0, -1), words[words.length - 1])];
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
  wordMap(`approval:approved birth:born burial:buried cancellation:cancelled completion:completed construction:built
  creation:created death:died demolition:demolished discovery:discovered dissolution:dissolved establishment:established
  formation:formed foundation:founded founding:founded inauguration:inaugurated introduction:introduced launch:launched
  manufacture:manufactured opening:opened publication:published release:released retirement:retired`);

function eventPhrase(words: Words, kind: ValueKind): Words | undefined {
  const agent = words.length === 1 && kind === 'name' ? AGENTS.get(words[0]) : undefined;
  if (agent) return pastPhrase([agent, 'by'], true);
  const [noun, aspect, extra] = words[1] === 'of' ? [words[2], words[0], words[3]] : words;
  const event = extra === undefined ? EVENTS.get(noun) : undefined;
  if (!event) return undefined;
  const verb = event === 'died' || event === 'retired' ? [event] : ['was', event];
  if (isTemporal(kind)) return aspect === 'date' || aspect === 'year' ? [...verb, 'on'] : undefined;
  return kind === 'name' && /^(?:place|city|country)$/.test(aspect) ? [...verb, 'in'] : undefined;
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
