import { planText } from '../../src';
import { takesThe } from '../../src/english/definite-names';
import { indefiniteArticle } from '../../src/english/nouns';

async function written(relation, value, options?) {
  const { text, mentions } = await planText([['X', relation, value]], options);
  return text.slice(mentions[1].start, mentions[1].end);
}

test.each([
  ['when', '1999-03-31', 'March 31, 1999'],
  ['releaseDate', '2021-03', 'March 2021'],
  ['season', '2011-12', '2011-12'],
  ['when', '2021-02-30', '2021-02-30'],
  ['when', '2017-03-04T20:15:00-08:00', 'March 4, 2017 at 20:15:00 UTC-08:00'],
  ['when', '2013-09-14T21:30', 'September 14, 2013 at 21:30'],
  ['when', new Date('2020-01-01T00:00:00Z'), 'January 1, 2020'],
  ['when', new Date('2020-01-01T23:30:00Z'), 'January 1, 2020 at 23:30 UTC'],
  ['when', new Date('2020-01-01T23:30:05.120Z'), 'January 1, 2020 at 23:30:05.120 UTC'],
  ['releaseDate', '03/04/2021', '03/04/2021'],
  ['cookTime', 'PT1H30M', '1 hour 30 minutes'],
  ['part', 'P3M', 'P3M'],
  ['population', 8258035, '8,258,035'],
  ['price', '1234567.8910', '1234567.8910'],
  ['ratio', 1.23456789, '1.23456789'],
  ['mpg', '18.0', '18.0'],
  ['foundingYear', 1624, '1624'],
  ['customer_id', 1234567, '1234567'],
  ['postalCode', 80209, '80209'],
  ['serial number', 32024459, '32024459'],
  ['episodeNumber', 12345, '12345'],
  ['sunrise', 1704308655, '1704308655'],
  ['serial', 12345678901234567890n, '12345678901234567890'],
  ['sku', '2021-03-04', '2021-03-04'],
  ['availability', 'https://schema.org/InStock', 'in stock'],
  ['country', 'NO', 'NO'],
  ['sender.country', 'NO', 'NO'],
  ['code', { value: 'true', datatype: 'xsd:string' }, 'true'],
  ['depth', { value: '12', unit: 'fathoms' }, '12 fathoms'],
])('%s: %p', async (relation, value, text) => {
  expect(await written(relation, value)).toBe(text);
});

test('an epoch time is read only when the caller says so', async () => {
  expect(await written('sunrise', 1704308655, { relations: { sunrise: { kind: 'epoch-seconds' } } })).toBe(
    'January 3, 2024 at 19:04:15 UTC',
  );
});

test('long text is quoted, and its own full stop ends the sentence', async () => {
  expect((await planText([['X', 'motto', 'We try harder than the rest.']])).text).toMatch(
    / “We try harder than the rest\.”$/,
  );
});

test.each(
  'an hour, a university, an 8-bit, an 11, a 110, an MP3, a NASA, a URL, an SUV, a Uruguayan, a ewe, an élan, a one-off, an x-ray'.split(
    ', ',
  ),
)('%s', (phrase) => {
  const [article, word] = phrase.split(' ');
  expect(indefiniteArticle(word)).toBe(article);
});

test.each([
  ['United States', true],
  ['University of Leeds', true],
  ['Netherlands', true],
  ['Leeds University', false],
  ['The Labour Party', false],
  ['Joan of Arc', false],
])('"the %s": %s', (name, expected) => {
  expect(takesThe(name)).toBe(expected);
});

test.each([
  ['award', 'Purple Heart', 'the Purple Heart'],
  ['league', 'Serie A', 'in Serie A'],
  ['formerTeam', 'Houston Texans', 'the Houston Texans'],
  ['powered by', 'AMC V8 engine', 'by the AMC V8 engine'],
  ['provides', 'content management system', 'provides a content management system'],
  ['ingredient', 'goat cheese', /(?<! an?) goat cheese/],
  ['ACTED_IN', 'Civil War', 'in Civil War'],
])('the article for %s: %s', async (relation, value, expected) => {
  expect((await planText([['X', relation, value]])).text).toMatch(expected);
});

test('separators can be turned off, or kept for longer numbers', async () => {
  expect(await written('population', 8258035, { separators: false })).toBe('8258035');
  expect(await written('population', 258035, { separators: 7 })).toBe('258035');
  expect(await written('population', 8258035, { separators: 7 })).toBe('8,258,035');
});
