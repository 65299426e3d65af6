import { GrammarRealizer, planText, TruncatedDfsPlanner } from '../../src';

/** One fact to a sentence, so that these hold for any weights. */
const plainly = {
  planner: new TruncatedDfsPlanner(undefined, 1),
  realizer: new GrammarRealizer({ useLexicon: true }),
};
const told = async (subject, fields) =>
  (
    await planText(
      Object.entries(fields).flatMap(([key, values]) => [values].flat().map((value) => [subject, key, value])),
      plainly,
    )
  ).text;

test.each([
  ['what is dissolved is in the past', 'Varnia', { capital: 'Orl', dissolved: 1919 }, /capital of Varnia was Orl/],
  [
    'so is a life with a cause of death',
    'Ada Voss',
    { employer: 'Acme', 'cause of death': 'influenza' },
    /worked for Acme/,
  ],
  [
    'a date that may be to come has no tense',
    'Zed',
    { releaseDate: '2041-05-06' },
    /^Zed has a release date of May 6, 2041/,
  ],
  ['a placeholder is not a name', 'Zed', { birthPlace: 'unknown' }, /birth place of Zed is unknown/],
  ['a name that ends in a thing is "it"', 'Garden Thermostat', { mode: 'heat', zone: 'north' }, /Its zone/],
  ['a surname that is also a thing is not', 'Fay Bird', { mode: 'heat', zone: 'north' }, /^(?!.*\b[Ii]ts?\b)/],
  ['a river takes "the"', 'Orla', { flowsInto: 'Saale' }, /^The Orla flows/],
  ['a range is plural', 'Tatra Mountains', { locatedIn: 'Slovakia' }, /^The Tatra Mountains are/],
  ['one crew has several members', 'Zed', { 'crew member': ['Al', 'Bo'] }, /crew of Zed includes Al and Bo/],
  [
    'a noun in the value is not said twice',
    'Zed',
    { chromosome: 'human chromosome 4' },
    /chromosome of Zed is human chromosome 4/,
  ],
  ['an event with a year takes "the"', 'Zed', { follows: '2014 Baltic Cup' }, /^Zed follows the 2014 Baltic Cup/],
  ['a phrase is no person', 'Still Life with Pears', { mode: 'a', zone: 'north' }, /Its zone/],
  ['a studio is no sporting event', 'Zed', { developer: 'Lantern Games' }, /by Lantern Games/],
])('%s', async (_, subject, fields, pattern) => {
  expect(await told(subject, fields)).toMatch(pattern);
});

test('a list makes the noun after it plural', async () => {
  const relations = { member: '{subject} has {object} as a member' };
  const { text } = await planText({ name: 'Zed', member: ['Al', 'Bo'] }, { relations });
  expect(text).toBe('Zed has Al and Bo as members.');
});

test('"the restaurant" waits until the text has said that it is one', async () => {
  const { text } = await planText(
    [
      ['Review 7', 'about', 'Noma'],
      ['Noma', 'type', 'restaurant'],
    ],
    plainly,
  );
  expect(text).toMatch(/Noma is a restaurant/);
});
