import type { Tensor } from '../nn/backend';
import { dense, denseShapes, type Shapes } from '../nn/layers';
import {
  encode,
  type PointerGenerator,
  type PointerGeneratorConfig,
  pointerGeneratorShapes,
  type Source,
} from '../nn/pointer-generator';

/** A pointer-generator, whose encoder also feeds the selector. */
export function selectorShapes(config: PointerGeneratorConfig): Shapes {
  return { ...pointerGeneratorShapes(config), ...denseShapes('salience', config.width, 2) };
}

/** For each token, the logits that a person's summary has its word, and has it with the next word. `[batch × tokens, 2]` */
export function salienceLogits(network: PointerGenerator, sources: readonly Source[]): Tensor {
  const [{ states }] = encode(network, sources);
  const [batch, tokens, width] = states.shape;
  return dense(network, 'salience', network.ops.reshape(states, [batch * tokens, width]));
}
