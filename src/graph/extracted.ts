import { AUXILIARIES, PREPOSITIONS, wordSet } from '../english/function-words';
import { readLabel } from '../english/label';
import { isKnownPlural, plainHead } from '../english/noun-phrases';
import { VERBS } from '../english/verb-list';
import { baseForm, isListedVerb, isPast, isPresentVerb, presentForm, verbIndex } from '../english/verbs';
import { memoize, memoizeByIdentity } from '../memoize';
import { type Fact, termText } from './facts';
import { type RelationEntry, relationEntry } from './relation-entry';

const BARE_VERBS = wordSet('is are was were has have had');
const PLURAL_VERB = /^(?:are|were|have)$/i;
/** Of a graph's labels, the share of verbs above which the doubtful ones are verbs too. */
const MOSTLY = 0.5;

/** How far a label speaks for prose: 2 if no schema would have it, 1 if it opens with a verb or ends in a preposition, and 0 otherwise. */
const proseSign = memoize((relation: string): number => {
  if (BARE_VERBS.has(relation.toLowerCase())) return 2;
  const { words } = readLabel(relation);
  const verb = words[verbIndex(words)];
  // `hasAuthor` and `created_at` are a schema's.
  if (/\p{Ll}\p{Lu}|[.:/]|^has_|_at$/u.test(relation)) return 0;
  const last = words[words.length - 1];
  return Number(
    AUXILIARIES.has(verb) ||
      VERBS.has(verb) ||
      isPresentVerb(verb, false) ||
      isPast(verb) ||
      (PREPOSITIONS.has(last) && last !== 'of'),
  );
});

/** Whether facts were extracted from prose: a relation is just "is" or "has", or most are verb phrases. */
export function isProse(facts: readonly Fact[]): boolean {
  let verbs = 0;
  for (const { relation } of facts) {
    const sign = proseSign(relation);
    if (sign === 2) return true;
    verbs += sign;
  }
  return verbs > 1 && verbs >= MOSTLY * facts.length;
}

const mayBeVerb = memoizeByIdentity(({ relation, label, lexicon }: RelationEntry) =>
  relationEntry(relation, lexicon, {}, { ...label, isVerbal: true }),
);
const asVerb = memoizeByIdentity(({ relation, label }: RelationEntry) =>
  relationEntry(relation, {}, {}, { ...label, isVerbal: true }),
);
/** Whether a label is one word that the lexicon reads as a noun, though it may be a verb. */
const isMisread = memoizeByIdentity(({ label: { words }, senses }: RelationEntry) => {
  const [best] = senses.other?.wordings ?? [];
  return (
    words.length === 1 &&
    isListedVerb(baseForm(words[0])) &&
    best !== undefined &&
    !best.startsWith(`{s} ${presentForm(baseForm(words[0]))} `) &&
    !isPast(words[0])
  );
});

/** How to read the labels of prose. One that the lexicon lacks is a verb if it can be, and so are "challenges", and "use" after a plural. */
export function proseReader(facts: readonly Fact[]): (entry: RelationEntry, fact: Fact) => RelationEntry {
  const plurals = new Set(
    facts.flatMap(({ subject, relation }) => (PLURAL_VERB.test(relation) ? termText(subject) : [])),
  );
  const isPlural = (text: string): boolean => plurals.has(text) || isKnownPlural(plainHead(text)?.toLowerCase() ?? '');
  return (entry, { subject, object }) => {
    const [word] = entry.label.words;
    const agrees =
      isMisread(entry) && (isPresentVerb(word, true) || (isListedVerb(word) && isPlural(termText(subject))));
    return agrees && /^\p{L}|\p{L}{5}/u.test(termText(object)) ? asVerb(entry) : mayBeVerb(entry);
  };
}
