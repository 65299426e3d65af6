import type { Clause, Phrase } from '../english/clause';
import { FUNCTION_WORDS, NEGATIONS, PREPOSITIONS } from '../english/function-words';
import { safeWording } from '../english/label-wordings';
import { readClauses } from '../english/read-clauses';
import { type Signature, signatureOf } from '../english/signature';
import { isTemporal, type Token } from '../english/tokens';
import { isParticiple, stem } from '../english/verbs';
import { otherParty, type Party, type Wording, wordsOf } from '../english/wording';
import type { Relation } from '../graph/relations';
import { memoizeByIdentity } from '../memoize';
import { callerSentence, enclosesLast, type Frame, partyOf, treeOf } from '../plan/frame';
import { EntityVerifier } from './entity-verifier';
import { PASSED, type Verdict, type Verifier } from './verifier';

/** The distance of a clause that rephrases a known wording, and of one that adds licensed words or changes its tense. */
const REPHRASED = 0.1;
const EXTENDED = 0.2;
/** Added for "was born in A and was born on B", "is in A and is in B", or a "who" that may be a "which". */
const CLUMSY = 0.05;

/** A clause's words, less the differences that the surface stage settles: a or an, and in, on or at before a date. */
function spelling({ kind }: Relation, phrase: Phrase, lead: Party, tenseless: boolean): string {
  const words = tenseless ? phrase.words.slice(1) : phrase.words;
  return `${lead} ${phrase.noun?.join(' ')}|${words.join(' ')}|${phrase.tail.join(' ')}`
    .replace(/\ban\b/g, 'a')
    .replace(/\b(?:on|at)\|$/, isTemporal(kind) ? 'in|' : '$&');
}

const knowledgeOf = memoizeByIdentity((relation: Relation) => {
  const wordings: readonly Wording[] = [...relation.wordings, safeWording(relation.words)];
  return {
    spellings: new Set(
      wordings.flatMap((wording) =>
        [false, true].map((tenseless) => spelling(relation, wording, wording.lead, tenseless)),
      ),
    ),
    signatures: wordings.map((wording) => signatureOf(wording, wording.lead, isTemporal(relation.kind))),
    licensed: new Set(
      [...relation.words, ...wordings.flatMap(wordsOf)].filter((word) => !NEGATIONS.has(word)).map(stem),
    ),
  };
});

/** The stems that `claim` has beyond `known`, or undefined if it lacks any of them, in order, or ends differently. */
function addedStems(claim: Signature, known: Signature): string[] | undefined {
  // Data has no tense, so the past may stand for the present. The present cannot stand for what is over.
  if (claim.frame !== known.frame || (claim.tense === 'present' && known.tense === 'past')) return undefined;
  // The last word carries the claim: "plays for" is not "plays against", nor "birth place" "birth place code".
  if (claim.stems.at(-1) !== known.stems.at(-1)) return undefined;
  let matched = 0;
  const added = claim.stems.filter((word) => word !== known.stems[matched] || ++matched < 0);
  return matched === known.stems.length ? added : undefined;
}

/** "Was designed by the architect X" or "plays at the X ground", without the label's noun that only says what X is. */
function withoutLabel(reading: Phrase, { words: label }: Relation): Phrase | undefined {
  const isLabel = (word: string): boolean => !PREPOSITIONS.has(word) && label.some((own) => stem(own) === stem(word));
  const { words, tail } = reading;
  if (tail.length > 0)
    return tail.every(isLabel) && words.at(-1) === 'the'
      ? { ...reading, words: words.slice(0, -1), tail: [] }
      : undefined;
  const from = words.findLastIndex((word) => PREPOSITIONS.has(word)) + 1;
  const noun = words.slice(words[from] === 'the' ? from + 1 : from);
  return from > 0 && noun.length > 0 && noun.every(isLabel) ? { ...reading, words: words.slice(0, from) } : undefined;
}

/** How far a clause is from the relation's nearest wording, or undefined if it states something else. */
function distanceOf(clause: Clause, lead: Party, relation: Relation): number | undefined {
  if (relation.phrases) return clause.readings[0].tail.length === 0 && clause.construction === 'verb' ? 0 : undefined;
  const { spellings, signatures, licensed } = knowledgeOf(relation);
  if (relation.fixed) {
    const wordings = clause.construction === 'verb' ? relation.wordings : [];
    return wordings.some(
      (wording) =>
        spelling(relation, wording, wording.lead, false) === spelling(relation, clause.readings[0], lead, false),
    )
      ? 0
      : undefined;
  }
  if (clause.readings.some((reading) => spellings.has(spelling(relation, reading, lead, clause.tenseless)))) return 0;
  let distance: number | undefined;
  const trimmed = clause.readings.flatMap((reading) => withoutLabel(reading, relation) ?? []);
  for (const reading of [...clause.readings, ...trimmed]) {
    const claim = signatureOf(reading, lead, isTemporal(relation.kind), clause.tenseless);
    for (const known of signatures) {
      const added = addedStems(claim, known);
      const isShifted = claim.tense === 'past' && known.tense === 'present';
      if (!added?.every((word) => licensed.has(word) && !PREPOSITIONS.has(word))) continue;
      if (isShifted && relation.words.some((word) => /^(?:current|currently|present|is)$/.test(word))) continue;
      distance = Math.min(
        distance ?? 1,
        added.length > 0 || isShifted || trimmed.includes(reading) ? EXTENDED : REPHRASED,
      );
    }
  }
  return distance;
}

function repeatsVerb(tokens: readonly Token[], before: Clause | undefined, { start, end, readings }: Clause): boolean {
  const { words } = readings[readings.length - 1];
  return (
    words.length > 2 &&
    isParticiple(words[1]) &&
    tokens.slice(start, end).includes(words[1]) &&
    words[1] === before?.readings[0].words[1]
  );
}

/** "Is in Leeds and owned by A", or "has 3 rooms, was built in 1900 and owned by A". */
function lacksAuxiliary(
  tokens: readonly Token[],
  before: Clause | undefined,
  { start, readings }: Clause,
  { wordings }: Relation,
): boolean {
  const verb = tokens[start] as string;
  const isBorrowed = tokens[start - 1] === 'and' && readings.at(-1)?.words[1] === verb && isParticiple(verb);
  if (!before || !isBorrowed || wordings.some(({ words }) => words[0] === verb)) return false;
  return (
    !isParticiple(before.readings[0].words[1] ?? '') ||
    (tokens[before.start - 1] === ',' && before.verbAt >= 0 && !before.nested)
  );
}

function unlicensedWord(clause: Clause, relation: Relation): string | undefined {
  const { licensed } = knowledgeOf(relation);
  return wordsOf(clause.readings[0]).find(
    (word) => !FUNCTION_WORDS.has(word) && word !== 'its' && !licensed.has(stem(word)),
  );
}

/**
 * Checks that each fact is stated by a wording known for its relation, or by its label's own words, about the right
 * entities and in the right direction, and that no other content word appears.
 */
export class RelationVerifier implements Verifier {
  readonly cacheable = true;
  private readonly entities = new EntityVerifier();

  verify(tokens: readonly Token[], frame: Frame): Verdict {
    const entities = this.entities.verify(tokens, frame);
    if (!entities.ok) return entities;
    const given = callerSentence(frame);
    if (given?.length === tokens.length && given.every((token, index) => token === tokens[index])) return PASSED;
    const reject = (link: number, problem: string): Verdict => {
      const { relation, parent } = frame.links[link];
      return {
        ok: false,
        distance: 1,
        reason: `"${relation.words.join(' ')}" between slots ${parent} and ${link + 1} ${problem}.`,
      };
    };
    const clauses = readClauses(tokens, treeOf(frame));
    if (typeof clauses === 'number') return reject(clauses, 'is not a clause about those two');
    let total = 0;
    for (const [link, clause] of clauses.entries()) {
      const { relation, direction, parent } = frame.links[link];
      const lead = clause.construction === 'inverse' ? otherParty(partyOf(direction)) : partyOf(direction);
      const distance = distanceOf(clause, lead, relation);
      if (distance === undefined) {
        const word = unlicensedWord(clause, relation);
        return reject(link, word ? `does not license the word "${word}"` : 'is not worded that way in that direction');
      }
      const { animacy } = frame.slots[parent];
      if (tokens[clause.start - 1] === 'where' && (animacy === 'person' || animacy === 'thing'))
        return reject(link, 'has "where" for no place');
      if (clause.construction === 'place' && !enclosesLast(frame, link))
        return reject(link, 'would be read as enclosing the place before it');
      const couldBePlace =
        clause.construction === 'verb' &&
        parent !== link &&
        enclosesLast(frame, link) &&
        !clauses[link - 1].readings[0].noun;
      const isGuess = animacy === 'maybe-person' && /^(?:who|which)$/.test(tokens[clause.start - 1] as string);
      // "Is sold by A, and A's code is B" wants a relative clause.
      const namesAgain = link > 0 && parent === link && tokens.slice(clause.start, clause.end).includes(parent);
      // "Is A and is B and is C" wants a comma.
      const isStrung = [link - 1, link].every(
        (at) =>
          frame.links[at]?.parent === parent &&
          clauses[at].construction === 'verb' &&
          tokens[clauses[at].start - 1] === 'and' &&
          tokens[clauses[at].start] !== parent,
      );
      const isClumsy =
        couldBePlace ||
        isGuess ||
        namesAgain ||
        isStrung ||
        repeatsVerb(tokens, clauses[link - 1], clause) ||
        lacksAuxiliary(tokens, clauses[link - 1], clause, relation);
      total += distance + (isClumsy ? CLUMSY : 0);
    }
    return total === 0 ? PASSED : { ok: true, distance: total };
  }
}
