import fc from 'fast-check';
import { checkPlan, ExhaustivePlanner, Graph, LIMITS, PlanLinearizer, planText, TruncatedDfsPlanner } from '../../src';
import { mayFollow, possibleSentences } from '../../src/plan/exhaustive-sentences';
import { countEvents } from '../../src/plan/experts';
import { branchesOf } from '../../src/plan/plan';
import { facts } from '../support/arbitraries';

const small = facts.map((triples) => Graph.from(triples.slice(0, 4)));
const view = (graph, sentences) => sentences.map((one) => new PlanLinearizer(graph).bracketed(one)).join(' . ');
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Counts from sampled plans, so that the experts have opinions on this graph. */
async function countsFor(graph, seed) {
  const plans = await Promise.all(
    [0, 1, 2].map((more) => new TruncatedDfsPlanner().plan(graph, { seed: seed + more })),
  );
  return countEvents(plans.map((plan) => [graph, plan]));
}

/** The product of the four experts, written out. */
function productOfExperts(graph, counts, plan) {
  const p = (context, outcome) =>
    ((counts[context]?.[outcome] ?? 0) + 0.5) / (sum(Object.values(counts[context] ?? {})) + 1);
  const mean = (factors) => factors.reduce((product, factor) => product * factor) ** (1 / factors.length);
  const sentences = plan.map(({ root }) =>
    branchesOf(root).flatMap(({ edges, direction }) =>
      edges.map((edge) => ({ direction, name: graph.edges[edge].relation.words.join(' ') })),
    ),
  );
  const told = sentences.flat();
  const transitions = sentences.flatMap((edges) =>
    edges.map(({ name }, at) => p(`after ${name}`, edges[at + 1] ? `then ${edges[at + 1].name}` : 'end')),
  );
  return (
    mean(told.map(({ name, direction }) => p(`direction of ${name}`, direction))) *
    p(`forward of ${told.length}`, told.filter(({ direction }) => direction === 'forward').length) *
    p(`sizes of ${told.length}`, sentences.map(({ length }) => length).join('+')) *
    mean(transitions)
  );
}

function bruteForce(graph) {
  const sentences = possibleSentences(graph, [...graph.edges.keys()], 3);
  const from = (told) =>
    told === 2 ** graph.edges.length - 1
      ? [[]]
      : sentences
          .filter((sentence) => mayFollow(sentence, told))
          .flatMap(({ plan, tells }) => from(told | tells).map((rest) => [plan, ...rest]));
  return from(0);
}

test('its list is every plan once, faithful, and in the order that brute force gives', async () => {
  await fc.assert(
    fc.asyncProperty(small, fc.nat(1000), async (graph, seed) => {
      const counts = await countsFor(graph, seed);
      const ranked = [...new ExhaustivePlanner(counts).rank(graph)];
      const scoreOf = (plan) => Math.log(productOfExperts(graph, counts, plan));
      const expected = bruteForce(graph)
        .map(scoreOf)
        .sort((a, b) => b - a);
      expect(new Set(ranked.map(({ sentences }) => JSON.stringify(sentences))).size).toBe(expected.length);
      const errors = ranked.flatMap(({ sentences, score }, rank) => {
        checkPlan(graph, sentences);
        return [score - expected[rank], score - scoreOf(sentences)].map(Math.abs);
      });
      expect(errors.filter((error) => !(error < 1e-4))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('no plan that the linear planner samples is missing from the list', async () => {
  const untyped = small.filter((graph) => graph.edges.every(({ relation }) => !relation.isType));
  await fc.assert(
    fc.asyncProperty(untyped, fc.nat(), async (graph, seed) => {
      const listed = [...new ExhaustivePlanner().rank(graph)].map(({ sentences }) => view(graph, sentences));
      expect(listed).toContain(view(graph, await new TruncatedDfsPlanner().plan(graph, { seed })));
    }),
  );
});

const pair = Graph.from([
  ['Ka', 'manages', 'Lo'],
  ['Ka', 'lives in', 'Rim'],
]);

test('it follows its counts, and goes down its list on each attempt', () => {
  const planner = new ExhaustivePlanner({
    'sizes of 2': { '2': 9 },
    'after lives in': { 'then manages': 9 },
    'after manages': { end: 9 },
  });
  expect([0, 1, 2].map((attempt) => view(pair, planner.plan(pair, { attempt })))).toEqual([
    'Ka > lives in [ Rim ] > manages [ Lo ]',
    'Ka > manages [ Lo ] > lives in [ Rim ]',
    'Ka > manages [ Lo ] . Ka > lives in [ Rim ]',
  ]);
  checkPlan(pair, planner.plan(pair, { attempt: 99 }));
});

test('a sentence that fails verification is replaced by the next plan', async () => {
  const verify = (_, { links }) => ({ ok: links[0].relation.words[0] !== 'manages' });
  const { plan } = await planText(pair, { planner: new ExhaustivePlanner(), verifiers: [{ verify }] });
  expect(plan.sentences.map(({ root }) => root.branches.map(({ relation }) => relation))).toEqual([
    ['lives in', 'manages'],
  ]);
});

test('what a thing is comes first, and an unnamed thing is introduced before it is a topic', () => {
  const address = { id: 'a', label: 'address', unnamed: true };
  const graph = Graph.from([
    [address, 'city', 'Rim'],
    ['Ka', 'address', address],
    ['Ka', 'type', 'bakery'],
  ]);
  const orders = [...new ExhaustivePlanner().rank(graph)].map(({ sentences }) =>
    sentences.flatMap(({ root }) => branchesOf(root).map(({ relation }) => relation)).join(' '),
  );
  expect(new Set(orders)).toEqual(new Set(['type address city']));
});

test('it plans a graph at its limit, and refuses a larger one', () => {
  const star = (length) => Graph.from(Array.from({ length }, (_, index) => ['Ka', `field ${index}`, index]));
  const largest = star(LIMITS.exhaustiveFacts);
  checkPlan(largest, new ExhaustivePlanner().plan(largest));
  expect(() => new ExhaustivePlanner().plan(star(LIMITS.exhaustiveFacts + 1))).toThrow(/at most 10 facts, not 11/);
});
