import type { Tensor } from './backend';
import {
  dense,
  denseShapes,
  drop,
  grid,
  type LstmState,
  lstm,
  lstmShapes,
  type Network,
  type Shapes,
  swapOuterAxes,
} from './layers';

/** The planner's action scorer (section 3 of the paper). Every input is a row of feature ids. */
export interface ControllerConfig {
  readonly features: number;
  readonly embedding: number;
  readonly width: number;
  /** Feature ids in a row of each sort. */
  readonly columns: { readonly edge: number; readonly node: number; readonly action: number; readonly state: number };
}

/** Edges and nodes to be encoded. Their vectors form one table, the edges first. */
export interface GraphFeatures {
  readonly edges: readonly (readonly number[])[];
  readonly nodes: readonly (readonly number[])[];
  /** For each node, the rows of some of its incoming and outgoing edges. */
  readonly neighbours: readonly (readonly [incoming: readonly number[], outgoing: readonly number[]])[];
}

/** One choice among actions. */
export interface Decision {
  /** The table row of the last action, and features of the plan so far. */
  readonly previous: number;
  readonly state: readonly number[];
  /** Each action's table row, and its own features. */
  readonly actions: readonly { readonly row: number; readonly features: readonly number[] }[];
}

export function controllerShapes({ features, embedding, width, columns }: ControllerConfig): Shapes {
  return {
    embedding: [features, embedding],
    ...denseShapes('edge', columns.edge * embedding, width),
    ...denseShapes('node', columns.node * embedding + 2 * width, width),
    ...denseShapes('action', columns.action * embedding + width, width),
    ...lstmShapes('history', columns.state * embedding + width, width),
    ...denseShapes('query', width, width),
  };
}

function embed(network: Network, rows: readonly (readonly number[])[]): Tensor {
  const { ops, weights } = network;
  const columns = rows[0].length;
  const vectors = ops.gather(
    weights.embedding,
    grid(rows.length, columns, (row, column) => rows[row][column]),
  );
  return drop(network, ops.reshape(vectors, [rows.length, columns * vectors.shape[1]]));
}

/** e = E(subject; relation; object), and n = V[x; Σ incoming e; Σ outgoing e]. Returns `[edges + nodes, width]`. */
export function encodeGraph(network: Network, { edges, nodes, neighbours }: GraphFeatures): Tensor {
  const { ops } = network;
  const edgeVectors = ops.tanh(dense(network, 'edge', embed(network, edges)));
  const width = edgeVectors.shape[1];
  const sides = neighbours.flat();
  const most = sides.reduce((longest, side) => Math.max(longest, side.length), 1);
  const gathered = ops.gather(
    edgeVectors,
    grid(sides.length, most, (side, at) => sides[side][at] ?? 0),
  );
  const present = ops.tensor(
    grid(sides.length, most, (side, at) => Number(at < sides[side].length)),
    [sides.length, 1, most],
  );
  const sums = ops.batchProduct(present, ops.reshape(gathered, [sides.length, most, width]), false);
  const nodeVectors = dense(
    network,
    'node',
    ops.concat([embed(network, nodes), ops.reshape(sums, [nodes.length, 2 * width])], -1),
  );
  return ops.concat([edgeVectors, ops.tanh(nodeVectors)], 0);
}

/**
 * Scores runs of decisions, each run being one plan, by the dot product of action and LSTM state.
 * Returns `[runs × steps, 1, actions]`, in which padding repeats a real decision or action.
 */
export function scoreDecisions(
  network: Network,
  table: Tensor,
  runs: readonly (readonly Decision[])[],
  start?: LstmState,
): [Tensor, LstmState] {
  const { ops } = network;
  const steps = Math.max(...runs.map((run) => run.length));
  const padded = runs.flatMap((run) => Array.from({ length: steps }, (_, step) => run[step] ?? run[0]));
  const history = ops.concat(
    [
      ops.gather(
        table,
        padded.map((decision) => decision.previous),
      ),
      embed(
        network,
        padded.map((decision) => decision.state),
      ),
    ],
    -1,
  );
  const [states, state] = lstm(network, 'history', swapOuterAxes(ops, history, runs.length, steps), steps, start);
  const queries = dense(network, 'query', swapOuterAxes(ops, states, steps, runs.length));

  const most = Math.max(...padded.map((decision) => decision.actions.length));
  const actions: Decision['actions'][number][] = [];
  for (const decision of padded)
    for (let at = 0; at < most; at++) actions.push(decision.actions[at] ?? decision.actions[0]);
  const described = ops.concat(
    [
      ops.gather(
        table,
        actions.map((action) => action.row),
      ),
      embed(
        network,
        actions.map((action) => action.features),
      ),
    ],
    -1,
  );
  const width = queries.shape[1];
  const vectors = ops.reshape(ops.tanh(dense(network, 'action', described)), [padded.length, most, width]);
  return [ops.batchProduct(ops.reshape(queries, [padded.length, 1, width]), vectors, true), state];
}
