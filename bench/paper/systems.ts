import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CallOptions,
  type Candidate,
  createGenerator,
  type DecodingOptions,
  type Description,
  loadModel,
  type Model,
  type Planner,
  type Realizer,
  type TextGenerator,
} from '../../src';
import { type Frame, frameKey } from '../../src/plan/frame';
import { train } from '../../src/train';
import type { TestSet } from './data';

/** The paper's decoding: a beam of five, with none of our constraints. */
export const PAPER_DECODING: DecodingOptions = {
  beam: 5,
  greedyFirst: false,
  constraints: { order: false, words: false },
};

/** One trained model, with the stages that the tables combine. */
export interface System {
  readonly model: Model;
  readonly generator: TextGenerator;
  readonly planners: { readonly exhaustive: Planner; readonly neural: Planner };
  /** Decodes as the paper does. */
  readonly realizer: Realizer;
}

/** A system for each seed. */
export interface Systems {
  readonly untyped: readonly System[];
  readonly typed: readonly System[];
}

export interface Budget {
  readonly steps: number;
  readonly seeds: number;
}

/** Trains the models that `work` does not have yet, and loads them all. */
export async function trainedSystems(data: string, work: string, { steps, seeds }: Budget): Promise<Systems> {
  const systems = { untyped: [] as System[], typed: [] as System[] };
  const corpus = join(data, 'webnlg-enriched-1.6');
  for (let seed = 1; seed <= seeds; seed++) {
    for (const name of ['untyped', 'typed'] as const) {
      const output = join(work, `${name}-${steps}-${seed}`);
      if (!existsSync(join(output, 'manifest.json'))) {
        console.error(`Training ${output}`);
        const files = { data: join(corpus, 'train'), dev: join(corpus, 'dev'), output };
        await train({ ...files, steps, seed, typing: name === 'typed', maxBranches: 4, augment: 0.3 });
      }
      systems[name].push(await loadSystem(output));
    }
  }
  return systems;
}

export async function loadSystem(folder: string): Promise<System> {
  const model = await loadModel(folder);
  return {
    model,
    generator: await createGenerator({ model: folder, realizerTimeout: 3_600_000 }),
    planners: { exhaustive: await model.exhaustivePlanner(), neural: await model.planner() },
    realizer: remembering(await model.realizer(PAPER_DECODING), frameKey),
  };
}

/** The tables ask for the same sentences many times, with other verifiers. */
export function remembering(realizer: Realizer, keyOf: (frame: Frame) => string): Realizer {
  const known = new Map<string, readonly Candidate[]>();
  return {
    name: realizer.name,
    cacheable: realizer.cacheable,
    batchSize: realizer.batchSize,
    async realize(frames) {
      const fresh = [...new Map(frames.map((frame) => [keyOf(frame), frame]))].filter(([key]) => !known.has(key));
      const answers = fresh.length > 0 ? await realizer.realize(fresh.map(([, frame]) => frame)) : [];
      for (const [index, [key]] of fresh.entries()) known.set(key, answers[index]);
      return frames.map((frame) => known.get(keyOf(frame)) ?? []);
    },
  };
}

export async function describeAll(
  { generator }: System,
  { examples, entities }: TestSet,
  options: CallOptions,
): Promise<Description[]> {
  const descriptions: Description[] = [];
  const inputs = examples.map(({ facts }) => facts);
  for await (const description of generator.generateMany(inputs, { entities, ...options }))
    descriptions.push(description);
  return descriptions;
}
