import type { Graph } from '../graph/graph';
import type { Tensor } from '../nn/backend';
import { encodeGraph, scoreDecisions } from '../nn/controller-network';
import type { Network } from '../nn/layers';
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
  ) {}

  start(graph: Graph, edges: readonly number[]): (step: Step) => Float32Array {
    const { network } = this;
    const { ops } = network;
    const width = network.weights['query.bias'].shape[0];
    const idOf = (feature: string): number => this.vocabulary.idOf(feature);
    const save = (x: Tensor): Float32Array => ops.read(x).slice();
    const restore = (values: Float32Array): Tensor => ops.tensor(values, [values.length / width, width]);
    // State lives in plain arrays between steps, so an abandoned plan leaks no tensor.
    let encoded: { view: ControllerView; table: Float32Array } | undefined;
    let history: Float32Array[] | undefined;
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
          encoded = { view, table: save(encodeGraph(network, view.features)) };
        }
        const start = history && { hidden: restore(history[0]), cell: restore(history[1]) };
        const [scores, state] = scoreDecisions(network, restore(encoded.table), [[encoded.view.decision(step)]], start);
        history = [save(state.hidden), save(state.cell)];
        return save(scores);
      });
  }
}
