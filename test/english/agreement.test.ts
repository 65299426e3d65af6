import { parseTokens, printTokens } from '../../src';
import { agree } from '../../src/surface/agree';
import { frameFor } from '../support/frames';

const lexicon = { ingredient: [{ subject: 'thing', object: 'any', wordings: ['{o} are ingredients in {s}'] }] };

test.each([
  ['Rice', '{0} is an ingredient in {1}'],
  ['Capers', '{0} are ingredients in {1}'],
])('a wording that was learnt in the plural agrees with %s', (name, sentence) => {
  const frame = frameFor([['Zed', 'ingredient', name]], { lexicon, entities: { [name]: {} } }, name);
  expect(printTokens(agree(parseTokens('{0} are ingredients in {1}'), frame))).toBe(sentence);
});

test('a slot between an article and a list is no noun', () => {
  const frame = frameFor([
    ['Zed', 'type', 'film'],
    ['Zed', 'starring', 'Al'],
  ]);
  const slots = frame.slots.with(2, { ...frame.slots[2], number: 'list' });
  const tokens = parseTokens('{0} is a {1} now starring {2}');
  expect(printTokens(agree(tokens, { ...frame, slots }))).toMatch(/^\{0\} is /);
});
