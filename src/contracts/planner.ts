import { messageOf } from '../errors';
import { Graph } from '../graph/graph';
import { checkPlan } from '../plan/check-plan';
import type { Planner, PlanRequest } from '../plan/plan';
import { pick, seededRandom } from '../random';
import { type ContractCheck, checksOf, demandEqual, type Factory, renamed, type Triple } from './check';

/** How hard to try a planner. */
export interface PlannerContractOptions {
  /** The most facts in a random graph. @defaultValue 7 */
  readonly largest?: number;
  /** How many random graphs. @defaultValue 40 */
  readonly graphs?: number;
}

const NAMES = ['Avel', 'Borun', 'Corda', 'Dellin'];
const RELATIONS = ['author', 'part of', 'manages', 'country', 'type', 'height'];

/** Each is written as subject and object by number. */
const AWKWARD_SHAPES = {
  selfLoop: ['00'],
  repeat: ['01', '01'],
  cycle: ['01', '12', '20'],
  bothWays: ['01', '10'],
  objects: ['01', '02', '03'],
  subjects: ['03', '13', '23'],
  apart: ['01', '23'],
};

function samples({ largest = 7, graphs = 40 }: PlannerContractOptions): Triple[][] {
  const random = seededRandom(1);
  const triple = (): Triple => [
    pick(NAMES, random),
    pick(RELATIONS, random),
    pick([...NAMES, ...NAMES, 12, true], random),
  ];
  return [
    ...Object.values(AWKWARD_SHAPES).map((pairs) =>
      pairs.map(([from, to]): Triple => [NAMES[Number(from)], 'manages', NAMES[Number(to)]]),
    ),
    ...Array.from({ length: graphs }, (_, index) => Array.from({ length: 1 + (index % largest) }, triple)),
  ];
}

/** What every {@link Planner} must do, tried on awkward graphs and on seeded random ones. */
export function plannerContract(create: Factory<Planner>, options: PlannerContractOptions = {}): ContractCheck[] {
  const onEach =
    (check: (planner: Planner, graph: Graph, facts: Triple[]) => Promise<unknown>) => async (planner: Planner) => {
      for (const facts of samples(options)) {
        await check(planner, Graph.from(facts), facts).catch((cause) => {
          throw new Error(`For ${JSON.stringify(facts)}: ${messageOf(cause)}`, { cause });
        });
      }
    };
  const covers = async (planner: Planner, graph: Graph, request: PlanRequest = {}): Promise<void> =>
    checkPlan(graph, JSON.parse(JSON.stringify(await planner.plan(graph, request))), request.edges);

  return checksOf(create, {
    'a plan is JSON that states every fact once and nothing else': onEach((planner, graph) => covers(planner, graph)),
    'a later attempt at some of the edges covers only those': onEach(async (planner, graph) => {
      const edges = [...graph.edges.keys()].filter((edge) => edge % 2 === 0);
      for (const attempt of [1, 2]) await covers(planner, graph, { edges, attempt, seed: attempt });
    }),
    'the same request gives the same plan': onEach(async (planner, graph) => {
      for (const request of [{}, { seed: 7 }])
        demandEqual(await planner.plan(graph, request), await planner.plan(graph, request), 'The plans differ.');
    }),
    'the graph is left as it was': onEach(async (planner, graph, facts) => {
      await planner.plan(graph);
      demandEqual(graph, Graph.from(facts), 'The graph was changed.');
    }),
    'if it is cacheable, names and values do not change the plan': onEach(async (planner, graph, facts) => {
      if (planner.cacheable)
        demandEqual(await planner.plan(graph), await planner.plan(Graph.from(renamed(facts))), 'The plans differ.');
    }),
  });
}
