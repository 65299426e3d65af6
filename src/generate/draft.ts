import type { Token } from '../english/tokens';
import type { Graph } from '../graph/graph';
import type { Frame } from '../plan/frame';
import { branchesOf, copyNode, type PlanNode } from '../plan/plan';
import { type Script, scriptOf } from '../surface/script';

/** A verified wording. It holds no name or value. */
export interface Worded {
  readonly tokens: readonly Token[];
  readonly script: Script;
  readonly realizer: string;
}

/** A planned and worded sentence. It serves every graph of the same shape. */
export interface DraftSentence extends Worded {
  readonly root: PlanNode;
  /** The nodes of each slot. */
  readonly slots: readonly (readonly number[])[];
  /** The edges that lead to each slot but the first. */
  readonly links: readonly (readonly number[])[];
}

export function worded(tokens: readonly Token[], frame: Frame, realizer: string): Worded {
  // Caches keep thousands of these, and a copy of an array has no spare room.
  return { tokens: tokens.slice(), script: scriptOf(tokens, frame).slice(), realizer };
}

export function draftSentence(planned: PlanNode, { tokens, script, realizer }: Worded): DraftSentence {
  const root = copyNode(planned);
  const branches = branchesOf(root);
  return {
    tokens,
    script,
    realizer,
    root,
    slots: [root, ...branches.map((branch) => branch.child)].map((node) => node.nodes),
    links: branches.map((branch) => branch.edges),
  };
}

/** The input index of every fact behind these edges, in order. */
export function factsOf(graph: Graph, links: readonly (readonly number[])[]): number[] {
  const facts: number[] = [];
  for (const edges of links) for (const edge of edges) for (const fact of graph.edges[edge].facts) facts.push(fact);
  return facts.some((fact, at) => at > 0 && fact < facts[at - 1]) ? facts.sort((a, b) => a - b) : facts;
}
