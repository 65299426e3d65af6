import { ADVERBS, ARTICLES, COPULAS, HAVE, MODALS, PREPOSITIONS } from './function-words';
import type { Label } from './label';
import { quoted } from './label-wordings';
import { MASS_NOUNS } from './noun-list';
import { isNounPhrase } from './noun-phrases';
import { animacyOfNoun, headIndex, isAdjective, isPluralNoun } from './nouns';
import { INTRANSITIVE_VERBS, NOUNS_OR_VERBS, VERBS } from './verb-list';
import { baseForm, isParticiple, isPast, isPresentVerb } from './verbs';
import { type Words, withArticle } from './wording';

/** The verb phrases for true and for false. Undefined when the label does not read as a yes-or-no question. */
export function flagPhrases({ words, group }: Label): readonly [string, string] | undefined {
  const [first, ...rest] = words;
  const last = words[words.length - 1];
  const pair = (verb: string, complement: Words): [string, string] => [
    [verb, ...complement].join(' '),
    [verb === 'can' ? 'cannot' : `${verb} not`, ...complement].join(' '),
  ];
  const withDo = (verb: string, auxiliary: string, complement: Words): [string, string] => [
    [verb, ...complement].join(' '),
    [auxiliary, 'not', HAVE.has(verb) ? 'have' : baseForm(verb), ...complement].join(' '),
  ];
  const asNoun = (noun: Words): Words => {
    const head = noun[headIndex(noun)];
    return ARTICLES.has(noun[0]) || isPluralNoun(head) || MASS_NOUNS.has(head) || /ing$|^[A-Z\d]+$/.test(head)
      ? noun
      : withArticle(noun);
  };
  const isQuality = (word: string): boolean => isAdjective(word) || isParticiple(word);
  if (words.some((word) => /^(?:not|no|non)$/.test(word)) || last === 'more') return undefined;
  const topic = words.slice(first === 'is' || first === 'are' ? 1 : 0, -1);
  if (topic.length > 0 && isNounPhrase(topic)) {
    if (/^(?:allowed|permitted)$/.test(last)) return withDo('allows', 'does', topic);
    if (/^(?:required|needed)$/.test(last)) return withDo('requires', 'does', asNoun(topic));
    if (/^(?:enabled|disabled)$/.test(last) && !HAVE.has(first)) return withDo('has', 'does', [...topic, last]);
  }
  if (group !== '') return undefined;
  if (rest.length > 0 && COPULAS.has(first)) {
    if (
      isQuality(last) ||
      PREPOSITIONS.has(rest[0]) ||
      ARTICLES.has(rest[0]) ||
      (isQuality(rest[0]) && PREPOSITIONS.has(rest[1]))
    ) {
      return rest.length > 1 && isParticiple(last) && !ADVERBS.has(rest[0]) && !/ly$/.test(rest[0])
        ? undefined
        : pair(first, rest);
    }
    if (rest.length === 1 && /(?:ing|al|ic|ant|ent|y)$/.test(last) && animacyOfNoun(last) === 'unknown')
      return pair(first, rest);
    return animacyOfNoun(last) === 'unknown' ? pair(first, ['marked as', quoted(rest)]) : pair(first, asNoun(rest));
  }
  if (rest.length > 0 && HAVE.has(first)) {
    const isPerfect = rest[0] === 'been' || (isParticiple(rest[0]) && (rest.length === 1 || PREPOSITIONS.has(rest[1])));
    return isPerfect ? pair(first, rest) : withDo(first, 'does', asNoun(rest));
  }
  if (rest.length > 0 && MODALS.has(first)) return pair(first, rest);
  if (isPresentVerb(first, false) && rest.length > 0 && !isQuality(last)) return withDo(first, 'does', rest);
  if (rest.length === 0 && isPast(first) && INTRANSITIVE_VERBS.has(baseForm(first))) return withDo(first, 'did', []);
  const isState =
    rest.length === 0
      ? isQuality(first)
      : /^(?:in|on|under|for)$/.test(first) || (isQuality(first) && PREPOSITIONS.has(rest[0]));
  const isCompound =
    rest.length === 1 &&
    /^(?:friendly|free|proof|ready|resistant|safe|compliant|accessible|compatible|exempt)$/.test(last);
  if (isCompound || (isState && !PREPOSITIONS.has(last))) return pair('is', words);
  if (rest.length > 0 && /^(?:enabled|included|available|installed|fitted)$/.test(last))
    return withDo('has', 'does', words);
  const isPluralThing =
    isPluralNoun(last) && isNounPhrase(words) && !VERBS.has(baseForm(first)) && !NOUNS_OR_VERBS.has(baseForm(first));
  return isPluralThing && !words.some((word) => PREPOSITIONS.has(word)) ? withDo('has', 'does', words) : undefined;
}

/** The form of a flag that cannot be wrong. */
export function safeFlagPhrases(words: Words): readonly [string, string] {
  const last = words[words.length - 1];
  if (isAdjective(last) || isParticiple(last) || last === 'only')
    return [`is marked as ${quoted(words)}`, `is not marked as ${quoted(words)}`];
  return [`has the ${quoted(words)} flag set`, `does not have the ${quoted(words)} flag set`];
}
