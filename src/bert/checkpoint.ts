import { open, readFile } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, PlantextError } from '../errors';
import { sizeOf, type Tensor, type TensorBackend } from '../nn/backend';
import { type Bert, type BertConfig, bertShapes } from '../nn/bert';
import type { Weights } from '../nn/layers';
import { openSafetensors, type Safetensors } from './safetensors';

/** Wasm holds 4 GiB, and each dense weight twice. BERT-large has 366 million, counting its output layer. */
const MAX_PARAMETERS = 400_000_000;

const size = z.number().int().positive();
const configSchema = z
  .object({
    model_type: z.literal('bert').optional(),
    hidden_act: z.literal('gelu').optional(),
    position_embedding_type: z.literal('absolute').optional(),
    is_decoder: z.literal(false).optional(),
    vocab_size: size,
    max_position_embeddings: size.min(8),
    type_vocab_size: size.default(2),
    num_hidden_layers: size.max(100),
    num_attention_heads: size,
    hidden_size: size,
    intermediate_size: size,
    layer_norm_eps: z.number().positive().default(1e-12),
  })
  .refine((config) => config.hidden_size % config.num_attention_heads === 0, {
    path: ['hidden_size'],
    error: 'not a multiple of num_attention_heads',
  });

/** Runs `read`, and turns its failure into an error that names the file. */
export async function readingFile<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') {
      const advice = 'A BERT folder holds config.json, tokenizer.json and model.safetensors.';
      throw new PlantextError('MODEL_NOT_FOUND', `There is no ${path}. ${advice}`, { cause });
    }
    const reason =
      cause instanceof z.ZodError ? `${cause.issues[0].path.join('.')}: ${cause.issues[0].message}` : messageOf(cause);
    throw new PlantextError(
      syscall ? 'UNREADABLE_FILE' : 'MODEL_DAMAGED',
      `${path} cannot be read as part of a BERT (${reason}).`,
      { cause },
    );
  }
}

/** Parses a JSON file, with or without a byte-order mark. */
export async function readJson(path: string): Promise<object> {
  return JSON.parse(new TextDecoder().decode(await readFile(path)));
}

/** Reads a `config.json`, and refuses any other architecture. */
export async function readConfig(path: string): Promise<BertConfig> {
  const stated = await readingFile(path, async () => configSchema.parse(await readJson(path)));
  const config = {
    vocabulary: stated.vocab_size,
    positions: stated.max_position_embeddings,
    segments: stated.type_vocab_size,
    layers: stated.num_hidden_layers,
    heads: stated.num_attention_heads,
    width: stated.hidden_size,
    innerWidth: stated.intermediate_size,
    epsilon: stated.layer_norm_eps,
  };
  const parameters = Object.values(bertShapes(config)).reduce((sum, shape) => sum + sizeOf(shape), 0);
  if (parameters > MAX_PARAMETERS) {
    throw new PlantextError(
      'LIMIT_EXCEEDED',
      `${path} describes ${parameters} parameters, and the limit is ${MAX_PARAMETERS}.`,
    );
  }
  return config;
}

/** Puts the weights of a `model.safetensors` on a back end. After a failure, none are left there. */
export async function readBert(
  path: string,
  config: BertConfig,
  ops: TensorBackend,
  signal?: AbortSignal,
): Promise<Bert> {
  const file = await readingFile(path, () => open(path));
  const weights: Record<string, Tensor> = {};
  try {
    const stored = await readingFile(path, () => openSafetensors(file));
    for (const [name, shape] of Object.entries(bertShapes(config))) {
      signal?.throwIfAborted();
      weights[name] = ops.keep(await readingFile(path, () => readParameter(stored, name, shape)), shape);
    }
    return { ops, weights, config };
  } catch (error) {
    freeWeights(ops, weights);
    throw error;
  } finally {
    await file.close();
  }
}

/** Frees the weights, and any packed copies of them. */
export function freeWeights(ops: TensorBackend, weights: Weights): void {
  for (const weight of Object.values(weights)) ops.free(weight);
}

/** A file holds one of each pair of tied parameters, and older files call a normalisation's two gamma and beta. */
const OTHER_NAMES = [
  ['cls.predictions.decoder.weight', 'bert.embeddings.word_embeddings.weight'],
  ['bert.embeddings.word_embeddings.weight', 'cls.predictions.decoder.weight'],
  ['cls.predictions.decoder.bias', 'cls.predictions.bias'],
  ['LayerNorm.weight', 'LayerNorm.gamma'],
  ['LayerNorm.bias', 'LayerNorm.beta'],
];

async function readParameter(stored: Safetensors, name: string, shape: readonly number[]): Promise<Float32Array> {
  const found = [name, ...OTHER_NAMES.map(([ours, theirs]) => name.replace(ours, theirs))].find(stored.has);
  if (!found) throw new Error(`it has no ${name}; the ranker needs a masked language model, such as a BertForMaskedLM`);
  if (shape.length === 1 || name.endsWith('embeddings.weight')) return stored.read(found, shape);
  const [inputs, outputs] = shape;
  return transpose(await stored.read(found, [outputs, inputs]), outputs, inputs);
}

function transpose(values: Float32Array, rows: number, columns: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = values[row * columns + column];
  }
  return result;
}
