import type { Token } from '../english/tokens';
import type { Frame } from '../plan/frame';
import { PASSED, type Verdict, type Verifier } from './verifier';

/** The Levenshtein distance between two sequences. */
export function editDistance<T>(a: readonly T[], b: readonly T[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const [index, item] of a.entries()) {
    const next = [index + 1];
    for (const [column, other] of b.entries()) {
      next.push(Math.min(row[column + 1] + 1, next[column] + 1, row[column] + Number(item !== other)));
    }
    row = next;
  }
  return row[b.length];
}

/**
 * A sentence's slots in order, less the repeats that English needs: an entity may be named again once to start its
 * next fact ("and its capital is"), or as the owner in its last ("has Paris as its capital").
 */
function slotSequence(tokens: readonly Token[], { links }: Frame): number[] {
  const sequence: number[] = [];
  let repeated = false;
  for (const [index, token] of tokens.entries()) {
    if (typeof token !== 'number') continue;
    const last = sequence.length - 1;
    const ownsLast =
      links[last - 1]?.parent === token &&
      tokens[index - (tokens[index - 1] === 'of' ? 3 : 1)] === 'as' &&
      tokens[index + 1] === "'s";
    const startsNext: boolean = last > 0 && links[last]?.parent === token && !repeated;
    if (ownsLast) continue;
    repeated = startsNext;
    if (!startsNext) sequence.push(token);
  }
  return sequence;
}

/** The paper's check (section 5): a sentence must have the plan's entities, in the plan's order. */
export class EntityVerifier implements Verifier {
  readonly cacheable = true;

  verify(tokens: readonly Token[], frame: Frame): Verdict {
    const found = slotSequence(tokens, frame);
    const wanted = frame.slots.map((_, slot) => slot);
    if (found.length === wanted.length && found.every((slot, index) => slot === index)) return PASSED;
    return {
      ok: false,
      distance: editDistance(found, wanted),
      reason: `Its slots are [${found}], but the plan's are [${wanted}].`,
    };
  }
}
