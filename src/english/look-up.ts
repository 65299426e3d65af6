import { type Label, labelKey } from './label';
import { type Lexicon, type Sense, type Sort, sortOf } from './lexicon';
import { animacyOfNoun, pluralNoun, singularNoun } from './nouns';
import { isListedVerb } from './verbs';

/** What a lexicon has for a label. */
export interface Found {
  /** The words of the label that the senses are for, or the empty string if there are none. */
  readonly knownAs: string;
  readonly senses: readonly Sense[];
}

/** Other labels that mean the same, each for one sort of value. */
function kinOf(words: readonly string[]): [readonly string[], Sort][] {
  const [last, rest] = [words[words.length - 1], words.slice(0, -1)];
  const isWhen = (word: string): boolean => word === 'date' || word === 'year';
  // `birthYear`, `date of birth` and `birthDate`.
  const event = isWhen(last) ? rest : isWhen(words[0]) && words[1] === 'of' ? words.slice(2) : [];
  if (event.length > 0)
    return ['date', 'year'].flatMap((when): [string[], Sort][] => [
      [[...event, when], 'date'],
      [[when, 'of', ...event], 'date'],
    ]);
  if (last === 'name' && animacyOfNoun(rest.at(-1) ?? '') === 'person') return [[rest, 'other']];
  const singular = singularNoun(last);
  // `reviews` and `review` may be a verb and a noun.
  if (isListedVerb(singular) || animacyOfNoun(singular) === 'unknown') return [];
  return [[[...rest, singular === last ? pluralNoun(last) : singular], 'other']];
}

/** A label's own senses or, if it has none, those of a label that means the same. */
export function lookUp(lexicon: Lexicon, { words, key, group }: Label): Found {
  if (Object.hasOwn(lexicon, key)) return { knownAs: words.join(' '), senses: lexicon[key] };
  for (const [kin, sort] of group === '' ? kinOf(words) : []) {
    const all = Object.hasOwn(lexicon, labelKey(kin)) ? lexicon[labelKey(kin)] : [];
    const senses = all.filter((sense) => sortOf(sense.object) === sort);
    if (senses.length > 0) return { knownAs: kin.join(' '), senses };
  }
  return { knownAs: '', senses: [] };
}
