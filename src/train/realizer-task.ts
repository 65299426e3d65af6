import { FUNCTION_WORDS, PREPOSITIONS } from '../english/function-words';
import type { EngineBackend } from '../nn/engine-backend';
import {
  type PointerGeneratorConfig,
  pointerGeneratorShapes,
  type SequencePair,
  UNKNOWN,
} from '../nn/pointer-generator';
import { pointerLoss, sequenceLosses, sequencePair } from '../nn/pointer-loss';
import { commonest } from '../nn/vocabulary';
import type { Random } from '../random';
import { FrameEncoder, type RealizerVocabularies } from '../realize/encoding';
import { type InputSymbol, inputSymbols, isContentWord, SLOT_WORDS } from '../realize/symbols';
import type { WordedFrame } from './augment';
import type { RankableTask } from './risk';

/** A sentence to learn, with its input. */
export interface RealizerItem extends WordedFrame {
  readonly symbols: readonly InputSymbol[];
}

/** The chance that training hides a word, or a relation's identity. */
const HIDING = 0.25;
const MOST_DETAILS = 2000;

export function realizerItems(sentences: readonly WordedFrame[]): RealizerItem[] {
  return sentences.flatMap(({ frame, tokens }) => {
    const symbols = inputSymbols(frame);
    if (!symbols) return [];
    const target = tokens.map((token) => (token === 'but' || token === 'while' ? 'and' : token));
    for (const { chunk, token } of symbols) {
      const at = chunk
        ? target.findIndex((_, from) => chunk.every((word, offset) => target[from + offset] === word))
        : -1;
      if (chunk && at >= 0) target.splice(at, chunk.length, token);
    }
    return { frame, tokens: target, symbols };
  });
}

/** Words that sentences need but cannot copy become outputs. Other common words are only read. */
export function realizerSetup(
  items: readonly RealizerItem[],
  width: number,
  typing = true,
): [RealizerVocabularies, PointerGeneratorConfig] {
  const symbols = items.flatMap((item) => item.symbols);
  const isWord = (token: unknown): token is string => typeof token === 'string';
  const uncopied = items.flatMap((item) =>
    item.tokens.filter(isWord).filter((word) => !item.symbols.some((symbol) => symbol.token === word)),
  );
  const written = new Set(['<unknown>', '<end>', ...FUNCTION_WORDS, ...PREPOSITIONS, ...commonest(uncopied, 3, 900)]);
  const rarest = Math.ceil(items.length / 4000);
  const words = [
    ...new Set([
      ...written,
      ...SLOT_WORDS,
      '>',
      '<',
      ']',
      ...commonest(symbols.map((symbol) => symbol.token).filter(isWord), rarest, 1200),
    ]),
  ];
  const typed = typing ? symbols : [];
  const traits = [
    '<unknown>',
    ...commonest(
      typed.map((symbol) => symbol.traits),
      1,
    ),
  ];
  const details = [
    '<unknown>',
    ...commonest(
      typed.map((symbol) => symbol.detail),
      2 * rarest,
      MOST_DETAILS,
    ),
  ];
  const features = [
    [words.length, width / 2],
    [3, 4],
    [traits.length, width / 8],
    [details.length, width / 8],
  ] as const;
  return [
    { words, traits, details },
    { features, outputs: written.size, width, encoder: 'bilstm', layers: 1 },
  ];
}

function hiddenIn({ symbols }: RealizerItem, random: Random): Set<string> {
  const words = symbols.flatMap(({ type, token }) => (type === 'R' && isContentWord(token) ? token : []));
  return new Set(
    [...new Set([...words, ...symbols.map(({ detail }) => `detail:${detail}`)])].filter(() => random() < HIDING),
  );
}

export function realizerTask(
  vocabularies: RealizerVocabularies,
  config: PointerGeneratorConfig,
  train: RealizerItem[],
  dev: RealizerItem[],
): RankableTask<RealizerItem> {
  const encoder = new FrameEncoder(vocabularies);
  const isSayable = (item: RealizerItem): boolean => {
    const { idOf, source } = encoder.encode(item.frame, item.symbols);
    return item.tokens.map(idOf).every((id) => id !== UNKNOWN && (id < config.outputs || source.copies.includes(id)));
  };
  const pairsOf = (group: readonly RealizerItem[], random?: Random): SequencePair[] => {
    const { source, guide, idOf } = encoder.encode(
      group[0].frame,
      group[0].symbols,
      random && hiddenIn(group[0], random),
    );
    return group.map((item) => sequencePair(source, guide, item.tokens.map(idOf)));
  };
  return {
    name: 'realizer',
    shapes: pointerGeneratorShapes(config),
    train: train.filter(isSayable),
    dev: dev.filter(isSayable),
    lengthOf: (item) => item.tokens.length + item.symbols.length,
    loss: (network, batch, random) =>
      pointerLoss(
        { ...network, config },
        batch.flatMap((item) => pairsOf([item], random)),
      ),
    logLikelihoods: (network, groups, random) =>
      (network.ops as EngineBackend).tf.neg(
        sequenceLosses(
          { ...network, config },
          groups.flatMap((group) => pairsOf(group, random)),
        ),
      ),
  };
}
