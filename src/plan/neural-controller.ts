import type { Graph } from '../graph/graph';
import { encodeGraph, scoreDecisions } from '../nn/controller-network';
import { type Network, restore, type SavedTensor, save } from '../nn/layers';
import type { Vocabulary } from '../nn/vocabulary';
import type { Action, Controller, Step } from './controller';
import { ControllerView, type Neighbours, neighboursOf } from './controller-features';

/** Up to this many edges are encoded once. In a larger graph each step encodes only what is on offer. */
const SMALL_GRAPH = 64;

/** The paper's controller (section 3), reading relations as words. */
export class NeuralController implements Controller {
  readonly cacheable = true;

  constructor(
    private readonly network: Network,
    private readonly vocabulary: Vocabulary,
    readonly freeOrder = false,
  ) {}

  start(graph: Graph, edges: readonly number[]): (step: Step) => Float32Array {
    const { network } = this;
    const { ops } = network;
    const idOf = (feature: string): number => this.vocabulary.idOf(feature);
    // State lives in plain arrays between steps, so an abandoned plan leaks no tensor.
    let encoded: { view: ControllerView; table: SavedTensor } | undefined;
    let history: SavedTensor[] | undefined;
    let neighbours: Neighbours | undefined;

    const viewFor = ({ actions, previous }: Step): ControllerView => {
      if (edges.length <= SMALL_GRAPH) return ControllerView.whole(graph, edges, idOf);
      neighbours ??= neighboursOf(graph, edges);
      const shown: Action[] = previous ? [...actions, previous] : [...actions];
      const nodes = shown.flatMap((action) => ('edge' in action ? [] : action.node));
      const offered = shown.flatMap((action) => ('edge' in action ? action.edge : []));
      return new ControllerView(graph, neighbours, offered, nodes.length > 0 ? nodes : [shown[0].node], idOf);
    };

    return (step) =>
      ops.scope(() => {
        if (!encoded || edges.length > SMALL_GRAPH) {
          const view = viewFor(step);
          encoded = { view, table: save(ops, encodeGraph(network, view.features)) };
        }
        const start = history && { hidden: restore(ops, history[0]), cell: restore(ops, history[1]) };
        const [scores, state] = scoreDecisions(
          network,
          restore(ops, encoded.table),
          [[encoded.view.decision(step)]],
          start,
        );
        history = [save(ops, state.hidden), save(ops, state.cell)];
        return save(ops, scores).values;
      });
  }
}
