import { ExhaustivePlanner, GrammarRealizer, loadModel, promptRealizer, TruncatedDfsPlanner } from '../../src';
import { plannerContract, realizerContract } from '../../src/contracts';

const parrot = () => promptRealizer((prompt) => [prompt], { prompt: ({ slots }) => slots.join(' with ') });

describe.each([
  ['the planner in input order', plannerContract(() => new TruncatedDfsPlanner())],
  ['the neural planner', plannerContract(async () => (await loadModel()).planner())],
  ['the exhaustive planner', plannerContract(async () => (await loadModel()).exhaustivePlanner())],
  ['the exhaustive planner with no counts', plannerContract(() => new ExhaustivePlanner())],
  ['the grammar', realizerContract(() => new GrammarRealizer())],
  ['the neural realizer', realizerContract(async () => (await loadModel()).realizer())],
  ['a prompt realizer', realizerContract(parrot)],
])('%s', (_, checks) => {
  for (const { name, run } of checks) test(name, run);
});

async function broken(checks) {
  const results = await Promise.allSettled(checks.map(({ run }) => run()));
  return checks.filter((_, index) => results[index].status === 'rejected').map(({ name }) => name);
}

const honest = new TruncatedDfsPlanner();
let calls = 0;

test.each([
  ['drops a sentence', { plan: async (graph, request) => (await honest.plan(graph, request)).slice(1) }, /every fact/],
  ['ignores the edges asked for', { plan: (graph) => honest.plan(graph) }, /later attempt/],
  ['is random', { plan: (graph, request) => honest.plan(graph, { ...request, seed: calls++ }) }, /same request/],
  [
    'reads names but is cacheable',
    {
      cacheable: true,
      plan: (graph, request) => honest.plan(graph, { ...request, seed: graph.nodes[0].label.charCodeAt(0) }),
    },
    /cacheable/,
  ],
])('a planner that %s is caught', async (_, planner, promise) => {
  expect(await broken(plannerContract(() => planner))).toContainEqual(expect.stringMatching(promise));
});

const saying = (tokensOf, extra = {}) => ({
  name: 'mine',
  realize: (frames) => frames.map((frame) => [{ tokens: tokensOf(frame) }]),
  ...extra,
});

test.each([
  ['answers too few frames', { name: 'mine', realize: () => [[]] }, /each frame/],
  ['invents a slot', saying(() => [0, 'and', 99]), /each frame/],
  ['never uses slots', saying(() => ['hello']), /entity check/],
  ['edits its frames', saying((frame) => [0, frame.slots[0].texts.pop(), 1]), /left as they were/],
  [
    'reads names but is cacheable',
    saying((frame) => [0, frame.slots[0].texts[0], 1], { cacheable: true }),
    /cacheable/,
  ],
])('a realizer that %s is caught', async (_, realizer, promise) => {
  expect(await broken(realizerContract(() => realizer))).toContainEqual(expect.stringMatching(promise));
});
