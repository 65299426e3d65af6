import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { addEvaluateCommand } from '../../src/cli/evaluate';
import { readExamples } from '../../src/read/examples';

// A model with no weights, so that the texts and their scores are known: the real generator, on the grammar alone.
jest.mock('../../src/model/model', () => ({
  loadModel: async () => ({
    lexicon: {},
    planner: async () => new (require('../../src/plan/truncated-dfs').TruncatedDfsPlanner)(undefined, 1),
    realizer: async () => new (require('../../src/realize/grammar-realizer').GrammarRealizer)(),
  }),
}));

const folder = mkdtempSync(join(tmpdir(), 'plantext-evaluate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function evaluate(...args) {
  let printed = '';
  const program = new Command().exitOverride();
  program.configureOutput({ writeOut: (text) => (printed += text), writeErr: () => {} });
  addEvaluateCommand(program);
  await program.parseAsync(['evaluate', ...args], { from: 'user' });
  return args.includes('--json') ? JSON.parse(printed) : printed;
}

const entry = (id, category, triple, text) =>
  `<entry eid="${id}" category="${category}"><modifiedtripleset><mtriple>${triple}</mtriple></modifiedtripleset><lex>${text}</lex></entry>`;
const AIRPORT = entry('Id1', 'Airport', 'Orvik_Airport | cityServed | Senn', 'Orvik Airport serves the city of Senn.');
const ARTIST = entry('Id2', 'Artist', 'Zoë_Roos | genre | Polka', 'Zoë Roos plays a lot of polka.');
const xml = (...entries) => `<benchmark><entries>${entries.join('')}</entries></benchmark>`;
const data = file('data.xml', xml(AIRPORT, ARTIST));
const OUTPUTS = 'Orvik Airport serves the city of Senn.\nZoë sings\n';
const outputs = file('outputs.txt', OUTPUTS);

describe('a file of outputs', () => {
  test('is scored whole, and by seen and unseen categories', async () => {
    const { texts, scores } = await evaluate(data, '--outputs', outputs, '--json');
    expect(texts).toEqual({ all: 2, seen: 1, unseen: 1 });
    expect(Object.keys(scores)).toEqual(['bleu', 'chrf', 'entityCoverage']);
    expect(scores.bleu).toMatchObject({ seen: { score: 100 }, unseen: { score: 0 }, all: { interval: [0, 100] } });
    expect(scores.entityCoverage).toMatchObject({ all: { score: 50 }, seen: { score: 100 }, unseen: { score: 0 } });
  });

  test('gives a table with signatures', async () => {
    const printed = await evaluate(data, '--outputs', outputs);
    expect(printed).toMatch(/^Every entity, loose % +50\.0 \(0\.0–100\.0\) +100\.0 \(100\.0–100\.0\) +0\.0 /m);
    expect(printed).toContain('\nbleu|refs:1|case:lc|tok:webnlg|smooth:exp|bs:1000|seed:1|v:1\n');
  });

  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${OUTPUTS.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${OUTPUTS}`, 'utf16le')],
    ['no last line end', OUTPUTS.trimEnd()],
    ['blank lines at the end', `${OUTPUTS}\n \n`],
  ])('may have %s', async (_, content) => {
    expect(await evaluate(data, '--outputs', file('saved.txt', content))).toBe(
      await evaluate(data, '--outputs', outputs),
    );
  });

  test('keeps an empty line in its place', async () => {
    const { scores } = await evaluate(data, '--outputs', file('gap.txt', '\nZoë Roos plays a lot of polka.'), '--json');
    expect(scores.bleu).toMatchObject({ seen: { score: 0 }, unseen: { score: 100 } });
  });

  test('has a line for an example with no reference, which is counted and not scored', async () => {
    const gapped = file('gapped.xml', xml(entry('Id9', '', 'a | b | c', ''), AIRPORT, ARTIST));
    const args = [gapped, '--outputs', file('three.txt', `A.\n${OUTPUTS}`)];
    const whole = await evaluate(data, '--outputs', outputs, '--json');
    expect(await evaluate(...args, '--json')).toEqual({ ...whole, unscored: 1 });
    expect(await evaluate(...args)).toContain('Not scored, for want of a reference: 1');
  });

  test('takes its splits from a file', async () => {
    const splits = file('types.json', '{ "Id1": "type3", "Id2": "mine" }');
    const { texts, scores } = await evaluate(data, '--outputs', outputs, '--splits', splits, '--json');
    expect(texts).toEqual({ all: 2, mine: 1, 'unseen-categories': 1 });
    expect(scores.bleu['unseen-categories'].score).toBe(100);
  });

  test('has no splits when the data is not WebNLG', async () => {
    const line = '{"category": "mills", "facts": [["Orvik", "region", "Senn"]], "text": "Orvik is in Senn."}\n';
    expect((await evaluate(file('own.jsonl', line + line), '--outputs', outputs, '--json')).texts).toEqual({ all: 2 });
  });
});

describe('a model', () => {
  const facts = [
    ['Ada Roos', 'birthPlace', 'Orvik'],
    ['Ada Roos', 'salary', 125000],
  ];
  const people = file('people.jsonl', JSON.stringify({ facts, text: 'Ada Roos, born in Orvik, earns 125,000.' }));
  const entities = file('entities.json', '{ "Ada Roos": { "label": "Ada Lind Roos" } }');
  const saved = join(folder, 'texts.txt');

  test('is scored as its saved texts are, and on its own account too', async () => {
    const { scores } = await evaluate(people, '--entities', entities, '--save', saved, '--json');
    expect(readFileSync(saved, 'utf8')).toMatch(/^[^\n]*Ada Lind Roos[^\n]*\n$/);
    expect(scores).toMatchObject((await evaluate(people, '--outputs', saved, '--json')).scores);
    const names = ['mentionCoverage', 'shortenedMentions', 'neuralSentences', 'grammarSentences'];
    expect(names.map((name) => scores[name].all.score)).toEqual([100, 100, 0, 100]);
  });

  test('shortens no name with --names-only', async () => {
    expect(await evaluate(people, '--entities', entities, '--names-only')).toMatch(/^Later names shortened % +0\.0 /m);
  });

  test('names a file that it cannot save to', async () => {
    await expect(evaluate(people, '--save', join(folder, 'absent/texts.txt'))).rejects.toThrow(/Cannot write .*absent/);
  });
});

test.each([
  [[data, '--outputs', file('short.txt', 'One.\n')], /short\.txt: The lines number 1 and the examples 2/],
  [[data, '--outputs', file('latin.txt', Buffer.from(OUTPUTS, 'latin1'))], /latin\.txt: .*Save it as UTF-8\.$/],
  [[data, '--outputs', join(folder, 'absent.txt')], /Cannot read .*absent\.txt: no such file/],
  [[data, '--outputs', outputs, '--model', 'mine'], /cannot be used with/],
  [[data, '--splits', file('part.json', '{ "Id1": "seen" }')], /part\.json: Example "Id2" has no split/],
  [[file('bare.xml', xml(entry('Id9', '', 'a | b | c', '')))], /bare\.xml: No example has a text/],
  [[data, '--save', data], /is one of the inputs/],
])('refusal %#', async (args, message) => {
  await expect(evaluate(...args)).rejects.toThrow(message);
  expect(readFileSync(data, 'utf8')).toBe(xml(AIRPORT, ARTIST));
});

describe('readExamples', () => {
  test("reads a folder's data files in the order of their paths", async () => {
    file('set/2/b.xml', xml(ARTIST));
    file('set/1/a.xml', xml(AIRPORT));
    file('set/1/._a.xml', 'not XML');
    file('set/README.md', 'Notes');
    expect((await readExamples(join(folder, 'set'))).map(({ id }) => id)).toEqual(['Id1', 'Id2']);
  });

  test('reads JSON Lines, keeping every digit', async () => {
    const lines = [
      '{"facts": [["Pump", "serial", 12345678901234567890]], "text": " One. "}',
      '',
      '{"id": "b", "facts": [{"subject": "Pump", "relation": "mass", "object": 5}], "text": ["Two.", "Three."]}',
    ];
    expect(await readExamples(file('lines.jsonl', lines.join('\r\n')))).toEqual([
      { id: '1', facts: [['Pump', 'serial', '12345678901234567890']], references: [{ text: 'One.' }] },
      {
        id: 'b',
        facts: [{ subject: 'Pump', relation: 'mass', object: 5 }],
        references: [{ text: 'Two.' }, { text: 'Three.' }],
      },
    ]);
  });

  test.each([
    ['\n{"facts": [["a", "b", "c"]]}', /bad\.jsonl: Line 2: Each line must be/],
    ['{"facts": [["a", "", "c"]], "text": "A."}', /bad\.jsonl: Line 1: .*empty relation/],
    ['{"facts": [], "text": "A."}', /bad\.jsonl: Line 1: "facts" is empty/],
    ['{"facts": [', /bad\.jsonl: Line 1: The JSON is malformed/],
    ['\n', /bad\.jsonl has no examples/],
  ])('refuses %j', async (content, message) => {
    await expect(readExamples(file('bad.jsonl', content))).rejects.toThrow(message);
  });
});
