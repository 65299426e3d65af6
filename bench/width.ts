// Every reader, ranker and back end, the command, and large graphs.
import { FORMATS } from 'plantext/read';
import { FILES } from './files';
import { books, LAYOUTS, randomGraphs } from './inputs';
import { command, figure, medianTime, optional, printTable, probe } from './measure';
import type { Settings } from './speed';

const SIZES = [1000, 10_000, 100_000];
/** Ten times the facts may cost this many times as much. */
const STEEPEST = 15;

function readers(): void {
  const rows = FORMATS.map((format) => {
    const { first, each } = probe('reader', format, 10_000);
    return [format, figure(first), figure(each * 1000)];
  });
  printTable('Readers', ['Format', 'First record, with loading, ms', 'Each of 10,000 records, µs'], rows);
}

async function commands(): Promise<void> {
  const graphs = Array.from(randomGraphs(10_000, 7), (facts) => `${JSON.stringify(facts)}\n`).join('');
  const cases = [
    ['1 CSV row', 'csv', FILES.csv(books(1)), 5],
    ['100,000 CSV rows', 'csv', FILES.csv(books(100_000)), 1],
    ['100,000 JSON Lines records', 'jsonl', FILES.jsonl(books(100_000)), 1],
    ['10,000 graphs of many shapes', 'jsonl', graphs, 1],
  ] as const;
  const rows: string[][] = [];
  for (const [name, format, input, runs] of cases) {
    const time = async (jobs: string): Promise<string> =>
      figure((await medianTime(runs, () => command(['-', '--format', format, '--jobs', jobs], input))) / 1000);
    rows.push([name, await time('1'), await time('2')]);
  }
  printTable('The command, from start to exit', ['Input', '`--jobs 1`, s', '`--jobs 2`, s'], rows);
}

function rankers(bert: string | undefined): void {
  const rows = (['none', 'default'] as const).map((name) => [
    name,
    ...[probe('ranker', name, 5, 500), probe('ranker', name, 50, 100)].map(figure),
  ]);
  if (bert)
    rows.push(['bert', ...[probe('ranker', 'bert', 5, 10, bert), probe('ranker', 'bert', 50, 1, bert)].map(figure)]);
  printTable('Rankers, with the wording cached', ['Ranker', '5 facts, ms a text', '50 facts, ms a text'], rows);
}

function backends(): void {
  const rows = (['wasm', 'cpu', 'node'] as const).flatMap((name) => {
    const times = optional(`The ${name} back end`, () => probe('backend', name, 128));
    return times ? [[name, figure(times.single), figure(times.batched)]] : [];
  });
  printTable('Back ends, no cache, on 128 generated inputs', ['Back end', 'Alone, median ms', 'Batched, ms'], rows);
  const step = optional('The training step', () => probe('trainingStep', 16, 300));
  if (step) console.log(`\nA training step on 16 sources of 300 tokens: ${figure(step)} ms.`);
}

function scaling(): void {
  const rows = LAYOUTS.map((layout) => {
    const runs = SIZES.map((size) => probe('largeGraph', layout, size));
    const steps = (['time', 'megabytes'] as const).map((cost) =>
      Math.max(...runs.slice(1).map((run, index) => run[cost] / runs[index][cost])),
    );
    return [
      layout,
      ...runs.map(({ time, megabytes }) => `${figure(time)} ms, ${figure(megabytes)} MB`),
      steps.map((step) => `${figure(step)}×${step > STEEPEST ? ' (too steep)' : ''}`).join(', '),
    ];
  });
  const header = ['Graph', ...SIZES.map((size) => `${figure(size)} facts`), 'Steepest step'];
  printTable('One large graph: time, and peak resident memory', header, rows);
}

export async function width({ bert }: Settings): Promise<void> {
  readers();
  await commands();
  rankers(bert);
  backends();
  scaling();
}
