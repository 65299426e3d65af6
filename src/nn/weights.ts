import type { Random } from '../random';
import { sizeOf, type TensorBackend } from './backend';
import type { Shapes, Weights } from './layers';

/** A network's parameters as plain numbers. */
export type WeightValues = Readonly<Record<string, Float32Array>>;

/** Glorot-uniform matrices, small embeddings, and zero biases apart from the LSTMs' forget gates. */
export function initialWeights(shapes: Shapes, random: Random): WeightValues {
  return Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => {
      const values = new Float32Array(sizeOf(shape));
      if (name.endsWith('.input.bias')) return [name, values.fill(1, values.length / 4, values.length / 2)];
      if (shape.length === 1) return [name, values];
      const limit = name.startsWith('embedding') ? 0.3 : Math.sqrt(6 / (shape[0] + shape[1]));
      return [name, values.map(() => (2 * random() - 1) * limit)];
    }),
  );
}

export function uploadWeights(ops: TensorBackend, shapes: Shapes, values: WeightValues): Weights {
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, ops.keep(values[name], shape)]));
}

/** Stored parameters follow their names' order. Each row is a little-endian 32-bit scale, then a signed byte for each value. */
function* rowsOf(shapes: Shapes): Generator<{ name: string; from: number; length: number }> {
  for (const name of Object.keys(shapes).sort()) {
    const shape = shapes[name];
    const length = shape[shape.length - 1];
    for (let from = 0; from < sizeOf(shape); from += length) yield { name, from, length };
  }
}

export function quantisedLength(shapes: Shapes): number {
  return Object.values(shapes).reduce((sum, shape) => sum + sizeOf(shape) + 4 * sizeOf(shape.slice(0, -1)), 0);
}

export function quantise(shapes: Shapes, values: WeightValues): Uint8Array {
  const view = new DataView(new ArrayBuffer(quantisedLength(shapes)));
  let at = 0;
  for (const { name, from, length } of rowsOf(shapes)) {
    const row = values[name].subarray(from, from + length);
    const scale = row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 127 || 1;
    view.setFloat32(at, scale, true);
    at += 4;
    for (const value of row) view.setInt8(at++, Math.round(value / scale));
  }
  return new Uint8Array(view.buffer);
}

export function dequantise(shapes: Shapes, bytes: Uint8Array): WeightValues {
  const values = Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [name, new Float32Array(sizeOf(shape))]),
  );
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (const { name, from, length } of rowsOf(shapes)) {
    const scale = view.getFloat32(at, true);
    const target = values[name];
    at += 4;
    for (let column = 0; column < length; column++) target[from + column] = signed[at++] * scale;
  }
  return values;
}
