/**
 * Summarises English articles, with no pronoun left undefined.
 * @module plantext/summarize
 */
export type { Method } from './model';
export {
  loadSummarizer,
  type Summarizer,
  type SummarizerOptions,
  type Summary,
  type SummaryOptions,
  type SummarySentence,
  summarize,
} from './summarizer';
