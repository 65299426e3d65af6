import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGenerator, loadModel } from '../../src';
import { train } from '../../src/train';
import { readCorpus } from '../../src/train/corpus';
import { loadTrainingData } from '../../src/train/data';

const scratch = mkdtempSync(join(tmpdir(), 'plantext-train-'));
afterAll(() => rmSync(scratch, { recursive: true }));
jest.spyOn(console, 'warn').mockImplementation(() => {});

const rows = ['Ka', 'Lo'].flatMap((name) => [
  {
    facts: [
      [name, 'home', 'Rim'],
      [name, 'craft', 'Tin'],
    ],
    text: `${name} works with Tin and hails from Rim.`,
  },
  { facts: [[name, 'pet', 'Zu']], text: `${name} looks after Zu.` },
]);
const data = join(scratch, 'data.jsonl');
writeFileSync(
  data,
  [...rows, { facts: [['Ka', 'pet', 'Zu']], text: 'Ka has a pet.' }].map((row) => JSON.stringify(row)).join('\n'),
);
const tiny = { data, dev: data, backend: 'cpu', width: 16, dropout: 0, augment: 0 };

test('a tiny model overfits, saves, reloads and gives the same output', async () => {
  const output = join(scratch, 'tiny');
  let report: unknown;
  await train({ ...tiny, output, steps: 150, plannerSteps: 20, onMatched: (matched) => (report = matched) });
  expect(report).toMatchObject({
    texts: 5,
    verified: 4,
    unmatched: [{ id: '5', problem: 'a name or value was not found' }],
  });
  for (const generator of [
    await createGenerator({ model: output }),
    await createGenerator({ model: output, backend: 'cpu' }),
  ]) {
    for (const { facts, text } of rows)
      expect(await generator.generate(facts)).toMatchObject({ text, sentences: [{ realizer: 'neural' }] });
  }
}, 300_000);

test('a frequent name is learnt with its article', async () => {
  const named = join(scratch, 'named.jsonl');
  const lines = ['Ka', 'Lo', 'Mi'].map((name) => ({
    facts: [
      [name, 'home', 'Rim'],
      [name, 'craft', `${name}ite`],
    ],
    text: `${name} hails from the Rim and works with ${name}ite.`,
  }));
  writeFileSync(named, lines.map((line) => JSON.stringify(line)).join('\n'));
  const output = join(scratch, 'named');
  await train({ ...tiny, data: named, dev: named, output, steps: 1, plannerSteps: 1, names: 3, refine: 1 });
  expect((await loadModel(output)).names).toEqual({ Rim: expect.objectContaining({ definite: true }) });
  const { text } = await (await createGenerator({ model: output })).generate([['Ox', 'home', 'Rim']]);
  expect(text).toMatch(/the Rim/i);
});

test('a run that is cut short resumes to the same weights', async () => {
  const short = { ...tiny, steps: 8, plannerSteps: 2, dropout: 0.1 };
  const checkpoints = join(scratch, 'checkpoints');
  const [whole, resumed] = [join(scratch, 'whole'), join(scratch, 'resumed')];
  await train({ ...short, output: whole });
  const stop = ({ task, step }) => {
    if (task === 'realizer' && step === 4) throw new Error('Stopped.');
  };
  await expect(train({ ...short, output: resumed, checkpoints, onProgress: stop })).rejects.toThrow('Stopped.');
  const steps = [];
  await train({ ...short, output: resumed, checkpoints, onProgress: ({ step }) => steps.push(step) });
  expect(steps).toEqual([5, 6, 7, 8]);
  expect(readFileSync(join(resumed, 'realizer.bin'))).toEqual(readFileSync(join(whole, 'realizer.bin')));
  await expect(train({ ...short, seed: 2, output: resumed, checkpoints })).rejects.toMatchObject({
    code: 'INVALID_OPTION',
  });
});

test.each([
  ['is missing', (folder) => rmSync(folder, { recursive: true }), 'MODEL_NOT_FOUND', /no model at/],
  [
    'has truncated weights',
    (folder) => truncateSync(join(folder, 'realizer.bin'), 100),
    'MODEL_DAMAGED',
    /realizer.bin has 100 bytes/,
  ],
  [
    'has a truncated lexicon',
    (folder) => truncateSync(join(folder, 'lexicon.json'), 100),
    'MODEL_DAMAGED',
    /lexicon.json is malformed/,
  ],
  [
    'lacks a file',
    (folder) => rmSync(join(folder, 'controller.bin')),
    'MODEL_DAMAGED',
    /controller.bin cannot be read/,
  ],
  [
    'has an empty manifest',
    (folder) => writeFileSync(join(folder, 'manifest.json'), '{"format":1}'),
    'MODEL_DAMAGED',
    /manifest.json is malformed/,
  ],
  [
    'is newer',
    (folder) => writeFileSync(join(folder, 'manifest.json'), '{"format":99}'),
    'FORMAT_TOO_NEW',
    /format 99/,
  ],
])('a model folder that %s', async (_, spoil, code, message) => {
  const model = mkdtempSync(join(scratch, 'model-'));
  cpSync('models/general', model, { recursive: true });
  spoil(model);
  await expect(createGenerator({ model })).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

describe('the corpus', () => {
  test('is well formed, and large enough', async () => {
    const { senses, examples } = await readCorpus('corpus');
    expect(new Set(senses.map(([, sense]) => sense)).size).toBeGreaterThanOrEqual(2500);
    expect(examples.length).toBeGreaterThanOrEqual(1500);
    expect(new Set(examples.map((example) => example.category)).size).toBeGreaterThanOrEqual(60);
  });

  test("has every name and value in its texts, and is the bundled model's lexicon", async () => {
    const { lexicon, train: training, dev } = await loadTrainingData('corpus');
    const incomplete = [...training.texts, ...dev.texts].filter(
      (text) => text.problem === 'a name or value was not found',
    );
    expect(incomplete.map((text) => text.example.id)).toEqual([]);
    expect((await loadModel()).lexicon).toEqual(lexicon);
  });
});
