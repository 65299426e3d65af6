import { messageOf, PlantextError } from '../errors';
import { importUnbundled } from '../unbundled';
import type { BackendName, TensorBackend } from './backend';
import { EngineBackend, type TensorFlow } from './engine-backend';
import { WasmBackend } from './wasm-backend';
import { loadWasmModule } from './wasm-module';

/** The optional packages behind each back end, and its name in TensorFlow.js. */
const ENGINES = {
  cpu: { packages: ['@tensorflow/tfjs'], engineName: 'cpu' },
  webgl: { packages: ['@tensorflow/tfjs'], engineName: 'webgl' },
  webgpu: { packages: ['@tensorflow/tfjs', '@tensorflow/tfjs-backend-webgpu'], engineName: 'webgpu' },
  node: { packages: ['@tensorflow/tfjs-node'], engineName: 'tensorflow' },
  'node-gpu': { packages: ['@tensorflow/tfjs-node-gpu'], engineName: 'tensorflow' },
} as const;

let wasm: Promise<TensorBackend> | undefined;

export function checkBackendName(name: string): asserts name is BackendName {
  if (name !== 'wasm' && !Object.hasOwn(ENGINES, name)) {
    throw new PlantextError(
      'INVALID_OPTION',
      `There is no back end "${name}". Choose wasm, ${Object.keys(ENGINES).join(', ')}.`,
    );
  }
}

/** Loads a back end by name. Only `wasm` comes with the package. */
export async function loadBackend(name: BackendName = 'wasm'): Promise<TensorBackend> {
  checkBackendName(name);
  if (name !== 'wasm') return loadEngine(name);
  wasm ??= loadWasmModule().then((module) => new WasmBackend(module));
  return wasm;
}

export async function loadEngine(name: Exclude<BackendName, 'wasm'>): Promise<EngineBackend> {
  checkBackendName(name);
  const { packages, engineName } = ENGINES[name];
  let tf: TensorFlow;
  let hosts: string;
  try {
    if (engineName === 'tensorflow') restoreUtility();
    // Loading a native package makes it the active back end.
    hosts = (await importUnbundled<TensorFlow>('@tensorflow/tfjs-core')).getBackend();
    [tf] = await Promise.all(packages.map(importUnbundled<TensorFlow>));
  } catch (cause) {
    const advice = `Run: npm install ${packages.join(' ')}. In bundled code, use tensorFlowBackend().`;
    throw new PlantextError(
      'BACKEND_UNAVAILABLE',
      `The ${name} back end did not load (${messageOf(cause).split('\n')[0]}). ${advice}`,
      { cause },
    );
  }
  return startEngine(tf, engineName, name, hosts);
}

/** The native packages still call a function that Node has removed (tensorflow/tfjs#8609). */
function restoreUtility(): void {
  const util: Record<string, unknown> = process.getBuiltinModule('node:util');
  util.isNullOrUndefined ??= (value: unknown): boolean => value === null || value === undefined;
}

async function startEngine(tf: TensorFlow, engineName: string, name: string, hosts: string): Promise<EngineBackend> {
  const started = tf.findBackendFactory(engineName) !== null && (await tf.setBackend(engineName));
  if (hosts) await tf.setBackend(hosts);
  if (!started)
    throw new PlantextError('BACKEND_UNAVAILABLE', `The ${name} back end cannot run here. Use wasm, the default.`);
  return new EngineBackend(name, tf, engineName);
}

/** A back end from a copy of TensorFlow.js that the caller imported, for bundled code: `tensorFlowBackend(tf, 'webgl')`. */
export function tensorFlowBackend(tensorFlow: object, name: string): Promise<TensorBackend> {
  const tf = tensorFlow as TensorFlow;
  return startEngine(tf, name, name, tf.getBackend());
}
