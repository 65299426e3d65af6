import { sizeOf, type Tensor, type TensorBackend } from './backend';
import type { BinaryKernel, WasmModule } from './wasm-module';

interface WasmTensor extends Tensor {
  readonly id: number;
  /** Its first element's index in the module's heap. */
  readonly at: number;
  readonly size: number;
}

const FLOAT32 = 0;
const LINEAR = 0;
const NONE = 0;

/**
 * Calls TensorFlow.js's wasm kernels directly, which costs a fraction of a trip through its engine and shares no state
 * with a host that uses TensorFlow.js too. A row's result never depends on the rest of its batch.
 */
export class WasmBackend implements TensorBackend {
  readonly name = 'wasm';
  private nextId = 1;
  private readonly spareIds: number[] = [];
  /** By tensor id. */
  private readonly addresses: number[] = [];
  private readonly scoped: number[] = [];
  private readonly shapes: number;
  private readonly two: Tensor;
  private readonly one: Tensor;

  constructor(private readonly wasm: WasmModule) {
    this.shapes = wasm.malloc(64) >>> 2;
    this.one = this.keep(Float32Array.of(1), [1]);
    this.two = this.keep(Float32Array.of(2), [1]);
  }

  scope<T>(work: () => T): T {
    const mark = this.scoped.length;
    try {
      return work();
    } finally {
      while (this.scoped.length > mark) this.release(this.scoped.pop() as number);
    }
  }

  keep(values: Float32Array, shape: readonly number[]): Tensor {
    const kept = this.tensor(values, shape);
    this.scoped.pop();
    return kept;
  }

  free(x: WasmTensor): void {
    this.release(x.id);
  }

  liveTensors(): number {
    return this.nextId - 1 - this.spareIds.length;
  }

  tensor(values: ArrayLike<number>, shape: readonly number[]): Tensor {
    const out = this.allocate(shape);
    this.wasm.floats.set(values, out.at);
    return out;
  }

  read(x: WasmTensor): Float32Array {
    return this.wasm.floats.subarray(x.at, x.at + x.size);
  }

  reshape({ id, at, size }: WasmTensor, shape: readonly number[]): Tensor {
    return { id, at, size, shape } as WasmTensor;
  }

  gather(x: WasmTensor, indexes: readonly number[]): Tensor {
    const out = this.allocate(x.shape.with(0, indexes.length));
    const width = x.size / x.shape[0];
    for (let row = 0; row < indexes.length; row++) this.copy(x.at + indexes[row] * width, out.at + row * width, width);
    return out;
  }

  concat(parts: readonly WasmTensor[], axis: 0 | -1): Tensor {
    if (parts.length === 1) return parts[0];
    const length = parts.reduce((sum, part) => sum + (part.shape.at(axis) as number), 0);
    const out = this.allocate(parts[0].shape.with(axis, length));
    const rows = axis === 0 ? 1 : out.size / length;
    let to = out.at;
    for (let row = 0; row < rows; row++) {
      for (const part of parts) {
        const width = part.size / rows;
        this.copy(part.at + row * width, to, width);
        to += width;
      }
    }
    return out;
  }

  split(x: WasmTensor, sizes: readonly number[], axis: 0 | -1): Tensor[] {
    if (sizes.length === 1) return [x];
    const parts = sizes.map((size) => this.allocate(x.shape.with(axis, size)));
    const rows = axis === 0 ? 1 : x.size / x.shape[x.shape.length - 1];
    let from = x.at;
    for (let row = 0; row < rows; row++) {
      for (const part of parts) {
        const width = part.size / rows;
        this.copy(from, part.at + row * width, width);
        from += width;
      }
    }
    return parts;
  }

  dense(x: WasmTensor, weight: WasmTensor, bias?: WasmTensor): Tensor {
    const [inputs, outputs] = weight.shape;
    const out = this.allocate([x.shape[0], outputs]);
    const left = this.shapeAt(0, [1, x.shape[0], inputs]);
    const right = this.shapeAt(8, [1, inputs, outputs]);
    this.wasm._FusedMatMul(x.id, left, 3, weight.id, right, 3, 0, 0, LINEAR, bias?.id ?? NONE, NONE, 0, out.id);
    return out;
  }

  batchProduct(a: WasmTensor, b: WasmTensor, transposeB: boolean): Tensor {
    const [batch, rows, inner] = a.shape;
    const out = this.allocate([batch, rows, b.shape[transposeB ? 1 : 2]]);
    // An untransposed batch of one takes another kernel, with other rounding. A row vector is its own transpose in memory.
    const transposeA = !transposeB && rows === 1;
    const left = this.shapeAt(0, transposeA ? [batch, inner, 1] : a.shape);
    this.wasm.BatchMatMul(a.id, left, 3, b.id, this.shapeAt(8, b.shape), 3, +transposeA, +transposeB, out.id);
    return out;
  }

  add(a: Tensor, b: Tensor): Tensor {
    return this.binary(this.wasm.Add, a, b);
  }

  multiply(a: Tensor, b: Tensor): Tensor {
    return this.binary(this.wasm.Multiply, a, b);
  }

  sigmoid(x: WasmTensor): Tensor {
    const out = this.allocate(x.shape);
    this.wasm.Sigmoid(x.id, out.id);
    return out;
  }

  /** As 2σ(2x) − 1, because the sigmoid kernel is vectorised and the tanh kernel is not. */
  tanh(x: Tensor): Tensor {
    const sigmoid = this.sigmoid(this.multiply(x, this.two) as WasmTensor);
    return this.binary(this.wasm.Sub, this.multiply(sigmoid, this.two), this.one);
  }

  gelu(x: Tensor): Tensor {
    const erf = this.allocate(x.shape);
    this.wasm.Erf(this.binary(this.wasm.Multiply, x, this.tensor([Math.SQRT1_2], [1])).id, FLOAT32, erf.id);
    return this.multiply(this.multiply(x, this.tensor([0.5], [1])), this.add(erf, this.one));
  }

  standardize(x: WasmTensor, epsilon: number): Tensor {
    const length = x.shape[x.shape.length - 1];
    const reduced = this.allocate(x.shape.with(-1, 1));
    this.wasm.Mean(x.id, length, reduced.id);
    const centred = this.binary(this.wasm.Sub, x, reduced);
    this.wasm.Mean(this.binary(this.wasm.Multiply, centred, centred).id, length, reduced.id);
    this.wasm.Rsqrt(this.binary(this.wasm.Add, reduced, this.tensor([epsilon], [1])).id, FLOAT32, reduced.id);
    return this.multiply(centred, reduced);
  }

  softmax(x: WasmTensor, padded: boolean): Tensor {
    const length = x.shape[x.shape.length - 1];
    const out = this.allocate(x.shape);
    if (!padded) {
      this.wasm.Softmax(x.id, out.id, length, x.size / length);
      return out;
    }
    // The fused kernel sums in an order that depends on the row's length.
    const reduced = this.allocate(x.shape.with(-1, 1));
    this.wasm.Max(x.id, FLOAT32, length, reduced.id);
    this.wasm.Exp(this.binary(this.wasm.Sub, x, reduced).id, FLOAT32, out.id);
    this.wasm.Sum(out.id, length, FLOAT32, reduced.id);
    return this.binary(this.wasm.RealDiv, out, reduced);
  }

  /** One operand has the result's shape; the other may be smaller. */
  private binary(kernel: BinaryKernel, left: Tensor, right: Tensor): WasmTensor {
    const a = left as WasmTensor;
    const b = right as WasmTensor;
    const out = this.allocate(b.size > a.size ? b.shape : a.shape);
    kernel(
      a.id,
      this.shapeAt(0, a.shape),
      a.shape.length,
      b.id,
      this.shapeAt(8, b.shape),
      b.shape.length,
      FLOAT32,
      out.id,
    );
    return out;
  }

  private allocate(shape: readonly number[]): WasmTensor {
    const size = sizeOf(shape);
    const id = this.spareIds.pop() ?? this.nextId++;
    // The kernels may read one vector past the end.
    const address = this.wasm.malloc(size * 4 + 16);
    this.wasm.register_tensor(id, size, address);
    this.addresses[id] = address;
    this.scoped.push(id);
    return { id, at: address >>> 2, size, shape };
  }

  private release(id: number): void {
    this.wasm.dispose_data(id);
    this.wasm.free(this.addresses[id]);
    this.spareIds.push(id);
  }

  private copy(from: number, to: number, length: number): void {
    this.wasm.floats.copyWithin(to, from, from + length);
  }

  private shapeAt(offset: number, shape: readonly number[]): number {
    const heap = this.wasm.integers;
    for (let axis = 0; axis < shape.length; axis++) heap[this.shapes + offset + axis] = shape[axis];
    return (this.shapes + offset) * 4;
  }
}
