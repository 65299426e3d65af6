// Writes the sheets that docs/results.md's readings are made from, with their keys apart.
// Usage: tsx bench/quality/readings.ts DATA OUT dev|test [SAMPLE]
// Each SAMPLE, counted from 0, takes 150 other WebNLG entries.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createGenerator, type Description, type FactInput, GrammarRealizer } from '../../src';
import { termText } from '../../src/graph/facts';
import { seededRandom, shuffled } from '../../src/random';
import { readExamples } from '../../src/read/examples';

const [data, out, split, sample = '0'] = process.argv.slice(2);
const random = seededRandom(1);
const lines = (file: string): string[] => readFileSync(`${data}/${file}`, 'utf8').replace(/\n$/, '').split('\n');
const isTest = split === 'test';

const entries = (await readExamples(`${data}/webnlg-2020/${split}`)).map((entry, index) => ({ ...entry, index }));
const types = isTest
  ? JSON.parse(readFileSync(`${data}/webnlg-2020/test/rdf-to-text-generation-test-instance-types.json`, 'utf8'))
  : {};
const unseen = shuffled(
  entries.filter(({ id }) => !isTest || types[id] === 'type3'),
  random,
).slice(150 * Number(sample), 150 * (Number(sample) + 1));
const wild: FactInput[][] = lines(`wild/${split}.jsonl`).map((line) => JSON.parse(line).triples);
const inputs = [...wild, ...unseen.map((entry) => entry.facts)];

const generator = await createGenerator();
const ours = await Promise.all(inputs.map((facts) => generator.generate(facts)));
const grammar = await Promise.all(
  inputs.map((facts) => generator.generate(facts, { realizer: new GrammarRealizer() })),
);

const factsOf = ({ facts }: Description): string =>
  facts
    .map(
      ({ subject, relation, object }) =>
        `  ${termText(subject)} | ${relation} | ${termText(object)}${typeof object === 'object' && 'unit' in object ? ` (${object.unit})` : ''}`,
    )
    .join('\n');
const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

mkdirSync(out, { recursive: true });
writeFileSync(
  `${out}/facts.txt`,
  ours.map((one, index) => `#${index}\n${factsOf(one)}\n> ${oneLine(one.text)}\n`).join('\n'),
);

/** A shuffled sheet of pairs in random order, without the pairs that are equal. */
function compare(name: string, pairs: readonly (readonly [Description, string])[]): void {
  const items = shuffled(
    pairs.filter(([one, other]) => one.text !== other),
    random,
  ).map(([one, other]) => ({ one, other, oursFirst: random() < 0.5 }));
  const sheet = items.map(({ one, other, oursFirst }, index) => {
    const [a, b] = oursFirst ? [one.text, other] : [other, one.text];
    return `#${index}\n${factsOf(one)}\nA: ${oneLine(a)}\nB: ${oneLine(b)}\n`;
  });
  writeFileSync(`${out}/${name}.txt`, sheet.join('\n'));
  writeFileSync(
    `${out}/${name}.key.json`,
    JSON.stringify({ equal: pairs.length - items.length, ours: items.map((item) => (item.oursFirst ? 'A' : 'B')) }),
  );
}

compare(
  'grammar',
  ours.map((one, index) => [one, grammar[index].text]),
);
for (const peer of isTest ? ['Amazon_AI', 'RALI'] : []) {
  const outputs = lines(`peer-outputs/webnlg-2020/${peer}.txt`);
  compare(
    peer,
    unseen.map(({ index }, at) => [ours[wild.length + at], outputs[index]]),
  );
}

const sentences = ours.flatMap((one) => one.sentences);
const neural = sentences.filter((sentence) => sentence.realizer === 'neural').length;
console.log(
  `${ours.length} texts, ${ours.flatMap((one) => one.facts).length} facts, ${sentences.length} sentences, ${neural} neural`,
);
