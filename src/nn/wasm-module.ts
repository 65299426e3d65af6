import { readAsset } from '../assets';
import { messageOf, PlantextError } from '../errors';

/** The compiled kernels of `@tensorflow/tfjs-backend-wasm`. Tensors are passed by id, and shapes by address. */
export interface WasmModule {
  /** Two views of the memory. They are replaced when it grows. */
  floats: Float32Array;
  integers: Int32Array;
  readonly memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  init_with_threads_count(count: number): void;
  malloc(bytes: number): number;
  free(address: number): void;
  register_tensor(id: number, size: number, address: number): void;
  /** Forgets the tensor and frees any packed copy of it. Its own memory is left for `free`. */
  dispose_data(id: number): void;
  _FusedMatMul(...args: number[]): void;
  BatchMatMul(...args: number[]): void;
  Add: BinaryKernel;
  Sub: BinaryKernel;
  Multiply: BinaryKernel;
  RealDiv: BinaryKernel;
  Sigmoid(x: number, out: number): void;
  Erf(x: number, dtype: number, out: number): void;
  Rsqrt(x: number, dtype: number, out: number): void;
  Exp(x: number, dtype: number, out: number): void;
  Max(x: number, dtype: number, length: number, out: number): void;
  Sum(x: number, length: number, dtype: number, out: number): void;
  Mean(x: number, length: number, out: number): void;
  Softmax(x: number, out: number, channels: number, rows: number): void;
}

export type BinaryKernel = (
  a: number,
  aShape: number,
  aRank: number,
  b: number,
  bShape: number,
  bRank: number,
  dtype: number,
  out: number,
) => void;

const PAGE = 65_536;
const LARGEST_HEAP = 2 ** 32 - PAGE;
/** WASI's "not supported": the kernels have no files, and may print nothing. */
const ENOSYS = 52;

/**
 * A private instance of the kernels. TensorFlow.js's own loader is not used, since it adds listeners to the host's
 * process and cannot be bundled. The kernels need only these seven functions from it.
 */
export async function loadWasmModule(): Promise<WasmModule> {
  const views = ({ buffer }: WebAssembly.Memory) => ({
    floats: new Float32Array(buffer),
    integers: new Int32Array(buffer),
  });
  const env = {
    abort(): never {
      throw new WebAssembly.RuntimeError('The wasm kernels aborted.');
    },
    emscripten_get_heap_max: () => LARGEST_HEAP,
    emscripten_memcpy_big(to: number, from: number, length: number): void {
      new Uint8Array(module.memory.buffer).copyWithin(to >>> 0, from >>> 0, (from >>> 0) + length);
    },
    emscripten_resize_heap(needed: number): boolean {
      if (!grow(module.memory, needed >>> 0)) return false;
      Object.assign(module, views(module.memory));
      return true;
    },
  };
  const wasi_snapshot_preview1 = { fd_close: () => ENOSYS, fd_seek: () => ENOSYS, fd_write: () => ENOSYS };
  const exports = await instantiate({ env, wasi_snapshot_preview1 });
  const module = { ...exports, ...views(exports.memory as WebAssembly.Memory) } as WasmModule;
  module.__wasm_call_ctors();
  module.init_with_threads_count(1);
  return module;
}

async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Exports> {
  try {
    const binary = (await readAsset('dist/kernels.wasm')) as BufferSource;
    return (await WebAssembly.instantiate(binary, imports)).instance.exports;
  } catch (cause) {
    const advice = "It needs WebAssembly with SIMD, and 'wasm-unsafe-eval' in any Content-Security-Policy.";
    throw new PlantextError('BACKEND_UNAVAILABLE', `The wasm back end did not load (${messageOf(cause)}). ${advice}`, {
      cause,
    });
  }
}

/** Grows the memory to at least `needed` bytes, and by at least a fifth so that growth stays rare. */
function grow(memory: WebAssembly.Memory, needed: number): boolean {
  const size = memory.buffer.byteLength;
  try {
    memory.grow(Math.ceil((Math.max(needed, Math.min(size * 1.2, LARGEST_HEAP)) - size) / PAGE));
    return true;
  } catch {
    return false;
  }
}
