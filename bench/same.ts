// Checks that the cache, batching, order and workers change no text.
import { createGenerator, type GeneratorOptions } from 'plantext';
import { seededRandom, shuffled } from '../src/random';
import { entriesOf, type Facts } from './inputs';
import { command, printTable } from './measure';
import type { Settings } from './speed';

async function alone(entries: readonly Facts[], options: GeneratorOptions): Promise<string[]> {
  const generator = await createGenerator(options);
  const texts: string[] = [];
  for (const facts of entries) texts.push((await generator.generate(facts)).text);
  return texts;
}

/** The texts in the entries' own order, written in `order`. */
async function batched(entries: readonly Facts[], order: number[], options: GeneratorOptions): Promise<string[]> {
  const generator = await createGenerator(options);
  const texts: string[] = [];
  let turn = 0;
  for await (const { text } of generator.generateMany(order.map((index) => entries[index])))
    texts[order[turn++]] = text;
  return texts;
}

export async function same({ data }: Settings): Promise<void> {
  const entries = await entriesOf(data);
  const inOrder = [...entries.keys()];
  const mixed = shuffled(inOrder, seededRandom(1));
  const input = data ? '' : entries.map((facts) => `${JSON.stringify(facts)}\n`).join('');
  const expected = await alone(entries, { cache: false });
  const ways: Record<string, string[]> = {
    'Alone, cached': await alone(entries, {}),
    'Batched, no cache': await batched(entries, inOrder, { cache: false }),
    'Batched, cached': await batched(entries, inOrder, {}),
    'Shuffled, no cache': await batched(entries, mixed, { cache: false }),
    'Shuffled, cached, each entry twice': await batched(entries, [...mixed, ...inOrder], {}),
    'The command, two workers': command([data ?? '-', '--json', '--jobs', '2'], input).map(
      (line) => JSON.parse(line).text,
    ),
  };
  const rows = Object.entries(ways).map(([way, texts]) => {
    const changed = expected.filter((text, index) => text !== texts[index]).length;
    if (changed > 0) process.exitCode = 1;
    return [way, String(changed)];
  });
  printTable(`Against ${entries.length} texts written alone with no cache`, ['Way', 'Texts that differ'], rows);
}
