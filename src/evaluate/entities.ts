import { checkFacts, type FactInput, termText } from '../graph/facts';
import { checkAligned } from './corpus';
import { type Score, type ScoreOptions, share } from './score';

/**
 * The share of outputs that name every subject and object of their facts, by a loose match that suits any system's
 * text: some word of the name or value occurs. Case, accents and thousands separators do not count.
 */
export function entityCoverage(
  outputs: readonly string[],
  facts: readonly (readonly FactInput[])[],
  options: ScoreOptions = {},
): Score {
  checkAligned(outputs, facts, 'lists of facts');
  const rows = outputs.map((output, index) => {
    const names = checkFacts(facts[index]).flatMap(({ subject, object }) => [termText(subject), termText(object)]);
    return [Number(namesAll(wordsOf(output), names.flatMap(nameWords))), 1];
  });
  return share('entity-coverage|match:loose', rows, options);
}

/**
 * Of the outputs that name every entity, the share that first mention them in the planned order (Moryossef et al.,
 * 2019, section 7.2). `orders` has, for each output, the names and values in the order of its plan.
 */
export function entityOrder(
  outputs: readonly string[],
  orders: readonly (readonly string[])[],
  options: ScoreOptions = {},
): Score {
  checkAligned(outputs, orders, 'entity orders');
  const rows = outputs.map((output, index) => {
    const words = wordsOf(output);
    const names = [...new Set(orders[index])].flatMap(nameWords);
    if (!namesAll(words, names)) return [0, 0];
    const starts = firstMentions(words, names);
    return [Number(starts.every((start, rank) => rank === 0 || starts[rank - 1] <= start)), 1];
  });
  return share('entity-order|match:loose', rows, options);
}

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}|(?<=\d),(?=\d{3}\b)/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A name's words, as a list of one; or of none for a flag or a bare sign, which has no word to look for. */
function nameWords(name: string): string[][] {
  const words = wordsOf(name);
  return words.length === 0 || /^(?:true|false)$/i.test(name) ? [] : [words];
}

function namesAll(words: readonly string[], names: readonly string[][]): boolean {
  const written = new Set(words);
  return names.every((name) => name.some((word) => written.has(word)));
}

/** Where each name starts. Whole names claim their words, longest first, so "Oslo" is not found in "Oslo Airport". */
function firstMentions(words: readonly string[], names: readonly string[][]): number[] {
  const positionsOf = new Map(words.map((word): [string, number[]] => [word, []]));
  for (const [position, word] of words.entries()) positionsOf.get(word)?.push(position);
  const claimed = new Set<number>();
  const wholeStarts = new Map<readonly string[], number>();
  for (const name of names.toSorted((a, b) => b.length - a.length)) {
    for (const start of positionsOf.get(name[0]) ?? []) {
      if (!name.every((word, offset) => words[start + offset] === word && !claimed.has(start + offset))) continue;
      if (!wholeStarts.has(name)) wholeStarts.set(name, start);
      for (const offset of name.keys()) claimed.add(start + offset);
    }
  }
  const partStart = (name: readonly string[]): number => {
    const positions = name.flatMap((word) => positionsOf.get(word) ?? []).sort((a, b) => a - b);
    return positions.find((position) => !claimed.has(position)) ?? positions[0];
  };
  return names.map((name) => wholeStarts.get(name) ?? partStart(name));
}
