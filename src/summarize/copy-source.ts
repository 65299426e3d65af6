import { type Source, UNKNOWN } from '../nn/pointer-generator';
import type { Vocabulary } from '../nn/vocabulary';
import type { Article } from './article';
import { tokenFeatures } from './features';

/** The tokens that the pointer-generator reads, and the most that it writes. */
export const [TOKENS_IN, TOKENS_OUT] = [300, 75];

/** The longest run of written words that is matched against the source. */
const RUN = 6;

/** An article's opening as the pointer-generator reads it, with its extended vocabulary. */
export class CopySource implements Source {
  readonly features: readonly (readonly number[])[];
  readonly copies: readonly number[];
  private readonly ownIds = new Map<string, number>();

  constructor(
    readonly article: Article,
    private readonly vocabulary: Vocabulary,
  ) {
    this.features = tokenFeatures(article, vocabulary).map((ids) => ids.slice(0, TOKENS_IN));
    this.copies = article.tokens.slice(0, TOKENS_IN).map(({ word }, at) => {
      if (this.idOf(word) === UNKNOWN) this.ownIds.set(word, vocabulary.entries.length + at);
      return this.idOf(word);
    });
  }

  idOf(word: string): number {
    return this.ownIds.get(word) ?? this.vocabulary.idOf(word);
  }

  wordOf(id: number): string {
    const { entries } = this.vocabulary;
    return entries[id] ?? this.article.tokens[id - entries.length].word;
  }

  /** Where `written[index]` was most likely copied from: the end of the longest matching run, or -1. */
  origin(written: readonly number[], index: number): number {
    const { copies } = this;
    let [best, longest] = [-1, 0];
    for (let at = copies.indexOf(written[index]); at >= 0; at = copies.indexOf(written[index], at + 1)) {
      let length = 1;
      while (length < RUN && length <= Math.min(at, index) && copies[at - length] === written[index - length]) length++;
      if (length > longest) [best, longest] = [at, length];
    }
    return best;
  }

  /** The position after the last copied word. With it the decoder learns to copy in a few hundred steps. */
  focus(written: readonly number[]): number {
    for (let index = written.length - 1; index >= 0; index--) {
      const at = this.origin(written, index);
      if (at >= 0) return Math.min(at + 1, this.copies.length - 1);
    }
    return 0;
  }
}
