import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import { sizeOf } from '../nn/backend';

const count = z.number().int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) });

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

/** The number types that can be read: the bytes of one value, and how to widen them. */
const TYPES = new Map<string, readonly [number, (bytes: ArrayBuffer) => Float32Array]>([
  ['F32', [4, (bytes) => new Float32Array(bytes)]],
  ['BF16', [2, (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((bits) => bits << 16).buffer)]],
  ['F16', [2, (bytes) => new Float32Array(new Uint16Array(bytes)).map(fromHalf)]],
]);

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

/** A safetensors file, read one tensor at a time. */
export interface Safetensors {
  has(name: string): boolean;
  /** Fails unless the tensor has this shape. */
  read(name: string, shape: readonly number[]): Promise<Float32Array>;
}

/** Reads the header: eight bytes of length, then JSON. Errors give the cause, and the caller adds the place. */
export async function openSafetensors(file: FileHandle): Promise<Safetensors> {
  const { size } = await file.stat();
  async function bytesAt(position: number, length: number): Promise<ArrayBuffer> {
    if (position + length > size) throw new Error('it is cut short');
    const bytes = new Uint8Array(length);
    await file.read(bytes, 0, length, position);
    return bytes.buffer;
  }

  const headerBytes = Number(new DataView(await bytesAt(0, 8)).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw new Error('it is not a safetensors file; it may be a Git LFS pointer');
  const header: Record<string, unknown> = JSON.parse(new TextDecoder().decode(await bytesAt(8, headerBytes)));
  return {
    has: (name) => Object.hasOwn(header, name),
    async read(name, expected) {
      const entry = entrySchema.safeParse(header[name]).data;
      if (!entry) throw new Error(`its entry for ${name} is malformed`);
      const { dtype, shape } = entry;
      const [start, end] = entry.data_offsets;
      const type = TYPES.get(dtype);
      if (!type) throw new Error(`${name} is ${dtype}, not one of ${[...TYPES.keys()].join(', ')}`);
      const [valueBytes, widen] = type;
      if (`${shape}` !== `${expected}`) throw new Error(`${name} has the shape [${shape}], not [${expected}]`);
      if (end - start !== sizeOf(shape) * valueBytes) throw new Error(`the bytes of ${name} do not fit its shape`);
      return widen(await bytesAt(8 + headerBytes + start, end - start));
    },
  };
}
