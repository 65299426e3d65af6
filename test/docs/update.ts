// Rewrites the outputs that the docs and examples show: `npm run docs:update [FILE...]`.
import { readFileSync, writeFileSync } from 'node:fs';
import { documentedFiles, outputOf, snippetsOf } from './snippets';

for (const file of process.argv.length > 2 ? process.argv.slice(2) : documentedFiles()) {
  // Last first, so that the offsets of the others stay true.
  for (const snippet of snippetsOf(file).reverse()) {
    if (!snippet.shown) continue;
    const { start, end, text } = snippet.shown;
    const before = readFileSync(file, 'utf8');
    const output = await outputOf(snippet);
    if (output === text) continue;
    if (readFileSync(file, 'utf8') !== before) throw new Error(`${file} was edited while it ran. Run this again.`);
    writeFileSync(file, before.slice(0, start) + output + before.slice(end));
    console.log(`Updated ${snippet.place}`);
  }
}
