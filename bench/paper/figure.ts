import { Graph } from '../../src';
import type { TestSet } from './data';
import { deviation, mean, spread, table } from './format';
import type { System } from './systems';

/** For each planner, the milliseconds that each graph took, by its number of edges less one. */
type Times = Record<string, number[][]>;

const REPEATS = 3;
const COLOURS = ['#b3471d', '#1d5fb3'];
const PLOT = { left: 70, right: 500, top: 20, bottom: 290 };

/** Figure 1, as a table and as SVG. Each graph counts with the quickest of three runs, and nothing is cached. */
export async function planningTimes(
  { model, planners }: System,
  test: TestSet,
): Promise<{ table: string; svg: string }> {
  const graphs = test.examples.map(({ facts }) =>
    Graph.from(facts, { lexicon: model.lexicon, entities: test.entities }),
  );
  const times: Times = {};
  for (const [name, planner] of Object.entries(planners)) {
    times[name] = [];
    for (const graph of graphs) {
      let quickest = Number.POSITIVE_INFINITY;
      for (let run = 0; run < REPEATS; run++) {
        const start = performance.now();
        await planner.plan(graph);
        quickest = Math.min(quickest, performance.now() - start);
      }
      times[name][graph.edges.length - 1] ??= [];
      times[name][graph.edges.length - 1].push(quickest);
    }
  }
  const series = Object.values(times);
  const rows = series[0].map(({ length }, size) => [
    String(size + 1),
    String(length),
    ...series.map((bySize) => spread(bySize[size], 2)),
  ]);
  return {
    table: table('Figure 1: milliseconds to plan', ['Edges', 'Graphs', ...Object.keys(times)], rows),
    svg: plot(times),
  };
}

function plot(times: Times): string {
  const { left, right, top, bottom } = PLOT;
  const all = Object.values(times).flat();
  const low = Math.floor(Math.log10(Math.min(...all.map(mean))));
  const high = Math.ceil(Math.log10(Math.max(...all.map((runs) => mean(runs) + deviation(runs)))));
  const sizes = Object.values(times)[0].length;
  const x = (size: number): number => Math.round(left + ((size + 0.5) / sizes) * (right - left));
  const y = (ms: number): number =>
    Math.round(bottom - ((Math.log10(Math.max(ms, 10 ** low)) - low) / (high - low)) * (bottom - top));
  const label = (text: string | number, at: readonly [number, number], anchor: string, fill = '#333'): string =>
    `<text x="${at[0]}" y="${at[1]}" text-anchor="${anchor}" fill="${fill}">${text}</text>`;

  const parts: string[] = [];
  for (let power = low; power <= high; power++) {
    const ms = Number(`1e${power}`);
    parts.push(`<path d="M${left} ${y(ms)}H${right}" stroke="#ddd"/>`, label(`${ms} ms`, [left - 8, y(ms) + 4], 'end'));
  }
  for (let size = 0; size < sizes; size++) parts.push(label(size + 1, [x(size), bottom + 18], 'middle'));
  parts.push(label('Edges in the graph', [(left + right) / 2, bottom + 40], 'middle'));
  for (const [index, [name, bySize]] of Object.entries(times).entries()) {
    const line = bySize.map((runs, size) => `${x(size)} ${y(mean(runs))}`).join('L');
    const bars = bySize.map((runs, size) => `M${x(size)} ${y(mean(runs))}V${y(mean(runs) + deviation(runs))}m-4 0h8`);
    parts.push(
      `<path d="M${line}${bars.join('')}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      label(name, [x(sizes - 1) + 12, y(mean(bySize[sizes - 1])) + 4], 'start', COLOURS[index]),
    );
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 580 345" font-family="sans-serif" font-size="13">
<title>Mean planning time, plus one standard deviation, by graph size</title>
<rect width="580" height="345" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
