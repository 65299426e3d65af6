import { loadModel } from '../../src/bert/load';
import { scoreCandidates } from '../../src/bert/score';
import { bertLogits } from '../../src/nn/bert';
import { choice, near } from '../bert/choice';
// Written by bench/judge/bert_reference.py.
import reference from './fixtures/bert-reference.json';

let model: Awaited<ReturnType<typeof loadModel>>;
beforeAll(async () => {
  model = await loadModel({});
}, 1_800_000);

const scores = (parts) => scoreCandidates(model.bert, model.pieces, choice(parts));

describe.each(reference.cases)("as in Python's transformers: $before", (expected) => {
  test('tokens', () => {
    expect(model.pieces.encode(expected.before)).toEqual(expected.tokens);
  });

  test('logits', () => {
    const { start, mask, end, encode } = model.pieces;
    const tokens = [start, ...expected.tokens, mask, ...encode(expected.after), end];
    const [logits] = bertLogits(model.bert, tokens, [tokens.indexOf(mask)]);
    expect(Object.keys(expected.logits).map((token) => logits[token])).toEqual(near(Object.values(expected.logits), 3));
  });

  test('scores', () => {
    expect(scores(expected)).toEqual(near(expected.scores, 3));
  });
});

test.each([
  ['she', 'Grace Hopper was a mathematician. ', ' studied at Yale.', ['Grace Hopper', 'she', 'Hopper']],
  [
    'the museum',
    'The Tide Museum is in Cork, whose mayor is Ann Voss. ',
    ' opened in 1990.',
    ['the Tide Museum', 'the museum'],
  ],
  ['Peru', 'Peru has 34 million people. The capital of ', ' is Lima.', ['Peru', 'it']],
])('prefers "%s" after "%s"', (best, before, after, candidates) => {
  const ranked = scores({ before, after, candidates });
  expect(candidates[ranked.indexOf(Math.max(...ranked))]).toBe(best);
});
