import { type Article, readArticle } from '../article';

/** An article and a person's summary of it, a sentence a line. */
export interface SummaryPair {
  readonly article: string;
  readonly summary: string;
}

/** A reference summary, in which every line ends with a full stop. */
export function readHighlights(summary: string): Article {
  return readArticle(summary.replace(/^NEW ?: /gim, '').replace(/(?<=[^.!?\s]) *$/gm, ' .'), true);
}
