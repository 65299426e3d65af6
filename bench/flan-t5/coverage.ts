// Measures what verification does for a realizer in another process. See docs/realizers.md.
// Usage: npx tsx bench/flan-t5/coverage.ts DATA COMMAND [ENTRIES] [TEXTS_FILE]
import { writeFile } from 'node:fs/promises';
import { type CallOptions, createGenerator, type Description, EntityVerifier, RelationVerifier } from '../../src';
import { CommandRealizer } from '../../src/cli/command-realizer';
import { bleu, realizerShare } from '../../src/evaluate';
import { idOf } from '../../src/evaluate/descriptions';
import { checkFacts } from '../../src/graph/facts';
import { readExamples } from '../../src/read/examples';
import { briefOf } from '../../src/realize/free-text';
import { table } from '../paper/format';
import { remembering } from '../paper/systems';

const [data, command, count = '60', textsFile] = process.argv.slice(2);
if (!command) {
  console.error('Usage: npx tsx bench/flan-t5/coverage.ts DATA COMMAND [ENTRIES] [TEXTS_FILE]');
  process.exit(2);
}
const all = await readExamples(data);
const examples = Array.from(
  { length: Number(count) },
  (_, index) => all[Math.floor((index * all.length) / Number(count))],
);
const references = examples.map((example) => example.references.map(({ text }) => text));

/** The facts whose own sentence has both their subject and their object. */
function coveredFacts({ facts, sentences, mentions }: Description): number {
  return sentences.flatMap(({ start, end, facts: stated }) => {
    const named = mentions
      .filter((mention) => mention.start >= start && mention.end <= end)
      .map(({ entity }) => entity);
    return stated.filter((fact) =>
      [facts[fact].subject, facts[fact].object].every((term) => named.includes(idOf(term))),
    );
  }).length;
}

const program = new CommandRealizer(command);
const realizer = remembering(program, (frame) => JSON.stringify(briefOf(frame)));
const generator = await createGenerator({ realizer, realizerTimeout: 600_000 });
const variants: Record<string, CallOptions> = {
  None: { verifiers: [] },
  Entities: { verifiers: [new EntityVerifier()] },
  Relations: { verifiers: [new RelationVerifier()] },
};
const total = examples.flatMap(({ facts }) => checkFacts(facts)).length;
const rows: string[][] = [];
const written: Record<string, string[]> = {};
for (const [name, options] of Object.entries(variants)) {
  const descriptions: Description[] = [];
  for await (const one of generator.generateMany(
    examples.map(({ facts }) => facts),
    options,
  ))
    descriptions.push(one);
  const [failure] = descriptions.flatMap(({ diagnostics }) => diagnostics);
  if (failure) throw new Error(failure.reason);
  written[name] = descriptions.map(({ text }) => text);
  const covered = descriptions.reduce((sum, description) => sum + coveredFacts(description), 0);
  const figures = [realizerShare(descriptions, 'grammar'), bleu(written[name], references)];
  rows.push([name, `${covered} of ${total}`, ...figures.map(({ score }) => score.toFixed(1))]);
}
await program.close();
console.log(
  table(`${examples.length} entries`, ['Verification', 'Facts covered', 'Sentences by the grammar, %', 'BLEU'], rows),
);
if (textsFile) await writeFile(textsFile, JSON.stringify(written, null, 2));
