import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { PlantextError } from '../errors';
import type { BackendName, TensorBackend } from '../nn/backend';
import type { Bert } from '../nn/bert';
import { loadBackend } from '../nn/load-backend';
import { WasmBackend } from '../nn/wasm-backend';
import { loadWasmModule } from '../nn/wasm-module';
import { readBert, readConfig } from './checkpoint';
import { type HubOptions, hubFiles, type ModelFiles } from './hub';
import { readTokenizer, type WordPieces } from './tokenizer';

/** The options of `loadBertRanker`. */
export interface BertOptions extends HubOptions {
  /**
   * A BERT masked language model: its name on the Hugging Face hub, or a folder with its `config.json`,
   * `tokenizer.json` and `model.safetensors`. A folder wins over a name.
   * @defaultValue `'google-bert/bert-base-uncased'`
   */
  readonly model?: string;
  /** @defaultValue `'wasm'` */
  readonly backend?: BackendName | TensorBackend;
}

const DEFAULT_MODEL = 'google-bert/bert-base-uncased';
const DEFAULT_REVISION = '86b5e0934494bd15c9632b12f734a8a67f723594';
const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;

const optionsSchema = z
  .strictObject({
    model: z.string().min(1),
    revision: z.string().regex(/^\w[\w.-]*(?:\/\w[\w.-]*)*$/, 'expected a commit, branch or tag'),
    cacheDir: z.string().min(1),
    backend: z.union([z.string(), z.object({ scope: z.function() })], 'expected a name or a TensorBackend'),
    onProgress: z.function(),
    signal: z.instanceof(AbortSignal),
  })
  .partial();

/** Loads a model and its tokeniser. The weights come last, so that a wrong choice fails before their download. */
export async function loadModel(options: BertOptions): Promise<{ bert: Bert; pieces: WordPieces }> {
  const [issue] = optionsSchema.safeParse(options).error?.issues ?? [];
  if (issue) {
    const place = ['options', ...issue.path].join('.');
    throw new PlantextError('INVALID_OPTION', `loadBertRanker cannot use ${place} (${issue.message}).`);
  }
  options.signal?.throwIfAborted();
  const ops = await backendFor(options.backend ?? 'wasm');
  const files = await locate(options.model ?? DEFAULT_MODEL, options);
  const config = await readConfig(await files('config.json'));
  const pieces = await readTokenizer(await files('tokenizer.json'), config.vocabulary);
  return { bert: await readBert(await files('model.safetensors'), config, ops, options.signal), pieces };
}

async function backendFor(backend: BackendName | TensorBackend): Promise<TensorBackend> {
  // A wasm heap never shrinks, so the model gets its own, which is collected with it.
  if (backend === 'wasm') return new WasmBackend(await loadWasmModule());
  return typeof backend === 'string' ? loadBackend(backend) : backend;
}

async function locate(model: string, options: HubOptions): Promise<ModelFiles> {
  const found = await stat(model).catch(() => undefined);
  if (found?.isDirectory()) return async (file) => join(model, file);
  if (found || !HUB_NAME.test(model)) {
    throw new PlantextError(
      'MODEL_NOT_FOUND',
      `"${model}" is neither a folder nor a name on the hub, such as "${DEFAULT_MODEL}".`,
    );
  }
  return hubFiles(model, {
    ...options,
    revision: options.revision ?? (model === DEFAULT_MODEL ? DEFAULT_REVISION : undefined),
  });
}
