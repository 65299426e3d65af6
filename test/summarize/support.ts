import { readFileSync } from 'node:fs';
import { readArticle } from '../../src/summarize/article';
import { copiedWords, positionsOf } from '../../src/summarize/draft';
import { Resolver } from '../../src/summarize/resolver';

export const resolver = new Resolver(JSON.parse(readFileSync('models/summarizer/resolver.json', 'utf8')));

export const ARTICLE = readFileSync('examples/data/ferry.txt', 'utf8');

export function sentencesOf(article) {
  return article.sentences.map(({ from, to }) =>
    article.text.slice(article.tokens[from].start, article.tokens[to - 1].end),
  );
}

/** A text's mentions, and each of its sentences as a draft. */
export function read(text) {
  const article = readArticle(text);
  const drafts = article.sentences.map((range) => copiedWords(article, positionsOf(range)));
  return { article, drafts, coreference: resolver.read(article) };
}
