import type { Tensor } from '../nn/backend';
import { dense, denseShapes, grid, MASKED, type Shapes } from '../nn/layers';
import {
  follow,
  type Memory,
  type PointerGenerator,
  type PointerGeneratorConfig,
  type Prediction,
  pointerGeneratorShapes,
} from '../nn/pointer-generator';
import { sequencePair } from '../nn/pointer-loss';
import type { CopySource } from './copy-source';
import { type Draft, mentionsOf, nameWords, type Word } from './draft';
import type { Mention } from './names';
import type { Coreference } from './resolver';
import { PRONOUN_GENDER } from './words';

/** A pointer-generator with a third distribution, over the names that pronouns refer to. */
export function antecedentShapes(config: PointerGeneratorConfig): Shapes {
  return { ...pointerGeneratorShapes(config), ...denseShapes('antecedent', config.width, config.width) };
}

/** The mentions, in what the network reads, of everyone whom a pronoun there refers to. */
export function antecedentsIn(coreference: Coreference, { copies }: CopySource): Mention[] {
  const meant = new Set([...copies.keys()].map((at) => coreference.named(at)));
  return coreference.mentionsIn(0, copies.length).filter(({ entity }) => meant.has(entity));
}

/** At each step, a distribution over the first words of each row's antecedents. `[batch, steps, tokens]` */
export function antecedentDistribution(
  network: PointerGenerator,
  [{ states }, { output, attention }]: readonly [Memory, Prediction],
  antecedents: readonly (readonly Mention[])[],
): Tensor {
  const { ops } = network;
  const [batch, steps, tokens] = attention.shape;
  const starts = antecedents.map((mentions) => new Set(mentions.map(({ from }) => from)));
  const mask = ops.tensor(
    grid(batch, tokens, (row, at) => (starts[row].has(at) ? 0 : MASKED)),
    [batch, 1, tokens],
  );
  const queries = ops.reshape(dense(network, 'antecedent', output), [batch, steps, network.config.width]);
  return ops.softmax(ops.add(ops.batchProduct(queries, states, true), mask), true);
}

/** Wherever a pronoun was written, its likeliest antecedent takes its place if that is likelier and has not been named. */
export function nameAntecedents(
  network: PointerGenerator,
  source: CopySource,
  ids: readonly number[],
  draft: Draft,
  coreference: Coreference,
): Draft {
  const antecedents = antecedentsIn(coreference, source);
  if (antecedents.length === 0 || !draft.some(({ word }) => PRONOUN_GENDER.has(word))) return draft;
  const { ops, config } = network;
  const [nouns, vocabulary, attention, gates] = ops.scope(() => {
    const run = follow(network, [sequencePair(source, source, ids)]);
    const parts = [
      antecedentDistribution(network, run, [antecedents]),
      run[1].vocabulary,
      run[1].attention,
      run[1].gate,
    ];
    return parts.map((part) => ops.read(part).slice());
  });
  const { length } = source.copies;
  const firstWords = new Map(mentionsOf(draft, coreference).map(({ from, entity }) => [from, entity]));
  const named = new Set<unknown>();
  return draft.flatMap((word, step): readonly Word[] => {
    named.add(firstWords.get(step));
    const gender = PRONOUN_GENDER.get(word.word);
    if (!gender) return [word];
    const id = ids[step];
    const copied = source.copies.reduce(
      (sum, other, at) => sum + (other === id ? attention[step * length + at] : 0),
      0,
    );
    const pronoun =
      (id < config.outputs ? gates[step] * vocabulary[step * config.outputs + id] : 0) + (1 - gates[step]) * copied;
    const [best] = [...new Set(antecedents.map(({ entity }) => entity))]
      .filter((entity) => coreference.fits(entity).includes(gender))
      .map((entity) => ({
        entity,
        probability: antecedents.reduce(
          (sum, other) => sum + (other.entity === entity ? nouns[step * length + other.from] : 0),
          0,
        ),
      }))
      .sort((a, b) => b.probability - a.probability);
    if (!best || best.probability <= pronoun || named.has(best.entity)) return [word];
    const name = nameWords(coreference.article, best.entity, draft, step);
    if (name) named.add(best.entity);
    return name ?? [word];
  });
}
