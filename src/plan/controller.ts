import type { Graph } from '../graph/graph';
import type { Direction } from './plan';

/** A move of the truncated depth-first search (section 3 of the paper). */
export type Action =
  /** Starts a sentence at a node. */
  | { readonly type: 'choose'; readonly node: number }
  /** Leaves a node. Leaving the root ends the sentence. */
  | { readonly type: 'pop'; readonly node: number }
  /**
   * Tells an edge, with all that share its relation and its near end as a list. `choose-list` starts a sentence with
   * several subjects of one object. `node` is the far end of the first edge.
   */
  | {
      readonly type: 'traverse' | 'choose-list';
      readonly node: number;
      readonly edge: number;
      readonly count: number;
      readonly direction: Direction;
    };

/** A point where the search has a choice. */
export interface Step {
  /** Two or more, and never more than about twenty. Each leads to a faithful plan. */
  readonly actions: readonly Action[];
  /** The last action that was not a pop. */
  readonly previous?: Action;
  /** How many nodes are open in this sentence. */
  readonly depth: number;
  /** Branches in this sentence, sentences finished, and edges left. */
  readonly branches: number;
  readonly sentences: number;
  readonly left: number;
  /** The root of the last sentence that was started, or -1. */
  readonly topic: number;
  /** Sentences since a node was last mentioned, or -1 if it has not been. */
  sinceMention(node: number): number;
  /** How many branches could still start from a node, up to 4. */
  openBranches(node: number): number;
}

/** Steers a {@link TruncatedDfsPlanner}. Whatever it answers, the plan is faithful. */
export interface Controller {
  /** Begins one plan. The function that it returns gives a log score for each of a step's actions. */
  start(graph: Graph, edges: readonly number[]): (step: Step) => ArrayLike<number>;
  /** It does not look at names or values, so its plans can be cached. @defaultValue false */
  readonly cacheable?: boolean;
  /** It may open a sentence at any entity, and keep to one topic or not. It is then offered more moves. @defaultValue false */
  readonly freeOrder?: boolean;
}
