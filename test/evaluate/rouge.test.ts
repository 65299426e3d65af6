import fc from 'fast-check';
import { rouge } from '../../src/evaluate';

const reference = 'Storms closed the harbour on Friday.\nTwo ferries were delayed, and crews waited.';
const output = 'Crews are waiting as two ferries face delays.\nThe storm closed the harbour.';

test.each([
  [true, { rouge1: 69.2308, rouge2: 33.3333, rougeL: 30.7692, rougeLsum: 53.8462 }],
  [false, { rouge1: 46.1538, rouge2: 25, rougeL: 23.0769, rougeLsum: 38.4615 }],
])("agrees with Google's rouge-score when stem is %p", (stem, expected) => {
  const scores = rouge([output], [reference], { stem });
  for (const [name, f1] of Object.entries(expected)) expect(scores[name].score).toBeCloseTo(f1, 3);
});

test('precision is over the output and recall over the reference', () => {
  expect(rouge(['the mill'], ['the old mill by the big blue lake']).rouge1).toEqual({
    precision: 100,
    recall: 25,
    score: 40,
    signature: 'rouge1|refs:1|case:lc|stem:porter|v:1',
  });
});

test('a corpus scores the mean of its texts, each against its best reference', () => {
  const { rouge1 } = rouge(['red boat', ''], [['green hill', 'red boat'], 'a long and empty road']);
  expect(rouge1).toMatchObject({ precision: 50, recall: 50, score: 50 });
});

test('summary-level L uses each word of the output once', () => {
  expect(rouge(['red boat'], ['red boat\nred boat']).rougeLsum).toMatchObject({ precision: 100, recall: 50 });
});

test('Windows line ends and blank lines change nothing', () => {
  expect(rouge([output.replace('\n', '\r\n\r\n')], [reference])).toEqual(rouge([output], [reference]));
});

test('swapping the texts swaps precision and recall, and no subsequence beats the unigrams', () => {
  const text = fc.array(fc.constantFrom('a', 'mill', 'mills', 'lake', '\n')).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (first, second) => {
      const [forward, backward] = [rouge([first], [second]), rouge([second], [first])];
      for (const name of ['rouge1', 'rouge2', 'rougeL']) expect(forward[name].precision).toBe(backward[name].recall);
      expect(Math.max(forward.rougeL.score, forward.rougeLsum.score)).toBeLessThanOrEqual(forward.rouge1.score);
    }),
  );
});

test('refuses a text too long to align', () => {
  expect(() => rouge(['word '.repeat(5001)], ['word'])).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
});
