import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PlantextError } from '../../errors';
import { MODEL_FORMAT } from '../../model/folder';
import { loadBackend, loadEngine } from '../../nn/load-backend';
import type { PointerGeneratorConfig } from '../../nn/pointer-generator';
import { commonest, Vocabulary } from '../../nn/vocabulary';
import { dequantise, initialWeights, quantise } from '../../nn/weights';
import { seededRandom } from '../../random';
import { fit, type Task } from '../../train/fit';
import type { TrainOptions } from '../../train/train';
import { writeFolder } from '../../train/write-folder';
import { TOKEN_FEATURES } from '../features';
import { type Method, readSummarizerFiles, SHAPES } from '../model';
import { Resolver } from '../resolver';
import { SELECTOR_FEATURES } from '../selector-input';
import { Summarizer } from '../summarizer';
import { tokenize } from '../tokens';
import { learnNames } from './learn-names';
import type { SummaryPair } from './pairs';
import { pointerTask } from './pointer-task';
import { readPairs, readPronounExamples } from './read-data';
import { trainResolver } from './resolver-task';
import { summariesOf, summaryScores } from './scores';
import { selectorTask } from './selector-task';

/** What summariser to train, and how. */
export interface SummarizerTrainOptions
  extends Pick<TrainOptions, 'output' | 'dev' | 'backend' | 'seed' | 'checkpoints' | 'card' | 'onProgress'> {
  /** One or more files of JSON Lines of `{ article, summary }`, with a sentence a line in the summary. */
  readonly data: string | readonly string[];
  /** @defaultValue `select` */
  readonly method?: Method;
  /** A model to start from. The three pointer-generator methods can start from each other. */
  readonly from?: string;
  /** A file in GAP's format, to train the pronoun resolver on. @defaultValue the resolver of `from`, or the bundled one */
  readonly pronouns?: string;
  /** @defaultValue 1200 for `select`, and otherwise 880 */
  readonly steps?: number;
  /** Sentences in a step for `select`, and otherwise articles. @defaultValue 384, or 48 */
  readonly batch?: number;
  /** An even number. @defaultValue 64 for `select`, and otherwise 96 */
  readonly width?: number;
}

const SELECTOR = {
  steps: 1200,
  batch: 384,
  width: 64,
  words: 10_000,
  embedding: 32,
  outputs: 2,
  features: SELECTOR_FEATURES,
};
const POINTER = {
  steps: 880,
  batch: 48,
  width: 96,
  words: 6_000,
  embedding: 48,
  outputs: 500,
  features: TOKEN_FEATURES,
};
/** The most articles that the vocabulary is counted on, and that the manifest's scores are measured on. */
const [COUNTED, SCORED] = [5000, 100];
const RESOLVER_STEPS = 300;

/** Trains a summariser, writes its model folder, and returns its scores on the first of the dev set. */
export async function trainSummarizer(options: SummarizerTrainOptions): Promise<Record<string, number>> {
  const { method = 'select', seed = 1, onProgress } = options;
  const sizes = method === 'select' ? SELECTOR : POINTER;
  const { steps = sizes.steps, batch = sizes.batch, width = sizes.width } = options;
  const base = options.from === undefined ? undefined : await readSummarizerFiles(options.from);
  if (base && (base.manifest.method === 'select') !== (method === 'select')) {
    throw new PlantextError(
      'INVALID_OPTION',
      `${options.from} is for the ${base.manifest.method} method, so ${method} cannot start from it.`,
    );
  }
  const data = await readSplits([options.data].flat(), options.dev);
  const ops = await loadEngine(options.backend ?? 'node');
  await mkdir(options.output, { recursive: true });

  const examples = options.pronouns === undefined ? undefined : await readPronounExamples(options.pronouns);
  const resolverData = examples
    ? await trainResolver(ops, learnNames(data[0].map(({ article }) => article)), examples, RESOLVER_STEPS, onProgress)
    : (base ?? (await readSummarizerFiles())).resolver;
  const resolver = new Resolver(resolverData);
  const [words, config] = base ? [base.vocabulary, base.manifest.network] : setUp(data[0], { ...sizes, width });
  const vocabulary = new Vocabulary(words);
  const task: Task<unknown> =
    method === 'select'
      ? selectorTask(vocabulary, resolver.lexicon, config, data)
      : pointerTask(method, vocabulary, resolver, config, data);

  const initial = base && {
    ...initialWeights(task.shapes, seededRandom(seed)),
    ...dequantise(SHAPES[base.manifest.method](config), base.network),
  };
  const checkpoint = options.checkpoints && join(options.checkpoints, `${task.name}.checkpoint`);
  const { weights } = await fit(
    ops,
    task,
    { steps, batch, seed, checkpoint, initial, dropout: 0, rate: base ? 0.004 : 0.008 },
    onProgress,
  );

  const { data: name = 'not stated', licence = 'not stated', command = '' } = options.card ?? {};
  const manifest = { format: MODEL_FORMAT, data: name, licence, command, scores: {}, method, network: config };
  const files = { manifest, vocabulary: words, resolver: resolverData, network: quantise(task.shapes, weights) };
  const scored = data[1].slice(0, SCORED);
  const scores = summaryScores(scored, summariesOf(new Summarizer(files, await loadBackend()), scored), resolver);
  await writeFolder(options.output, {
    'network.bin': files.network,
    'vocabulary.json': words,
    'resolver.json': resolverData,
    'manifest.json': { ...manifest, scores },
  });
  return scores;
}

async function readSplits(files: readonly string[], dev: string | undefined): Promise<[SummaryPair[], SummaryPair[]]> {
  const pairs = (await Promise.all(files.map(readPairs))).flat();
  if (dev !== undefined) return [pairs, await readPairs(dev)];
  if (pairs.length < 2)
    throw new PlantextError('NO_TRAINING_DATA', 'At least two articles are needed, since one is held out.');
  return [pairs.filter((_, index) => index % 16 > 0), pairs.filter((_, index) => index % 16 === 0)];
}

/** The commonest words of summaries can be written. Those of articles are only read and copied. */
function setUp(
  pairs: readonly SummaryPair[],
  sizes: typeof SELECTOR | typeof POINTER,
): [string[], PointerGeneratorConfig] {
  const sample = pairs.filter((_, index) => index % Math.ceil(pairs.length / COUNTED) === 0);
  const wordsOf = (part: keyof SummaryPair): string[] =>
    sample.flatMap((pair) => tokenize(pair[part]).map(({ word }) => word));
  const written = ['<unknown>', '<end>', ...commonest(wordsOf('summary'), 1, sizes.outputs - 2)];
  const words = [...new Set([...written, ...commonest(wordsOf('article'), 2, sizes.words)])];
  const features = [[words.length, sizes.embedding] as const, ...sizes.features];
  return [words, { features, outputs: written.length, width: sizes.width, encoder: 'bilstm', layers: 1 }];
}
