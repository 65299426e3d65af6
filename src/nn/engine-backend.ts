import type * as Core from '@tensorflow/tfjs-core';
import type { TensorBackend } from './backend';

export type TensorFlow = typeof Core;
type Tensor = Core.Tensor;

/** Runs `work` on one of the engine's back ends, and puts the host's choice back. Both must be initialised already. */
function onBackend<T>(tf: TensorFlow, name: string, work: () => T): T {
  const hosts = tf.getBackend();
  if (hosts === name) return work();
  // For an initialised back end, `setBackend` takes effect before it returns.
  void tf.setBackend(name);
  try {
    return work();
  } finally {
    if (hosts) void tf.setBackend(hosts);
  }
}

/** A back end of TensorFlow.js's own engine, which also has gradients. */
export class EngineBackend implements TensorBackend {
  constructor(
    readonly name: string,
    readonly tf: TensorFlow,
    private readonly engineName: string,
  ) {}

  scope<T>(work: () => T): T {
    let result: T;
    onBackend(this.tf, this.engineName, () =>
      this.tf.tidy(() => {
        result = work();
      }),
    );
    // biome-ignore lint/style/noNonNullAssertion: `tidy` has run the work.
    return result!;
  }

  keep(values: Float32Array, shape: readonly number[]): Tensor {
    return this.scope(() => this.tf.keep(this.tensor(values, shape)));
  }

  free(x: Tensor): void {
    x.dispose();
  }

  liveTensors(): number {
    return this.tf.memory().numTensors;
  }

  tensor(values: ArrayLike<number>, shape: readonly number[]): Tensor {
    return this.tf.tensor(values instanceof Float32Array ? values : Float32Array.from(values), shape as number[]);
  }

  read(x: Tensor): Float32Array {
    return x.dataSync() as Float32Array;
  }

  reshape(x: Tensor, shape: readonly number[]): Tensor {
    return this.tf.reshape(x, shape as number[]);
  }

  gather(x: Tensor, indexes: readonly number[]): Tensor {
    return this.tf.gather(x, this.tf.tensor1d(Int32Array.from(indexes), 'int32'));
  }

  concat(parts: readonly Tensor[], axis: 0 | -1): Tensor {
    return parts.length === 1 ? parts[0] : this.tf.concat(parts as Tensor[], axis === 0 ? 0 : parts[0].rank - 1);
  }

  split(x: Tensor, sizes: readonly number[], axis: 0 | -1): Tensor[] {
    return sizes.length === 1 ? [x] : this.tf.split(x, sizes as number[], axis === 0 ? 0 : x.rank - 1);
  }

  dense(x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
    const product = this.tf.matMul(x, weight);
    return bias ? this.tf.add(product, bias) : product;
  }

  batchProduct(a: Tensor, b: Tensor, transposeB: boolean): Tensor {
    return this.tf.matMul(a, b, false, transposeB);
  }

  add(a: Tensor, b: Tensor): Tensor {
    return this.tf.add(a, b);
  }

  multiply(a: Tensor, b: Tensor): Tensor {
    return this.tf.mul(a, b);
  }

  sigmoid(x: Tensor): Tensor {
    return this.tf.sigmoid(x);
  }

  tanh(x: Tensor): Tensor {
    return this.tf.tanh(x);
  }

  gelu(x: Tensor): Tensor {
    const { tf } = this;
    return tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1));
  }

  standardize(x: Tensor, epsilon: number): Tensor {
    const { tf } = this;
    const { mean, variance } = tf.moments(x, -1, true);
    return tf.mul(tf.sub(x, mean), tf.rsqrt(tf.add(variance, epsilon)));
  }

  softmax(x: Tensor): Tensor {
    return this.tf.softmax(x);
  }
}
