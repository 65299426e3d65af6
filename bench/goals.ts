// The six headline measurements, beside the peers.
import { readFileSync, writeFileSync } from 'node:fs';
import { Graph } from 'plantext';
import { seededRandom, shuffled } from '../src/random';
import { entriesOf, type Facts } from './inputs';
import { figure, inRepository, mean, median, medianTime, optional, printTable, probe, quantile, run } from './measure';
import type { Settings } from './speed';

/** Entries that the slow peers are timed on. */
const SUBSET = 128;

interface PeerTimes {
  readonly tokens: number;
  readonly single: readonly number[];
  readonly batched: number;
  readonly batchedWhole: number | null;
}

/** The input of Ribeiro et al. (2021), who fine-tuned t5-small on WebNLG. */
function linearized(facts: Facts): string {
  const { nodes, edges } = Graph.from(facts);
  const triples = edges.map(
    ({ subject, relation, object }) =>
      `<H> ${nodes[subject].label} <R> ${relation.words.join(' ')} <T> ${nodes[object].label}`,
  );
  // The fine-tuned model has one token for each marker, so tokens that t5-small already has stand in for them.
  const markers = triples.join(' ').replace(/<([HRT])>/g, (_, part) => `<extra_id_${'HRT'.indexOf(part)}>`);
  return `translate Graph to English: ${markers}`;
}

function timeT5(engine: string, python: string, request: object): PeerTimes | undefined {
  const args = [inRepository('bench/peers/t5.py'), engine, inRepository('bench/.cache')];
  return optional(`t5-small in ${engine}`, () => JSON.parse(run(python, args, JSON.stringify(request))));
}

const verdict = (isMet: boolean): string => (isMet ? 'met' : 'missed');

/** A row for a figure that must stay under a floor and a goal. */
function atMost(name: string, value: number, unit: string, floor: number, goal?: number): string[] {
  const against = (limit?: number): string => (limit ? `${limit} ${unit}: ${verdict(value <= limit)}` : '');
  return [name, `${figure(value)} ${unit}`, '', against(floor), against(goal)];
}

/** A row for a time that must beat a peer's by two factors. */
function faster(name: string, ours: number, theirs: number | null | undefined, ...factors: number[]): string[] {
  if (!theirs) return [name, `${figure(ours)} ms`, 'not timed', ...factors.map((factor) => `${factor}×`)];
  const verdicts = factors.map((factor) => `${factor}×: ${verdict(theirs / ours >= factor)}`);
  return [name, `${figure(ours)} ms`, `${figure(theirs)} ms (${figure(theirs / ours)}×)`, ...verdicts];
}

export async function goals({ data, lengths, python }: Settings): Promise<void> {
  const entries = await entriesOf(data);
  const file = inRepository('bench/.cache/entries.json');
  writeFileSync(file, JSON.stringify(entries));
  const subset = shuffled([...entries.keys()], seededRandom(1)).slice(0, SUBSET);
  const { times, texts } = probe('single', file);
  const targets = lengths ? readFileSync(lengths, 'utf8').replace(/\n$/, '').split('\n') : texts;
  if (targets.length !== entries.length)
    throw new Error(`${lengths} has ${targets.length} lines, but there are ${entries.length} entries.`);
  const request = { entries: entries.map((facts, at) => ({ source: linearized(facts), target: targets[at] })), subset };
  const [ctranslate2, pytorch] = python ? ['ctranslate2', 'pytorch'].map((name) => timeT5(name, python, request)) : [];
  const ours = { single: subset.map((index) => times[index]), batched: probe('batched', file, subset) };
  const [records, rosae] = [probe('records'), optional('RosaeNLG', () => probe('rosaeNlg'))];
  const startUp = (...args: string[]): Promise<number> => medianTime(15, () => run(process.execPath, args));

  printTable(
    `Goals (${entries.length} ${data ? 'entries' : 'generated inputs'})`,
    ['Measure', 'plantext', 'Peer', 'Floor', 'Goal'],
    [
      atMost('One text, no cache: median', median(times), 'ms', 10),
      faster('The same on the subset, and CTranslate2', median(ours.single), median(ctranslate2?.single ?? []), 4, 20),
      faster('`generateMany`, no cache, and CTranslate2', probe('batched', file), ctranslate2?.batchedWhole, 2, 10),
      faster('A record of a known shape, and RosaeNLG', records.time, rosae?.time, 2, 10),
      atMost('Planning seven edges, no cache', probe('planning', file), 'ms', 1.25, 0.25),
      atMost(
        'A process that prints one text',
        await startUp(inRepository('bench/.cache/first-text.js')),
        'ms',
        400,
        150,
      ),
      atMost('Resident memory after 100,000 texts', probe('memory', file, false), 'MB', 200, 120),
      atMost('The same with 20,000 new shapes among them', probe('memory', file, true), 'MB', 200, 120),
    ],
  );
  console.log(`\nOne text: mean ${figure(mean(times))} ms, 99th percentile ${figure(quantile(times, 0.99))} ms.`);
  console.log(`A process that does nothing: ${figure(await startUp('--eval', '0'))} ms.`);
  console.log(`plantext: ${records.text}${rosae ? `\nRosaeNLG: ${rosae.text}` : ''}`);

  const systems = { plantext: ours, 't5-small, CTranslate2 int8': ctranslate2, 't5-small, PyTorch': pytorch };
  printTable(
    `Milliseconds a text on a subset of ${subset.length}${ctranslate2 ? ` (t5-small writes ${figure(ctranslate2.tokens)} tokens a text)` : ''}`,
    ['System', 'Alone, median', 'Alone, mean', 'Batched'],
    Object.entries(systems).flatMap(([name, found]) =>
      found ? [[name, ...[median(found.single), mean(found.single), found.batched].map(figure)]] : [],
    ),
  );
  printTable(
    'Growth with no cache, after 1,000 calls to warm up',
    ['Calls', 'Live tensors', 'Heap, MB', 'Buffers and wasm, MB', 'Resident, MB'],
    probe('growth', [1000, 5000, 5000]).map(({ tensors, megabytes }, index) =>
      [5000 * index, tensors, ...megabytes].map(figure),
    ),
  );
}
