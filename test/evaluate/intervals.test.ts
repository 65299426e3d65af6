import { bleu, entityCoverage } from '../../src/evaluate';

const halfCovered = (count, options) =>
  entityCoverage(
    Array.from({ length: count }, (_, index) => (index % 2 ? 'Orvik is in Senn.' : 'Orvik.')),
    Array(count).fill([['Orvik', 'region', 'Senn']]),
    options,
  );

test('the interval of a proportion is the binomial one', () => {
  // 50 ± 1.96 × √(50 × 50 / 400)
  const { score, interval } = halfCovered(400, { resamples: 2000 });
  expect(score).toBe(50);
  expect(interval[0]).toBeCloseTo(45.1, 0);
  expect(interval[1]).toBeCloseTo(54.9, 0);
});

test('a seed fixes the interval, and is in the signature', () => {
  const run = (seed) => halfCovered(400, { resamples: 50, seed });
  expect(run(7)).toEqual(run(7));
  expect(run(7).interval).not.toEqual(run(8).interval);
  expect(run(7).signature).toBe('entity-coverage|match:loose|bs:50|seed:7|v:1');
});

test('resampling leaves the score as it is, and identical texts have no spread', () => {
  const corpus = [Array(5).fill('the mill is by the lake'), Array(5).fill('the mill is by the sea')];
  const { score, interval } = bleu(...corpus);
  expect(interval).toBeUndefined();
  expect(bleu(...corpus, { resamples: 20 })).toMatchObject({ score, interval: [score, score] });
});

test.each([{ resamples: -1 }, { resamples: 2.5 }, { seed: Number.NaN }])('refuses %p', (options) => {
  expect(() => halfCovered(2, options)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
});
