import type { Graph } from '../graph/graph';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

function ordinal(index: number): string {
  const number = index + 1;
  const suffix = Math.floor(number / 10) % 10 === 1 ? 'th' : (['th', 'st', 'nd', 'rd'][number % 10] ?? 'th');
  return ORDINALS[index] ?? `${number}${suffix}`;
}

/** Keeps two entities with one name apart: "another John Smith", and later "the first John Smith". */
export class Namesakes {
  private readonly met = new Map<string, number>();
  private readonly ranks = new Map<number, number>();

  constructor(private readonly graph: Graph) {}

  /** The words before an entity's name, or undefined while it is the only one of that name that the text has met. */
  determiner(node: number): string | undefined {
    const { text } = this.graph.nodes[node];
    const count = this.met.get(text) ?? 0;
    const rank = this.ranks.get(node);
    if (rank !== undefined) return count > 1 ? `the ${ordinal(rank)} ` : undefined;
    this.met.set(text, count + 1);
    this.ranks.set(node, count);
    return count === 0 ? undefined : count === 1 ? 'another ' : `the ${ordinal(count)} `;
  }
}
