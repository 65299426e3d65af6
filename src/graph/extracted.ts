import { wordSet } from '../english/function-words';
import { isListedVerb } from '../english/verbs';
import { memoizeByIdentity } from '../memoize';
import { type Fact, termText } from './facts';
import { type RelationEntry, relationEntry } from './relation-entry';

const BARE_VERBS = wordSet('is are was were has have had Is Are Was Were Has Have Had IS ARE WAS WERE HAS HAVE HAD');

const PLURAL_VERB = /^(?:are|were|have)$/i;

const asVerb = memoizeByIdentity(({ relation, label }: RelationEntry) =>
  relationEntry(relation, {}, {}, { ...label, isVerbal: true }),
);

/**
 * How to read the labels of facts that were extracted from prose, or undefined for other facts. No schema has a relation
 * called just "is" or "has". A label that the lexicon lacks is then a verb if it can be, and so is "use" after a plural.
 */
export function proseReader(facts: readonly Fact[]): ((entry: RelationEntry, fact: Fact) => RelationEntry) | undefined {
  if (!facts.some(({ relation }) => BARE_VERBS.has(relation))) return undefined;
  const plurals = new Set(
    facts.flatMap(({ subject, relation }) => (PLURAL_VERB.test(relation) ? termText(subject) : [])),
  );
  return (entry, { subject }) => {
    const { words } = entry.label;
    const agrees = words.length === 1 && isListedVerb(words[0]) && plurals.has(termText(subject));
    return agrees || Object.keys(entry.senses).length === 0 ? asVerb(entry) : entry;
  };
}
