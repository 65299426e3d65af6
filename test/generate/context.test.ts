import { GrammarRealizer, parseTokens, planText, RelationVerifier, TruncatedDfsPlanner } from '../../src';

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
  ['a noun before a list is plural', 'Zed', { discipline: ['Al', 'Bo'] }, /(?:fields|disciplines) /],
  ['a studio is no sporting event', 'Zed', { developer: 'Lantern Games' }, /by Lantern Games/],
])('%s', async (_, subject, fields, pattern) => {
  expect(await told(subject, fields)).toMatch(pattern);
});

test('a name that modifies a noun takes no article', async () => {
  const relations = { stocks: '{subject} stocks {object} fish' };
  expect((await planText([['Zed', 'stocks', 'Atlantic']], { relations })).text).toBe('Zed stocks Atlantic fish.');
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

describe('facts extracted from prose', () => {
  test.each([
    ['Zed', { is: 'wading bird' }, /^Zed is a wading bird\.$/],
    ['Zed', { was: 'tallest tower' }, /^Zed was the tallest tower\.$/],
    ['Zed', { is: 'fourth planet' }, /^Zed is the fourth planet\.$/],
    ['Zed', { is: 'harvest festival' }, /^Zed is a harvest festival\.$/],
    ['Zed', { is: 'health board' }, /^Zed is a health board\.$/],
    ['Zed', { is: 'longest river' }, /^Zed is the longest river\.$/],
    ['Zed', { is: 'fragile' }, /^Zed is fragile\.$/],
    ['Zed', { is: 'President of Chile' }, /^Zed is (?:the )?President of Chile\.$/],
    ['Zed', { has: 'wings', studied: 'botany' }, /Zed studied botany/],
    ['Zed', { 'wrote play': 'Yo' }, /^Zed wrote the play Yo/],
    ['Zed', { 'belongs to tribe': 'Yo' }, /^Zed belongs to the tribe Yo/],
    ['Zed', { has: 'wings', 'helped design': 'Yo' }, /helped design Yo/],
    ['Zed', { 'has no': 'doors' }, /^Zed has no doors/],
    ['Zed', { emit: 'steam' }, /^Zed emits steam/],
    ['Geysers', { emit: 'steam' }, /^Geysers emit steam/],
    ['Otters', { are: 'mammals', use: 'stones' }, /use stones/],
    ['Rock and blues', { foundIn: 'Oregon' }, /^Rock and blues is found/],
    ['Tide pools', { foundIn: 'Oregon' }, /^Tide pools are found/],
  ])('%s: %j', async (subject, fields, pattern) => {
    expect(await told(subject, fields)).toMatch(pattern);
  });

  test('a record keeps its states', async () => {
    expect(await told('Zed', { varnished: 'matte' })).not.toMatch(/Zed varnished/);
  });
});

describe("a caller's sentences", () => {
  const eager = {
    start:
      () =>
      ({ actions }) =>
        actions.map(({ type }) => (type === 'traverse' ? 1 : 0)),
  };
  const worded = async (triples, sentences, options?) => {
    const planner = new TruncatedDfsPlanner(eager, sentences.length > 1 ? 1 : 3);
    const realizer = {
      name: 'given',
      realize: (frames) => frames.map((_, at) => [{ tokens: parseTokens(sentences[at]), score: 0 }]),
    };
    const { text, sentences: told } = await planText(triples, {
      planner,
      realizer,
      entities: { 'Orvik Mill': { type: 'thing' } },
      ...options,
    });
    return told.every((sentence) => sentence.realizer === 'given') ? text : undefined;
  };
  const mill = [
    ['Orvik Mill', 'location', 'Leeds'],
    ['Orvik Mill', 'owner', 'Acme'],
  ];
  const verified = { verifiers: [new RelationVerifier()] };

  test('commas come in pairs', async () => {
    expect(await worded(mill, ['{0} in {1}, is owned by {2}'])).toBe('Orvik Mill in Leeds is owned by Acme.');
    expect(await worded(mill, ['{0}, located in {1} is owned by {2}'])).toBe(
      'Orvik Mill, located in Leeds, is owned by Acme.',
    );
  });

  test('"in" may describe the subject, but not for any relation', async () => {
    expect(await worded(mill, ['{0} in {1} is owned by {2}'], verified)).toBe('Orvik Mill in Leeds is owned by Acme.');
    expect(await worded(mill, ['{0} from {1} is owned by {2}'], verified)).toBeUndefined();
  });

  test("the label's own noun may say what the value is, and no other may", async () => {
    expect(await worded([mill[1]], ['{0} belongs to the owner {1}'], verified)).toBeDefined();
    expect(await worded([mill[1]], ['{0} belongs to the bank {1}'], verified)).toBeUndefined();
  });

  test('a verb cannot hide in a noun', async () => {
    expect(await worded([mill[1]], ['the owner is the owner of {0} is {1}'], verified)).toBeUndefined();
  });

  test('"it" never takes a plural verb', async () => {
    expect(await worded(mill, ['{0} are in {1}', '{0} belong to {1}'])).not.toMatch(/It belong/);
    expect(await worded(mill, ['{0} is in {1}', '{0} belongs to {1}'])).toMatch(/It belongs/);
  });

  test('a list takes no "a"', async () => {
    const owners = [mill[1], ['Orvik Mill', 'owner', 'Zed']];
    expect(await worded(owners, ['an owner of {0} is {1}'])).toBe('Owners of Orvik Mill are Acme and Zed.');
  });
});
