/** How often each n-gram occurs. */
export type Counts = Map<string, number>;

/** Counts the runs of `order` tokens. No token may hold a space. */
export function countNgrams(tokens: readonly string[], order: number): Counts {
  const counts: Counts = new Map();
  for (let start = 0; start + order <= tokens.length; start++) {
    const ngram = tokens.slice(start, start + order).join(' ');
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

export function total(counts: Counts): number {
  let sum = 0;
  for (const count of counts.values()) sum += count;
  return sum;
}

/** The output's n-grams that a reference has, each counted at most as often as any one reference has it. */
export function clippedMatches(output: Counts, references: readonly Counts[]): number {
  let matches = 0;
  for (const [ngram, count] of output) {
    const most = references.reduce((best, reference) => Math.max(best, reference.get(ngram) ?? 0), 0);
    matches += Math.min(count, most);
  }
  return matches;
}
