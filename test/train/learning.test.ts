import { learnLexicon } from '../../src/train/learn-lexicon';
import { learnNames } from '../../src/train/learn-names';
import { sharedLexicon } from '../../src/train/new-domain';
import { separatorsOf, trainingTexts } from '../../src/train/texts';

/** Texts for one relation, from rows of object and sentence. */
const textsFor = (relation, rows, subject = 'Ka') =>
  trainingTexts(
    rows.map(([object, text], id) => ({
      id: String(id),
      facts: [[subject, relation, object]],
      references: [{ text: text.replace('*', object) }],
    })),
    {},
  );
const each = (objects, text) => objects.split(' ').map((object) => [object, text]);
const wordings = (relation, rows) => learnLexicon(textsFor(relation, rows))[relation][0].wordings;
const usual = each('Al Bo Cy Di Ed', 'Ka is advised by *.');

test.each([
  ['suits one object', each('Al Al', 'Ka is taught by *.')],
  ['reverses the label', each('Al Bo', 'Ka is the advisor of *.')],
  ['lacks its auxiliary', each('Al Bo', 'Ka advised by *.')],
  ['disagrees', each('Al Bo', 'The advisors of Ka is *.')],
])('a wording that %s is not learnt', (_, slips) => {
  expect(wordings('advisor', [...usual, ...slips])).toEqual(['{s} is advised by {o}']);
});

test("a rare wording that is another relation's is not learnt", () => {
  const many = (text) => Array.from({ length: 9 }, () => each('Al Bo Cy Di Ed', text)).flat();
  const texts = [
    ...textsFor('origin', [...many('Ka hails from *.'), ...each('Al Bo', 'Ka died in *.')]),
    ...textsFor('end', many('Ka died in *.')),
  ];
  expect(learnLexicon(texts).origin[0].wordings).toEqual(['{s} hails from {o}']);
});

test('a label that most writers read backwards is learnt so', () => {
  expect(wordings('member', each('Al Bo', 'Ka is a member of *.'))).toEqual(['{s} is a member of {o}']);
});

test('a plural verb is learnt in the singular, and its name as plural', () => {
  const texts = textsFor('league', each('Al Bo', 'Roma play in *.'), 'Roma');
  expect(learnLexicon(texts).league[0].wordings).toEqual(['{s} plays in {o}']);
  expect(learnNames(texts, 2).Roma).toMatchObject({ plural: true });
});

test.each([
  ['Ka has a population of 120000.', 7],
  ['Ka has a population of 120,000.', 5],
])('separators are learnt from "%s"', (text, expected) => {
  expect(separatorsOf(textsFor('population', [['120000', text]]))).toBe(expected);
});

test('a new domain is rehearsed without the relations that only one category has', () => {
  const examples = [
    {
      category: 'books',
      facts: [
        ['A', 'author', 'B'],
        ['A', 'country', 'C'],
      ],
    },
    { category: 'dishes', facts: [['D', 'country', 'C']] },
  ];
  expect(Object.keys(sharedLexicon({ author: [], country: [], given: [] }, examples))).toEqual(['country', 'given']);
});

test.each([
  ['a unit of its own', 'elevation', ['5', '7'], 'Ka lies * metres above sea level.', '{s} lies {o} above sea level'],
  ['"is lead by"', 'leader', ['Al', 'Bo'], 'Ka is lead by *.', '{s} is led by {o}'],
])('a sentence with %s is tidied before it is learnt', (_, relation, objects, text, wording) => {
  expect(wordings(relation, each(objects.join(' '), text))).toEqual([wording]);
});
