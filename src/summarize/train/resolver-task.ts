import type { Tensor } from '@tensorflow/tfjs-core';
import type { EngineBackend } from '../../nn/engine-backend';
import { MASKED } from '../../nn/layers';
import { commonest, Vocabulary } from '../../nn/vocabulary';
import { fit, type Progress, type Task } from '../../train/fit';
import { readArticle } from '../article';
import type { Entity, NameLists } from '../names';
import { type Coreference, NOBODY, Resolver, type ResolverData } from '../resolver';

/** A row of GAP (Webster et al., 2018): a pronoun, and two names that it may or may not refer to. Offsets are in characters. */
export interface PronounExample {
  readonly text: string;
  readonly pronoun: number;
  readonly names: readonly { readonly start: number; readonly end: number; readonly isMeant: boolean }[];
}

/** The features of each choice, and which choices are right. */
type Choice = readonly { readonly features: readonly string[]; readonly isRight: boolean }[];

/** Every so many examples also teach what a missing antecedent looks like. */
const WITHOUT_ANTECEDENT = 4;
const DECAY = 0.0015;

function locate(resolver: Resolver, { text, pronoun }: PronounExample): [Coreference, number] {
  const article = readArticle(text);
  return [resolver.read(article), article.tokens.findIndex((token) => token.end > pronoun)];
}

function isNamedAt({ article }: Coreference, entity: Entity, { start, end }: PronounExample['names'][number]): boolean {
  return entity.mentions.some(({ from, to }) => article.tokens[from].start < end && article.tokens[to - 1].end > start);
}

/** F1 as GAP scores it. The resolver is not told which two names are asked about. */
export function resolverF1(resolver: Resolver, examples: readonly PronounExample[]): number {
  let [right, claimed, wanted] = [0, 0, 0];
  for (const example of examples) {
    const [coreference, at] = locate(resolver, example);
    const best = coreference.readings(at).find(({ entity }) => entity.name);
    for (const name of example.names) {
      const isClaimed = best !== undefined && isNamedAt(coreference, best.entity, name);
      claimed += Number(isClaimed);
      wanted += Number(name.isMeant);
      right += Number(isClaimed && name.isMeant);
    }
  }
  return (200 * right) / Math.max(claimed + wanted, 1);
}

export async function trainResolver(
  ops: EngineBackend,
  names: NameLists,
  examples: readonly PronounExample[],
  steps: number,
  onProgress?: (progress: Progress) => void,
): Promise<ResolverData> {
  const untrained = new Resolver({ names, weights: {} });
  const choices = examples.flatMap((example, index): Choice[] => {
    const [coreference, at] = locate(untrained, example);
    const meant = example.names.find((name) => name.isMeant);
    const options = coreference.candidates(at, false).map(({ mention, features }) => ({
      features,
      isRight: meant !== undefined && isNamedAt(coreference, mention.entity, meant),
    }));
    if (!options.some((option) => option.isRight)) return [];
    const whole = [...options, { features: [NOBODY], isRight: false }];
    const without = [...options.filter((option) => !option.isRight), { features: [NOBODY], isRight: true }];
    return index % WITHOUT_ANTECEDENT === 0 ? [whole, without] : [whole];
  });
  const features = new Vocabulary([
    '<unknown>',
    ...commonest(
      choices.flat().flatMap((option) => option.features),
      1,
    ),
  ]);
  const schedule = {
    steps,
    batch: 128,
    rate: 0.05,
    dropout: 0,
    seed: 1,
    initial: { weights: new Float32Array(features.entries.length) },
  };
  const { weights } = await fit(ops, rankingTask(ops, features, choices), schedule, onProgress);
  const learnt = features.entries.map((feature, id) => [feature, Number(weights.weights[id].toFixed(3))] as const);
  return { names, weights: Object.fromEntries(learnt.slice(1)) };
}

function rankingTask({ tf }: EngineBackend, features: Vocabulary, choices: readonly Choice[]): Task<Choice> {
  const size = features.entries.length;
  return {
    name: 'resolver',
    shapes: { weights: [size, 1] },
    train: choices,
    dev: [],
    lengthOf: () => 0,
    loss: (network, batch) => {
      const most = Math.max(...batch.map((choice) => choice.length));
      const present = new Float32Array(batch.length * most * size);
      const [all, right] = [0, 1].map(() => new Float32Array(batch.length * most).fill(MASKED));
      for (const [row, choice] of batch.entries()) {
        for (const [column, option] of choice.entries()) {
          const index = row * most + column;
          for (const feature of option.features) present[index * size + features.idOf(feature)] = 1;
          all[index] = 0;
          if (option.isRight) right[index] = 0;
        }
      }
      const weights = network.weights.weights as Tensor;
      const scores = tf.matMul(tf.tensor2d(present, [batch.length * most, size]), weights);
      const logTotal = (mask: Float32Array): Tensor =>
        tf.logSumExp(tf.reshape(tf.add(scores, tf.tensor2d(mask, [mask.length, 1])), [batch.length, most]), 1);
      return tf.add(tf.mean(tf.sub(logTotal(all), logTotal(right))), tf.mul(tf.sum(tf.square(weights)), DECAY));
    },
  };
}
