import fc from 'fast-check';
import {
  briefOf,
  frameOf,
  Graph,
  planText,
  printTokens,
  promptRealizer,
  TruncatedDfsPlanner,
  tokensOfText,
} from '../../src';
import { facts as anyFacts } from '../support/arbitraries';
import { frameFor } from '../support/frames';

const BOOK = [
  ['Salt Road', 'author', 'Ada Voss'],
  ['Salt Road', 'pages', 1248],
];

describe('finding the slots in free text', () => {
  test.each([
    ['Salt Road, by Ada Voss, has 1248 pages.', BOOK, '{0}, by {1}, has {2} pages'],
    ['"salt road" is by ADA VOSS. It has 1,248 pages!', BOOK, '{0} is by {1}; {0} has {2} pages'],
    ["Salt Road's author is Ada Voss and its length is {2}", BOOK, "{0}'s author is {1} and {0}'s length is {2}"],
    ['Ka opened on 3rd March 1999.', [['Ka', 'opened', '1999-03-03']], '{0} opened on {1}'],
    ['Rim Airport serves Rim.', [['Rim Airport', 'city', 'Rim']], '{0} serves {1}'],
    ['Ka has a grade of A.', [['Ka', 'grade', 'A']], '{0} has a grade of {1}'],
    [
      'Ka has 2 doors and 2 seats.',
      [
        ['Ka', 'doors', 2],
        ['Ka', 'seats', 2],
      ],
      '{0} has {1} doors and {2} seats',
    ],
    ['Ka is not active.', [['Ka', 'is_active', false]], '{0} {1}'],
    ['Ka is active.', [['Ka', 'is_active', false]], '{0} is active'],
    ['Ka has 25 or 2.5 doors.', [['Ka', 'doors', 2]], '{0} has 25 or 2.5 doors'],
    ['Ka is at -5.', [['Ka', 'level', 5]], ''],
    ['Ka is at 5%.', [['Ka', 'level', 5]], ''],
    ['Ka is at {7}.', [['Ka', 'level', 5]], ''],
    ['Ka is at {2}.', [['Ka', 'level', 5]], ''],
  ])('%s', (text, facts, expected) => {
    expect(printTokens(tokensOfText(text, frameFor(facts)))).toBe(expected);
  });

  test('a list is one slot, and only when it is whole', async () => {
    const graph = Graph.from(['Lo', 'Mi', 'Nu'].map((name) => ['Ka', 'manages', name]));
    const frame = frameOf(graph, (await new TruncatedDfsPlanner().plan(graph))[0]);
    expect(briefOf(frame).slots).toEqual(['Ka', 'Lo, Mi and Nu']);
    expect(tokensOfText('Ka leads Nu, Lo, and Mi.', frame)).toEqual([0, 'leads', 1]);
    for (const text of ['Ka leads Lo and Mi.', 'Ka leads Lo and Mi but not Nu.'])
      expect(tokensOfText(text, frame)).toEqual([]);
  });
});

test('a brief has the plan with names and with slots, and facts the right way round', () => {
  const frame = frameFor(
    [
      ['Ada Voss', 'birthPlace', 'Rim'],
      ['Ada Voss', 'is_active', true],
    ],
    { entities: { Rim: {} } },
    'Rim',
  );
  expect(briefOf(frame)).toEqual({
    plan: 'Rim < birth place [ Ada Voss > is active [ is active ] ]',
    source: '{0} < birth place [ {1} > is active [ {2} ] ]',
    slots: ['Rim', 'Ada Voss', 'is active'],
    facts: [
      ['Ada Voss', 'birth place', 'Rim'],
      ['Ada Voss', 'is active'],
    ],
  });
});

describe('a prompt realizer', () => {
  const fact = BOOK.slice(0, 1);
  const writers = ({ sentences }) => sentences.map(({ realizer }) => realizer);

  test('has its first faithful answer used, with names as the data has them', async () => {
    const complete = jest.fn(async () => ['Salt Road is a book.', 'SALT ROAD is the work of ada voss.']);
    const description = await planText(fact, { realizer: promptRealizer(complete, { name: 'mine' }) });
    expect([description.text, writers(description)]).toEqual(['Salt Road is the work of Ada Voss.', ['mine']]);
    expect(complete.mock.calls[0][0]).toMatch(/\nSalt Road \| author \| Ada Voss$/);
  });

  test('cannot guess a gender', async () => {
    const realizer = promptRealizer(() => ['He lives in Rim.']);
    expect((await planText([['Kim Voss', 'home', 'Rim']], { realizer })).text).toBe('Kim Voss lives in Rim.');
  });

  test.each([
    ['throws', () => Promise.reject(new Error('Out of credit.')), /Out of credit/],
    ['hangs', () => new Promise(() => {}), /no answer in 20 ms/],
    ['gives no array', () => 'Salt Road is by Ada Voss.', /array of strings/],
  ])('that %s is reported, and the grammar writes the sentence', async (_, complete, reason) => {
    const options = { realizer: promptRealizer(complete), realizerTimeout: 20 };
    const description = await planText(fact, options);
    expect(writers(description)).toEqual(['grammar']);
    expect(description.diagnostics).toEqual([
      { type: 'realizer-failed', facts: [0], reason: expect.stringMatching(reason) },
    ]);
    await expect(planText(fact, { ...options, fallback: false })).rejects.toThrow(reason);
  });

  test('that hangs is told to stop, and is not asked again', async () => {
    const complete = jest.fn(() => new Promise(() => {}));
    await planText(BOOK, { realizer: promptRealizer(complete, { concurrency: 1 }), realizerTimeout: 20 });
    expect(complete.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true]);
  });

  test('fails one batch at a time', async () => {
    const complete = (prompt) => (prompt.includes('Lo') ? Promise.reject(new Error('No.')) : ['{0} has {1}']);
    const realizer = promptRealizer(complete, { concurrency: 1 });
    const description = await planText(
      [
        ['Ka', 'pet', 'Zu'],
        ['Lo', 'pet', 'Vi'],
      ],
      { realizer },
    );
    expect(writers(description).sort()).toEqual(['grammar', 'prompt']);
  });

  test('that talks nonsense never loses a fact or a value', async () => {
    const piece = fc.oneof(fc.constantFrom('{0}', '{1}', '{2}', 'Bo', 'Lyon', 'it', 'and', '.'), fc.string());
    const answer = fc.oneof({ weight: 5, arbitrary: fc.array(piece).map((pieces) => pieces.join(' ')) }, fc.anything());
    await fc.assert(
      fc.asyncProperty(anyFacts, fc.array(answer), async (facts, answers) => {
        const { sentences, mentions, diagnostics } = await planText(facts, { realizer: promptRealizer(() => answers) });
        expect(sentences.flatMap((sentence) => sentence.facts).sort((a, b) => a - b)).toEqual([...facts.keys()]);
        const ids = Graph.from(facts).nodes.map(({ id }) => id);
        expect([new Set(mentions.map(({ entity }) => entity)), diagnostics]).toEqual([new Set(ids), []]);
      }),
    );
  });
});
