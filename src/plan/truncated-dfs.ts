import type { Graph } from '../graph/graph';
import { pace } from '../pace';
import { type Random, seededRandom } from '../random';
import { MAX_BRANCHES } from './check-plan';
import type { Controller } from './controller';
import type { Planner, PlanRequest, SentencePlan } from './plan';
import { Search } from './search';

/** Takes the first action on offer: input order, with full sentences. */
const inInputOrder: Controller = { start: () => () => [], cacheable: true };

/** The paper's linear-time planner (section 3): a series of truncated depth-first traversals, steered by a controller. */
export class TruncatedDfsPlanner implements Planner {
  readonly cacheable: boolean;

  /**
   * @param controller By default facts are told in input order. `loadModel` gives the neural controller.
   * @param maxBranches The most facts in a sentence, counting a list as one.
   */
  constructor(
    private readonly controller: Controller = inInputOrder,
    private readonly maxBranches = 3,
  ) {
    this.cacheable = controller.cacheable === true;
  }

  async plan(
    graph: Graph,
    { edges = [...graph.edges.keys()], seed, signal }: PlanRequest = {},
  ): Promise<SentencePlan[]> {
    const search = new Search(
      graph,
      edges,
      Math.min(Math.max(this.maxBranches, 1) || 1, MAX_BRANCHES),
      this.controller.freeOrder,
    );
    const score = this.controller.start(graph, edges);
    const random = seed === undefined ? undefined : seededRandom(seed);
    for (let moves = search.moves(), count = 1; moves.length > 0; moves = search.moves(), count++) {
      // The controller gets copies, so nothing that it does to them can reach the search.
      const scores = moves.length > 1 ? score(search.step(moves.map(({ bundle, ...action }) => action))) : [];
      search.apply(moves[select(scores, moves.length, random)]);
      if (count % 2048 === 0) await pace(signal);
    }
    return search.sentences;
  }
}

/** The best index, or with `random` a sample from the softmax, by adding Gumbel noise. */
function select(scores: ArrayLike<number> | undefined, count: number, random?: Random): number {
  let best = 0;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    const given = scores?.[index];
    const score = (typeof given === 'number' ? given : 0) - (random ? Math.log(-Math.log(random())) : 0);
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}
