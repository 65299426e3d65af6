import fc from 'fast-check';
import { checkPlan, Graph, loadModel, PlanLinearizer, planText, TruncatedDfsPlanner } from '../../src';
import { facts, graphs, hostileControllers } from '../support/arbitraries';

/** Each fact that a plan states, read from its nodes and directions alone. */
function stated({ nodes, branches }) {
  return branches.flatMap(({ relation, direction, child }) => [
    ...nodes.flatMap((near) =>
      child.nodes.map((far) => (direction === 'forward' ? [near, relation, far] : [far, relation, near]).join(' ')),
    ),
    ...stated(child),
  ]);
}

function expectFaithful(graph, sentences) {
  expect(sentences.flatMap(({ root }) => stated(root)).sort()).toEqual(
    graph.edges.map((edge) => `${edge.subject} ${edge.label} ${edge.object}`).sort(),
  );
}

test('no controller can make an unfaithful plan', async () => {
  await fc.assert(
    fc.asyncProperty(
      graphs,
      hostileControllers,
      fc.option(fc.nat(), { nil: undefined }),
      fc.integer({ min: -1, max: 9 }),
      async (graph, controller, seed, size) => {
        const sentences = await new TruncatedDfsPlanner(controller, size).plan(graph, { seed });
        expectFaithful(graph, sentences);
        checkPlan(graph, sentences);
      },
    ),
    { numRuns: 300 },
  );
});

test('the neural planner is faithful, repeatable and all JSON, and its symbols read back', async () => {
  const planner = await (await loadModel()).planner();
  await fc.assert(
    fc.asyncProperty(graphs, fc.nat(), async (graph, seed) => {
      const sentences = await planner.plan(graph, { seed });
      expectFaithful(graph, sentences);
      expect(JSON.parse(JSON.stringify(await planner.plan(graph, { seed })))).toEqual(sentences);
      const linearizer = new PlanLinearizer(graph);
      for (const sentence of sentences) expect(linearizer.read(linearizer.symbols(sentence))).toEqual(sentence);
    }),
  );
});

test('seeds give different plans', async () => {
  const facts = ['colour', 'weight', 'owner', 'price', 'brand'].map((relation, index) => ['Lamp 1', relation, index]);
  const texts = await Promise.all([1, 2, 3, 4, 5, 6].map(async (seed) => (await planText(facts, { seed })).text));
  expect(new Set(texts).size).toBeGreaterThan(2);
});

test("the bracketed view is the paper's", async () => {
  const graph = Graph.from(
    [
      ['John', 'residence', 'London'],
      ['England', 'capital', 'London'],
    ],
    { entities: { London: { type: 'city' } } },
  );
  const [sentence] = await new TruncatedDfsPlanner().plan(graph);
  const linearizer = new PlanLinearizer(graph);
  expect(linearizer.bracketed(sentence)).toBe('John > residence [ London < capital [ England ] ]');
  expect(
    linearizer
      .symbols(sentence)
      .map((symbol) => symbol.type)
      .join(''),
  ).toBe('ESRSESRSESS');
});

test('several objects make a list in input order, a cycle ends in a leaf, and the type comes first', async () => {
  const graph = Graph.from([
    ['P1', 'part', 'c'],
    ['P1', 'feeds', 'P1'],
    ['P1', 'part', 'a'],
    ['P1', 'type', 'pump'],
  ]);
  const branches = (await new TruncatedDfsPlanner().plan(graph)).flatMap(({ root }) => root.branches);
  expect(branches.map(({ relation, edges, child }) => [relation, edges, child.type])).toEqual([
    ['type', [3], 'node'],
    ['part', [0, 2], 'list'],
    ['feeds', [1], 'again'],
  ]);
});

test.each([
  ['star', (index) => ['hub', `r${index}`, index]],
  ['chain', (index) => [`n${index}`, 'next', `n${index + 1}`]],
])('a huge %s overflows no stack, and offers few actions at a time', async (_, fact) => {
  const graph = Graph.from(Array.from({ length: 20_000 }, (_, index) => fact(index)));
  let most = 0;
  const counting = {
    start: () => (step) => {
      most = Math.max(most, step.actions.length);
      return [];
    },
  };
  checkPlan(graph, await new TruncatedDfsPlanner(counting, Number.POSITIVE_INFINITY).plan(graph));
  expect(most).toBeLessThanOrEqual(24);
});

test.each([
  ['drops an edge', (sentences) => sentences.slice(1), /leaves out edge 0/],
  ['repeats one', (sentences) => [...sentences, sentences[0]], /repeated/],
  [
    'turns one round',
    ([{ root }, second]) => [{ root: { ...root, branches: [{ ...root.branches[0], direction: 'backward' }] } }, second],
    /other direction/,
  ],
  ['returns nonsense', () => [{}], /malformed/],
])("a caller's planner that %s is refused", async (_, spoil, message) => {
  const planner = { plan: async (graph) => spoil(await new TruncatedDfsPlanner().plan(graph)) };
  await expect(
    planText(
      [
        ['A', 'r', 1],
        ['B', 'r', 2],
      ],
      { planner },
    ),
  ).rejects.toMatchObject({ code: 'INVALID_PLAN', message: expect.stringMatching(message) });
});

test('a long text gets paragraphs, of sentences with at most three facts', async () => {
  const { text, sentences, plan } = await planText(
    Array.from({ length: 40 }, (_, index) => ['Pump 7', `gauge${index}`, index]),
  );
  expect(text.split('\n\n').length).toBe(plan.sentences.at(-1).paragraph + 1);
  expect(text.split('\n\n').length).toBeGreaterThan(2);
  expect(Math.max(...sentences.map((sentence) => sentence.facts.length))).toBeLessThanOrEqual(3);
});

describe('a controller with free order', () => {
  const free = (start) => new TruncatedDfsPlanner({ start, freeOrder: true }, 4);

  test('may open with an object', async () => {
    const graph = Graph.from([['France', 'capital', 'Paris']], { entities: { Paris: {} } });
    const lastOnOffer = () => (step) => step.actions.map((_, index) => index);
    const [{ root }] = await free(lastOnOffer).plan(graph);
    expect([graph.nodes[root.nodes[0]].label, root.branches[0].direction]).toEqual(['Paris', 'backward']);
  });

  test('still tells every fact once, whatever it chooses', async () => {
    await fc.assert(
      fc.asyncProperty(facts, fc.nat(), async (triples, seed) => {
        const graph = Graph.from(triples);
        const plans = await free(() => () => []).plan(graph, { seed });
        expect(() => checkPlan(graph, plans)).not.toThrow();
      }),
    );
  });
});
