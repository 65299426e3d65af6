import { stem } from '../english/verbs';
import { memoize } from '../memoize';
import type { Guide } from '../nn/beam-search';
import { END, type Source } from '../nn/pointer-generator';
import type { Vocabulary } from '../nn/vocabulary';
import type { Article, Range } from './article';
import { findCuts } from './cuts';
import { bucket, TOKEN_FEATURES, tally, tokenFeatures } from './features';
import { type NameLexicon, nameTokens } from './names';
import { quotedTokens } from './quotes';
import { isWord } from './tokens';
import { type SourceSentence, shorteningFault } from './verify';
import { isGrammarWord } from './words';

/** The network reads this many tokens of a sentence. A longer one is chosen only for want of any other. */
const LONGEST_SENTENCE = 80;

/** Size and embedding width of each feature after the word. */
export const SELECTOR_FEATURES = [...TOKEN_FEATURES, [16, 6], [12, 6], [10, 4], [10, 4], [6, 4], [32, 8]] as const;

/** How many sentences before it a sentence is compared with, and how many open the article. */
const [NEIGHBOURS, OPENING] = [12, 5];

/** The training articles seldom have more sentences than this, so all later ones count as this one. */
const LAST_PLACE = 22;

/** A sentence of the article, with all that the network and the verifier need. */
export interface SentenceInput extends SourceSentence {
  /** Its first token in the article. */
  readonly from: number;
  /** For each token, its stem, or nothing for punctuation. */
  readonly stems: readonly string[];
  /** Those that pass verification. */
  readonly cuts: readonly Range[];
  readonly features: readonly (readonly number[])[];
}

export const stemOf = memoize((word: string): string => (isWord({ word }) ? stem(word) || word : ''), 50_000);

export function sentenceInputs(article: Article, vocabulary: Vocabulary, lexicon: NameLexicon): SentenceInput[] {
  const { tokens, sentences } = article;
  const shared = tokenFeatures(article, vocabulary, LAST_PLACE);
  const [names, quoted] = [nameTokens(article, lexicon), quotedTokens(article)];
  const stems = tokens.map(({ word }) => stemOf(word));
  const topics = sentences.map(
    ({ from, to }) => new Set(stems.slice(from, to).filter((key, at) => key && !isGrammarWord(tokens[from + at].word))),
  );
  const spread = tally(topics.flatMap((topic) => [...topic]));
  const early = tally(topics.slice(0, OPENING).flatMap((topic) => [...topic]));

  return sentences.map(({ from, to }, index) => {
    const part = <T>(values: readonly T[]): T[] => values.slice(from, Math.min(to, from + LONGEST_SENTENCE));
    const source = { words: part(tokens).map(({ word }) => word), isName: part(names), isQuoted: part(quoted) };
    const cuts = to - from > LONGEST_SENTENCE ? [] : findCuts(source).filter((cut) => !shorteningFault(source, [cut]));
    const topic = [...topics[index]];
    const mean = (score: (key: string) => number): number =>
      topic.reduce((sum, key) => sum + score(key), 0) / (topic.length + 1);
    const overlapWith = (other: Set<string>): number => Math.floor(10 * mean((key) => Number(other.has(key))));
    const centrality = mean((key) => Math.log2(spread.get(key) as number)) / Math.log2(sentences.length + 1);
    const ofSentence = [
      bucket((to - from) >> 2, 16),
      Math.min(11, Math.floor(30 * centrality)),
      overlapWith(topics[index === 0 ? Math.min(1, sentences.length - 1) : 0]),
      Math.max(0, ...topics.slice(Math.max(0, index - NEIGHBOURS), index).map(overlapWith)),
    ];
    const flags = source.words.map((_, at) =>
      [
        source.isName[at],
        source.isQuoted[at],
        cuts.some((cut) => cut.from === at),
        cuts.some((cut) => cut.to === at),
        cuts.some((cut) => cut.from <= at && at < cut.to),
      ].reduce((bits, flag) => 2 * bits + Number(flag), 0),
    );
    const features = [
      ...shared.map(part),
      ...ofSentence.map((id) => source.words.map(() => id)),
      part(stems).map((key) => early.get(key) ?? 0),
      flags,
    ];
    return { ...source, from, stems: part(stems), cuts, features };
  });
}

/**
 * A sentence for the pointer-generator, in which every position is a word of its own. The decoder may copy the next
 * word or skip a cut, so whatever it writes is the sentence less some cuts.
 */
export function shortening(
  { features, cuts }: Pick<SentenceInput, 'features' | 'cuts'>,
  firstId: number,
): { source: Source; guide: Guide } {
  const { length } = features[0];
  const next = (written: readonly number[]): number => (written.at(-1) ?? firstId - 1) - firstId + 1;
  const reachable = (at: number): number[] => [
    at,
    ...cuts.filter((cut) => cut.from === at).flatMap((cut) => reachable(cut.to)),
  ];
  return {
    source: { features, copies: Array.from({ length }, (_, at) => firstId + at) },
    guide: {
      focus: (written) => Math.min(next(written), length - 1),
      allowed: (written) => [...new Set(reachable(next(written)))].map((at) => (at < length ? firstId + at : END)),
      maxLength: length,
    },
  };
}
