import fc from 'fast-check';
import { bleu, chrf } from '../../src/evaluate';
import { CASES } from './sacrebleu-cases';

describe.each(CASES)('agrees with sacreBLEU on $name', ({ outputs, references, ...expected }) => {
  test('BLEU', () => {
    const score = (options) => bleu(outputs, references, options).score;
    expect(score({ tokenizer: '13a' })).toBeCloseTo(expected.bleu.mixed, 3);
    expect(score({ tokenizer: '13a', lowercase: true })).toBeCloseTo(expected.bleu.lower, 3);
    expect(score({ tokenizer: 'none' })).toBeCloseTo(expected.bleu.untokenized, 3);
  });

  test('chrF++', () => {
    expect(chrf(outputs, references).score).toBeCloseTo(expected.chrf.mixed, 3);
    expect(chrf(outputs, references, { lowercase: true }).score).toBeCloseTo(expected.chrf.lower, 3);
  });
});

test('by default, BLEU ignores case, accents, other non-ASCII characters and spaces around punctuation', () => {
  const { score, signature } = bleu(["Café Ünal's 2.5 km—long pier."], [["cafe unal ' s 2 . 5 kmlong pier ."]]);
  expect(score).toBeCloseTo(100);
  expect(signature).toBe('bleu|refs:1|case:lc|tok:webnlg|smooth:exp|v:1');
});

const sentence = fc.array(fc.constantFrom('a', 'mill', 'by', 'the', 'lake', ','), { minLength: 4 });
const text = sentence.map((words) => words.join(' '));
const corpus = fc.array(fc.tuple(text, fc.array(text, { minLength: 1, maxLength: 3 })), { minLength: 1 });

describe.each([bleu, chrf])('%p', (metric) => {
  const scoreOf = (pairs, options = {}) =>
    metric(
      pairs.map(([output]) => output),
      pairs.map(([, references]) => references),
      options,
    );

  test('is 100 when each output is one of its references', () => {
    fc.assert(
      fc.property(corpus, (pairs) => {
        expect(scoreOf(pairs.map(([output, others]) => [output, [...others, output]])).score).toBeCloseTo(100);
      }),
    );
  });

  test('does not depend on the order of the texts', () => {
    fc.assert(fc.property(corpus, (pairs) => scoreOf(pairs).score === scoreOf(pairs.toReversed()).score));
  });

  test('is between 0 and 100 for any strings', () => {
    const any = fc.string({ unit: 'binary' });
    fc.assert(
      fc.property(any, any, (output, reference) => {
        const { score } = metric([output], [reference]);
        return score >= 0 && score <= 100 + 1e-9;
      }),
    );
  });

  test('signs a varying number of references', () => {
    expect(metric(['a', 'b'], [['a', 'c'], 'b']).signature).toContain('|refs:var|');
  });

  test.each([
    [['a', 'b'], ['a'], 'The outputs number 2 and the references 1'],
    [[], [], 'no outputs'],
    [['a'], [[]], 'references at index 0'],
    [['a', null], ['a', 'b'], 'output at index 1'],
    ['a', 'a', 'must be arrays'],
  ])('refuses %j against %j', (outputs, references, message) => {
    expect(() => metric(outputs, references)).toThrow(
      expect.objectContaining({ code: 'INVALID_INPUT', message: expect.stringContaining(message) }),
    );
  });
});

test('an unknown tokeniser is told the known ones', () => {
  expect(() => bleu(['a'], ['a'], { tokenizer: 'intl' })).toThrow('webnlg, 13a, none');
});
