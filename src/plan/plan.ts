import type { Graph } from '../graph/graph';

/** `forward` goes from a fact's subject to its object. */
export type Direction = 'forward' | 'backward';

/** A place in a sentence for one node or a list of them. */
export interface PlanNode {
  /** `again` is a leaf for an entity that the sentence already has; `list` is for several nodes of one relation. */
  readonly type: 'node' | 'again' | 'list';
  /** Indexes into the graph's nodes: one, or a list's members. */
  readonly nodes: readonly number[];
  readonly branches: readonly Branch[];
}

/** One fact, or one for each member of the list at either end. */
export interface Branch {
  /** As the data spells it. */
  readonly relation: string;
  readonly direction: Direction;
  /** Indexes into the graph's edges. */
  readonly edges: readonly number[];
  readonly child: PlanNode;
}

/** One sentence, as a tree that is told depth first. */
export interface SentencePlan {
  readonly root: PlanNode;
}

/** A whole text's plan. It is plain JSON. */
export interface TextPlan {
  /** The version of this layout, for programs that store plans. */
  readonly format: 1;
  /** The label of each of the graph's nodes. */
  readonly labels: readonly string[];
  readonly sentences: readonly (SentencePlan & { readonly paragraph: number })[];
}

/** What to plan. */
export interface PlanRequest {
  /** Indexes of the edges to cover. @defaultValue all */
  readonly edges?: readonly number[];
  /** Sample with this seed. @defaultValue none, for the best plan */
  readonly seed?: number;
  /** 0 at first, and one more each time that a sentence with these edges could not be verified. @defaultValue 0 */
  readonly attempt?: number;
  readonly signal?: AbortSignal;
}

/** Orders facts and groups them into sentences. */
export interface Planner {
  /** The sentences must cover exactly the requested edges, once each. */
  plan(graph: Graph, request?: PlanRequest): readonly SentencePlan[] | Promise<readonly SentencePlan[]>;
  /** Its plans do not depend on names or values, so they can be cached. @defaultValue false */
  readonly cacheable?: boolean;
}

export function branchesOf(node: PlanNode): Branch[] {
  return node.branches.flatMap((branch) => [branch, ...branchesOf(branch.child)]);
}

/** The edges that a sentence states, in the order that it tells them. */
export function edgesOf(sentence: SentencePlan): number[] {
  return branchesOf(sentence.root).flatMap((branch) => branch.edges);
}

export function leaf(nodes: readonly number[], again = false): PlanNode {
  return { type: nodes.length > 1 ? 'list' : again ? 'again' : 'node', nodes, branches: [] };
}

/** The plainest sentence for the edges of one branch. */
export function plainSentence(graph: Graph, edges: readonly number[]): SentencePlan {
  const { label, relation } = graph.edges[edges[0]];
  const [subjects, objects] = (['subject', 'object'] as const).map((side) => [
    ...new Set(edges.map((edge) => graph.edges[edge][side])),
  ]);
  const direction = relation.sentence?.lead === 'object' ? 'backward' : 'forward';
  const [first, second] = direction === 'forward' ? [subjects, objects] : [objects, subjects];
  return {
    root: {
      ...leaf(first),
      branches: [{ relation: label, direction, edges, child: leaf(second, first.includes(second[0])) }],
    },
  };
}

export function copyNode({ type, nodes, branches }: PlanNode): PlanNode {
  return {
    type,
    nodes: nodes.slice(),
    branches: branches.map(({ relation, direction, edges, child }) => ({
      relation,
      direction,
      edges: edges.slice(),
      child: copyNode(child),
    })),
  };
}
