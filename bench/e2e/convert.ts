// Turns the cleaned E2E data (github.com/tuetschek/e2e-cleaning) into train, dev and test files for `plantext train`.
// Usage: npx tsx bench/e2e/convert.ts E2E.csv FOLDER
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { seededRandom, shuffled } from '../../src/random';

const [csv, folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx bench/e2e/convert.ts E2E.csv FOLDER');
  process.exit(2);
}

/** The facts of `name[Aromi], area[riverside]`. A record that lacks a name, or repeats a field, has none. */
function factsOf(record: string): [string, string, string | boolean][] {
  const fields = [...record.matchAll(/(\w[\w ]*)\[([^\]]*)\]/g)].map(([, field, value]) => [field, value]);
  const { name, ...rest } = Object.fromEntries(fields) as Record<string, string>;
  if (name === undefined || Object.keys(rest).length + 1 < fields.length) return [];
  return Object.entries(rest).map(([field, value]) => [
    name,
    field,
    field === 'familyFriendly' ? value === 'yes' : value,
  ]);
}

const { data } = Papa.parse<{ mr: string; ref: string }>(await readFile(csv, 'utf8'), {
  header: true,
  skipEmptyLines: true,
});
// All the texts of a record go to one split, whatever the order of its fields.
const records = new Map<string, { id: number; facts: unknown[]; text: string[] }>();
for (const { mr, ref } of data) {
  const facts = factsOf(mr);
  const key = facts.map(String).sort().join('\n');
  if (facts.length > 0 && !records.get(key)?.text.push(ref))
    records.set(key, { id: records.size + 1, facts, text: [ref] });
}
const all = shuffled([...records.values()], seededRandom(1));
const tenth = Math.floor(all.length / 10);
const splits = { test: all.slice(0, 2 * tenth), dev: all.slice(2 * tenth, 3 * tenth), train: all.slice(3 * tenth) };
await mkdir(folder, { recursive: true });
for (const [name, examples] of Object.entries(splits)) {
  await writeFile(join(folder, `${name}.jsonl`), examples.map((example) => `${JSON.stringify(example)}\n`).join(''));
  console.log(`${name}: ${examples.length} records, ${examples.flatMap(({ text }) => text).length} texts`);
}
