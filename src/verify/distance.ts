import type { Clause, Phrase } from '../english/clause';
import { COPULAS, FUNCTION_WORDS, HAVE, NEGATIONS, PREPOSITIONS, wordSet } from '../english/function-words';
import { safeWording } from '../english/label-wordings';
import { isNounPhrase } from '../english/noun-phrases';
import { type Signature, signatureOf, stemOf } from '../english/signature';
import { isTemporal } from '../english/tokens';
import { type Party, parseWording, predicate, type Wording, wordsOf } from '../english/wording';
import type { Relation } from '../graph/relations';
import { memoizeByIdentity } from '../memoize';

/** The distance of a clause that rephrases a known wording, and of one that adds licensed words or changes its tense. */
const REPHRASED = 0.1;
export const EXTENDED = 0.2;

/** Nouns for which "the genre of X" is X itself, and to which a thing may belong. */
export const CLASS_NOUNS =
  wordSet(`category city class country county discipline district entity family field format genre
  genus group language league network order period region state style type unit`);
const MEMBERSHIP =
  'is in,is of,is from,is part of,is a member of,belongs to,falls into,falls in,falls under,comes under'
    .split(',')
    .map((phrase) => phrase.split(' '));

/** A clause's words, less the differences that the surface stage settles: a or an, and in, on or at before a date. */
function spelling({ kind }: Relation, phrase: Phrase, lead: Party, tenseless: boolean): string {
  // Without its tense, "with a height of" is still not "a height of".
  const [verb, ...rest] = phrase.words;
  const words = !tenseless
    ? phrase.words
    : [COPULAS.has(verb) ? '(be)' : HAVE.has(verb) ? '(have)' : `(${verb})`, ...rest];
  return `${lead} ${phrase.noun?.join(' ')}|${words.join(' ')}|${phrase.tail.join(' ')}`
    .replace(/\ban\b/g, 'a')
    .replace(/\b(?:on|at)\|$/, isTemporal(kind) ? 'in|' : '$&');
}

const spellingsOf = memoizeByIdentity(
  (relation: Relation) =>
    new Set(
      [...relation.wordings, safeWording(relation.words)].flatMap((wording) =>
        [false, true].map((tenseless) => spelling(relation, wording, wording.lead, tenseless)),
      ),
    ),
);

/** What is needed to judge a clause that is spelt like no wording. */
const knowledgeOf = memoizeByIdentity((relation: Relation) => {
  const { words, kind } = relation;
  const isNoun = relation.own.some(({ noun, tail }) => noun !== undefined || tail.length > 0) && isNounPhrase(words);
  const wordings: readonly Wording[] = [
    ...relation.wordings,
    ...relation.paraphrases.flatMap((template) => parseWording(template) ?? []),
    safeWording(words),
    ...(isNoun && CLASS_NOUNS.has(words[words.length - 1])
      ? MEMBERSHIP.flatMap((verb) => [
          predicate([...verb, 'the', ...words]),
          predicate([...verb, 'the', ...words, 'of']),
          predicate([...verb, 'the'], words),
        ])
      : []),
    ...(isNoun ? [{ lead: 'subject' as const, noun: words, words: ['is'], tail: [] }] : []),
  ];
  return {
    signatures: wordings.map((wording) => signatureOf(wording, wording.lead, isTemporal(kind))),
    licensed: new Set([...words, ...wordings.flatMap(wordsOf)].filter((word) => !NEGATIONS.has(word)).map(stemOf)),
    classes: new Set(
      [...words, ...wordings.flatMap(classWords)]
        .filter((word) => !FUNCTION_WORDS.has(word) && !PREPOSITIONS.has(word) && !NEGATIONS.has(word))
        .map(stemOf),
    ),
    counted: new Set(
      kind === 'number' ? wordings.flatMap(({ tail }) => (tail.length === 1 ? stemOf(tail[0]) : [])) : [],
    ),
  };
});

/** The words that say what a wording's value is: "won the {o} award", "plays for the club {o}". */
function classWords({ lead, noun, words, tail }: Wording): readonly string[] {
  if (lead !== 'subject' || noun || tail.some((word) => PREPOSITIONS.has(word))) return [];
  const after = words.slice(words.lastIndexOf('the') + 1);
  return [...tail, ...(words.includes('the') && !after.some((word) => PREPOSITIONS.has(word)) ? after : [])];
}

/** Whether a word is one that the relation's label or wordings use to say what its value is. */
export function namesClass(relation: Relation, word: string): boolean {
  return !relation.fixed && !relation.phrases && knowledgeOf(relation).classes.has(stemOf(word));
}

/** The stems that `claim` has beyond `known`, or undefined if it lacks any of them, in order, or ends differently. */
function addedStems(claim: Signature, known: Signature): string[] | undefined {
  // Data has no tense, so the past may stand for the present. The present cannot stand for what is over.
  if (claim.frame !== known.frame || (claim.tense === 'present' && known.tense === 'past')) return undefined;
  if (claim.stems.length !== known.stems.length && claim.stems.join('') === known.stems.join('')) return [];
  // The last word carries the claim: "plays for" is not "plays against", nor "birth place" "birth place code".
  if (claim.stems.at(-1) !== known.stems.at(-1)) return undefined;
  let matched = 0;
  const added = claim.stems.filter((word) => word !== known.stems[matched] || ++matched < 0);
  return matched === known.stems.length ? added : undefined;
}

/** How far a clause is from the relation's nearest wording, or undefined if it states something else. */
export function distanceOf(clause: Clause, lead: Party, relation: Relation): number | undefined {
  if (relation.phrases) return clause.readings[0].tail.length === 0 && clause.construction === 'verb' ? 0 : undefined;
  if (relation.fixed) {
    const wordings = clause.construction === 'verb' ? relation.wordings : [];
    return wordings.some(
      (wording) =>
        spelling(relation, wording, wording.lead, false) === spelling(relation, clause.readings[0], lead, false),
    )
      ? 0
      : undefined;
  }
  const spellings = spellingsOf(relation);
  if (clause.readings.some((reading) => spellings.has(spelling(relation, reading, lead, clause.tenseless)))) return 0;
  let distance: number | undefined;
  const { signatures, licensed, counted } = knowledgeOf(relation);
  for (const reading of clause.readings) {
    const claim = signatureOf(reading, lead, isTemporal(relation.kind), clause.tenseless);
    for (const known of signatures) {
      // "Played 3 matches" follows from "played 3 games" and "has 3 matches".
      const isRecounted =
        reading.tail.length === 1 && [claim, known].every(({ stems }) => counted.has(stems.at(-1) ?? ''));
      const added = addedStems(
        isRecounted ? { ...claim, stems: claim.stems.with(-1, known.stems.at(-1) as string) } : claim,
        known,
      );
      const isShifted = claim.tense === 'past' && known.tense === 'present';
      if (!added?.every((word) => licensed.has(word) && !PREPOSITIONS.has(word))) continue;
      if (isShifted && relation.words.some((word) => /^(?:current|currently|present|is)$/.test(word))) continue;
      distance = Math.min(distance ?? 1, added.length > 0 || isShifted ? EXTENDED : REPHRASED);
    }
  }
  return distance;
}

export function unlicensedWord(clause: Clause, relation: Relation): string | undefined {
  const { licensed } = knowledgeOf(relation);
  return wordsOf(clause.readings[0]).find(
    (word) => !FUNCTION_WORDS.has(word) && word !== 'its' && !licensed.has(stemOf(word)),
  );
}
