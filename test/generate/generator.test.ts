import fc from 'fast-check';
import { createGenerator, Graph, parseTokens, planText } from '../../src';
import { facts } from '../support/arbitraries';

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

const deepFreeze = (value) =>
  typeof value === 'object' && value ? Object.freeze(Object.values(value).forEach(deepFreeze) ?? value) : value;
const book = (title, pages) => [
  [title, 'author', 'Ines Calder'],
  [title, 'numberOfPages', pages],
];

test('every fact is stated once, spans are right, the result is JSON and the input is untouched', async () => {
  await fc.assert(
    fc.asyncProperty(facts, async (triples) => {
      const description = await planText(deepFreeze(triples));
      const { text, sentences, mentions, plan } = description;
      expect(sentences.flatMap((sentence) => sentence.facts).sort((a, b) => a - b)).toEqual([...triples.keys()]);
      expect(sentences.map(({ start, end }) => text.slice(start, end)).join(' ')).toBe(text.replaceAll('\n\n', ' '));
      expect(plan.sentences).toHaveLength(sentences.length);
      for (const { entity, start, end, form } of mentions)
        if (form === 'name') expect(text.slice(start, end)).toBe(entity);
      expect(JSON.parse(JSON.stringify(description))).toStrictEqual(
        JSON.parse(JSON.stringify(structuredClone(description))),
      );
      expect(JSON.parse(JSON.stringify(description))).toEqual(description);
    }),
    { numRuns: 200 },
  );
});

test('any name and any string arrive intact', async () => {
  const name = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => text.trim() !== '');
  await fc.assert(
    fc.asyncProperty(name, name, async (subject, value) => {
      const { text } = await planText([[subject, 'fooLabel', { value, datatype: 'string' }]]);
      expect(text).toContain(subject);
      expect(text).toContain(value);
    }),
  );
});

test('cache, batch and order never change a text', async () => {
  const warm = await createGenerator();
  const cold = await createGenerator({ cache: false });
  await fc.assert(
    fc.asyncProperty(
      fc.array(facts, { minLength: 1, maxLength: 6 }),
      fc.option(fc.nat(3), { nil: undefined }),
      async (inputs, seed) => {
        const alone = [];
        for (const input of inputs) alone.push(await cold.generate(input, { seed }));
        expect(await collect(cold.generateMany(inputs, { seed }))).toEqual(alone);
        expect((await collect(warm.generateMany([...inputs, ...inputs].reverse(), { seed }))).reverse()).toEqual([
          ...alone,
          ...alone,
        ]);
      },
    ),
    { numRuns: 60 },
  );
});

test('editing a result does not reach the cache', async () => {
  const first = await planText(book('A', 2));
  const copy = structuredClone(first);
  first.plan.sentences[0].root.branches.length = 0;
  first.sentences[0].facts.push(9);
  expect(await planText(book('A', 2))).toEqual(copy);
});

test('a Graph keeps the options that it was built with', async () => {
  expect(
    (await planText(Graph.from([['q1', 'birthPlace', 'Leeds']], { entities: { q1: { label: 'Ann' } } }))).text,
  ).toBe('Ann was born in Leeds.');
});

describe('control', () => {
  test.each([
    ['{subject} is sold under the code {object}', 'Lamp is sold under the code 7.'],
    ['For {subject}, quote ({object}).', 'For Lamp, quote (7).'],
    ['code #{object} means {subject}', 'Code #7 means Lamp.'],
    [{ label: 'shelfWidth', unit: 'cm' }, 'Lamp has a shelf width of 7 cm.'],
  ])('%j', async (sku, text) => {
    expect((await planText([['Lamp', 'sku', 7]], { relations: { sku } })).text).toBe(text);
  });

  test('a wording is kept word for word beside other facts, and only for its own call', async () => {
    const lamp = [
      ['Lamp', 'type', 'product'],
      ['Lamp', 'sku', 'A7'],
      ['Lamp', 'inStock', false],
    ];
    const relations = {
      sku: '{subject} is sold under the code {object}',
      inStock: '{subject} is here / {subject} is gone',
    };
    expect((await planText(lamp, { relations })).text).toMatch(/(?=.*is sold under the code A7)(?=.*is gone)/);
    expect((await planText(lamp)).text).not.toMatch(/sold under|gone/);
  });

  test('an ended fact is in the past, with its qualifier', async () => {
    const { text } = await planText([
      { subject: 'Ann', relation: 'spouse', object: 'Bo', ended: true, qualifier: 'until 2001' },
    ]);
    expect(text).toBe('Ann was married to Bo (until 2001).');
  });
});

describe('verification', () => {
  const saying = (...sentences) => ({
    name: 'mine',
    realize: (frames) => frames.map(() => sentences.map((text, rank) => ({ tokens: parseTokens(text), score: -rank }))),
  });
  const fact = [['Ann', 'birthPlace', 'Leeds']];

  test('the best candidate that passes is used', async () => {
    const { text, sentences, diagnostics } = await planText(fact, {
      realizer: saying('{0} exists', '{0} hails from {1}', '{0} of {1}'),
      explain: true,
    });
    expect([text, sentences[0].realizer]).toEqual(['Ann hails from Leeds.', 'mine']);
    expect(diagnostics).toMatchObject([{ type: 'rejected', candidate: '{0} exists', facts: [0] }]);
  });

  test('when none passes, other plans are tried a bounded number of times, and then the grammar', async () => {
    const realizer = saying('{0} exists');
    const realize = jest.spyOn(realizer, 'realize');
    const { sentences } = await planText([...fact, ['Ann', 'birthYear', 1961]], { realizer });
    expect(sentences.map((sentence) => sentence.realizer)).toEqual(['grammar', 'grammar']);
    expect(realize.mock.calls.length).toBeGreaterThan(1);
    expect(realize.mock.calls.length).toBeLessThanOrEqual(4);
  });

  test("the call fails when the caller's verifier rejects even that, or the fallback is off", async () => {
    const verifiers = [{ verify: () => ({ ok: false, reason: 'Never.' }) }];
    await expect(planText(fact, { verifiers })).rejects.toMatchObject({
      code: 'UNVERIFIABLE',
      message: expect.stringContaining('Never.'),
    });
    await expect(planText(fact, { realizer: saying('{0}'), fallback: false })).rejects.toMatchObject({
      code: 'UNVERIFIABLE',
    });
  });

  test('a stage that can see names is asked every time', async () => {
    const verifiers = [{ verify: (_, frame) => ({ ok: frame.slots[0].texts[0] !== 'Bo' }) }];
    await planText(fact, { verifiers });
    await expect(planText([['Bo', 'birthPlace', 'Leeds']], { verifiers })).rejects.toMatchObject({
      code: 'UNVERIFIABLE',
    });
  });
});

describe('generateMany', () => {
  const inputs = [book('A', 2), [['', 'r', 1]], book('B', 3)];

  test('yields errors in place, or throws after the texts before them', async () => {
    const generator = await createGenerator();
    const results = await collect(generator.generateMany(inputs, { onError: 'yield' }));
    expect(results).toMatchObject([
      { text: expect.stringMatching(/^A/) },
      { index: 1, error: { code: 'INVALID_FACT' } },
      { text: expect.stringMatching(/^B/) },
    ]);
    const iterator = generator.generateMany(inputs)[Symbol.asyncIterator]();
    expect((await iterator.next()).value.text).toMatch(/^A/);
    await expect(iterator.next()).rejects.toMatchObject({
      code: 'INVALID_FACT',
      message: expect.stringMatching(/^Input 1/),
    });
  });

  test('reads a bounded way ahead, and closes its source', async () => {
    let read = 0;
    let closed = false;
    function* endless() {
      try {
        for (;;) yield book('A', read++);
      } finally {
        closed = true;
      }
    }
    for await (const _ of (await createGenerator()).generateMany(endless())) break;
    expect([read <= 128, closed]).toEqual([true, true]);
  });

  test('does not wait for a source that is waiting for it', async () => {
    async function* stalled() {
      yield book('A', 2);
      await new Promise(() => {});
    }
    const texts = [];
    for await (const { text } of (await createGenerator()).generateMany(stalled())) {
      texts.push(text);
      break;
    }
    expect(texts).toHaveLength(1);
  });
});

test('a long call stops when its signal is aborted', async () => {
  const chain = Array.from({ length: 50_000 }, (_, index) => [`n${index}`, 'next', `n${index + 1}`]);
  await expect(planText(chain, { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({ name: 'TimeoutError' });
});

describe('saved wordings', () => {
  /** A back end that fails if anything is computed. */
  const backend = {
    dense: () => {},
    keep: () => {
      throw new Error('The tensor runtime was used.');
    },
  };
  const saved = async () => {
    const generator = await createGenerator();
    const { text } = await generator.generate(book('Salt Road', 312));
    return { text, wordings: JSON.parse(JSON.stringify(generator.exportWordings())) };
  };

  test('hold no value, and cover their shape with no network', async () => {
    const { text, wordings } = await saved();
    expect(JSON.stringify(wordings)).not.toMatch(/Salt|Calder|312/);
    const generator = await createGenerator({ wordings, backend });
    expect((await generator.generate(book('Salt Road', 312))).text).toBe(text);
    expect(generator.exportWordings()).toEqual(wordings);
    await expect(generator.generate([['A', 'colour', 'red']])).rejects.toThrow('tensor runtime');
  });

  test('an edit is used if it passes verification, and reported if not', async () => {
    const generator = await createGenerator();
    const fact = [['Salt Road', 'author', 'Ines Calder']];
    await generator.generate(fact);
    const edited = (text) => {
      const wordings = generator.exportWordings();
      wordings.shapes[0].sentences[0].text = text;
      return planText(fact, { wordings });
    };
    expect(await edited("{0}'s author is {1}")).toMatchObject({
      text: "Salt Road's author is Ines Calder.",
      sentences: [{ realizer: 'saved' }],
    });
    expect(await edited('{0} wrote {1}')).toMatchObject({
      text: 'Salt Road was written by Ines Calder.',
      diagnostics: [{ type: 'saved-wording-rejected' }],
    });
  });

  test('a newer format, or something else, is refused', async () => {
    await expect(createGenerator({ wordings: { format: 2, shapes: [] } })).rejects.toMatchObject({
      code: 'FORMAT_TOO_NEW',
    });
    await expect(createGenerator({ wordings: { format: 1, shapes: [{}] } })).rejects.toMatchObject({
      code: 'INVALID_OPTION',
    });
  });
});

test.each([
  [
    'the dead are told in the past',
    [
      ['Ann Voss', 'spouse', 'Tom Roy'],
      ['Ann Voss', 'deathYear', 1990],
    ],
    /was married to Tom Roy/,
  ],
  [
    'several numbers are not a count',
    [
      ['Ann', 'scores', 1],
      ['Ann', 'scores', 2.5],
    ],
    /scores of Ann are 1 and 2\.5/,
  ],
  [
    'a town comes before its country',
    [
      ['Elm Hotel', 'country', 'France'],
      ['Elm Hotel', 'city', 'Lyon'],
    ],
    /Lyon.*France/,
  ],
  [
    'a birth comes before a death',
    [
      ['Ann', 'deathPlace', 'York'],
      ['Ann', 'birthPlace', 'Leeds'],
    ],
    /Leeds.*York/,
  ],
  ["a value's last word is not said twice", [['Acme', 'industry', 'oil industry']], /in the oil industry\.$/],
  [
    'a wording suits its subject',
    [
      ['Dune', 'type', 'film'],
      ['Dune', 'director', 'D. Lynch'],
    ],
    /directed by D\. Lynch/,
  ],
  [
    'an entity that is named by a later fact is introduced first',
    [
      ['Lyon', 'population', 5],
      ['Ann', 'birthPlace', 'Lyon'],
    ],
    /^Ann was born in Lyon/,
  ],
])('%s', async (_, triples, pattern) => {
  expect((await planText(triples)).text).toMatch(pattern);
});
