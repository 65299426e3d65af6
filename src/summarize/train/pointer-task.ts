import type { Scalar, Tensor } from '@tensorflow/tfjs-core';
import type { EngineBackend } from '../../nn/engine-backend';
import { follow, type PointerGenerator, type PointerGeneratorConfig } from '../../nn/pointer-generator';
import { pointerLoss, sequencePair } from '../../nn/pointer-loss';
import type { Vocabulary } from '../../nn/vocabulary';
import type { Task } from '../../train/fit';
import { antecedentDistribution, antecedentsIn } from '../antecedents';
import { type Article, readArticle } from '../article';
import { excerpt } from '../body';
import { CopySource, TOKENS_IN, TOKENS_OUT } from '../copy-source';
import { copiedWords, nameWords } from '../draft';
import { tally } from '../features';
import { type Method, SHAPES } from '../model';
import type { Entity } from '../names';
import type { Coreference, Resolver } from '../resolver';
import { PRONOUN_GENDER } from '../words';
import { readHighlights, type SummaryPair } from './pairs';

const [COVERAGE_WEIGHT, ANTECEDENT_WEIGHT] = [0.3, 0.1];

/** A training pair, as the network reads it. */
interface Lesson {
  readonly source: CopySource;
  readonly summary: Article;
}

/** Trains the baseline, or either of its variants. */
export function pointerTask(
  method: Exclude<Method, 'select'>,
  vocabulary: Vocabulary,
  resolver: Resolver,
  config: PointerGeneratorConfig,
  [train, dev]: readonly [train: readonly SummaryPair[], dev: readonly SummaryPair[]],
): Task<SummaryPair> {
  return {
    name: method,
    shapes: SHAPES[method](config),
    train,
    dev,
    lengthOf: (pair) => pair.summary.length,
    loss: (weights, batch) => {
      const network = { ...weights, config };
      const lessons = batch.map(({ article, summary }) => ({
        source: new CopySource(readArticle(article), vocabulary),
        summary: readHighlights(summary),
      }));
      const pairs = lessons.map((lesson) => {
        const words =
          method === 'restore' ? resolvedWords(lesson, resolver) : lesson.summary.tokens.map(({ word }) => word);
        return sequencePair(
          lesson.source,
          lesson.source,
          words.slice(0, TOKENS_OUT).map((word) => lesson.source.idOf(word)),
        );
      });
      const run = follow(network, pairs);
      const loss = pointerLoss(network, pairs, COVERAGE_WEIGHT, run);
      return method === 'antecedent'
        ? (network.ops as EngineBackend).tf.add(loss, antecedentLoss(network, run, lessons, resolver))
        : loss;
    },
  };
}

/**
 * For each of the summary's tokens, whom in the article it refers to: the person whom the summary has named, or else the
 * one whom the article most often calls so.
 */
function referentsOf({ source, summary }: Lesson, resolver: Resolver): [Coreference, (Entity | undefined)[]] {
  const { article } = source;
  const opening = resolver.read(
    excerpt(
      article,
      article.sentences.filter(({ from }) => from < TOKENS_IN),
    ),
  );
  const own = resolver.read(summary);
  const { tokens } = opening.article;
  const referents = summary.tokens.map(({ word }, at) => {
    const gender = PRONOUN_GENDER.get(word);
    if (!gender) return undefined;
    const name = own.named(at)?.name;
    if (name)
      return opening.mentions.find(
        ({ entity, to }) => entity.name && tokens[to - 1].word === summary.tokens[name.to - 1].word,
      )?.entity;
    if (own.readings(at)[0]?.probability > 0.5) return undefined;
    const counts = tally(
      tokens.flatMap((token, other) => (PRONOUN_GENDER.get(token.word) === gender && opening.named(other)) || []),
    );
    return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
  });
  return [opening, referents];
}

/** The summary with its pronouns replaced: by the full name at first, and by its last word once that has come. */
function resolvedWords(lesson: Lesson, resolver: Resolver): string[] {
  const [{ article }, referents] = referentsOf(lesson, resolver);
  const draft = copiedWords(lesson.summary, [...referents.keys()]);
  const words: string[] = [];
  for (const [at, entity] of referents.entries()) {
    const name = entity?.name;
    const short = name && words.includes(article.tokens[name.to - 1].word) ? { from: name.to - 1, to: name.to } : name;
    words.push(...((entity && nameWords(article, entity, draft, at, short)) ?? [draft[at]]).map(({ word }) => word));
  }
  return words;
}

/** The mean negative log likelihood of each pronoun's referent. */
function antecedentLoss(
  network: PointerGenerator,
  run: ReturnType<typeof follow>,
  lessons: readonly Lesson[],
  resolver: Resolver,
): Scalar {
  const { tf } = network.ops as EngineBackend;
  const [batch, steps, tokens] = run[1].attention.shape;
  const [matches, counted] = [new Float32Array(batch * steps * tokens), new Float32Array(batch * steps)];
  const antecedents = lessons.map((lesson, row) => {
    const [coreference, referents] = referentsOf(lesson, resolver);
    const mentions = antecedentsIn(coreference, lesson.source);
    for (const [step, referent] of referents.slice(0, TOKENS_OUT).entries()) {
      for (const { from } of mentions.filter(({ entity }) => entity === referent)) {
        matches[(row * steps + step) * tokens + from] = 1;
        counted[row * steps + step] = 1;
      }
    }
    return mentions;
  });
  const distribution = antecedentDistribution(network, run, antecedents) as Tensor;
  const likelihoods = tf.sum(tf.mul(distribution, tf.tensor(matches, distribution.shape)), 2);
  const total = tf.sum(tf.mul(tf.log(tf.add(likelihoods, 1e-9)), tf.tensor(counted, [batch, steps])));
  return tf.mul(total, -ANTECEDENT_WEIGHT / counted.reduce((sum, one) => sum + one, 1));
}
