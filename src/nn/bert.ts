import type { Tensor } from './backend';
import { dense, denseShapes, type Network, type Shapes, swapOuterAxes } from './layers';

/** The sizes of a BERT (Devlin et al., 2019). */
export interface BertConfig {
  readonly vocabulary: number;
  readonly positions: number;
  readonly segments: number;
  readonly layers: number;
  readonly heads: number;
  readonly width: number;
  readonly innerWidth: number;
  /** Added to the variance in each layer normalisation. */
  readonly epsilon: number;
}

/** A BERT with its masked-language-model head, on a back end. */
export interface Bert extends Network {
  readonly config: BertConfig;
}

const EMBEDDINGS = 'bert.embeddings';
const HEAD = 'cls.predictions';

function layerNames({ layers }: BertConfig): string[] {
  return Array.from({ length: layers }, (_, index) => `bert.encoder.layer.${index}`);
}

/** The parameters, named as in Hugging Face's `BertForMaskedLM`. Dense weights are `[in, out]`, the transpose of theirs. */
export function bertShapes(config: BertConfig): Shapes {
  const { vocabulary, positions, segments, width, innerWidth } = config;
  const blockShapes = (name: string, inputs: number): Shapes => ({
    ...denseShapes(`${name}.dense`, inputs, width),
    ...normShapes(name, width),
  });
  return Object.assign(
    {
      [`${EMBEDDINGS}.word_embeddings.weight`]: [vocabulary, width],
      [`${EMBEDDINGS}.position_embeddings.weight`]: [positions, width],
      [`${EMBEDDINGS}.token_type_embeddings.weight`]: [segments, width],
    },
    normShapes(EMBEDDINGS, width),
    ...layerNames(config).flatMap((layer) => [
      ...['query', 'key', 'value'].map((part) => denseShapes(`${layer}.attention.self.${part}`, width, width)),
      blockShapes(`${layer}.attention.output`, width),
      denseShapes(`${layer}.intermediate.dense`, width, innerWidth),
      blockShapes(`${layer}.output`, innerWidth),
    ]),
    blockShapes(`${HEAD}.transform`, width),
    denseShapes(`${HEAD}.decoder`, width, vocabulary),
  );
}

function normShapes(name: string, width: number): Shapes {
  return { [`${name}.LayerNorm.weight`]: [width], [`${name}.LayerNorm.bias`]: [width] };
}

/** Reads one sequence of token ids, and returns the logits over the vocabulary at each of `positions`. */
export function bertLogits(bert: Bert, tokens: readonly number[], positions: readonly number[]): Float32Array[] {
  const { ops, config } = bert;
  return ops.scope(() => {
    let x = embed(bert, tokens); // [tokens, width]
    for (const layer of layerNames(config)) {
      // Only the layer's output outlives its scope.
      const input = x;
      const output = ops.scope(() => ops.read(encoderLayer(bert, layer, input)).slice());
      x = ops.tensor(output, input.shape);
    }
    const asked = ops.gather(x, positions); // [positions, width]
    const hidden = normalize(bert, `${HEAD}.transform`, ops.gelu(dense(bert, `${HEAD}.transform.dense`, asked)));
    const logits = ops.read(dense(bert, `${HEAD}.decoder`, hidden)); // [positions, vocabulary]
    return positions.map((_, row) => logits.slice(row * config.vocabulary, (row + 1) * config.vocabulary));
  });
}

function embed(bert: Bert, tokens: readonly number[]): Tensor {
  const { ops, weights } = bert;
  const lookUp = (table: string, rows: readonly number[]): Tensor =>
    ops.gather(weights[`${EMBEDDINGS}.${table}_embeddings.weight`], rows);
  const words = ops.add(lookUp('word', tokens), lookUp('token_type', [0]));
  return normalize(bert, EMBEDDINGS, ops.add(words, lookUp('position', [...tokens.keys()])));
}

function encoderLayer(bert: Bert, layer: string, x: Tensor): Tensor {
  const { ops } = bert;
  const residual = (name: string, input: Tensor, update: Tensor): Tensor =>
    normalize(bert, name, ops.add(dense(bert, `${name}.dense`, update), input));
  const attended = residual(`${layer}.attention.output`, x, selfAttention(bert, `${layer}.attention.self`, x));
  return residual(`${layer}.output`, attended, ops.gelu(dense(bert, `${layer}.intermediate.dense`, attended)));
}

function selfAttention(bert: Bert, name: string, x: Tensor): Tensor {
  const { ops } = bert;
  const { heads, width } = bert.config;
  const [tokens] = x.shape;
  const size = width / heads;
  const [queries, keys, values] = ['query', 'key', 'value'].map((part) => {
    const rows = ops.reshape(dense(bert, `${name}.${part}`, x), [tokens * heads, size]);
    return ops.reshape(swapOuterAxes(ops, rows, tokens, heads), [heads, tokens, size]);
  });
  const scores = ops.multiply(ops.batchProduct(queries, keys, true), ops.tensor([size ** -0.5], [1])); // [heads, tokens, tokens]
  const mixed = ops.reshape(ops.batchProduct(ops.softmax(scores, false), values, false), [heads * tokens, size]);
  return ops.reshape(swapOuterAxes(ops, mixed, heads, tokens), [tokens, width]);
}

function normalize({ ops, weights, config }: Bert, name: string, x: Tensor): Tensor {
  const scaled = ops.multiply(ops.standardize(x, config.epsilon), weights[`${name}.LayerNorm.weight`]);
  return ops.add(scaled, weights[`${name}.LayerNorm.bias`]);
}
