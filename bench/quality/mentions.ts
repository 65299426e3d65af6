// Writes the sheet for reading later mentions: 150 or more from WebNLG 2017 and as many from the real-world sets.
// Each is marked ⟦n:words⟧, and the key, kept apart, has the entity that it stands for.
// Usage: tsx bench/quality/mentions.ts DATA OUT dev|test default|bert
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createGenerator, type EntityOptions, type FactInput, type TextGenerator } from '../../src';
import { loadBertRanker } from '../../src/bert';
import { seededRandom, shuffled } from '../../src/random';
import { readExamples } from '../../src/read/examples';

const [data, out, split, ranker] = process.argv.slice(2);
const regRanker = ranker === 'bert' ? await loadBertRanker() : undefined;
const genders: Record<string, string> = JSON.parse(readFileSync(`${data}/entity-gender/gender.json`, 'utf8'));
const entities = Object.fromEntries(
  Object.entries(genders).map(([id, gender]) => [
    id,
    { gender: gender === 'neutral' ? 'neuter' : gender } as EntityOptions,
  ]),
);
const sheet: string[] = [];
const key: { form: string; entity: string }[] = [];

async function add(generator: TextGenerator, inputs: readonly (readonly FactInput[])[]): Promise<void> {
  const enough = key.length + 150;
  for (const facts of shuffled(inputs, seededRandom(1))) {
    if (key.length >= enough) return;
    const { text, mentions } = await generator.generate(facts);
    const names = new Map<string, string>();
    let marked = '';
    let from = 0;
    for (const { entity, start, end, form } of mentions.filter((mention) => mention.form !== 'value')) {
      const name = names.get(entity);
      if (name === undefined) names.set(entity, text.slice(start, end));
      else
        [marked, from] = [
          `${marked}${text.slice(from, start)}⟦${key.push({ form, entity: name })}:${text.slice(start, end)}⟧`,
          end,
        ];
    }
    if (from > 0) sheet.push((marked + text.slice(from)).replace(/\s*\n\s*/g, ' ¶ '));
  }
}

const webnlg = await readExamples(`${data}/webnlg-2017/${split}`);
await add(
  await createGenerator({ model: 'models/webnlg-2017', entities, regRanker }),
  webnlg.map((entry) => entry.facts),
);
const wild = readFileSync(`${data}/wild/${split}.jsonl`, 'utf8').trim().split('\n');
await add(
  await createGenerator({ regRanker }),
  wild.map((line) => JSON.parse(line).triples),
);

mkdirSync(out, { recursive: true });
writeFileSync(`${out}/mentions-${ranker}.txt`, `${sheet.join('\n\n')}\n`);
writeFileSync(`${out}/mentions-${ranker}.key.json`, JSON.stringify(key));
writeFileSync(`${out}/entities.json`, JSON.stringify(entities));
console.log(`${key.length} later mentions in ${sheet.length} texts`);
