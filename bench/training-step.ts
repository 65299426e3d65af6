// A training step is no part of the package's interface, so this one measurement is of the source.
import { loadEngine } from '../src/nn/load-backend';
import { initialState, Optimizer } from '../src/nn/optimizer';
import { type PointerGeneratorConfig, pointerGeneratorShapes } from '../src/nn/pointer-generator';
import { pointerLoss, sequencePair } from '../src/nn/pointer-loss';
import { initialWeights } from '../src/nn/weights';
import { seededRandom } from '../src/random';
import { medianTime } from './measure';

const config: PointerGeneratorConfig = {
  features: [[2500, 64]],
  outputs: 2000,
  width: 128,
  encoder: 'bilstm',
  layers: 1,
};

/** One step on the native back end, with coverage, for random sources of `tokens` and targets a quarter as long. */
export async function timeTrainingStep(batch: number, tokens: number): Promise<number> {
  const random = seededRandom(1);
  const shapes = pointerGeneratorShapes(config);
  const state = initialState(shapes, initialWeights(shapes, random));
  const optimizer = new Optimizer(await loadEngine('node'), shapes, state, 0.1, random);
  const pairs = Array.from({ length: batch }, () => {
    const words = Array.from({ length: tokens }, () => 2 + Math.floor(random() * config.outputs));
    return sequencePair({ features: [words], copies: words }, { focus: () => 0 }, words.slice(0, tokens / 4));
  });
  return medianTime(3, (step) =>
    optimizer.step((network) => pointerLoss({ ...network, config }, pairs, 1), step + 1, 1e-3, random),
  );
}
