import { isKnownPlural, plainHead, withoutNote } from '../english/noun-phrases';
import { animacyOfNoun, headOf, isPluralNoun, singularNoun } from '../english/nouns';
import type { Relation } from './relations';

export const isPeopleNoun = (word: string): boolean =>
  isKnownPlural(word.toLowerCase()) && animacyOfNoun(singularNoun(word.toLowerCase())) === 'person';

/** Whether a label takes a plural verb, by its own words and by the number of the verbs that its relations have. */
export function isPlural(label: string, verbs: Relation['number'], isProse: boolean): boolean {
  if (verbs === 'plural')
    return isPluralNoun(headOf(withoutNote(label))) || / and |(?:^| )(?:police|cattle|people)$/.test(label);
  // A capital on the last word makes a name, and prose alone has "Birds" and "eggs" for subjects.
  if (!isProse && !/^\S+ \p{Ll}/u.test(label)) return false;
  const head = plainHead(label.replace(/^\p{Ll}+s and (?=\p{Ll})/u, '')) ?? '';
  if (/^\p{Lu}/u.test(head)) return head === label && verbs !== 'singular' && isKnownPlural(head.toLowerCase());
  return /^\p{Ll}.* /u.test(label) ? isPluralNoun(head) : isKnownPlural(head);
}
