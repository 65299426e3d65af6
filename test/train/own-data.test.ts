import { readFileSync } from 'node:fs';
import { loadModel, planText } from '../../src';
import { train } from '../../src/train';
import { loadTrainingData } from '../../src/train/data';
import { plantext, scratchFiles } from '../cli/support';

const file = scratchFiles();
jest.spyOn(console, 'warn').mockImplementation(() => {});

const jsonLines = (rows) => file('data.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
const twice = (rowOf) => ['Ka', 'Lo'].flatMap(rowOf);
const QUICK = ['--backend', 'cpu', '--steps', '1', '--planner-steps', '1', '--batch', '2', '--augment', '0'];

test("a fact told in other words does not become part of another's wording", async () => {
  const data = jsonLines(
    twice((name) => [
      { facts: { name, venue: 'pub' }, text: `${name} is a pub.` },
      { facts: { name, venue: 'pub', cost: 'low' }, text: `${name} is a cheap pub.` },
    ]),
  );
  expect((await loadTrainingData(data)).lexicon.venue[0].wordings).toEqual(['{s} is a {o}']);
});

test("a flag's phrases are learnt from texts that agree with its value", async () => {
  const data = jsonLines(
    twice((name) => [
      { facts: { name, dogFriendly: true }, text: [`${name} is dog-friendly.`, `${name} has no dog friendly.`] },
      { facts: { name, dogFriendly: false }, text: `${name} is not dog friendly.` },
    ]),
  );
  const { lexicon, train: training } = await loadTrainingData(data);
  expect(Object.values(lexicon)).toMatchObject([[{ wordings: ['is dog friendly', 'is not dog friendly'] }]]);
  expect(training.texts.map(({ problem }) => problem === undefined)).toEqual([true, false, true, true, false, true]);
});

test('examples with the same facts are held out together', async () => {
  const rows = Array.from({ length: 32 }, (_, row) => ({
    facts: [['Ka', 'age', row % 16]],
    text: `Ka is ${row % 16}.`,
  }));
  expect((await loadTrainingData(jsonLines(rows))).dev.examples.map(({ id }) => id)).toEqual(['16', '32']);
});

test('training from a model learns a wording, keeps its others, and lists what it could not match', async () => {
  const data = jsonLines([
    ...twice((name) => ({ facts: [[name, 'mooring_ref', 'Rim']], text: `${name} is moored at Rim.` })),
    { id: 'odd', facts: [['Mi', 'mooring_ref', 'Rim']], text: 'Mi is moored here.' },
  ]);
  const [model, unmatched] = [file('model'), file('unmatched.jsonl')];
  const { code, stderr } = await plantext([
    'train',
    data,
    '--from',
    'models/general',
    '-o',
    model,
    '--unmatched',
    unmatched,
    ...QUICK,
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('odd: Mi is moored here. (not found: Rim)')]);
  expect(JSON.parse(readFileSync(unmatched, 'utf8'))).toMatchObject({ id: 'odd', missing: ['Rim'] });
  expect((await planText([['Nu', 'mooring_ref', 'Tor']], { model })).text).toBe('Nu is moored at Tor.');
  const known = [['Nu', 'birthPlace', 'Tor']];
  expect((await planText(known, { model })).text).toBe((await planText(known)).text);
  expect((await loadModel(model)).card.licence).toContain((await loadModel()).card.licence);
});

test('a model trained without typing knows no traits', async () => {
  const data = jsonLines(
    twice((name) => ({
      facts: [
        [name, 'pet', 'Zu'],
        [name, 'home', 'Rim'],
      ],
      text: `${name} keeps Zu and lives in Rim.`,
    })),
  );
  expect((await plantext(['train', data, '-o', file(), '--no-typing', '--width', '8', ...QUICK])).code).toBe(0);
  expect(JSON.parse(readFileSync(file('vocabulary.json'), 'utf8'))).toMatchObject({
    traits: ['<unknown>'],
    details: ['<unknown>'],
  });
});

test.each([
  [{ steps: 0 }, 'Ka has Zu.', 'INVALID_OPTION'],
  [{ from: 'models/general', width: 64 }, 'Ka has Zu.', 'INVALID_OPTION'],
  [{}, 'Nothing here.', 'NO_TRAINING_DATA'],
  [{ output: 'package.json/model' }, 'The pet of Ka is Zu.', 'UNWRITABLE_FILE'],
])('%j with "%s" is refused before any training', async (options, text, code) => {
  const data = jsonLines([{ facts: [['Ka', 'pet', 'Zu']], text }]);
  await expect(train({ data, output: file('model'), backend: 'cpu', ...options })).rejects.toMatchObject({ code });
});

test('plan --pairs prints each sentence with its plan, except where a fact was not found', async () => {
  const data = jsonLines([
    {
      facts: [
        ['Ka', 'homeTown', 'Rim'],
        ['Ka', 'pet', 'Zu'],
      ],
      text: 'Ka lives in Rim. Her pet is Zu.',
    },
    {
      facts: [
        ['Lo', 'homeTown', 'Rim'],
        ['Lo', 'pet', 'Zu'],
      ],
      text: 'Lo lives in Rim with a cat.',
    },
  ]);
  const { code, lines } = await plantext(['plan', '--pairs', data]);
  expect([code, lines.map((line) => JSON.parse(line))]).toMatchObject([
    0,
    [
      { id: '1', source: '{0} > home town [ {1} ]', target: '{0} lives in {1}.', text: 'Ka lives in Rim.' },
      { id: '1', plan: 'Ka > pet [ Zu ]', target: "{0}'s pet is {1}.", text: "Ka's pet is Zu." },
    ],
  ]);
});
