// Times the built library in headless Chromium: `npm run bench:browser -- [FILE]`, after `npm run build`.
// FILE is anything that `plantext generate` reads. Its first 500 inputs are used.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { isFactSet, readFactsFile } from '../src/read';
import { launchChromium, serveFolder } from '../test/package/chromium';

const LOADS = 9;
const MOST_INPUTS = 500;
const LEAST_TEXTS = 300;

const PAGE = `
  import { planText } from 'plantext';
  globalThis.first = planText(FIRST_INPUT).then(() => performance.now());
  globalThis.timeEach = async (inputs, cache) => {
    const times = [];
    for (const input of inputs) {
      const start = performance.now();
      await planText(input, { cache });
      times.push(performance.now() - start);
    }
    return times;
  };`;

const quantile = (values: number[], share: number): string =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)].toFixed(1);
const mean = (values: number[]): string => (values.reduce((sum, value) => sum + value) / values.length).toFixed(2);

const file = process.argv[2] ?? 'examples/data/books.csv';
const inputs = [];
for await (const input of readFactsFile(file)) if (isFactSet(input) && inputs.push(input) === MOST_INPUTS) break;
if (inputs.length === 0) throw new Error(`${file} has no facts.`);

const folder = mkdtempSync(join(tmpdir(), 'plantext-'));
writeFileSync(
  join(folder, 'index.html'),
  '<link rel="icon" href="data:,"><script type="module" src="stdin.js"></script>',
);
await build({
  stdin: { contents: PAGE, resolveDir: '.' },
  define: { FIRST_INPUT: JSON.stringify(inputs[0]) },
  outdir: folder,
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  logLevel: 'error',
});
const [server, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
try {
  // Each page has a context of its own, so its caches are empty.
  const load = async () => {
    const page = await browser.newPage();
    await page.goto(server.url);
    return { page, first: await page.evaluate<number>('first') };
  };
  // This load also has the server compress the files.
  const { page } = await load();
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${inputs.length} inputs of ${file}`,
  );
  console.log(`Transferred: ${server.sent.gzipped} bytes with gzip, or ${server.sent.plain} without`);
  const firsts: number[] = [];
  while (firsts.length < LOADS) {
    const loaded = await load();
    firsts.push(loaded.first);
    await loaded.page.close();
  }
  console.log(`First text, from navigation over loopback: median ${quantile(firsts, 0.5)} ms of ${LOADS} loads`);

  const many = JSON.stringify(
    Array(Math.ceil(LEAST_TEXTS / inputs.length))
      .fill(inputs)
      .flat(),
  );
  const timeEach = (cache: boolean) => page.evaluate<number[]>(`timeEach(${many}, ${cache})`);
  await timeEach(true);
  const uncached = await timeEach(false);
  console.log(
    `Each text, cache off: median ${quantile(uncached, 0.5)} ms, 95th percentile ${quantile(uncached, 0.95)} ms`,
  );
  console.log(`Each text, shape already cached: mean ${mean(await timeEach(true))} ms`);
} finally {
  server.close();
  await browser.close();
  rmSync(folder, { recursive: true });
}
