import type { Tensor } from '@tensorflow/tfjs-core';
import type { Graph } from '../graph/graph';
import {
  type ControllerConfig,
  controllerShapes,
  type Decision,
  encodeGraph,
  type GraphFeatures,
  scoreDecisions,
} from '../nn/controller-network';
import type { EngineBackend } from '../nn/engine-backend';
import { grid, MASKED, type Network } from '../nn/layers';
import { commonest, Vocabulary } from '../nn/vocabulary';
import type { Action } from '../plan/controller';
import { CONTROLLER_COLUMNS, ControllerView } from '../plan/controller-features';
import type { Frame } from '../plan/frame';
import { edgesOf, type PlanNode, type SentencePlan } from '../plan/plan';
import { Search } from '../plan/search';
import type { Random } from '../random';
import type { RankableTask } from './risk';

/** A graph with a plan to imitate. */
export interface PlannedText {
  readonly graph: Graph;
  readonly sentences: readonly { readonly plan: SentencePlan; readonly frame: Frame }[];
}

/** What the search offers. */
export interface SearchRules {
  readonly maxBranches: number;
  readonly freeOrder?: boolean;
}

/** The decisions behind one text's plan, and the action taken at each. */
interface Run {
  readonly features: GraphFeatures;
  readonly decisions: readonly Decision[];
  readonly taken: readonly number[];
}

/** The paper's rate for dropping relations and entities. */
const HIDING = 0.3;

/** Whether an action is the next part of a sentence's plan. `told` holds the edges told so far, and `from` is the open node. */
function follows(
  action: Action,
  sentence: SentencePlan,
  depth: number,
  told: ReadonlySet<number>,
  from: number,
): boolean {
  const { root } = sentence;
  if (depth === 0) {
    return root.type === 'list'
      ? action.type === 'choose-list' && root.branches[0].edges.includes(action.edge)
      : action.type === 'choose' && action.node === root.nodes[0];
  }
  const next = (node: PlanNode): [PlanNode, PlanNode['branches'][number]] | undefined => {
    for (const branch of node.branches) {
      const found = told.has(branch.edges[0]) ? next(branch.child) : ([node, branch] as [PlanNode, typeof branch]);
      if (found) return found;
    }
    return undefined;
  };
  const [parent, branch] = next(root) ?? [];
  if (!branch || parent?.nodes[0] !== from) return action.type === 'pop';
  return (
    action.type === 'traverse' &&
    action.direction === branch.direction &&
    action.count === branch.edges.length &&
    branch.edges.includes(action.edge)
  );
}

/** Replays a text's plan through the search, for as long as the search offers its next move. */
function replay({ graph, sentences }: PlannedText, rules: SearchRules, idOf: (feature: string) => number): Run {
  const edges = [...graph.edges.keys()];
  const search = new Search(graph, edges, rules.maxBranches, rules.freeOrder);
  const view = ControllerView.whole(graph, edges, idOf);
  const decisions: Decision[] = [];
  const taken: number[] = [];
  const told = new Set<number>();
  for (let moves = search.moves(); moves.length > 0; moves = search.moves()) {
    const step = search.step(moves);
    const { plan, frame } = sentences[step.sentences];
    const index = moves.findIndex((move) => follows(move, plan, step.depth, told, search.node));
    if (index < 0) break;
    if (moves.length > 1) {
      decisions.push(view.decision(step));
      taken.push(index);
    }
    const move = moves[index];
    if ('edge' in move)
      for (const edge of frame.links.find((link) => link.edges.includes(move.edge))?.edges ?? []) told.add(edge);
    search.apply(move);
    if (search.sentences.length > step.sentences && !edgesOf(plan).every((edge) => told.has(edge))) break;
  }
  return { features: view.features, decisions, taken };
}

export function controllerSetup(texts: readonly PlannedText[], rules: SearchRules): [string[], ControllerConfig] {
  const seen: string[] = [];
  for (const text of texts) replay(text, rules, (feature) => seen.push(feature));
  const features = ['<unknown>', ...commonest(seen, Math.min(5, Math.ceil(texts.length / 100)), 3000)];
  return [features, { features: features.length, embedding: 12, width: 48, columns: CONTROLLER_COLUMNS }];
}

function logLikelihoods(network: Network, runs: readonly Run[]): Tensor {
  const ops = network.ops as EngineBackend;
  const { tf } = ops;
  // The batch is encoded as one graph, with all edges before all nodes.
  let edgeBase = 0;
  let nodeBase = runs.reduce((sum, run) => sum + run.features.edges.length, 0);
  const placed = runs.map(({ features, decisions }) => {
    const [edges, nodes] = [edgeBase, nodeBase - features.edges.length];
    const row = (own: number): number => own + (own < features.edges.length ? edges : nodes);
    edgeBase += features.edges.length;
    nodeBase += features.nodes.length;
    return {
      neighbours: features.neighbours.map(([incoming, outgoing]) => [incoming.map(row), outgoing.map(row)] as const),
      decisions: decisions.map(({ previous, state, actions }) => ({
        previous: row(previous),
        state,
        actions: actions.map((action) => ({ ...action, row: row(action.row) })),
      })),
    };
  });
  const table = encodeGraph(network, {
    edges: runs.flatMap((run) => run.features.edges),
    nodes: runs.flatMap((run) => run.features.nodes),
    neighbours: placed.flatMap((run) => run.neighbours),
  });
  const [scores] = scoreDecisions(
    network,
    table,
    placed.map((run) => run.decisions),
  );
  const [rows, , most] = scores.shape;
  const steps = rows / runs.length;
  const runAt = (row: number): Run => runs[Math.floor(row / steps)];
  const mask = grid(rows, most, (row, action) =>
    action < (runAt(row).decisions[row % steps]?.actions.length ?? 1) ? 0 : MASKED,
  );
  const chosen = grid(rows, most, (row, action) => Number(runAt(row).taken[row % steps] === action));
  const probabilities = tf.softmax(tf.add(scores as Tensor, ops.tensor(mask, scores.shape)));
  const taken = tf.mul(tf.log(tf.add(probabilities, 1e-9)), ops.tensor(chosen, scores.shape));
  return tf.sum(tf.reshape(taken, [runs.length, steps * most]), 1);
}

/** The decisions behind each plan that has any. */
export function controllerRuns(features: readonly string[], rules: SearchRules): (text: PlannedText) => Run[] {
  const vocabulary = new Vocabulary(features);
  return (text) =>
    [replay(text, rules, (feature) => vocabulary.idOf(feature))].filter((run) => run.decisions.length > 0);
}

export function controllerTask(
  features: readonly string[],
  config: ControllerConfig,
  rules: SearchRules,
  train: readonly PlannedText[],
  dev: readonly PlannedText[],
): RankableTask<Run> {
  const runsOf = controllerRuns(features, rules);
  const withHidden = (group: readonly Run[], random?: Random): Run[] => {
    const hide = (ids: readonly number[]): number[] =>
      ids.map((id) => (random && features[id].includes(':') && random() < HIDING ? 0 : id));
    const { edges, nodes, neighbours } = group[0].features;
    const hidden = { edges: edges.map(hide), nodes: nodes.map(hide), neighbours };
    return group.map((run) => ({ ...run, features: hidden }));
  };
  return {
    name: 'planner',
    shapes: controllerShapes(config),
    train: train.flatMap(runsOf),
    dev: dev.flatMap(runsOf),
    lengthOf: (run) => run.decisions.length,
    loss: (network, batch, random) => {
      const { tf } = network.ops as EngineBackend;
      const likelihoods = logLikelihoods(
        network,
        batch.flatMap((run) => withHidden([run], random)),
      );
      return tf.div(tf.sum(likelihoods), -batch.reduce((sum, run) => sum + run.taken.length, 0));
    },
    logLikelihoods: (network, groups, random) =>
      logLikelihoods(
        network,
        groups.flatMap((group) => withHidden(group, random)),
      ),
  };
}
