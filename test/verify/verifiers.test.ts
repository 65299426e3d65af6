import fc from 'fast-check';
import { EntityVerifier, loadModel, parseTokens, RelationVerifier } from '../../src';
import { frameFor } from '../support/frames';

describe('EntityVerifier', () => {
  const verifier = new EntityVerifier();
  const chain = (length) =>
    frameFor(Array.from({ length: length - 1 }, (_, index) => [`n${index}`, 'next', `n${index + 1}`]));

  test("passes just the plan's sequence: nothing dropped, added or reordered", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 5 }), fc.array(fc.nat(5), { maxLength: 6 }), (length, slots) => {
        // In a chain, only the slot just named may be named again, once, to start its own fact.
        const once = slots.filter(
          (slot, at) => !(slot === slots[at - 1] && slot !== slots[at - 2] && slot > 0 && slot < length - 1),
        );
        const isRight = once.join() === [...Array(length).keys()].join();
        expect(
          verifier.verify(
            slots.flatMap((slot) => [slot, 'word']),
            chain(length),
          ).ok,
        ).toBe(isRight);
      }),
      { numRuns: 2000 },
    );
  });

  test.each([
    [[0, 1, 2], 0],
    [[0, 2], 1],
    [[0, 1, 2, 0], 1],
    [[2, 1, 0], 2],
  ])('%j is at distance %i', (slots, distance) => {
    expect(verifier.verify(slots, chain(3))).toMatchObject({ ok: distance === 0, distance });
  });
});

describe('RelationVerifier', () => {
  const born = [['A', 'birthPlace', 'B']];
  const life = [...born, ['A', 'birthDate', '1989-02-24']];
  const book = [
    ['A', 'author', 'B'],
    ['B', 'birthPlace', 'C'],
  ];
  const bookPages = [
    ['A', 'author', 'B'],
    ['A', 'numberOfPages', 248],
  ];
  const clubs = [
    ['A', 'employer', 'B'],
    ['B', 'manager', 'C'],
    ['A', 'owns', 'D'],
  ];
  const sizes = [
    ['A', 'height', 1],
    ['A', 'width', 2],
    ['A', 'weight', 3],
  ];
  const novel = [
    ['A', 'type', 'novel'],
    ['A', 'author', 'C'],
  ];
  const unknown = [['A', 'impellerClearance', '0.35 mm']];

  test.each([
    [true, born, '{0} was born in {1}.'],
    [true, born, "{0}'s birthplace is {1}"],
    [true, life, '{0} was born in {1} on {2}'],
    [true, life, '{0}, born in {1}, was born on {2}'],
    [true, book, '{0} was written by {1}, who was born in {2}'],
    [true, book, 'the author of {0} is {1}, whose birthplace is {2}'],
    [true, bookPages, '{0}, written by {1}, has {2} pages'],
    [true, bookPages, '{0} was written by {1} and has {2} pages'],
    [true, clubs, '{0} works for {1}, whose manager is {2}, and {0} owns {3}'],
    [true, sizes, '{0} has a height of {1}, a width of {2} and a weight of {3}'],
    [true, novel, '{0} is a {1} written by {2}'],
    [true, novel, '{0} is a {1} whose author is {2}'],
    [true, [['A', 'author', 'B']], 'one of the authors of {0} is {1}'],
    [false, [['A', 'WORKS_AT', 'B']], '{0} works on {1}'],
    [true, bookPages, '{0} written by {1} has {2} pages'],
    [true, born, 'the birthplace of the {0} is the {1}'],
    [true, unknown, 'the impeller clearance of {0} is {1}'],
    [true, [['A', 'is_active', false]], '{0} {1}'],
    [true, [['A', 'does not contain', 'B']], '{0} does not contain {1}'],
    // Paraphrases, synonyms and words that say what the value is.
    [true, [['A', 'location', 'B']], '{0} can be found on {1}'],
    [true, [['A', 'country', 'B']], '{0} is located in {1}'],
    [true, [['A', 'architect', 'B']], '{0} was designed by the architect, {1}'],
    [true, [['A', 'language', 'B']], 'in {0}, the language is {1}'],
    [true, [['A', 'mainInlet', 'B']], 'the principal inlet of {0} is {1}'],
    [true, [['A', 'numberOfKilns', 3]], "{0}'s number of kilns is {1}"],
    [true, [['A', 'subnet', 'B']], "one of {0}'s subnets is {1}"],
    [true, [['A', 'kilnVolume', 3]], '{0} holds a kiln volume equal to {1}'],
    [true, [['A', 'kilnVolume', 3]], '{0} has {1} kiln volume'],
    [true, [['A', 'glazeCode', 'B']], '{0} uses the glaze code {1}'],
    [true, [['A', 'glazeFamily', 'B']], '{0} belongs to the glaze family of {1}'],
    [true, [['A', 'author', 'B']], '{0} is written by {1}'],
    [false, [['A', 'formerOwner', 'B']], '{0} is owned by {1}'],
    [false, [['A', 'spouse', 'B']], '{0} is married to the spouse of {1}'],
    [false, [['A', 'has', 'B']], '{0} uses {1}'],
    [false, [['A', 'kilnVolume', 3]], '{0} lacks a kiln volume of {1}'],
    [false, [['A', 'architect', 'B']], '{0} was designed by the painter {1}'],
    [false, [['A', 'architect', 'B']], '{0} is the architect {1}'],
    [false, [['A', 'language', 'B']], 'in {0}, the currency is {1}'],
    [false, [['A', 'mainInlet', 'B']], 'the inlet of {0} is {1}'],
    // Another relation, the other direction, another tense.
    [false, [['A', 'spouse', 'B']], '{0} was born in {1}'],
    [false, unknown, '{0} is located in {1}'],
    [false, unknown, 'the clearance of {0} is {1}'],
    [false, [['A', 'author', 'B']], '{0} wrote {1}'],
    [false, [['A', 'author', 'B']], '{0} is the author of {1}'],
    [false, [['A', 'formerTeam', 'B']], '{0} plays for {1}'],
    [false, life, '{0} was born in {1} and died on {2}'],
    // An added claim, or a changed negation.
    [false, born, '{0} was born and raised in {1}'],
    [false, born, '{0} was born in {1} and is famous'],
    [false, born, 'sadly {0} was born in {1}'],
    [false, born, '{0} was not born in {1}'],
    [false, [['A', 'height', 2]], '{0} has a height of {1} metres'],
    [false, [['A', 'does not contain', 'B']], '{0} does contain {1}'],
    [false, [['A', 'is_active', false]], '{0} never {1}'],
    // Misleading attachment.
    [false, [...clubs.slice(0, 2), ['A', 'manager', 'D']], '{0} works for {1}, whose manager is {2} and {3}'],
    [false, clubs, '{0} works for {1}, which is managed by {2} and owns {3}'],
    [false, book, '{0} was written by {1} and was born in {2}'],
    [false, bookPages, '{0} was written by {1}, who has {2} pages'],
    [false, [...born, ['A', 'country', 'C']], '{0} was born in {1}, {2}'],
    [false, sizes.slice(0, 2), '{0}, a height of {1}, has a width of {2}'],
    [true, sizes.slice(0, 2), '{0}, with a height of {1}, has a width of {2}'],
    // Broken syntax.
    [
      false,
      [
        ['A', 'times_renewed', 2],
        ['A', 'doors', 4],
      ],
      '{0} has been renewed {1} times and {2} doors',
    ],
    [
      false,
      [
        ['A', 'is_cached', false],
        ['A', 'retries', 0],
      ],
      '{0} {1} and {2} retries',
    ],
    [false, [...born, ['A', 'memberOf', 'C']], '{0} was born in {1} and a member of {2}'],
    [false, born, '{0} born in {1}'],
    [false, book, '{0} was written by {1}, was born in {2}'],
    [false, [['A', 'currentTeam', 'B']], '{0} played for {1}'],
    [false, born, '{0}, who was born in {1}'],
    [false, bookPages, '{0} was written by {1}, has {2} pages'],
    [false, sizes, '{0} has a height of {1}, a width of {2} and weighs {3}'],
  ])('%s: %j as "%s"', async (ok, facts, sentence) => {
    const { lexicon } = await loadModel();
    expect(new RelationVerifier().verify(parseTokens(sentence), frameFor(facts, { lexicon })).ok).toBe(ok);
  });

  test('"in B, C" cannot say that C is in B', async () => {
    const { lexicon } = await loadModel();
    const frame = frameFor(
      [
        ['A', 'location', 'B'],
        ['C', 'location', 'B'],
      ],
      { lexicon, entities: { B: {} } },
      'A',
    );
    expect(frame.links[1].direction).toBe('backward');
    expect(new RelationVerifier().verify(parseTokens('{0} is located in {1}, {2}'), frame).ok).toBe(false);
  });

  test.each([
    [true, '{0} is in {1}, where {2} is the capital and the currency is {3}'],
    [true, '{0} is in {1}, where the capital is {2} and {3} is the currency'],
    [false, '{0} is in {1}, where {2} is the currency and {3} is the capital'],
    [false, '{0} is in {1}, whose capital is {2} and {3} is the currency'],
  ])('two facts share a "where": %s for "%s"', async (ok, sentence) => {
    const { lexicon } = await loadModel();
    const frame = frameFor(
      [
        ['A', 'location', 'B'],
        ['B', 'capital', 'C'],
        ['B', 'currency', 'D'],
      ],
      { lexicon },
    );
    expect(new RelationVerifier().verify(parseTokens(sentence), frame).ok).toBe(ok);
  });

  test.each([
    [0, '{0} is located in {1} and owned by {2}'],
    [0, '{0} is in {1} and is owned by {2}'],
    [0.05, '{0} is in {1} and owned by {2}'],
  ])('the distance is %s for "%s"', async (distance, sentence) => {
    const { lexicon } = await loadModel();
    const frame = frameFor(
      [
        ['A', 'location', 'B'],
        ['A', 'owner', 'C'],
      ],
      { lexicon },
    );
    expect(new RelationVerifier().verify(parseTokens(sentence), frame)).toEqual({ ok: true, distance });
  });

  test('it names the word that nothing licenses', () => {
    const { reason } = new RelationVerifier().verify(
      parseTokens('{0} has a generous impeller clearance of {1}'),
      frameFor(unknown),
    );
    expect(reason).toContain('"generous"');
  });
});
