import { PlantextError } from '../errors';
import type { Graph } from '../graph/graph';
import { LIMITS } from '../limits';
import { mayFollow, type PossibleSentence, possibleSentences } from './exhaustive-sentences';
import { type ExpertCounts, Experts, edgeCount, sentenceEvents, textEvents } from './experts';
import { branchesOf, type Planner, type PlanRequest, type SentencePlan } from './plan';

/** A plan with the logarithm of its experts' product. */
export interface RankedPlan {
  readonly sentences: readonly SentencePlan[];
  readonly score: number;
}

/** Sentences have a factorial number of traversals, so longer ones are not tried. */
const MOST_BRANCHES = 5;

/**
 * The planner of Moryossef, Goldberg and Dagan (NAACL 2019): it ranks every split into sentences, order and traversal
 * by a product of experts. It takes at most `LIMITS.exhaustiveFacts` facts, and ignores `seed`.
 */
export class ExhaustivePlanner implements Planner {
  readonly cacheable = true;
  private readonly experts: Experts;

  /**
   * @param counts A model's `exhaustivePlanner()` gives those of its training texts. Without any, all plans tie.
   * @param maxBranches The most facts in a sentence, counting a list as one. More than 5 is taken as 5.
   */
  constructor(
    counts: ExpertCounts = {},
    private readonly maxBranches = 3,
  ) {
    this.experts = new Experts(counts);
  }

  /** The best plan, or the next one down for each attempt that has failed. */
  plan(graph: Graph, { edges, attempt = 0, signal }: PlanRequest = {}): readonly SentencePlan[] {
    signal?.throwIfAborted();
    let chosen: readonly SentencePlan[] = [];
    let rank = 0;
    for (const { sentences } of this.rank(graph, edges)) {
      chosen = sentences;
      if (rank++ >= attempt) break;
    }
    return chosen;
  }

  /** Every plan, best first, each worked out only when it is asked for. Among equals, input order comes first. */
  rank(graph: Graph, edges: readonly number[] = [...graph.edges.keys()]): Iterable<RankedPlan> {
    if (edges.length > LIMITS.exhaustiveFacts) {
      throw new PlantextError(
        'LIMIT_EXCEEDED',
        `The exhaustive planner takes at most ${LIMITS.exhaustiveFacts} facts, not ${edges.length}. Use the neural planner.`,
      );
    }
    const possible = possibleSentences(graph, edges, Math.min(Math.max(this.maxBranches, 1) || 1, MOST_BRANCHES));
    const scored = possible.map((sentence) => {
      const branches = branchesOf(sentence.plan.root);
      return {
        ...sentence,
        size: edgeCount(branches),
        forward: edgeCount(branches.filter(({ direction }) => direction === 'forward')),
        score: this.experts.score(sentenceEvents(graph, branches)),
      };
    });
    return new Ranking(scored, edges.length, this.experts).plans();
  }
}

interface ScoredSentence extends PossibleSentence {
  readonly size: number;
  readonly forward: number;
  readonly score: number;
}

/** All that the experts can see of a plan's first sentences. */
interface Position {
  readonly told: number;
  readonly sizes: readonly number[];
  readonly forward: number;
}

/** A plan's first sentences, and the sentences that have not yet been tried next. */
interface Opening {
  readonly position: Position;
  readonly sentences: readonly SentencePlan[];
  /** Worst first. `score` includes the opening's own, and `best` is that of the best whole plan that goes this way. */
  readonly untried: { readonly sentence: ScoredSentence; readonly score: number; readonly best: number }[];
}

function after({ told, sizes, forward }: Position, sentence: ScoredSentence): Position {
  return { told: told | sentence.tells, sizes: [...sizes, sentence.size], forward: forward + sentence.forward };
}

/**
 * A best-first search that knows the best ending from each position, so it never follows a path in vain.
 * Two experts give a geometric mean over the edges, so scores here are the true ones times the number of edges.
 */
class Ranking {
  private readonly endings = new Map<number, number>();
  /** Of the sentences that lead from the same positions to the same positions, only the best can be in a best ending. */
  private readonly champions: readonly ScoredSentence[];

  constructor(
    private readonly sentences: readonly ScoredSentence[],
    private readonly edges: number,
    private readonly experts: Experts,
  ) {
    const best = new Map<string, ScoredSentence>();
    for (const sentence of sentences) {
      const key = `${sentence.tells} ${sentence.forward} ${sentence.afterAll} ${sentence.afterAny}`;
      if (sentence.score > (best.get(key)?.score ?? Number.NEGATIVE_INFINITY)) best.set(key, sentence);
    }
    this.champions = [...best.values()];
  }

  *plans(): Generator<RankedPlan> {
    if (this.edges === 0) return yield { sentences: [], score: 0 };
    const bestOf = ({ untried }: Opening): number => untried[untried.length - 1].best;
    // Worst first, and among equals the latest last, so that ties are settled depth first.
    const queue: Opening[] = [];
    const enqueue = (opening: Opening): void => {
      if (opening.untried.length > 0)
        queue.splice(queue.findLastIndex((other) => bestOf(other) <= bestOf(opening)) + 1, 0, opening);
    };
    enqueue(this.open({ told: 0, sizes: [], forward: 0 }, [], 0));
    for (let opening = queue.pop(); opening; opening = queue.pop()) {
      const [{ sentence, score, best }] = opening.untried.splice(-1);
      enqueue(opening);
      const position = after(opening.position, sentence);
      const sentences = [...opening.sentences, sentence.plan];
      if (this.isComplete(position)) yield { sentences, score: best / this.edges / Experts.UNIT };
      else enqueue(this.open(position, sentences, score));
    }
  }

  private open(position: Position, sentences: readonly SentencePlan[], scoreSoFar: number): Opening {
    const untried = this.sentences
      .filter((sentence) => mayFollow(sentence, position.told))
      .map((sentence) => {
        const score = scoreSoFar + sentence.score;
        return { sentence, score, best: score + this.bestEnding(after(position, sentence)) };
      });
    return { position, sentences, untried: untried.sort((a, b) => b.best - a.best).reverse() };
  }

  private isComplete({ told }: Position): boolean {
    return told === 2 ** this.edges - 1;
  }

  private bestEnding(position: Position): number {
    const { told, sizes, forward } = position;
    // Each size is a 1 bit and its padding. `told` fixes their total width, so no two positions share a key.
    const key = (sizes.reduce((code, size) => ((code << 1) | 1) << (size - 1), forward) << this.edges) | told;
    let best = this.endings.get(key);
    if (best !== undefined) return best;
    best = this.isComplete(position)
      ? this.edges * this.experts.score(textEvents(sizes, forward))
      : Number.NEGATIVE_INFINITY;
    for (const sentence of this.champions) {
      if (mayFollow(sentence, told)) best = Math.max(best, sentence.score + this.bestEnding(after(position, sentence)));
    }
    this.endings.set(key, best);
    return best;
  }
}
