/** A tensor of 32-bit floats, meaningful only to the back end that made it. */
export interface Tensor {
  readonly shape: readonly number[];
}

/**
 * The operations that the networks are written in. Each network is written once against this interface, and runs on
 * TensorFlow.js's wasm kernels for inference or on its engine, with gradients, for training.
 */
export interface TensorBackend {
  /** Such as `wasm` or `node`. */
  readonly name: string;
  /** Runs `work`, then frees every tensor made during it except those that `keep` was called on. */
  scope<T>(work: () => T): T;
  /** A tensor that outlives every scope. */
  keep(values: Float32Array, shape: readonly number[]): Tensor;
  /** Frees a kept tensor. */
  free(x: Tensor): void;
  /** How many tensors are alive. */
  liveTensors(): number;
  /** A tensor that lasts until the scope ends. */
  tensor(values: ArrayLike<number>, shape: readonly number[]): Tensor;
  /** The values, which may be a view that is valid only until the next operation. */
  read(x: Tensor): Float32Array;

  /** The same values in another shape. */
  reshape(x: Tensor, shape: readonly number[]): Tensor;
  /** Entries along the first axis. */
  gather(x: Tensor, indexes: readonly number[]): Tensor;
  /** `axis` is the first (0) or the last (-1). */
  concat(parts: readonly Tensor[], axis: 0 | -1): Tensor;
  /** Undoes `concat`. */
  split(x: Tensor, sizes: readonly number[], axis: 0 | -1): Tensor[];

  /** `[rows, in]` times a kept `[in, out]`, plus a kept `[out]`. */
  dense(x: Tensor, weight: Tensor, bias?: Tensor): Tensor;
  /** `[batch, m, k]` times `[batch, k, n]`, or times `[batch, n, k]` transposed. */
  batchProduct(a: Tensor, b: Tensor, transposeB: boolean): Tensor;
  /** Element by element. It broadcasts. */
  add(a: Tensor, b: Tensor): Tensor;
  /** Element by element. It broadcasts. */
  multiply(a: Tensor, b: Tensor): Tensor;
  /** The logistic function of each element. */
  sigmoid(x: Tensor): Tensor;
  /** The hyperbolic tangent of each element. */
  tanh(x: Tensor): Tensor;
  /** x Φ(x), with the exact error function. */
  gelu(x: Tensor): Tensor;
  /** Gives each row a mean of 0 and a variance of 1. `epsilon` is added to the variance that it divides by. */
  standardize(x: Tensor, epsilon: number): Tensor;
  /** Along the last axis. `padded` asks for a result that does not depend on how much masked padding follows a row. */
  softmax(x: Tensor, padded: boolean): Tensor;
}

/** The back ends that can be asked for by name. */
export type BackendName = 'wasm' | 'cpu' | 'node' | 'node-gpu' | 'webgl' | 'webgpu';

export function sizeOf(shape: readonly number[]): number {
  let size = 1;
  for (const length of shape) size *= length;
  return size;
}
