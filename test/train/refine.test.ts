import { readModelFiles } from '../../src/model/model';
import { loadEngine } from '../../src/nn/load-backend';
import { fit as learn } from '../../src/train/fit';
import { planContests, wordingContests } from '../../src/train/refine';
import { riskTask } from '../../src/train/risk';

jest.spyOn(console, 'warn').mockImplementation(() => {});

const example = {
  id: '1',
  facts: [
    ['Salt Road', 'author', 'Ada Voss'],
    ['Salt Road', 'publisher', 'Elm Press'],
    ['Salt Road', 'numberOfPages', 248],
  ],
  references: [{ text: 'Salt Road was written by Ada Voss, is published by Elm Press and has 248 pages.' }],
};

test.each([
  ['plans', planContests],
  ['wordings', wordingContests],
])('rival %s earn different gains', async (_, contestsOf) => {
  const contests = await contestsOf(await readModelFiles('models/general'), [example]);
  expect(new Set(contests.flat().map(([, gain]) => gain)).size).toBeGreaterThan(1);
});

test('a network learns to prefer the output with the best gain', async () => {
  const ops = await loadEngine('cpu');
  const table = {
    shapes: { scores: [3, 1] },
    train: [],
    lengthOf: () => 1,
    logLikelihoods: ({ weights }, groups) => ops.gather(weights.scores, groups.flat()),
  };
  const contests = [
    [
      [0, 1],
      [1, 3],
      [2, 0],
    ],
    [
      [2, 0],
      [0, 1],
    ],
  ];
  const task = riskTask('risk', table, contests, (output) => [output]);
  const schedule = { steps: 30, batch: 2, rate: 0.1, dropout: 0, seed: 1, initial: { scores: new Float32Array(3) } };
  const { scores } = (await learn(ops, task, schedule)).weights;
  expect([0, 1, 2].sort((a, b) => scores[b] - scores[a])).toEqual([1, 0, 2]);
});
