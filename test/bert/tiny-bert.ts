import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sizeOf } from '../../src/nn/backend';
import { bertShapes } from '../../src/nn/bert';
import { seededRandom } from '../../src/random';

const WORDS =
  `[PAD] [UNK] [CLS] [SEP] [MASK] . [ ] MASK SEP Ada Love ##lace she She was born in London wrote notes the The i ##Phone`.split(
    ' ',
  );

export const CONFIG = {
  model_type: 'bert',
  vocab_size: WORDS.length,
  max_position_embeddings: 40,
  num_hidden_layers: 2,
  num_attention_heads: 2,
  hidden_size: 8,
  intermediate_size: 12,
};

export const TOKENIZER = {
  added_tokens: WORDS.slice(0, 5).map((content, id) => ({ id, content, special: true, normalized: false })),
  normalizer: { type: 'BertNormalizer', clean_text: true, lowercase: false },
  pre_tokenizer: { type: 'BertPreTokenizer' },
  post_processor: null,
  decoder: { type: 'WordPiece', prefix: '##' },
  model: {
    type: 'WordPiece',
    unk_token: '[UNK]',
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(WORDS.map((word, id) => [word, id])),
  },
};

/** Random parameters as transformers saves them. Each is a multiple of 1/64, which 16 bits hold exactly. */
export function randomTensors() {
  const random = seededRandom(1);
  const shapes = bertShapes({
    vocabulary: WORDS.length,
    positions: 40,
    segments: 2,
    layers: 2,
    heads: 2,
    width: 8,
    innerWidth: 12,
    epsilon: 0,
  });
  return Object.entries(shapes)
    .filter(([name]) => name !== 'cls.predictions.decoder.weight')
    .map(([name, shape]) => ({
      name: name.replace('decoder.bias', 'bias'),
      shape: name.endsWith('embeddings.weight') ? shape : shape.toReversed(),
      values: Float32Array.from({ length: sizeOf(shape) }, () => Math.round(random() * 128 - 64) / 64),
    }));
}

const toHalf = (bits) => ((bits >>> 16) & 0x8000) | (bits << 1 ? ((bits & 0x7fffffff) >>> 13) - (112 << 10) : 0);
const ENCODERS = {
  F32: (bits) => bits,
  I32: (bits) => bits,
  BF16: (bits) => Uint16Array.from(bits, (value: number) => value >>> 16),
  F16: (bits) => Uint16Array.from(bits, toHalf),
};

export function safetensors(tensors = randomTensors(), dtype = 'F32') {
  const header = { __metadata__: { format: 'pt' } };
  let offset = 0;
  const data = tensors.map(({ name, shape, values }) => {
    const bytes = Buffer.from(ENCODERS[dtype](new Uint32Array(values.buffer)).buffer);
    header[name] = { dtype, shape, data_offsets: [offset, offset + bytes.length] };
    offset += bytes.length;
    return bytes;
  });
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

export const FILES = {
  'config.json': JSON.stringify(CONFIG),
  'tokenizer.json': JSON.stringify(TOKENIZER),
  'model.safetensors': safetensors(),
};

const root = mkdtempSync(join(tmpdir(), 'plantext-bert-'));
afterAll(() => rmSync(root, { recursive: true }));

export const emptyFolder = () => mkdtempSync(join(root, 'folder-'));

/** A folder with the tiny model. A file given as `undefined` is left out. */
export function modelFolder(changes = {}) {
  const folder = emptyFolder();
  for (const [file, content] of Object.entries({ ...FILES, ...changes })) {
    if (content !== undefined) writeFileSync(join(folder, file), content);
  }
  return folder;
}
