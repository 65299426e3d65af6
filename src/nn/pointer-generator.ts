import type { Tensor } from './backend';
import { ENCODERS } from './encoders';
import {
  dense,
  denseShapes,
  drop,
  grid,
  type LstmState,
  lstm,
  lstmShapes,
  MASKED,
  type Network,
  type Shapes,
  swapOuterAxes,
  zeros,
} from './layers';

/** A sequence-to-sequence network that writes words or copies them (See, Liu and Manning 2017). It knows nothing of plans. */
export interface PointerGeneratorConfig {
  /** Size and width of each input feature's embedding. The first feature is the word, shared with the decoder. */
  readonly features: readonly (readonly [size: number, width: number])[];
  /** The first so many words can be written without being copied. */
  readonly outputs: number;
  readonly width: number;
  readonly encoder: keyof typeof ENCODERS;
  readonly layers: number;
}

export interface PointerGenerator extends Network {
  readonly config: PointerGeneratorConfig;
}

/** The ids that every vocabulary starts with. */
export const UNKNOWN = 0;
export const END = 1;
export const START = END;

/** One input sequence. */
export interface Source {
  /** For each feature, its id at each position. */
  readonly features: readonly (readonly number[])[];
  /** What copying each position writes, or -1. Ids past the vocabulary stand for this source's own words. */
  readonly copies: readonly number[];
}

/** An encoded batch. */
export interface Memory {
  readonly states: Tensor; // [batch, tokens, width]
  readonly mask: Tensor; // [batch, 1, tokens]
}

export interface DecoderState extends LstmState {
  /** The attention that each position has had so far. */
  readonly coverage: Tensor; // [batch, 1, tokens]
}

/** The parts of the next word's distribution, for every row and step. */
export interface Prediction {
  /** The decoder's output, from which a task can predict more. */
  readonly output: Tensor; // [batch × steps, width]
  readonly vocabulary: Tensor; // [batch × steps, outputs]
  readonly attention: Tensor; // [batch, steps, tokens]
  /** The probability of writing rather than copying. */
  readonly gate: Tensor; // [batch × steps, 1]
  /** The coverage before each step. */
  readonly coverages: readonly Tensor[];
  readonly state: DecoderState;
}

export function pointerGeneratorShapes({ features, outputs, width, encoder, layers }: PointerGeneratorConfig): Shapes {
  const inputs = features.reduce((sum, feature) => sum + feature[1], 0);
  return {
    ...Object.fromEntries(features.map((shape, index) => [`embedding.${index}`, shape])),
    ...ENCODERS[encoder].shapes(inputs, width, layers),
    ...denseShapes('start', width, width),
    ...lstmShapes('decoder', features[0][1] + width, width),
    ...denseShapes('query', width, width),
    ...denseShapes('coverage', width, 1),
    ...denseShapes('output', 2 * width, width),
    ...denseShapes('vocabulary', width, outputs),
    ...denseShapes('gate', width, 1),
  };
}

export function encode(network: PointerGenerator, sources: readonly Source[]): [Memory, DecoderState] {
  const { ops, weights, config } = network;
  const batch = sources.length;
  const lengths = sources.map((source) => source.copies.length);
  const tokens = Math.max(...lengths);
  const embeddings = config.features.map((_, feature) =>
    ops.gather(
      weights[`embedding.${feature}`],
      grid(batch, tokens, (row, at) => sources[row].features[feature][at] ?? 0),
    ),
  );
  const states = ENCODERS[config.encoder].encode(
    network,
    drop(network, ops.concat(embeddings, -1)),
    lengths,
    config.layers,
  );
  const mask = ops.tensor(
    grid(batch, tokens, (row, at) => (at < lengths[row] ? 0 : MASKED)),
    [batch, 1, tokens],
  );
  const cell = dense(
    network,
    'start',
    ops.gather(
      states,
      lengths.map((_, row) => row * tokens),
    ),
  );
  const coverage = ops.reshape(zeros(ops, batch, tokens), [batch, 1, tokens]);
  return [
    { states: ops.reshape(states, [batch, tokens, config.width]), mask },
    { hidden: ops.tanh(cell), cell, coverage },
  ];
}

/**
 * Runs the decoder for some steps: all at once in training, one at a time in search. `previous` holds the word before
 * each step and `focus` a source position that the decoder reads with it, both `[steps × batch]`.
 */
export function decode(
  network: PointerGenerator,
  memory: Memory,
  start: DecoderState,
  previous: readonly number[],
  focus: readonly number[],
): Prediction {
  const { ops, weights, config } = network;
  const [batch, tokens, width] = memory.states.shape;
  const steps = previous.length / batch;
  const words = ops.gather(
    weights['embedding.0'],
    previous.map((id) => (id < config.features[0][0] ? id : UNKNOWN)),
  );
  const read = ops.gather(
    ops.reshape(memory.states, [batch * tokens, width]),
    focus.map((at, index) => (index % batch) * tokens + at),
  );
  const [byStep, state] = lstm(network, 'decoder', drop(network, ops.concat([words, read], -1)), steps, start);
  const hidden = swapOuterAxes(ops, byStep, steps, batch); // [batch × steps, width]

  const queries = ops.reshape(dense(network, 'query', hidden), [batch, steps, width]);
  const scores = ops.add(ops.batchProduct(queries, memory.states, true), memory.mask); // [batch, steps, tokens]
  const scoresByStep = ops.split(ops.reshape(scores, [batch, 1, steps * tokens]), new Array(steps).fill(tokens), -1);
  const weightsByStep = ops.split(
    ops.reshape(dense(network, 'coverage', hidden), [batch, 1, steps]),
    new Array(steps).fill(1),
    -1,
  );
  const coverages: Tensor[] = [];
  let { coverage } = start;
  const attentionByStep = scoresByStep.map((score, step) => {
    const attention = ops.softmax(ops.add(score, ops.multiply(coverage, weightsByStep[step])), true);
    coverages.push(coverage);
    coverage = ops.add(coverage, attention);
    return attention;
  });
  const attention = ops.reshape(ops.concat(attentionByStep, -1), [batch, steps, tokens]);

  const context = ops.reshape(ops.batchProduct(attention, memory.states, false), [batch * steps, width]);
  const output = drop(network, ops.tanh(dense(network, 'output', ops.concat([hidden, context], -1))));
  const vocabulary = ops.softmax(dense(network, 'vocabulary', output), false);
  const gate = ops.sigmoid(dense(network, 'gate', output));
  return { output, vocabulary, attention, gate, coverages, state: { ...state, coverage } };
}

/** A source with what should be written for it. */
export interface SequencePair {
  readonly source: Source;
  /** Without the end mark. */
  readonly target: readonly number[];
  /** The focus before each id of the target, and before the end mark. */
  readonly focus: readonly number[];
}

/** Runs the network along the targets, whatever it would have written. */
export function follow(network: PointerGenerator, pairs: readonly SequencePair[]): [Memory, Prediction] {
  const steps = Math.max(...pairs.map((pair) => pair.target.length)) + 1;
  const [memory, state] = encode(
    network,
    pairs.map((pair) => pair.source),
  );
  const previous = grid(steps, pairs.length, (step, row) => pairs[row].target[step - 1] ?? START);
  const focus = grid(steps, pairs.length, (step, row) => pairs[row].focus[step] ?? 0);
  return [memory, decode(network, memory, state, previous, focus)];
}
