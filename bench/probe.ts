// Single measurements of the built package. Usage: node --expose-gc probe.js NAME JSON-ARGUMENTS
import { readFileSync } from 'node:fs';
import { type BackendName, createGenerator, Graph, loadBackend, loadModel } from 'plantext';
import type { Format } from 'plantext/read';
import { FILES } from './files';
import { type Book, books, type Facts, type LAYOUTS, largeGraph, randomGraphs } from './inputs';
import { median, medianTime, timed, timeEach } from './measure';

const MEGABYTE = 2 ** 20;

/** Entries come as JSON, so that no reader adds to the memory that is measured. */
function entriesIn(file: string): Facts[] {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Takes every result, and counts them. */
async function drain(results: AsyncIterable<unknown>): Promise<number> {
  let count = 0;
  for await (const result of results) {
    if (result instanceof Error) throw result;
    count++;
  }
  return count;
}

/** A generator with no cache, whose code is compiled by use on other inputs than the timed ones. */
async function warmGenerator(backend?: BackendName, texts = 1000) {
  const generator = await createGenerator({ cache: false, backend });
  for (const facts of randomGraphs(texts, 2)) await generator.generate(facts);
  await drain(generator.generateMany(randomGraphs(texts, 3)));
  return generator;
}

/** The time for one record: the median of nine rounds, each on new records. */
async function timeRecords(describe: (records: Book[]) => unknown): Promise<number> {
  const size = 5000;
  const times: number[] = [];
  for (let round = 0; round < 9; round++) {
    const records = books(size, round * size);
    times.push((await timed(() => describe(records))) / size);
  }
  return median(times);
}

const probes = {
  async matrixProduct() {
    const ops = await loadBackend('wasm');
    const matrix = (rows: number, columns: number) =>
      ops.keep(new Float32Array(rows * columns).fill(0.5), [rows, columns]);
    const [left, right] = [matrix(64, 256), matrix(256, 1024)];
    return medianTime(500, () => ops.scope(() => ops.dense(left, right)));
  },

  async single(file: string) {
    const [entries, generator] = [entriesIn(file), await warmGenerator()];
    const texts: string[] = [];
    const times = await timeEach(entries, async (facts) => texts.push((await generator.generate(facts)).text));
    return { times, texts };
  },

  /** The time for one text of the whole set, or of the entries at `subset`. */
  async batched(file: string, subset?: number[]) {
    const [entries, generator] = [entriesIn(file), await warmGenerator()];
    const inputs = subset?.map((index) => entries[index]) ?? entries;
    return (await timed(() => drain(generator.generateMany(inputs)))) / inputs.length;
  },

  async records() {
    const generator = await createGenerator();
    const time = await timeRecords(async (records) => {
      for (const record of records) await generator.generate(record);
    });
    return { time, text: (await generator.generate(books(1)[0])).text };
  },

  async rosaeNlg() {
    const describe = (await import('./peers/rosaenlg')).compileTemplate();
    return { time: await timeRecords((records) => records.forEach(describe)), text: describe(books(1)[0]) };
  },

  /** The median for the entries of seven facts, or for generated ones if there are none. */
  async planning(file: string) {
    const model = await loadModel();
    const planner = await model.planner();
    const time = (inputs: Iterable<Facts>) =>
      timeEach(
        Array.from(inputs, (facts) => Graph.from(facts, { lexicon: model.lexicon })),
        (graph) => planner.plan(graph),
      );
    const sevens = entriesIn(file).filter((facts) => facts.length === 7);
    const generated = await time(randomGraphs(3000, 2, 7));
    return median(sevens.length > 0 ? await time(sevens) : generated);
  },

  /** After 100,000 texts of the entries, over and over. With `fillCaches`, one in five is a new random graph instead. */
  async memory(file: string, fillCaches: boolean) {
    const [entries, generator] = [entriesIn(file), await createGenerator()];
    let count = 0;
    const next = (): Facts => entries[count++ % entries.length];
    for (const graph of randomGraphs(20_000, 4)) {
      await generator.generate(fillCaches ? graph : next());
      for (let turn = 1; turn < 5; turn++) await generator.generate(next());
    }
    return process.memoryUsage.rss() / MEGABYTE;
  },

  /** What is alive after each stretch of calls with no cache. */
  async growth(stretches: number[]) {
    const [ops, generator] = [await loadBackend('wasm'), await createGenerator({ cache: false })];
    const marks = [];
    for (const [seed, calls] of stretches.entries()) {
      for (const facts of randomGraphs(calls, seed)) await generator.generate(facts);
      (globalThis.gc as () => void)();
      const { heapUsed, external, rss } = process.memoryUsage();
      marks.push({ tensors: ops.liveTensors(), megabytes: [heapUsed, external, rss].map((bytes) => bytes / MEGABYTE) });
    }
    return marks;
  },

  /** The first read of one record, which loads the parser, and the time for each of many. */
  async reader(format: Format, count: number) {
    const { readFacts } = await import('plantext/read');
    const read = (size: number): Promise<number> => {
      const bytes = new TextEncoder().encode(FILES[format](books(size)));
      return timed(async () => {
        const found = await drain(readFacts(bytes, { format, perSubject: true }));
        if (found !== size) throw new Error(`The ${format} reader found ${found} of ${size} records.`);
      });
    };
    return { first: await read(1), each: (await read(count)) / count };
  },

  /** The time for one text whose wording is cached, so that the rest is choosing and writing mentions. */
  async ranker(name: 'none' | 'default' | 'bert', facts: number, count: number, model?: string) {
    const regRanker = name === 'bert' ? await (await import('plantext/bert')).loadBertRanker({ model }) : undefined;
    const generator = await createGenerator({ references: name === 'none' ? 'names' : 'natural', regRanker });
    const inputs = [...randomGraphs(count, 5, facts)];
    await drain(generator.generateMany(inputs, { references: 'names' }));
    return (await medianTime(regRanker ? 1 : 15, () => drain(generator.generateMany(inputs)))) / count;
  },

  async backend(backend: BackendName, count: number) {
    const generator = await warmGenerator(backend, Math.ceil(count / 4));
    const inputs = [...randomGraphs(count, 6)];
    const single = median(await timeEach(inputs, (facts) => generator.generate(facts)));
    return { single, batched: (await timed(() => drain(generator.generateMany(inputs)))) / count };
  },

  async trainingStep(batch: number, tokens: number) {
    return (await import('./training-step')).timeTrainingStep(batch, tokens);
  },

  async largeGraph(layout: (typeof LAYOUTS)[number], size: number) {
    const generator = await createGenerator();
    await generator.generate(largeGraph(layout, 500), { cache: false });
    const facts = largeGraph(layout, size);
    const time = await timed(() => generator.generate(facts));
    return { time, megabytes: process.resourceUsage().maxRSS / 1024 };
  },
};

export type Probes = typeof probes;

const [name, json] = process.argv.slice(2);
const args = (JSON.parse(json) as unknown[]).map((value) => value ?? undefined);
console.log(JSON.stringify(await (probes[name as keyof Probes] as (...args: unknown[]) => unknown)(...args)));
