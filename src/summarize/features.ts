import type { Vocabulary } from '../nn/vocabulary';
import type { Article } from './article';

/** Size and embedding width of each of {@link tokenFeatures}, after the word. */
export const TOKEN_FEATURES = [
  [32, 12],
  [48, 12],
  [12, 6],
  [12, 6],
  [6, 4],
] as const;

/** Exact for small numbers, and coarser as they grow. */
export function bucket(value: number, size: number): number {
  const exact = size / 2;
  return Math.min(size - 1, Math.floor(value < exact ? value : exact + (exact / 2) * Math.log2(value / exact)));
}

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** For each token: its word, sentence and place there, how often and how early the word occurs, and how often with the next. */
export function tokenFeatures(
  { tokens, sentences, sentenceOf }: Article,
  vocabulary: Vocabulary,
  lastSentence = Number.POSITIVE_INFINITY,
): number[][] {
  const words = tokens.map((token) => token.word);
  const pairs = words.map((word, at) => `${word} ${words[at + 1]}`);
  const [counts, pairCounts] = [tally(words), tally(pairs)];
  const firstAt = new Map<string, number>();
  for (const [at, word] of words.entries()) if (!firstAt.has(word)) firstAt.set(word, at);
  const earliness = (word: string, at: number): number => {
    const first = firstAt.get(word) as number;
    return first === at ? 0 : 1 + bucket(sentenceOf[first], 11);
  };
  return [
    words.map((word) => vocabulary.idOf(word)),
    sentenceOf.map((sentence) => bucket(Math.min(sentence, lastSentence), 32)),
    sentenceOf.map((sentence, at) => bucket(at - sentences[sentence].from, 48)),
    words.map((word) => bucket((counts.get(word) as number) - 1, 12)),
    words.map(earliness),
    pairs.map((pair) => bucket((pairCounts.get(pair) as number) - 1, 6)),
  ];
}
