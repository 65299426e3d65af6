import type { Graph } from '../graph/graph';
import { leadingWording } from './frame';
import type { Direction } from './plan';

/** Edges that are told together: one subject's objects of a relation, or one object's subjects. */
export interface Bundle {
  readonly direction: Direction;
  /** Only its untold members count. */
  readonly edges: Queue<number>;
  left: number;
}

/** A list whose dead items are dropped as they are met, so that looking at its front takes constant time on average. */
export class Queue<T> {
  private head = 0;

  constructor(readonly items: T[] = []) {}

  /** The first `count` live items. */
  front(count: number, isLive: (item: T) => boolean): T[] {
    const live: T[] = [];
    let end = this.head;
    for (; end < this.items.length && live.length < count; end++)
      if (isLive(this.items[end])) live.push(this.items[end]);
    this.head = end - live.length;
    for (let index = 0; index < live.length; index++) this.items[this.head + index] = live[index];
    return live;
  }
}

const hasEdges = (bundle: Bundle): boolean => bundle.left > 0;

function entry<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** The edges that are still to be told, by the node that they can be told from. */
export class Agenda {
  /** How many edges are untold. */
  left: number;
  private readonly bundlesAt = new Map<number, Queue<Bundle>>();
  /** The bundles of each untold edge: its subject's, then perhaps its object's. */
  private readonly bundlesOf = new Map<number, Bundle[]>();
  private readonly incoming = new Map<number, number>();
  private readonly subjects: Queue<number>;

  constructor(
    private readonly graph: Graph,
    edges: readonly number[],
  ) {
    this.left = edges.length;
    const bundles = new Map<string, Bundle>();
    const join = (edge: number, node: number, direction: Direction): void => {
      const { label, relation } = graph.edges[edge];
      const bundle = entry(
        bundles,
        relation.phrases ? `${edge}` : `${node} ${direction} ${label}\n${relation.key}`,
        () => {
          const created = { direction, edges: new Queue<number>(), left: 0 };
          // A relation with no wording that starts from its object is only told forwards.
          if (direction === 'forward' || leadingWording(relation.wordings, direction))
            entry(this.bundlesAt, node, () => new Queue()).items.push(created);
          return created;
        },
      );
      bundle.edges.items.push(edge);
      bundle.left++;
      entry(this.bundlesOf, edge, () => []).push(bundle);
    };
    for (const edge of relatedTogether(graph, edges)) join(edge, graph.edges[edge].subject, 'forward');
    for (const edge of edges) {
      const { subject, object, qualifier } = graph.edges[edge];
      if (subject !== object) this.incoming.set(object, (this.incoming.get(object) ?? 0) + 1);
      // A list of objects is never split by telling one of them backwards.
      const { isEntity, unnamed } = graph.nodes[object];
      if (isEntity && !unnamed && subject !== object && !qualifier && this.bundlesOf.get(edge)?.[0].left === 1)
        join(edge, object, 'backward');
    }
    const subjects = [...new Set(edges.map((edge) => graph.edges[edge].subject))];
    this.subjects = new Queue(subjects.sort((a, b) => Number(this.isAwaited(a)) - Number(this.isAwaited(b))));
  }

  /** The first bundles that can be told from a node. */
  bundles(node: number, count: number): Bundle[] {
    return this.bundlesAt.get(node)?.front(count, hasEdges) ?? [];
  }

  /** The first subjects with something left to tell: in input order, those that are no fact's object first. */
  firstSubjects(count: number): number[] {
    return this.subjects.front(count, (node) => this.bundles(node, 1).length > 0);
  }

  firstEdge(bundle: Bundle): number {
    return bundle.edges.front(1, (edge) => this.bundlesOf.has(edge))[0];
  }

  /** The bundle of every subject that shares this edge's relation and object, if there are several. */
  fellows(edge: number): Bundle | undefined {
    const bundle = this.bundlesOf.get(edge)?.[1];
    return bundle && bundle.left > 1 ? bundle : undefined;
  }

  /** Whether an untold edge leads to this node. */
  isAwaited(node: number): boolean {
    return (this.incoming.get(node) ?? 0) > 0;
  }

  /** Marks a bundle's edges as told, and returns them in input order. */
  take(bundle: Bundle): number[] {
    const edges = bundle.edges.front(bundle.left, (edge) => this.bundlesOf.has(edge));
    for (const edge of edges) {
      for (const holder of this.bundlesOf.get(edge) as Bundle[]) holder.left--;
      this.bundlesOf.delete(edge);
      const { subject, object } = this.graph.edges[edge];
      if (subject !== object) this.incoming.set(object, (this.incoming.get(object) as number) - 1);
    }
    this.left -= edges.length;
    return edges;
  }
}

/** Input order, except that types come first and the fields of one nested object sit together. */
function relatedTogether(graph: Graph, edges: readonly number[]): number[] {
  const firstOfGroup = new Map<string, number>();
  const ranks = edges.map((edge, position) => {
    const { subject, relation } = graph.edges[edge];
    if (relation.isType) return -1;
    return relation.group === '' ? position : entry(firstOfGroup, `${subject} ${relation.group}`, () => position);
  });
  return [...edges.keys()].sort((a, b) => ranks[a] - ranks[b]).map((position) => edges[position]);
}
