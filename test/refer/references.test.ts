import fc from 'fast-check';
import { planText, TruncatedDfsPlanner } from '../../src';
import { ReferenceGuard } from '../../src/refer/guard';

/** One fact to a sentence, in input order. */
const planner = new TruncatedDfsPlanner(undefined, 1);
const PRONOUN = /\b(?:he|she|it|they|him|his|her|its|their|them)\b/i;

/** Every candidate that a ranker is offered, by form. */
async function offered(facts, options = {}) {
  const seen = {};
  const regRanker = {
    score: ({ candidates }) => {
      for (const { form, text } of candidates)
        seen[form] = [...new Set([...(seen[form] ?? []), text.replace(/'s$/, '')])];
      return [];
    },
  };
  await planText(facts, { planner, regRanker, ...options });
  return seen;
}

const life = (name) => [
  [name, 'birthPlace', 'Turin'],
  [name, 'birthYear', 1961],
  [name, 'shoeColour', 'red'],
];

describe('pronouns', () => {
  test('come from the option or from a fact about a person, in the right case', async () => {
    expect((await offered(life('Ann Voss'), { entities: { 'Ann Voss': { gender: 'male' } } })).pronoun).toEqual([
      'he',
      'his',
    ]);
    expect((await offered([...life('Ann Voss'), ['Ann Voss', 'gender', 'female']])).pronoun).toEqual(['she', 'her']);
  });

  test('never come from a name, or from facts that disagree', async () => {
    expect((await offered(life('Mary Voss'))).pronoun).toBeUndefined();
    expect(
      (await offered([...life('Al Voss'), ['Al Voss', 'gender', 'male'], ['Al Voss', 'sex', 'female']])).pronoun,
    ).toBeUndefined();
  });

  test('a shoe with a gender is still "it"', async () => {
    const { pronoun } = await offered([
      ['Glide', 'type', 'shoe'],
      ['Glide', 'gender', 'female'],
      ['Glide', 'heelColour', 'red'],
      ['Glide', 'soleDepth', 2],
    ]);
    expect(pronoun.sort()).toEqual(['it', 'its']);
  });

  test('what may be a person is never "it"', async () => {
    expect(
      (
        await offered([
          ['Kim Lee', 'fooScore', 1],
          ['Kim Lee', 'barScore', 2],
        ])
      ).pronoun,
    ).toBeUndefined();
  });

  test.each([
    [{ name: 'Maria Lopez', createdAt: '2021-04-05', role: 'editor', price: 40 }],
    [{ name: 'Maria Lopez', createdAt: '2021-04-05', fooScore: 1, barScore: 2 }],
    [{ firstName: 'Maria', lastName: 'Lopez', createdAt: '2021-04-05', price: 40, sku: 'A1' }],
  ])('a field that things usually have does not make a person "it": %j', async (record) => {
    expect((await offered(record)).pronoun).toBeUndefined();
  });

  test('a record that is named by first and last name is a person, whose stated gender counts', async () => {
    expect((await offered({ firstName: 'Al', lastName: 'Voss', fooScore: 1, sex: 'F' })).pronoun.join()).toMatch(
      /^(?:she|her|,)+$/,
    );
  });

  test('not where another person fits as well', async () => {
    const facts = [
      ['John Ames', 'father', 'Bob Dunn'],
      ['John Ames', 'occupation', 'nurse'],
    ];
    const withBob = (gender) =>
      offered(facts, { entities: { 'John Ames': { gender: 'male' }, 'Bob Dunn': { gender } } });
    expect((await withBob('male')).pronoun).toBeUndefined();
    expect((await withBob(undefined)).pronoun).toBeUndefined();
    expect((await withBob('female')).pronoun).toEqual(['he']);
  });

  test('not "it" after "the NOUN of X", or after another place', async () => {
    const entities = { Lyon: { type: 'city' } };
    expect(
      (
        await offered(
          [
            ['Lyon', 'flagColour', 'red'],
            ['Lyon', 'population', 5],
          ],
          { entities },
        )
      ).pronoun,
    ).toBeUndefined();
    expect(
      (
        await offered(
          [
            ['Lyon', 'country', 'France'],
            ['Lyon', 'population', 5],
          ],
          { entities },
        )
      ).pronoun,
    ).toBeUndefined();
  });

  test('reflexives, plurals and relative pronouns agree', async () => {
    const say = async (facts, entities) => (await planText(facts, { entities })).text;
    expect(await say([['Ada', 'manages', 'Ada']], { Ada: { gender: 'female' } })).toBe('Ada manages herself.');
    expect(
      await say(
        [
          ['Q1', 'manages', 'Q2'],
          ['Q1', 'is_active', false],
        ],
        { Q1: { gender: 'plural' } },
      ),
    ).not.toMatch(/\b(?:is|manages)\b/);
    expect(
      await say([
        ['Dune', 'author', 'F. Herbert'],
        ['F. Herbert', 'birthPlace', 'Tacoma'],
      ]),
    ).toMatch(/Herbert, who was born/);
  });
});

describe('short forms and descriptions', () => {
  const place = (name) => [
    [name, 'population', 5],
    [name, 'foundingYear', 1624],
  ];

  test.each([
    [life('Jaap Van Zweden'), ['Van Zweden']],
    [life('Jaap van Zweden'), undefined],
    [[...life('Ann Voss'), ['Ann Voss', 'spouse', 'Tom Voss']], undefined],
    [life('Henry VIII'), undefined],
    [life('Tom May'), undefined],
  ])('%#: a surname only when it singles a person out', async (facts, short) => {
    expect((await offered(facts)).short).toEqual(short);
  });

  test.each([
    ['New York', undefined],
    ['Punjab, Pakistan', ['Punjab']],
  ])('%s', async (name, short) => {
    expect((await offered(place(name), { entities: { [name]: { type: 'place' } } })).short).toEqual(short);
  });

  test('a type fact or a telling head word gives a description, and a title does not', async () => {
    expect(
      (
        await offered([
          ['A Severed Wasp', 'type', 'novel'],
          ['A Severed Wasp', 'numberOfPages', 388],
        ])
      ).description,
    ).toEqual(['the novel']);
    expect(
      (
        await offered([
          ['Agra Airport', 'fooScore', 1],
          ['Agra Airport', 'barScore', 2],
        ])
      ).description,
    ).toEqual(['the airport']);
    expect(
      (
        await offered([
          ['Night School', 'author', 'L. Child'],
          ['Night School', 'numberOfPages', 388],
        ])
      ).description,
    ).toBeUndefined();
    expect(
      (
        await offered([
          ['Agra Airport', 'near', 'Pune Airport'],
          ['Agra Airport', 'barScore', 2],
        ])
      ).description,
    ).toBeUndefined();
  });

  test('callers can add aliases, restrict the forms, or ask for names only', async () => {
    const entities = { 'Ann Voss': { gender: 'female', aliases: ['Annie'], forms: ['alias'] } };
    expect(await offered(life('Ann Voss'), { entities })).toEqual({ name: ['Ann Voss'], alias: ['Annie'] });
    const { text } = await planText(life('Ann Voss'), {
      planner,
      references: 'names',
      entities: { 'Ann Voss': { gender: 'female' } },
    });
    expect(text.match(/Ann Voss/g)).toHaveLength(3);
  });
});

test('the guard holds for any ranker, a hostile one too', async () => {
  const GENDERS = {
    'Ann Voss': 'female',
    'Eva Roy': 'female',
    'Tom Reyes': 'male',
    'Kim Lee': undefined,
    'Pump 7': 'neuter',
    'Valve 2': 'neuter',
  };
  const FORMS = { female: /^(?:she|her|herself)$/i, male: /^(?:he|him|his|himself)$/i, neuter: /^(?:it|its|itself)$/i };
  const entities = Object.fromEntries(
    Object.entries(GENDERS).map(([id, gender]) => [id, gender ? { gender } : { type: 'person' }]),
  );
  const name = fc.constantFrom(...Object.keys(GENDERS));
  const links = fc.array(fc.tuple(name, fc.constantFrom('manages', 'fooPartner', 'protects'), name), {
    minLength: 1,
    maxLength: 8,
  });
  const hostile = (answers, isAsync) => ({
    score: (choice) => {
      const eager = choice.candidates.map(({ form }) => Number(form === 'pronoun'));
      for (const candidate of choice.candidates) Object.assign(candidate, { text: 'it' });
      choice.candidates.push({ form: 'pronoun', text: 'he' });
      const answer = answers.pop() ?? [...eager, 9];
      return isAsync ? Promise.resolve(answer) : answer;
    },
  });
  let pronouns = 0;
  await fc.assert(
    fc.asyncProperty(
      links,
      fc.array(fc.anything(), { maxLength: 2 }),
      fc.boolean(),
      async (triples, answers, isAsync) => {
        // Every entity is something that the text is about.
        const facts = [
          ...triples,
          ...[...new Set(triples.map((triple) => triple[2]))].map((id) => [id, 'fooScore', 1]),
        ];
        const { text, mentions, sentences } = await planText(facts, {
          entities,
          regRanker: hostile([...answers], isAsync),
        });
        const sentenceOf = (mention) => sentences.findIndex((sentence) => mention.end <= sentence.end);
        expect(text.match(new RegExp(PRONOUN, 'gi')) ?? []).toHaveLength(
          mentions.filter((m) => m.form === 'pronoun' && !/self$/.test(text.slice(m.start, m.end))).length,
        );
        for (const [index, mention] of mentions.entries()) {
          const words = text.slice(mention.start, mention.end);
          const last = mentions.slice(0, index).findLast((other) => other.entity === mention.entity);
          if (!last && mention.form !== 'value') expect([mention.form, words]).toEqual(['name', mention.entity]);
          if (mention.form !== 'pronoun') continue;
          const gender = GENDERS[mention.entity];
          expect(words).toMatch(FORMS[gender]);
          if (/self$/.test(words)) continue;
          pronouns++;
          expect(sentenceOf(mention) - sentenceOf(last)).toBeLessThanOrEqual(1);
          const inReach = mentions
            .slice(0, index)
            .filter(
              (other) =>
                sentenceOf(other) >= sentenceOf(last) && other.entity in GENDERS && other.entity !== mention.entity,
            );
          expect(
            inReach.filter(({ entity }) => GENDERS[entity] === gender || (!GENDERS[entity] && gender !== 'neuter')),
          ).toEqual([]);
        }
      },
    ),
    { numRuns: 300 },
  );
  expect(pronouns).toBeGreaterThan(50);
});

test('the guard forgets at a new paragraph', () => {
  const guard = new ReferenceGuard(() => ({ fits: [] }));
  guard.startSentence(true);
  expect(guard.allowsPronoun('a', 'it')).toBe(false);
  guard.mention('a');
  guard.startSentence(false);
  expect(guard.allowsPronoun('a', 'it')).toBe(true);
  guard.mention('a');
  guard.startSentence(true);
  expect([guard.allowsPronoun('a', 'it'), guard.allowsDescription('a', 'thing')]).toEqual([false, false]);
});
