import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PlantextError } from '../errors';
import { bleu } from '../evaluate/bleu';
import { TextGenerator } from '../generate/generator';
import { MODEL_FORMAT } from '../model/folder';
import { Model, type ModelFiles, readModelFiles } from '../model/model';
import type { BackendName } from '../nn/backend';
import { loadEngine } from '../nn/load-backend';
import { dequantise, quantise } from '../nn/weights';
import { countEvents } from '../plan/experts';
import { seededRandom } from '../random';
import type { Example } from '../read/examples';
import { systemMessage } from '../read/file';
import { controllerRuns, controllerSetup, controllerTask } from './controller-task';
import { loadTrainingData, wordedFrames } from './data';
import { fit, type Progress, type Schedule, type Task } from './fit';
import { type MatchReport, matchReport } from './match-report';
import { inAnyDomain, sharedLexicon } from './new-domain';
import { realizerItems, realizerSetup, realizerTask } from './realizer-task';
import { plainReferences, planContests, wordingContests } from './refine';
import { riskTask } from './risk';
import { separatorsOf, trainingTexts } from './texts';
import { writeFolder } from './write-folder';

/** What to train, and how. */
export interface TrainOptions {
  /** WebNLG XML, JSON Lines of `{ facts, text }`, a folder of either, or a corpus folder. */
  readonly data: string;
  /** The model folder to write. */
  readonly output: string;
  /** Data to check against. @defaultValue a sixteenth of `data`, held out */
  readonly dev?: string;
  /** A model to start from. Its vocabularies and sizes are kept, and its lexicon is extended. */
  readonly from?: string;
  /** @defaultValue `node` */
  readonly backend?: Exclude<BackendName, 'wasm'>;
  /** The realizer's steps. @defaultValue 3000, or 300 with `from` */
  readonly steps?: number;
  /** @defaultValue half of `steps` */
  readonly plannerSteps?: number;
  /** @defaultValue 128 */
  readonly batch?: number;
  /** The realizer's width, a multiple of 8. @defaultValue 128 */
  readonly width?: number;
  /** @defaultValue 0.15 */
  readonly dropout?: number;
  /** Sentences made by substituting relations, for each text. @defaultValue 0.5 */
  readonly augment?: number;
  /** Rounds at the end in which planner and realizer learn to prefer their outputs with the best BLEU. @defaultValue 0 */
  readonly refine?: number;
  /** Learn how to word each name that is mentioned at least this often. The model folder then holds those names. @defaultValue none */
  readonly names?: number;
  /** The most facts in a sentence. @defaultValue 3 */
  readonly maxBranches?: number;
  /** Let the planner open a sentence at any entity, as in "Paris is the capital of France". @defaultValue false */
  readonly freeOrder?: boolean;
  /** With `false`, the realizer reads bare symbols: no S/E/R types, and none of the finer traits. @defaultValue true */
  readonly typing?: boolean;
  /** @defaultValue 1 */
  readonly seed?: number;
  /** A folder to save progress in. A run resumes from what it finds there. */
  readonly checkpoints?: string;
  /** For the manifest: the data's name, its licence, and the command. */
  readonly card?: { readonly data?: string; readonly licence?: string; readonly command?: string };
  /** Called as training goes on. */
  readonly onProgress?: (progress: Progress) => void;
  /** Called once, before training, with what was and was not matched. */
  readonly onMatched?: (report: MatchReport) => unknown;
}

/** A step of refinement has several outputs for each input. */
const CONTESTS = { batch: 32 };
/** How often a round of refinement goes through its contests. */
const PASSES = { planner: 3, realizer: 1.25 };

/** Trains a planner and a realizer, writes a model folder, and returns its scores on the dev set. */
export async function train(options: TrainOptions): Promise<Record<string, number>> {
  const {
    steps = options.from === undefined ? 3000 : 300,
    plannerSteps = Math.ceil(steps / 2),
    batch = 128,
    width = 128,
    dropout = 0.15,
    augment = 0.5,
    seed = 1,
    refine = 0,
  } = options;
  checkSettings(options);
  const ops = await loadEngine(options.backend ?? 'node');
  const base = options.from === undefined ? undefined : await readModelFiles(options.from);
  const rules = {
    maxBranches: options.maxBranches ?? base?.manifest.maxBranches ?? 3,
    freeOrder: options.freeOrder ?? base?.manifest.freeOrder ?? false,
  };
  const loaded = await loadTrainingData(
    options.data,
    options.dev,
    base && { lexicon: base.lexicon, names: base.vocabularies.names },
    options.names,
  );
  const { lexicon, names, train: training, dev } = loaded;
  const random = seededRandom(seed);
  const [sentences, devSentences] = [training, dev].map((split) =>
    wordedFrames(split, loaded, Math.min(augment, split === dev ? 4 : augment) * split.texts.length, random),
  );
  await options.onMatched?.(matchReport(training.texts, sentences.written.length));
  if (sentences.written.length === 0) {
    throw new PlantextError(
      'NO_TRAINING_DATA',
      `${options.data}: No sentence could be matched to its facts. Names and values must be spelt as in the facts, and each wording must occur twice.`,
    );
  }
  await mkdir(options.output, { recursive: true }).catch(unwritable(options.output));

  const learn = async <Item>(
    task: Task<Item>,
    count: number,
    initial?: Uint8Array,
    changes?: Partial<Schedule>,
  ): Promise<[Uint8Array, number | undefined]> => {
    // Texts of one fact give a planner nothing to learn, and the one that it starts from will do.
    if (initial && task.train.length === 0) return [initial, undefined];
    const checkpoint = options.checkpoints && join(options.checkpoints, `${task.name}.checkpoint`);
    const schedule = {
      steps: count,
      batch,
      dropout,
      seed,
      checkpoint,
      rate: initial ? 0.002 : 0.006,
      initial: initial && dequantise(task.shapes, initial),
      ...changes,
    };
    const { weights, devLoss } = await fit(ops, task, schedule, options.onProgress);
    return [quantise(task.shapes, weights), devLoss];
  };

  // A model that is refined towards its own domains rehearses new ones too.
  const shared = sharedLexicon(lexicon, training.examples);
  const rehearsals = refine > 0 ? trainingTexts(training.examples, { lexicon: shared }) : [];
  const rehearsed = wordedFrames({ ...training, texts: rehearsals }, loaded, 0, random).written.filter(({ frame }) =>
    frame.links.some(({ relation }) => relation.knownAs === ''),
  );
  const [plans, devPlans, rehearsedPlans] = [training.texts, dev.texts, rehearsals].map((texts) =>
    texts.filter((text) => !text.problem),
  );
  const counts = countEvents(
    plans.map(({ graph, sentences }) => [graph, sentences.map(({ plan }) => plan)] as const),
    await base?.experts(),
  );
  const [features, controllerConfig] = base
    ? [base.vocabularies.controller, base.manifest.controller]
    : controllerSetup([...plans, ...rehearsedPlans], rules);
  const plannerTask = controllerTask(features, controllerConfig, rules, [...plans, ...rehearsedPlans], devPlans);
  const [controller, plannerLoss] = await learn(plannerTask, plannerSteps, base?.controller);

  // However many sentences are made up, the written ones keep at least a tenth of the batches.
  const repeats = Math.ceil(sentences.made.length / 9 / Math.max(sentences.written.length, 1)) || 1;
  const items = realizerItems([
    ...Array.from({ length: repeats }, () => sentences.written).flat(),
    ...sentences.made,
    ...rehearsed,
  ]);
  const [vocabularies, realizerConfig] = base
    ? [base.vocabularies, base.manifest.realizer]
    : realizerSetup(items, width, options.typing);
  const devItems = realizerItems([...devSentences.written, ...devSentences.made]);
  const wordingTask = realizerTask(vocabularies, realizerConfig, items, devItems);
  const [realizer, realizerLoss] = await learn(wordingTask, steps, base?.realizer);

  const { data = 'not stated', licence = 'not stated', command = '' } = options.card ?? {};
  const manifest = {
    format: MODEL_FORMAT,
    data: base ? `${data}, after ${base.manifest.data}` : data,
    licence: base ? `${licence}; the model that it started from: ${base.manifest.licence}` : licence,
    command,
    scores: {},
    ...rules,
    separators: separatorsOf(training.texts) ?? base?.manifest.separators ?? true,
    controller: controllerConfig,
    realizer: realizerConfig,
  };
  let files = {
    manifest,
    vocabularies: { ...vocabularies, controller: features, ...(names && { names }) },
    lexicon,
    controller,
    realizer,
    experts: async () => counts,
  };
  const refined = async <Item>(task: Task<Item>, passes: number, weights: Uint8Array): Promise<Uint8Array> =>
    (await learn(task, Math.ceil((passes * task.train.length) / CONTESTS.batch), weights, CONTESTS))[0];
  const refinePlanner = async (name: string): Promise<void> => {
    const contests = await inAnyDomain(planContests, files, shared, training.examples);
    const task = riskTask(name, plannerTask, contests, controllerRuns(features, rules));
    files = { ...files, controller: await refined(task, PASSES.planner, files.controller) };
  };
  if (refine > 0) await refinePlanner('refined-planner-0');
  for (let round = 1; round <= refine; round++) {
    const contests = await inAnyDomain(wordingContests, files, shared, training.examples);
    const task = riskTask(`refined-realizer-${round}`, wordingTask, contests, (sentence) => realizerItems([sentence]));
    files = { ...files, realizer: await refined(task, PASSES.realizer, files.realizer) };
    await refinePlanner(`refined-planner-${round}`);
  }
  const measured = Object.entries({ plannerLoss, realizerLoss, ...(await devScores(files, dev.examples)) });
  const scores = Object.fromEntries(
    measured.flatMap(([name, score]) => (score === undefined ? [] : [[name, Number(score.toFixed(3))]])),
  );
  await writeModel(options.output, { ...files, manifest: { ...manifest, scores } }).catch(unwritable(options.output));
  return scores;
}

function checkSettings(options: TrainOptions): void {
  const refuse = (problem: string): never => {
    throw new PlantextError('INVALID_OPTION', problem);
  };
  for (const name of ['data', 'output'] as const)
    if (typeof options[name] !== 'string' || options[name] === '') refuse(`"${name}" must be a path.`);
  for (const name of ['steps', 'plannerSteps', 'batch', 'width', 'maxBranches'] as const) {
    const value = options[name] ?? 1;
    if (!Number.isInteger(value) || value < 1) refuse(`"${name}" must be a whole number above 0.`);
  }
  if (options.from !== undefined && (options.width !== undefined || options.typing === false))
    refuse('A model that starts from another keeps its width and its typing. Leave those options out.');
}

function unwritable(folder: string): (cause: unknown) => never {
  return (cause) => {
    throw new PlantextError('UNWRITABLE_FILE', `Cannot write ${folder}: ${systemMessage(cause)}.`, { cause });
  };
}

/** BLEU of the quantised model on wasm, and the share of sentences that the neural realizer wrote. */
async function devScores(files: ModelFiles, examples: readonly Example[]): Promise<Record<string, number>> {
  const scored = examples.filter((example) => example.references.length > 0);
  if (scored.length === 0) return {};
  const texts: string[] = [];
  const writers: string[] = [];
  for await (const { text, sentences } of new TextGenerator(new Model(files), {}).generateMany(
    scored.map((example) => example.facts),
  )) {
    texts.push(text);
    writers.push(...sentences.map((sentence) => sentence.realizer));
  }
  const references = scored.map(plainReferences);
  return {
    bleu: bleu(texts, references).score,
    neuralShare: writers.filter((name) => name === 'neural').length / writers.length,
  };
}

async function writeModel(
  folder: string,
  { manifest, vocabularies, lexicon, controller, realizer, experts }: ModelFiles,
): Promise<void> {
  await writeFolder(folder, {
    'controller.bin': controller,
    'realizer.bin': realizer,
    'vocabulary.json': vocabularies,
    'lexicon.json': lexicon,
    'experts.json': await experts(),
    'manifest.json': manifest,
  });
}
