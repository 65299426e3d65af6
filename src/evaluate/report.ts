import type { Description } from '../generate/description';
import type { FactInput } from '../graph/facts';
import { bleu } from './bleu';
import { chrf } from './chrf';
import { mentionCoverage, realizerShare, shortenedMentions } from './descriptions';
import { entityCoverage } from './entities';
import type { Score, ScoreOptions } from './score';

/** One output, with all that it is scored against. */
export interface Trial {
  readonly output: string;
  readonly facts: readonly FactInput[];
  readonly references: readonly string[];
  readonly split?: string;
  /** Present when a generator wrote the output. */
  readonly description?: Description;
}

/** Every figure of `plantext evaluate`. The split `all` comes first. */
export interface Report {
  /** The number of texts in each split. */
  readonly texts: Record<string, number>;
  /** The number of outputs left out because they have no reference. */
  readonly unscored: number;
  /** By metric, then by split. */
  readonly scores: Record<string, Record<string, Score>>;
}

type Measure = (trials: readonly Trial[], options: ScoreOptions) => Score;

function column<Key extends keyof Trial>(trials: readonly Trial[], key: Key): Trial[Key][] {
  return trials.map((trial) => trial[key]);
}

function descriptionsOf(trials: readonly Trial[]): Description[] {
  return trials.flatMap(({ description }) => description ?? []);
}

const TEXT_MEASURES: Record<string, Measure> = {
  bleu: (trials, options) => bleu(column(trials, 'output'), column(trials, 'references'), options),
  // Like BLEU here, it ignores case, which many published outputs have lost.
  chrf: (trials, options) =>
    chrf(column(trials, 'output'), column(trials, 'references'), { ...options, lowercase: true }),
  entityCoverage: (trials, options) => entityCoverage(column(trials, 'output'), column(trials, 'facts'), options),
};

/** Scores the outputs as a whole and split by split. */
export function report(given: readonly Trial[], options: ScoreOptions): Report {
  const trials = given.filter(({ references }) => references.length > 0);
  const names = [...new Set(trials.flatMap(({ split }) => split ?? []))].sort();
  const bySplit = <T>(compute: (part: readonly Trial[]) => T): Record<string, T> => ({
    all: compute(trials),
    ...Object.fromEntries(names.map((name) => [name, compute(trials.filter(({ split }) => split === name))])),
  });
  const measures = Object.entries({ ...TEXT_MEASURES, ...generatorMeasures(descriptionsOf(trials)) });
  return {
    texts: bySplit(({ length }) => length),
    unscored: given.length - trials.length,
    scores: Object.fromEntries(measures.map(([name, measure]) => [name, bySplit((part) => measure(part, options))])),
  };
}

function generatorMeasures(descriptions: readonly Description[]): Record<string, Measure> {
  if (descriptions.length === 0) return {};
  const measures: Record<string, Measure> = {
    mentionCoverage: (trials, options) => mentionCoverage(descriptionsOf(trials), options),
    shortenedMentions: (trials, options) => shortenedMentions(descriptionsOf(trials), options),
  };
  const used = descriptions.flatMap(({ sentences }) => sentences.map(({ realizer }) => realizer));
  for (const realizer of new Set(['neural', 'grammar', ...used])) {
    measures[`${realizer}Sentences`] = (trials, options) => realizerShare(descriptionsOf(trials), realizer, options);
  }
  return measures;
}

const TITLES: Record<string, string> = {
  bleu: 'BLEU',
  chrf: 'chrF++',
  entityCoverage: 'Every entity, loose %',
  mentionCoverage: 'Every entity, exact %',
  shortenedMentions: 'Later names shortened %',
};

/** A table with a row for each metric and a column for each split, then the signatures. */
export function formatReport({ texts, unscored, scores }: Report): string {
  const title = (metric: string): string => TITLES[metric] ?? metric.replace(/(.*)Sentences$/, 'Sentences, $1 %');
  const cell = ({ score, interval }: Score): string =>
    score.toFixed(1) + (interval ? ` (${interval.map((bound) => bound.toFixed(1)).join('–')})` : '');
  const rows = [
    ['', ...Object.keys(texts)],
    ['Texts', ...Object.values(texts).map(String)],
    ...Object.entries(scores).map(([metric, splits]) => [title(metric), ...Object.values(splits).map(cell)]),
  ];
  const widths = rows[0].map((_, index) => Math.max(...rows.map((row) => row[index].length)));
  const table = rows.map((row) =>
    row
      .map((text, index) => text.padEnd(widths[index]))
      .join('   ')
      .trimEnd(),
  );
  const signatures = Object.values(scores).map(({ all }) => all.signature);
  if (unscored > 0) table.push(`Not scored, for want of a reference: ${unscored}`);
  return [...table, '', ...signatures].join('\n');
}
