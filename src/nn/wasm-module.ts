/** The compiled kernels of `@tensorflow/tfjs-backend-wasm`. Tensors are passed by id, and shapes by address. */
export interface WasmModule {
  readonly HEAPF32: Float32Array;
  readonly HEAP32: Int32Array;
  _init_with_threads_count(count: number): void;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _register_tensor(id: number, size: number, address: number): void;
  /** Forgets the tensor and frees any packed copy of it. Its own memory is left for `_free`. */
  _dispose_data(id: number): void;
  __FusedMatMul(...args: number[]): void;
  _BatchMatMul(...args: number[]): void;
  _Add: BinaryKernel;
  _Sub: BinaryKernel;
  _Multiply: BinaryKernel;
  _RealDiv: BinaryKernel;
  _Sigmoid(x: number, out: number): void;
  _Erf(x: number, dtype: number, out: number): void;
  _Rsqrt(x: number, dtype: number, out: number): void;
  _Exp(x: number, dtype: number, out: number): void;
  _Max(x: number, dtype: number, length: number, out: number): void;
  _Sum(x: number, length: number, dtype: number, out: number): void;
  _Mean(x: number, length: number, out: number): void;
  _Softmax(x: number, out: number, channels: number, rows: number): void;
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

const HOST_EVENTS = ['uncaughtException', 'unhandledRejection'];

/** A private instance of the kernels. TensorFlow.js's global engine is neither loaded nor touched. */
export async function loadWasmModule(): Promise<WasmModule> {
  const { default: instantiate } = await import('@tensorflow/tfjs-backend-wasm/wasm-out/tfjs-backend-wasm.js');
  const host = globalThis.process as NodeJS.EventEmitter | undefined;
  const before = new Set(HOST_EVENTS.flatMap((event) => host?.listeners?.(event) ?? []));
  const ready = instantiate({ locateFile: (_name, folder) => `${folder}tfjs-backend-wasm-simd.wasm` });
  // Its loader has just added listeners that would rethrow the host's errors.
  for (const event of HOST_EVENTS) {
    for (const listener of host?.listeners?.(event) ?? []) {
      if (!before.has(listener)) host?.removeListener(event, listener as () => void);
    }
  }
  const module = (await ready) as unknown as WasmModule;
  module._init_with_threads_count(1);
  return module;
}
