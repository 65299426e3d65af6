import type { Graph } from '../graph/graph';
import type { Decision, GraphFeatures } from '../nn/controller-network';
import type { Action, Step } from './controller';

/** Features in each sort of row. Those with a colon are words, which training hides at random. */
export const CONTROLLER_COLUMNS = { edge: 7, node: 2, action: 4, state: 4 } as const;

const NEIGHBOURS = 6;
const ORDINALS = ['0', '1', '2', '3', '4', '5', '6', '7'];
const bucket = (count: number): string => ORDINALS[Math.min(count, 7)];

/** The first few incoming and outgoing edges of each node. */
export type Neighbours = ReadonlyMap<number, readonly [number[], number[]]>;

export function neighboursOf(graph: Graph, edges: readonly number[]): Neighbours {
  const neighbours = new Map<number, [number[], number[]]>();
  const add = (node: number, side: 0 | 1, edge: number): void => {
    const sides = neighbours.get(node) ?? [[], []];
    if (sides[side].length < NEIGHBOURS) sides[side].push(edge);
    neighbours.set(node, sides);
  };
  for (const edge of edges) {
    add(graph.edges[edge].object, 0, edge);
    add(graph.edges[edge].subject, 1, edge);
  }
  return neighbours;
}

/** Some of a graph as the controller sees it: kinds and relations' words, and only the names that it has learnt. */
export class ControllerView {
  readonly features: GraphFeatures;
  private readonly edgeRows = new Map<number, number>();
  private readonly nodeRows = new Map<number, number>();

  constructor(
    private readonly graph: Graph,
    neighbours: Neighbours,
    edges: readonly number[],
    nodes: readonly number[],
    private readonly idOf: (feature: string) => number,
  ) {
    const rowOf = (edge: number): number => {
      if (!this.edgeRows.has(edge)) this.edgeRows.set(edge, this.edgeRows.size);
      return this.edgeRows.get(edge) as number;
    };
    edges.forEach(rowOf);
    const sides = nodes.map((node) => {
      const [incoming, outgoing] = neighbours.get(node) ?? [[], []];
      return [incoming.map(rowOf), outgoing.map(rowOf)] as const;
    });
    for (const [index, node] of nodes.entries()) this.nodeRows.set(node, this.edgeRows.size + index);
    this.features = {
      edges: [...this.edgeRows.keys()].map((edge) => this.edgeFeatures(edge).map(idOf)),
      nodes: nodes.map((node) => {
        const { animacy, known, label, noun = '' } = graph.nodes[node];
        return [`is ${animacy}`, `noun:${known ? label : noun}`].map(idOf);
      }),
      neighbours: sides,
    };
  }

  /** A view of every given edge and every entity at their ends. */
  static whole(graph: Graph, edges: readonly number[], idOf: (feature: string) => number): ControllerView {
    const neighbours = neighboursOf(graph, edges);
    return new ControllerView(
      graph,
      neighbours,
      edges,
      [...neighbours.keys()].filter((node) => graph.nodes[node].isEntity),
      idOf,
    );
  }

  decision(step: Step): Decision {
    const { previous, actions } = step;
    const state = [
      `depth ${bucket(step.depth)} after ${previous?.type}`,
      `branches ${bucket(step.branches)}`,
      `sentences ${bucket(step.sentences)}`,
      `left ${bucket(step.left)}`,
    ];
    return {
      previous: this.rowOf(previous ?? actions[0]),
      state: state.map(this.idOf),
      actions: actions.map((action, rank) => ({
        row: this.rowOf(action),
        features: this.actionFeatures(action, rank, step).map(this.idOf),
      })),
    };
  }

  private rowOf(action: Action): number {
    return ('edge' in action ? this.edgeRows.get(action.edge) : this.nodeRows.get(action.node)) as number;
  }

  private edgeFeatures(index: number): string[] {
    const { subject, object, relation } = this.graph.edges[index];
    const { words, knownAs, wordings, isType } = relation;
    const [best] = wordings;
    const form = isType ? 'type' : !best || best.noun ? 'noun' : best.words[0] === 'has' ? 'has' : 'verb';
    const { kind, animacy } = this.graph.nodes[object];
    return [
      `label:${knownAs}`,
      `word:${words[0]}`,
      `word:${words[words.length - 1]}`,
      `verb:${best?.words.slice(0, 2).join(' ')}`,
      `form ${form}`,
      `from ${this.graph.nodes[subject].animacy}`,
      `to ${kind} ${animacy}`,
    ];
  }

  private actionFeatures(action: Action, rank: number, step: Step): string[] {
    const { type, node } = action;
    const since = node === step.topic ? 'topic' : Math.min(step.sinceMention(node), 2);
    const open = `${type} open ${step.openBranches(node)}`;
    if (!('edge' in action))
      return [type, `${type} rank ${type === 'pop' ? 0 : bucket(rank)}`, `${type} since ${since}`, open];
    const before = step.previous && 'edge' in step.previous ? step.previous.edge : undefined;
    const { relation } = this.graph.edges[action.edge];
    const last = before === undefined ? undefined : this.graph.edges[before].relation;
    const related =
      last !== undefined &&
      (relation.group !== ''
        ? relation.group === last.group
        : relation.words.some((word) => word.length > 3 && last.words.includes(word)));
    return [
      `${type} ${action.direction} ${action.count > 1}`,
      `rank ${bucket(rank)}`,
      `related ${related} since ${since}`,
      open,
    ];
  }
}
