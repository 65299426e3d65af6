import fc from 'fast-check';
import { Graph, LIMITS, planText } from '../../src';
import { facts } from '../support/arbitraries';

describe('identity', () => {
  test('a string is an entity when it is a subject or is listed, and otherwise a literal of its own', () => {
    const triples = [
      ['A', 'r', 'B'],
      ['B', 'r', 'x'],
      ['A', 's', 'x'],
      ['A', 't', 'y'],
      ['B', 't', 'y'],
    ];
    const { nodes } = Graph.from(triples, { entities: { y: {} } });
    expect(nodes.map((node) => [node.label, node.isEntity])).toEqual([
      ['A', true],
      ['B', true],
      ['x', false],
      ['x', false],
      ['y', true],
    ]);
  });

  test('two entities with one label stay two, in the text as well', async () => {
    const [one, two] = ['1', '2'].map((id) => ({ id, label: 'John Smith' }));
    const { text, mentions } = await planText([
      [one, 'birthPlace', 'Leeds'],
      [two, 'birthPlace', 'York'],
    ]);
    expect(text).toBe('John Smith was born in Leeds. Another John Smith was born in York.');
    expect(mentions.filter((mention) => mention.form === 'name').map((mention) => mention.entity)).toEqual(['1', '2']);
  });

  test('a repeated fact is one edge, and its sentence lists every index', async () => {
    const { text, sentences } = await planText([
      ['A', 'colour', 'red'],
      ['A', 'colour', 'red'],
    ]);
    expect(text.match(/red/g)).toHaveLength(1);
    expect(sentences.map((sentence) => sentence.facts)).toEqual([[0, 1]]);
  });

  test('facts that differ only in unit or tense are not repeats', () => {
    const weight = (unit) => ['A', 'weight', { value: '5', unit }];
    const married = (ended) => ({ subject: 'A', relation: 'spouse', object: 'B', ended });
    expect(Graph.from([weight('kg'), weight('lb'), married(true), married(false)]).edges).toHaveLength(4);
  });

  test('every input fact belongs to exactly one edge', () => {
    fc.assert(
      fc.property(facts, (triples) => {
        expect(
          Graph.from(triples)
            .edges.flatMap((edge) => edge.facts)
            .sort((a, b) => a - b),
        ).toEqual([...triples.keys()]);
      }),
    );
  });
});

describe('bad input', () => {
  test.each([
    [[['a', 'b']], /index 0 is not a fact/],
    [[['a', 'b', 'c'], null], /index 1 is not a fact/],
    [[[' ', 'b', 'c']], /empty subject/],
    [[['a', '', 'c']], /empty relation/],
    [[['a', 5, 'c']], /relation that is not a string/],
    [[['a', 'b', Number.NaN]], /NaN as its object/],
    [[['a', 'b', undefined]], /undefined as its object/],
    [[['a', 'b', new Date('never')]], /Invalid Date as its object/],
    [[['a', 'b', { name: 'c' }]], /a bare object as its object/],
  ])('%j', async (input, message) => {
    await expect(planText(input)).rejects.toMatchObject({
      code: 'INVALID_FACT',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['facts', () => new Array(LIMITS.facts + 1).fill(['a', 'b', 'c'])],
    ['a value', () => [['a', 'b', 'c'.repeat(LIMITS.valueLength + 1)]]],
    ['a relation', () => [['a', 'b'.repeat(LIMITS.relationLength + 1), 'c']]],
    ['all the text', () => new Array(101).fill(['a', 'b', 'c'.repeat(LIMITS.valueLength)])],
  ])('the limit on %s', async (_, input) => {
    await expect(planText(input())).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test.each([
    [{ sed: 1 }, /unknown key "sed"/],
    [{ seed: 0.5 }, /options.seed must be a whole number/],
    [{ entities: { a: { gender: 'f' } } }, /options.entities\["a"\].gender must be one of/],
    [{ relations: { b: '{subject} is' } }, /must have \{subject\} and \{object\}/],
    [{ backend: 'cuda' }, /no back end "cuda"/],
  ])('the options %j', async (options, message) => {
    await expect(planText([['a', 'b', 'c']], options)).rejects.toMatchObject({
      code: 'INVALID_OPTION',
      message: expect.stringMatching(message),
    });
  });

  test('no facts give the empty text', async () => {
    expect(await planText([])).toMatchObject({ text: '', sentences: [], mentions: [] });
  });
});
