/** Numbers for strings. Anything that is not listed is 0. */
export class Vocabulary {
  private readonly ids: ReadonlyMap<string, number>;

  constructor(readonly entries: readonly string[]) {
    this.ids = new Map(entries.map((entry, id) => [entry, id]));
  }

  idOf(entry: string): number {
    return this.ids.get(entry) ?? 0;
  }
}

/** The strings that occur at least `minimum` times, commonest first. */
export function commonest(occurrences: Iterable<string>, minimum: number, limit = Number.POSITIVE_INFINITY): string[] {
  const counts = new Map<string, number>();
  for (const entry of occurrences) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= minimum)
    .sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1))
    .slice(0, limit)
    .map(([entry]) => entry);
}
