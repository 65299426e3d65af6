import type { Clause } from '../english/clause';
import { readClauses } from '../english/read-clauses';
import type { Token } from '../english/tokens';
import { isParticiple } from '../english/verbs';
import { otherParty } from '../english/wording';
import type { Relation } from '../graph/relations';
import { callerSentence, enclosesLast, type Frame, partyOf, treeOf } from '../plan/frame';
import { distanceOf, EXTENDED, unlicensedWord } from './distance';
import { EntityVerifier } from './entity-verifier';
import { plainer } from './plainer';
import { PASSED, type Verdict, type Verifier } from './verifier';

/** Added for "was born in A and was born on B", "is in A and is in B", or a "who" that may be a "which". */
const CLUMSY = 0.05;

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
    const verdict = this.verifyClauses(tokens, frame);
    if (verdict.ok) return verdict;
    for (const plain of plainer(tokens, frame)) {
      const { ok, distance = 0 } = this.verifyClauses(plain, frame);
      if (ok) return { ok, distance: distance + EXTENDED };
    }
    return verdict;
  }

  private verifyClauses(tokens: readonly Token[], frame: Frame): Verdict {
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
      // "Is from A and B and C", where a list meets a borrowed verb.
      const isRunOn =
        clause.construction === 'shared' &&
        tokens[clause.start] === link + 1 &&
        [link, link + 1].some((slot) => frame.slots[slot].number === 'list');
      const isClumsy =
        couldBePlace ||
        isRunOn ||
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
