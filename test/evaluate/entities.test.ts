import { entityCoverage, entityOrder, mentionCoverage, realizerShare, shortenedMentions } from '../../src/evaluate';

test.each([
  ['Ada Roos', 'Roos built the mill.', 100],
  ['Ada Roos', 'She built the mill.', 0],
  ['Ada Roos', 'Adam Roosevelt built the mill.', 0],
  ['Zoë Ünal', 'ZOE built the mill.', 100],
  ['Москва', 'The mill is in Москва.', 100],
  ['Москва', 'The mill is there.', 0],
  [{ id: 'Q1', label: 'Orvik' }, 'The mill is in Orvik.', 100],
  [1250000, 'The mill cost 1,250,000.', 100],
  [1250000, 'The mill cost 250,000.', 0],
  [new Date('1887-03-31'), 'The mill opened on March 31, 1887.', 100],
  [false, 'The mill is not open.', 100],
])('the coverage of %j in %j is %d', (object, output, expected) => {
  expect(entityCoverage([output], [[['mill', 'relation', object]]]).score).toBe(expected);
});

test('coverage counts whole texts, and subjects too', () => {
  const facts = [['Orvik', 'region', 'Senn']];
  expect(entityCoverage(['Orvik is in Senn.', 'It is in Senn.', '', 'Orvik.'], Array(4).fill(facts)).score).toBe(25);
});

test.each([
  [['Orvik', 'Senn'], 'Orvik is in Senn.', 100],
  [['Orvik', 'Senn'], 'Senn holds Orvik.', 0],
  [['Orvik', 'Senn', 'Orvik'], 'Orvik is in Senn, and Orvik is old.', 100],
  [['Orvik Airport', 'Senn', 'Orvik'], 'Orvik Airport, in Senn, serves Orvik.', 100],
  [['Orvik', 'Orvik Airport'], 'Orvik Airport serves Orvik.', 0],
  [['Ada Roos', 'Senn', 'Carl Roos'], 'Ada Roos lives in Senn with Mr Roos.', 100],
])('the order %j in %j scores %d', (order, output, expected) => {
  expect(entityOrder([output], [order]).score).toBe(expected);
});

test('order leaves out the texts that miss an entity', () => {
  const outputs = ['Orvik is in Senn.', 'Senn holds Orvik.', 'Orvik is old.'];
  expect(entityOrder(outputs, Array(3).fill(['Orvik', 'Senn'])).score).toBe(50);
});

describe("a generator's own account", () => {
  const ada = { id: 'p1', label: 'Ada Roos' };
  const facts = [
    { subject: ada, relation: 'birthPlace', object: { id: 'Orvik' } },
    { subject: ada, relation: 'motto', object: 'grind on' },
  ];
  const described = (mentions, realizers = []) => ({
    facts,
    mentions: mentions.split(', ').map((mention) => ({ entity: mention.split(':')[0], form: mention.split(':')[1] })),
    sentences: realizers.map((realizer) => ({ realizer })),
  });

  test('exact coverage goes by id, and includes values', () => {
    const whole = described('p1:name, Orvik:name, grind on:value');
    const byLabel = described('Ada Roos:name, Orvik:name, grind on:value');
    expect(mentionCoverage([whole, whole, byLabel, described('p1:name, Orvik:name')]).score).toBe(50);
  });

  test('realizers share sentences, not texts', () => {
    const texts = [described('', ['neural', 'neural', 'neural']), described('', ['grammar'])];
    expect(['neural', 'grammar', 'other'].map((name) => realizerShare(texts, name).score)).toEqual([75, 25, 0]);
  });

  test('shortening counts later mentions of long names alone', () => {
    const later = 'p1:pronoun, p1:short, p1:description, p1:name, Orvik:name, grind on:value';
    expect(shortenedMentions([described(`p1:name, Orvik:name, grind on:value, ${later}`)]).score).toBe(75);
  });
});
