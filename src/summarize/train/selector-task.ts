import type { Scalar, Tensor } from '@tensorflow/tfjs-core';
import type { EngineBackend } from '../../nn/engine-backend';
import type { PointerGenerator, PointerGeneratorConfig } from '../../nn/pointer-generator';
import { pointerLoss, sequencePair } from '../../nn/pointer-loss';
import type { Vocabulary } from '../../nn/vocabulary';
import { type Random, seededRandom } from '../../random';
import type { Task } from '../../train/fit';
import { type Range, readArticle } from '../article';
import { bodyOf } from '../body';
import type { NameLexicon } from '../names';
import { SELECTOR_FEATURES, sentenceInputs, shortening, stemOf } from '../selector-input';
import { salienceLogits, selectorShapes } from '../selector-network';
import { tokenize } from '../tokens';
import type { SummaryPair } from './pairs';

/** A sentence to learn from. A corpus has millions of tokens, so their features are packed. */
export interface SelectorItem {
  readonly length: number;
  /** `[features + 2, length]`. The last two rows say whether the summary has each word, and each pair of words. */
  readonly rows: Uint16Array;
  readonly cuts: readonly Range[];
}

const FEATURES = SELECTOR_FEATURES.length + 1;
/** Few summaries draw on later sentences, so only a share of them is learnt from. */
const [EARLY_SENTENCES, LATER_SHARE] = [7, 0.5];
/** The share of steps that also teach shortening, the most sentences in one, and that loss's weight. */
const [SHORTENING_SHARE, SHORTENING_BATCH, SHORTENING_WEIGHT] = [0.3, 64, 0.2];
/** A cut is made when its tokens have fewer matches than this each, words and pairs together. */
const WORTH_KEEPING = 0.55;

function itemsOf(
  { article, summary }: SummaryPair,
  vocabulary: Vocabulary,
  lexicon: NameLexicon,
  random: Random,
): SelectorItem[] {
  const wanted = tokenize(summary)
    .map(({ word }) => stemOf(word))
    .filter(Boolean);
  const [words, pairs] = [new Set(wanted), new Set(wanted.map((key, at) => `${key} ${wanted[at + 1]}`))];
  return sentenceInputs(bodyOf(readArticle(article)), vocabulary, lexicon)
    .filter((_, index) => index < EARLY_SENTENCES || random() < LATER_SHARE)
    .map(({ stems, features, cuts }) => {
      const hasPair = stems.map((key, at) => Number(pairs.has(`${key} ${stems[at + 1] || stems[at + 2]}`)));
      const rows = new Uint16Array((FEATURES + 2) * stems.length);
      for (const [index, row] of [...features, stems.map((key) => Number(words.has(key))), hasPair].entries())
        rows.set(row, index * stems.length);
      return { length: stems.length, rows, cuts };
    });
}

function unpack({ length, rows, cuts }: SelectorItem): {
  features: number[][];
  labels: number[][];
  cuts: readonly Range[];
} {
  const all = Array.from({ length: FEATURES + 2 }, (_, row) => [...rows.subarray(row * length, (row + 1) * length)]);
  return { features: all.slice(0, FEATURES), labels: all.slice(FEATURES), cuts };
}

/** The positions that are left after the cuts that lose least of the summary. */
function bestShortening([words, pairs]: readonly number[][], cuts: readonly Range[]): number[] {
  const gain = ({ from, to }: Range): number =>
    words.slice(from, to).reduce((sum, has, at) => sum + WORTH_KEEPING - has - pairs[from + at], 0);
  const made: Range[] = [];
  for (const cut of cuts.toSorted((a, b) => gain(b) - gain(a))) {
    if (gain(cut) > 0 && made.every(({ from, to }) => to <= cut.from || cut.to <= from)) made.push(cut);
  }
  return [...words.keys()].filter((at) => !made.some(({ from, to }) => from <= at && at < to));
}

export function selectorTask(
  vocabulary: Vocabulary,
  lexicon: NameLexicon,
  config: PointerGeneratorConfig,
  data: readonly [train: readonly SummaryPair[], dev: readonly SummaryPair[]],
): Task<SelectorItem> {
  const sampler = seededRandom(1);
  const [train, dev] = data.map((pairs) => pairs.flatMap((pair) => itemsOf(pair, vocabulary, lexicon, sampler)));
  const firstId = vocabulary.entries.length;
  return {
    name: 'selector',
    shapes: selectorShapes(config),
    train,
    dev,
    lengthOf: (item) => item.length,
    loss: (weights, batch, random) => {
      const network = { ...weights, config };
      const sentences = batch.map(unpack).map((sentence) => ({ ...sentence, ...shortening(sentence, firstId) }));
      const loss = salienceLoss(network, sentences);
      const used = sentences.filter(({ cuts, labels }) => cuts.length > 0 && labels[1].filter(Boolean).length >= 2);
      if (!random || random() > SHORTENING_SHARE || used.length === 0) return loss;
      const pairs = used.slice(0, SHORTENING_BATCH).map(({ source, guide, labels, cuts }) =>
        sequencePair(
          source,
          guide,
          bestShortening(labels, cuts).map((at) => firstId + at),
        ),
      );
      const { tf } = network.ops as EngineBackend;
      return tf.add(loss, tf.mul(pointerLoss(network, pairs), SHORTENING_WEIGHT));
    },
  };
}

function salienceLoss(
  network: PointerGenerator,
  sentences: readonly (ReturnType<typeof shortening> & { labels: number[][] })[],
): Scalar {
  const { tf } = network.ops as EngineBackend;
  const logits = salienceLogits(
    network,
    sentences.map(({ source }) => source),
  ) as Tensor;
  const tokens = logits.shape[0] / sentences.length;
  const [wanted, counted] = [new Float32Array(logits.size), new Float32Array(logits.size)];
  let count = 0;
  for (const [row, { labels }] of sentences.entries()) {
    for (const [head, values] of labels.entries())
      for (const [at, value] of values.entries()) wanted[2 * (row * tokens + at) + head] = value;
    counted.fill(1, 2 * row * tokens, 2 * (row * tokens + labels[0].length));
    count += labels[0].length;
  }
  const losses = tf.sub(tf.softplus(logits), tf.mul(logits, tf.tensor(wanted, logits.shape)));
  return tf.div(tf.sum(tf.mul(losses, tf.tensor(counted, logits.shape))), count);
}
