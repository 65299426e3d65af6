import type * as Core from '@tensorflow/tfjs-core';
import type { Random } from '../random';
import { sizeOf, type Tensor } from './backend';
import type { EngineBackend } from './engine-backend';
import type { Network, Shapes } from './layers';
import type { WeightValues } from './weights';

/** Everything needed to go on from a step: the parameters, Adam's two moments and the running average, each flat. */
export type OptimizerState = readonly [Float32Array, Float32Array, Float32Array, Float32Array];

const MAX_GRADIENT_NORM = 2;
const NOISE_LENGTH = 1 << 20;

export function initialState(shapes: Shapes, values: WeightValues): OptimizerState {
  const flat = new Float32Array(Object.values(shapes).reduce((sum, shape) => sum + sizeOf(shape), 0));
  let at = 0;
  for (const name of Object.keys(shapes)) {
    flat.set(values[name], at);
    at += values[name].length;
  }
  return [flat, new Float32Array(flat.length), new Float32Array(flat.length), flat.slice()];
}

/** AdamW with gradient clipping and a running average of the parameters. They are one flat tensor, so a step is few operations. */
export class Optimizer {
  private state: Core.Tensor[];
  private readonly noise: Core.Tensor;

  constructor(
    private readonly ops: EngineBackend,
    private readonly shapes: Shapes,
    state: OptimizerState,
    private readonly dropoutRate: number,
    random: Random,
  ) {
    this.state = state.map((values) => ops.keep(values, [values.length]));
    // TensorFlow.js draws random numbers one by one in JavaScript, so dropout masks are cut from one long strip.
    const strip = Float32Array.from({ length: NOISE_LENGTH }, () =>
      random() < dropoutRate ? 0 : 1 / (1 - dropoutRate),
    );
    this.noise = ops.keep(strip, [NOISE_LENGTH]);
  }

  /** Takes step number `step`, counted from 1, and returns the loss before it. */
  step(loss: (network: Network) => Core.Scalar, step: number, rate: number, random: Random): number {
    const { ops } = this;
    const { tf } = ops;
    return ops.scope(() => {
      const [flat, mean, variance, average] = this.state;
      const dropout = this.dropoutRate > 0 ? (x: Tensor): Tensor => this.dropout(x as Core.Tensor, random) : undefined;
      const { value, grad } = tf.valueAndGrad((parameters) => loss({ ...this.network(parameters), dropout }))(flat);
      const clipped = tf.mul(grad, Math.min(1, MAX_GRADIENT_NORM / Math.sqrt(tf.sum(tf.square(grad)).dataSync()[0])));
      const blend = (old: Core.Tensor, fresh: Core.Tensor, share: number): Core.Tensor =>
        tf.add(tf.mul(old, 1 - share), tf.mul(fresh, share));
      const nextMean = blend(mean, clipped, 0.1);
      const nextVariance = blend(variance, tf.square(clipped), 0.02);
      const size = (rate * Math.sqrt(1 - 0.98 ** step)) / (1 - 0.9 ** step);
      const change = tf.mul(tf.div(nextMean, tf.add(tf.sqrt(nextVariance), 1e-8)), size);
      const next = tf.sub(tf.mul(flat, 1 - 0.02 * rate), change);
      const updated = [next, nextMean, nextVariance, blend(average, next, Math.max(0.005, 10 / (step + 9)))];
      tf.dispose(this.state);
      this.state = updated.map((tensor) => tf.keep(tensor));
      return value.dataSync()[0];
    });
  }

  /** The loss of the averaged parameters, without dropout. */
  measure(loss: (network: Network) => Core.Scalar): number {
    return this.ops.scope(() => loss(this.network(this.state[3])).dataSync()[0]);
  }

  save(): OptimizerState {
    return this.state.map((tensor) => tensor.dataSync() as Float32Array) as unknown as OptimizerState;
  }

  /** The averaged parameters. */
  result(): WeightValues {
    return this.ops.scope(() =>
      Object.fromEntries(
        Object.entries(this.network(this.state[3]).weights).map(([name, x]) => [
          name,
          this.ops.read(x as Core.Tensor).slice(),
        ]),
      ),
    );
  }

  dispose(): void {
    this.ops.tf.dispose([...this.state, this.noise]);
  }

  private network(flat: Core.Tensor): Network {
    const entries = Object.entries(this.shapes);
    const parts = this.ops.split(
      flat,
      entries.map(([, shape]) => sizeOf(shape)),
      0,
    );
    return {
      ops: this.ops,
      weights: Object.fromEntries(entries.map(([name, shape], index) => [name, this.ops.reshape(parts[index], shape)])),
    };
  }

  private dropout(x: Core.Tensor, random: Random): Core.Tensor {
    const { tf } = this.ops;
    const pieces: Core.Tensor[] = [];
    for (let left = x.size; left > 0; left -= NOISE_LENGTH / 2) {
      pieces.push(tf.slice(this.noise, Math.floor((random() * NOISE_LENGTH) / 2), Math.min(left, NOISE_LENGTH / 2)));
    }
    return tf.mul(x, tf.reshape(this.ops.concat(pieces, 0), x.shape));
  }
}
