// Prints the 148 entries of the paper's Table 1 to be labelled, or counts their labels. See docs/paper.md.
import { join } from 'node:path';
import { Command } from 'commander';
import { createGenerator } from '../../src';
import { parseFile } from '../../src/read/examples';
import { readNotation } from '../../src/read/notation';
import { readTestSet } from './data';

/** An entry with the people's label for each fact, and the number of facts that its text adds. */
interface Judged {
  readonly sen: string;
  readonly rdf: readonly [subject: string, relation: string, object: string, label: string][];
  readonly hal: number;
}

const program = new Command('npx tsx bench/paper/label-sheet.ts')
  .argument('<data>', 'a folder with human-judgements/chimera, webnlg-2017 and entity-gender')
  .option('--model <folder>', 'the model whose texts to print', 'models/webnlg-2017')
  .option('--peer <name>', "print that system's texts instead, without the people's labels: INLG-neural or INLG-naive")
  .option('--every <n>', 'take every nth entry', Number, 1)
  .option('--labels <file>', 'count these: { "12.3": "no-lex" }, where an unlisted fact is "yes"')
  .parse();
const [data] = program.args;
const { model, peer, every, labels } = program.opts();
const file = join(data, 'human-judgements', 'chimera', `${peer ?? 'INLG-neural'}.json`);
const entries = [...(await parseFile<Judged[]>(file, JSON.parse)).entries()].filter(([index]) => index % every === 0);

if (labels) {
  const ours = await parseFile<Record<string, string>>(labels, JSON.parse);
  const counts: Record<string, number> = {};
  for (const [index, { rdf }] of entries) {
    for (const [fact, [, , , theirs]] of rdf.entries()) {
      const label = ours[`${index}.${fact}`] ?? 'yes';
      const key = peer ? `people: ${theirs}, ours: ${label}` : label;
      counts[key] = (counts[key] ?? 0) + 1;
    }
  }
  console.log(counts);
} else {
  const generator = await createGenerator({ model, entities: (await readTestSet(data, 'test')).entities });
  for (const [index, { sen, rdf }] of entries) {
    const triples = rdf.map(([subject, relation, object], at) => ({
      subject,
      relation,
      object,
      source: { index: at },
    }));
    console.log(`${index}: ${peer ? sen : (await generator.generate(readNotation(triples))).text}`);
    for (const [fact, triple] of rdf.entries()) console.log(`  .${fact} ${triple.slice(0, 3).join(' | ')}`);
  }
}
