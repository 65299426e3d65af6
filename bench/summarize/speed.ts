// Times the summarisers on wasm, and BART on the first few of the same articles.
// Usage: npx tsx bench/summarize/speed.ts ARTICLES.jsonl [PYTHON]
import { fileURLToPath } from 'node:url';
import { loadSummarizer } from '../../src/summarize';
import { readPairs } from '../../src/summarize/train/read-data';
import { figure, median, printTable, quantile, run, timed, timeEach } from '../measure';

const [ARTICLES, SHARED] = [200, 8];
const [file, python] = process.argv.slice(2);
const articles = (await readPairs(file)).slice(0, ARTICLES).map(({ article }) => article);

const rows: string[][] = [];
for (const method of ['select', 'pointer', 'restore', 'antecedent'] as const) {
  const first = await timed(async () => (await loadSummarizer({ method })).summarize(articles[0]));
  const summarizer = await loadSummarizer({ method });
  const times = await timeEach(articles, (article) => summarizer.summarize(article));
  rows.push([method, ...[first, median(times), quantile(times, 0.95), median(times.slice(0, SHARED))].map(figure)]);
}
if (python) {
  const script = fileURLToPath(new URL('bart.py', import.meta.url));
  const times = JSON.parse(run(python, [script], JSON.stringify(articles.slice(0, SHARED))));
  rows.push(['bart-large-cnn', '', '', '', figure(median(times))]);
}
const header = ['System', 'Load and first', 'Median', '95th percentile', `Median of the first ${SHARED}`];
printTable(`Milliseconds for an article, of ${articles.length}`, header, rows);
