import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Scalar } from '@tensorflow/tfjs-core';
import { PlantextError } from '../errors';
import type { EngineBackend } from '../nn/engine-backend';
import type { Network, Shapes } from '../nn/layers';
import { initialState, Optimizer, type OptimizerState } from '../nn/optimizer';
import { initialWeights, type WeightValues } from '../nn/weights';
import { pick, type Random, seededRandom } from '../random';

/** Something to learn. */
export interface Task<Item> {
  readonly name: string;
  readonly shapes: Shapes;
  readonly train: readonly Item[];
  readonly dev: readonly Item[];
  /** Items of like length share a batch. */
  lengthOf(item: Item): number;
  /** `random` is given only in training, for noise. */
  loss(network: Network, batch: readonly Item[], random?: Random): Scalar;
}

/** How to learn it. */
export interface Schedule {
  readonly steps: number;
  readonly batch: number;
  readonly rate: number;
  readonly dropout: number;
  readonly seed: number;
  /** A file to save to at each check, and to resume from. */
  readonly checkpoint?: string;
  readonly initial?: WeightValues;
}

/** Where training has got to. */
export interface Progress {
  /** Which network is learning. */
  readonly task: string;
  readonly step: number;
  readonly steps: number;
  readonly loss: number;
  /** Present at each check of the dev set. */
  readonly devLoss?: number;
}

interface Checkpoint {
  /** What was being learnt, so that another run's file is not taken for this one's. */
  readonly run: string;
  readonly step: number;
  readonly state: OptimizerState;
}

const CHECKS = 8;
const DEV_BATCHES = 8;

/** Trains a network, and returns the running average of its parameters. A resumed run ends as an unbroken one would. */
export async function fit<Item>(
  ops: EngineBackend,
  task: Task<Item>,
  schedule: Schedule,
  onProgress?: (progress: Progress) => void,
): Promise<{ weights: WeightValues; devLoss?: number }> {
  const { steps, batch, rate, dropout, seed, checkpoint } = schedule;
  if (task.train.length === 0)
    throw new PlantextError(
      'NO_TRAINING_DATA',
      `No text could be matched to its facts well enough to train the ${task.name}.`,
    );
  const run = JSON.stringify([task.name, task.shapes, task.train.length, steps, batch, rate, dropout, seed]);
  const saved = checkpoint ? await readCheckpoint(checkpoint, run) : undefined;
  const state =
    saved?.state ?? initialState(task.shapes, schedule.initial ?? initialWeights(task.shapes, seededRandom(seed)));
  const optimizer = new Optimizer(ops, task.shapes, state, dropout, seededRandom(seed + 1));
  const byLength = (items: readonly Item[]): Item[] =>
    items
      .map((item) => [task.lengthOf(item), item] as const)
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const train = byLength(task.train);
  const stride = Math.ceil(task.dev.length / (DEV_BATCHES * batch));
  const dev = byLength(task.dev).filter((_, index) => index % stride === 0);
  const measure = (): number | undefined => {
    let total = 0;
    for (let from = 0; from < dev.length; from += batch) {
      const items = dev.slice(from, from + batch);
      total += items.length * optimizer.measure((network) => task.loss(network, items));
    }
    return dev.length > 0 ? total / dev.length : undefined;
  };
  try {
    for (let step = (saved?.step ?? 0) + 1; step <= steps; step++) {
      const random = seededRandom(seed * 1_000_003 + step);
      const items = sampleAlike(train, batch, random);
      const scale = Math.min(step / Math.min(100, steps / 10), 1.05 - step / steps, 1);
      const loss = optimizer.step((network) => task.loss(network, items, random), step, rate * scale, random);
      const isCheck = step % Math.ceil(steps / CHECKS) === 0 || step === steps;
      if (isCheck && checkpoint) await writeCheckpoint(checkpoint, { run, step, state: optimizer.save() });
      onProgress?.({ task: task.name, step, steps, loss, devLoss: isCheck ? measure() : undefined });
    }
    return { weights: optimizer.result(), devLoss: measure() };
  } finally {
    optimizer.dispose();
  }
}

/** A batch from one sixteenth of the items, which are sorted by length. */
function sampleAlike<Item>(items: readonly Item[], size: number, random: Random): readonly Item[] {
  if (items.length <= size) return items;
  const bands = Math.min(16, Math.floor(items.length / size));
  const band = Math.floor(random() * bands);
  const near = items.slice(Math.floor((band * items.length) / bands), Math.floor(((band + 1) * items.length) / bands));
  return Array.from({ length: size }, () => pick(near, random));
}

async function readCheckpoint(file: string, run: string): Promise<Checkpoint | undefined> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : Promise.reject(error),
  );
  const saved: Checkpoint | undefined = bytes && deserialize(bytes);
  if (!saved || saved.run === run) return saved;
  throw new PlantextError(
    'INVALID_OPTION',
    `${file} is from a run with other data or settings. Delete it, or choose another folder for checkpoints.`,
  );
}

async function writeCheckpoint(file: string, checkpoint: Checkpoint): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(`${file}.part`, serialize(checkpoint));
  await rename(`${file}.part`, file);
}
