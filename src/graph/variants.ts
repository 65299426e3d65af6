import { DETERMINERS, FUNCTION_WORDS } from '../english/function-words';
import type { Label } from '../english/label';
import { MASS_NOUNS } from '../english/noun-list';
import { isNounPhrase, needsArticle } from '../english/noun-phrases';
import {
  animacyOfNoun,
  headIndex,
  headOf,
  isAdjective,
  isPluralNoun,
  singlesOut,
  singularNoun,
  wordBefore,
} from '../english/nouns';
import { isPlaceName } from '../english/place-names';
import { isTemporal } from '../english/tokens';
import type { Value } from '../english/values';
import { isParticiple } from '../english/verbs';
import type { RelationEntry } from './relation-entry';
import type { Context } from './resolve-relation';

/** What about a fact's value, beside its kind, changes the wording. */
export type Variant =
  | 'plain'
  | 'whole-number'
  | 'several'
  | 'type'
  | 'same-noun'
  | 'upcoming'
  | 'placeholder'
  | 'echo'
  | 'unique'
  | 'place';

export const TYPE_KEYS = /^(?:type|kind|a|isa|isan|instanceof|isinstanceof)$/;

/** Whether a value could not finish "is" or "was born in": a word for no answer, an initial, a language tag or "singing". */
function isPlaceholder({ key }: Label, text: string, isEntity = false): boolean {
  if (key === 'occupation' || key === 'profession') return /^\p{L}{3,}ing$/u.test(text);
  if (isEntity || text.length > 9) return false;
  if (text.length === 1) return key === 'sex' || key === 'gender';
  return (
    /^(?:none|unknown|unlimited|n\/a|tb[acd])$/i.test(text) ||
    (/^[a-z]{2}(?:-[A-Z]{2})?$/.test(text) && /language$/.test(key))
  );
}

/** `inLanguage` is the language. */
export const nounIn = ({ words }: Label): readonly string[] => (words[0] === 'in' ? words.slice(1) : words);

/** The library never reads the clock, so a date from this year on may be still to come. */
const FIRST_OPEN_YEAR = 2027;

/** Whether a label such as `release_date`, which has no tense of its own, may name something that has not happened. */
function mayBeUpcoming({ words }: Label, text: string): boolean {
  return (
    Number(/\d{4}/.exec(text)) >= FIRST_OPEN_YEAR &&
    words.length > 1 &&
    words.some((word) => /^(?:date|year|time)$/.test(word)) &&
    !words.some((word) => isParticiple(word) || /^(?:birth|death|creation|last)$/.test(word))
  );
}

/** Whether a value has its label's last word inside it, as `class` has "Iowa-class ship". One that ends it is merged later. */
function echoes({ words }: Label, text: string): boolean {
  const last = words[words.length - 1];
  return last.length > 3 && text.includes(last.slice(1)) && wordBefore(text).toLowerCase() !== last;
}

/** The article that a phrase lacks after a bare "is": "a flying insect", "the largest river". */
function complementOf(text: string): Variant {
  const words = text.toLowerCase().split(' ', 12);
  const head = words[headIndex(words)];
  if (DETERMINERS.has(words[0]) || FUNCTION_WORDS.has(words[0]) || isAdjective(head) || isParticiple(head))
    return 'plain';
  if (words.length > 1 && singlesOut(words[0])) return 'unique';
  const isCommon =
    animacyOfNoun(head) !== 'unknown' ||
    needsArticle(head) ||
    (words.length > 1 && text.includes(` ${head}`)) ||
    words[1] === 'of';
  return isCommon && !isPluralNoun(head) && !MASS_NOUNS.has(head) && !/^(?:part|home)$/.test(head) && !isTitled(text)
    ? 'type'
    : 'plain';
}

/** "Mount Etna" and "President of France" are no classes, though "Peptide Hormone" may be. */
const isTitled = (text: string): boolean => isPlaceName(text) || /^\p{Lu}\S* of (?:the )?\p{Lu}/u.test(text);

export function variantOf(
  { label, hints, senses }: RelationEntry,
  { kind, text }: Value,
  { unnamed, several, isEntity }: Context,
): Variant {
  if (several) return 'several';
  if (kind === 'number') return /^\d[\d,]*(?:\.0)?$/.test(text) ? 'whole-number' : 'plain';
  if (isTemporal(kind)) return mayBeUpcoming(label, text) ? 'upcoming' : 'plain';
  if (isPlaceholder(label, text, isEntity) && isNounPhrase(nounIn(label))) return 'placeholder';
  if (unnamed && headOf(text) === singularNoun(label.words[label.words.length - 1])) return 'same-noun';
  if (kind !== 'name' && kind !== 'term' && kind !== 'code') return 'plain';
  if (label.key === 'is' || label.key === 'was') return complementOf(text);
  // A nationality can follow "is" when it is "Dutch", but not when it is "Netherlands".
  if (senses.other?.wordings.includes('{s} is {o}') && isPlaceName(text)) return 'place';
  if (!TYPE_KEYS.test(label.key)) return echoes(label, text) ? 'echo' : 'plain';
  // A bare `type` may hold anything ("premium", "IPS LCD"), so it needs a noun that we know.
  const isClass = hints.classes || (label.key !== 'type' && label.key !== 'kind');
  // One with a measure in it is a specification of some part.
  return isClass || (animacyOfNoun(headOf(text)) !== 'unknown' && !/ \d+ \S/.test(text)) ? 'type' : 'plain';
}
