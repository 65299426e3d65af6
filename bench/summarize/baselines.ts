// Scores the first three sentences of each article, and the pronoun resolver.
// Usage: npx tsx bench/summarize/baselines.ts ARTICLES.jsonl GAP.tsv
import { loadSummarizer } from '../../src/summarize';
import { readArticle } from '../../src/summarize/article';
import { readPairs, readPronounExamples } from '../../src/summarize/train/read-data';
import { resolverF1 } from '../../src/summarize/train/resolver-task';
import { summaryScores } from '../../src/summarize/train/scores';

const [articles, gap] = process.argv.slice(2);
const [pairs, { resolver }] = await Promise.all([readPairs(articles), loadSummarizer()]);

const openings = pairs.map(({ article }) => {
  const { tokens, sentences: ranges } = readArticle(article);
  const sentences = ranges.slice(0, 3).map(({ from, to }) => {
    const source = { start: tokens[from].start, end: tokens[to - 1].end };
    return { text: article.slice(source.start, source.end), source, shortened: false };
  });
  return { text: sentences.map(({ text }) => text).join('\n'), sentences };
});
console.log('First three sentences:', JSON.stringify(summaryScores(pairs, openings, resolver)));
console.log('F1 on GAP:', resolverF1(resolver, await readPronounExamples(gap)).toFixed(1));
