import type { Graph } from '../graph/graph';
import { type Branch, branchesOf, type SentencePlan } from './plan';

/** `experts.json`: how often each outcome followed each context in the plans of the training texts. */
export type ExpertCounts = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Something that an expert counts. */
export type PlanEvent = readonly [context: string, outcome: string];

/** Two events for each edge of a sentence: its relation's direction, and the relation that comes next. */
export function sentenceEvents(graph: Graph, branches: readonly Pick<Branch, 'edges' | 'direction'>[]): PlanEvent[] {
  const told = branches.flatMap(({ edges, direction }) =>
    edges.map((edge) => ({ direction, name: graph.edges[edge].relation.words.join(' ') })),
  );
  return told.flatMap(({ direction, name }, index): PlanEvent[] => [
    [`direction of ${name}`, direction],
    [`after ${name}`, index + 1 < told.length ? `then ${told[index + 1].name}` : 'end'],
  ]);
}

/** Two events for a whole plan: the edges in each sentence, and how many edges are told forwards. */
export function textEvents(sizes: readonly number[], forward: number): PlanEvent[] {
  const edges = sizes.reduce((sum, size) => sum + size, 0);
  return [
    [`sizes of ${edges}`, sizes.join('+')],
    [`forward of ${edges}`, String(forward)],
  ];
}

/** How many edges the branches tell. */
export function edgeCount(branches: readonly Pick<Branch, 'edges'>[]): number {
  return branches.reduce((sum, branch) => sum + branch.edges.length, 0);
}

/** Counts the events of some plans, on top of any earlier counts. */
export function countEvents(
  plans: Iterable<readonly [Graph, readonly SentencePlan[]]>,
  earlier: ExpertCounts = {},
): ExpertCounts {
  const counts: Record<string, Record<string, number>> = structuredClone(earlier);
  for (const [graph, plan] of plans) {
    const sentences = plan.map(({ root }) => branchesOf(root));
    const forward = edgeCount(sentences.flat().filter((branch) => branch.direction === 'forward'));
    for (const [context, outcome] of [
      ...sentences.flatMap((branches) => sentenceEvents(graph, branches)),
      ...textEvents(sentences.map(edgeCount), forward),
    ]) {
      counts[context] ??= {};
      counts[context][outcome] = (counts[context][outcome] ?? 0) + 1;
    }
  }
  return counts;
}

/** Returns the counts, or throws if they are not counts. */
export function checkCounts(counts: ExpertCounts): ExpertCounts {
  for (const [context, outcomes] of Object.entries(counts)) {
    if (!Object.values(outcomes).every((count) => Number.isFinite(count) && count >= 0))
      throw new TypeError(`"${context}" has something other than counts`);
  }
  return counts;
}

/** The product of experts of Moryossef, Goldberg and Dagan (NAACL 2019). */
export class Experts {
  /** Scores are whole numbers, so that plans which should tie do, whatever the order of their sums. */
  static readonly UNIT = 1e6;
  private readonly totals: ReadonlyMap<string, number>;

  constructor(private readonly counts: ExpertCounts) {
    this.totals = new Map(
      Object.entries(counts).map(([context, outcomes]) => [
        context,
        Object.values(outcomes).reduce((a, b) => a + b, 0),
      ]),
    );
  }

  /** The events' summed log probability, in millionths. Each count gets a half added, so that nothing is impossible. */
  score(events: readonly PlanEvent[]): number {
    let sum = 0;
    for (const [context, outcome] of events) {
      const count = this.counts[context]?.[outcome] ?? 0;
      sum += Math.round(Experts.UNIT * Math.log((count + 0.5) / ((this.totals.get(context) ?? 0) + 1)));
    }
    return sum;
  }
}
