import { PlantextError } from '../../errors';
import { countNgrams, total } from '../../evaluate/ngrams';
import { rouge } from '../../evaluate/rouge';
import { readArticle } from '../article';
import { bodyOf } from '../body';
import { nameTokens } from '../names';
import type { Resolver } from '../resolver';
import type { Summarizer, Summary } from '../summarizer';
import { isWord, type Token, tokenize } from '../tokens';
import { PRONOUN_GENDER } from '../words';
import type { SummaryPair } from './pairs';

/** Summarises each article. One that is refused gets an empty summary, which scores nothing. */
export function summariesOf(summarizer: Summarizer, pairs: readonly SummaryPair[]): Summary[] {
  return pairs.map(({ article }) => {
    try {
      return summarizer.summarize(article);
    } catch (error) {
      if (error instanceof PlantextError) return { text: '', sentences: [] };
      throw error;
    }
  });
}

/** ROUGE F1, with summary-level L, and the faults that ROUGE cannot see. All but `words` are percentages. */
export function summaryScores(
  pairs: readonly SummaryPair[],
  summaries: readonly Summary[],
  resolver: Resolver,
): Record<string, number> {
  const texts = summaries.map(({ text }) => text);
  const { rouge1, rouge2, rougeLsum } = rouge(
    texts,
    pairs.map(({ summary }) => summary),
  );
  const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
    (100 * items.filter(test).length) / (items.length || 1);
  const trigrams = texts.map((text) => countNgrams(wordsOf(tokenize(text)), 3));
  const written = trigrams.reduce((sum, counts) => sum + total(counts), 0);
  const sentences = summaries.flatMap((summary, index) => {
    const { tokens, sentences: ranges } = bodyOf(readArticle(pairs[index].article));
    const openingEnd = tokens[ranges[3]?.from]?.start ?? Number.POSITIVE_INFINITY;
    return summary.sentences.map(({ shortened, source }) => ({ shortened, isOpening: source.start < openingEnd }));
  });
  const scores = {
    rouge1: rouge1.score,
    rouge2: rouge2.score,
    rougeL: rougeLsum.score,
    rouge1Precision: rouge1.precision,
    rouge1Recall: rouge1.recall,
    words: texts.reduce((sum, text) => sum + wordsOf(tokenize(text)).length, 0) / texts.length,
    undefinedPronouns: share(texts, (text) => hasUndefinedPronoun(text, resolver)),
    repeatedTrigrams: (100 * (written - trigrams.reduce((sum, counts) => sum + counts.size, 0))) / (written || 1),
    inventedNamesOrNumbers: share(texts, (text, index) => invents(text, pairs[index].article, resolver)),
    shortenedSentences: share(sentences, ({ shortened }) => shortened),
    openingSentences: share(sentences, ({ isOpening }) => isOpening),
    refused: share(texts, (text) => text === ''),
  };
  return Object.fromEntries(Object.entries(scores).map(([name, score]) => [name, Number(score.toFixed(2))]));
}

function wordsOf(tokens: readonly Token[]): string[] {
  return tokens.filter(isWord).map(({ word }) => word);
}

/** Whether a "he" or a "she", in any case, comes before any name or description that it could refer to. */
export function hasUndefinedPronoun(summary: string, resolver: Resolver): boolean {
  const coreference = resolver.read(readArticle(summary, true));
  return coreference.article.tokens.some(({ word }, at) => {
    const gender = PRONOUN_GENDER.get(word);
    return (
      gender !== undefined &&
      !coreference.mentionsIn(0, at).some(({ entity }) => coreference.fits(entity).includes(gender))
    );
  });
}

function invents(summary: string, article: string, { lexicon }: Resolver): boolean {
  const known = new Set(wordsOf(tokenize(article)));
  const read = readArticle(summary, true);
  const isName = nameTokens(read, lexicon);
  return read.tokens.some(({ word }, at) => (isName[at] || /\d/.test(word)) && !known.has(word));
}
