import { read, results } from './support';

const snak = (type, value) => ({ snaktype: 'value', datavalue: { type, value } });
const item = (id) => snak('wikibase-entityid', { id });
const time = (time, precision) => snak('time', { time: `${time}T00:00:00Z`, precision });
const claim = (mainsnak, qualifiers?, rank = 'normal') => ({ mainsnak, qualifiers, rank });
const named = (id, value, more?) => ({ id, labels: { de: { value: 'x' }, en: { value } }, aliases: [], ...more });
const file = (claims) =>
  JSON.stringify({
    entities: {
      Q1: named('Q1', 'Ada', { claims, modified: '2024-01-01T00:00:00Z' }),
      Q2: named('Q2', 'Bo'),
      Q3: named('Q3', 'Cy'),
    },
  });

test.each([
  [time('+1952-03-11', 11), '1952-03-11'],
  [time('+1952-03-01', 10), '1952-03'],
  [time('+1952-01-01', 9), '1952'],
  [time('+1952-00-00', 8), 'the 1950s'],
  [time('+1900-00-00', 7), 'the 19th century'],
  [time('-0044-03-15', 11), 'March 15, 44 BC'],
  [snak('quantity', { amount: '+1.70', unit: 'http://www.wikidata.org/entity/Q11573' }), '1.70 m'],
  [snak('quantity', { amount: '+5', unit: '1', lowerBound: '+4', upperBound: '+6' }), '5 (between 4 and 6)'],
  [snak('globecoordinate', { latitude: 51.5, longitude: -0.1 }), '51.5, -0.1'],
  [item('Q5'), 'human'],
  [item('Q999999999'), 'Q999999999'],
  [{ snaktype: 'somevalue' }, 'unknown'],
  [{ snaktype: 'novalue' }, 'none'],
])('value %#', async (value, text) => {
  expect(await read(file({ P99999: [claim(value)] }))).toEqual([[`Ada | P99999 | ${text}`]]);
});

test('an ended marriage is kept, and is not current', async () => {
  const ended = { P580: [time('+1990-06-02', 11)], P582: [time('+2001-00-00', 9)], P1534: [item('Q93190')] };
  const current = { P580: [time('+2005-00-00', 9)], P582: [{ snaktype: 'novalue' }] };
  expect(await read(file({ P26: [claim(item('Q2'), ended), claim(item('Q3'), current, 'preferred')] }))).toEqual([
    ['Ada | spouse | Bo [ended] (from June 2, 1990 to 2001; end cause: divorce)', 'Ada | spouse | Cy (from 2005)'],
  ]);
});

test('an end that is still to come has not ended', async () => {
  const claims = { P108: [claim(item('Q2'), { P582: [time('+2030-00-00', 9)] })] };
  expect(await read(file(claims))).toEqual([['Ada | employer | Bo (until 2030)']]);
});

test('deprecated and superseded claims are listed as outranked', async () => {
  const count = (amount, rank) =>
    claim(snak('quantity', { amount, unit: '1' }), { P585: [time('+2020-00-00', 9)] }, rank);
  const source = file({ P1082: [count('+1', 'normal'), count('+2', 'preferred'), count('+3', 'deprecated')] });
  expect(await read(source)).toEqual([['Ada | population | 2 (in 2020)']]);
  expect((await results(source))[0].omitted).toEqual(
    [0, 2].map((n) => ({ path: `claims.P1082.${n}`, reason: 'outranked' })),
  );
});

test('a missing or damaged entity costs only itself', async () => {
  const entities = { Q7: { id: 'Q7', missing: '' }, Q8: { id: 'Q8', claims: { P1: [{}] } }, Q2: named('Q2', 'Bo') };
  expect(await read(JSON.stringify({ entities }))).toEqual([
    expect.stringMatching(/Q7 is marked as missing/),
    expect.stringMatching(/Q8 is malformed at "claims.P1.0.mainsnak"/),
    ['the record | name | Bo'],
  ]);
});
