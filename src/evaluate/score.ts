import { PlantextError } from '../errors';
import { pick, seededRandom } from '../random';

/** Options that every metric takes. */
export interface ScoreOptions {
  /**
   * Adds a 95% interval, from this many bootstrap resamples of the texts. 1,000 is usual.
   * @defaultValue 0, for no interval
   */
  readonly resamples?: number;
  /**
   * Seeds the resampling.
   * @defaultValue 1
   */
  readonly seed?: number;
}

/** A corpus score, with the settings needed to compare it with another. */
export interface Score {
  /** From 0 to 100. */
  readonly score: number;
  /** The metric and its settings, such as `bleu|refs:1|case:mixed|tok:13a|smooth:exp|v:1`. */
  readonly signature: string;
  /** The middle 95% of the resampled scores, if `resamples` was set. */
  readonly interval?: readonly [low: number, high: number];
}

/** A metric whose corpus score is a function of the sum of its texts' statistics. */
export interface Metric {
  /** The start of the signature. */
  readonly settings: string;
  readonly scoreOf: (totals: readonly number[]) => number;
}

/** Goes up whenever a change to a metric could change a score. */
const VERSION = 1;

/** Scores a corpus from one row of statistics for each text. */
export function corpusScore(metric: Metric, rows: readonly number[][], options: ScoreOptions): Score {
  const { resamples = 0, seed = 1 } = options;
  if (rows.length === 0) throw new PlantextError('INVALID_INPUT', 'There are no outputs to score.');
  if (!Number.isInteger(resamples) || resamples < 0 || !Number.isInteger(seed)) {
    const found = `${resamples} and ${seed}`;
    throw new PlantextError('INVALID_OPTION', `"resamples" (0 or more) and "seed" are whole numbers, not ${found}.`);
  }
  const score = metric.scoreOf(columnSums(rows));
  if (resamples === 0) return { score, signature: `${metric.settings}|v:${VERSION}` };

  const random = seededRandom(seed);
  const resampledScore = (): number => metric.scoreOf(columnSums(rows.map(() => pick(rows, random))));
  const scores = Float64Array.from({ length: resamples }, resampledScore).sort();
  const tail = Math.floor(resamples * 0.025);
  return {
    score,
    signature: `${metric.settings}|bs:${resamples}|seed:${seed}|v:${VERSION}`,
    interval: [scores[tail], scores[resamples - 1 - tail]],
  };
}

function columnSums(rows: readonly number[][]): number[] {
  const totals = rows[0].map(() => 0);
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) totals[column] += row[column];
  }
  return totals;
}

/** The weighted harmonic mean, in which recall counts `beta` times as much as precision. */
export function fMeasure(precision: number, recall: number, beta = 1): number {
  return precision + recall === 0 ? 0 : ((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall);
}

/** A percentage, from rows of `[part, whole]`. It is 0 when there is nothing to count. */
export function share(settings: string, rows: readonly number[][], options: ScoreOptions): Score {
  return corpusScore({ settings, scoreOf: ([part, whole]) => (whole === 0 ? 0 : (100 * part) / whole) }, rows, options);
}
