import type { Graph } from '../graph/graph';
import { Agenda } from './agenda';
import type { PlanNode, SentencePlan } from './plan';
import { Search } from './search';

/** A sentence that a plan could have. A set of edges is a bit mask of their positions among those being planned. */
export interface PossibleSentence {
  readonly plan: SentencePlan;
  readonly tells: number;
  /** These edges must all be told before it: they say what its entities are. */
  readonly afterAll: number;
  /** Unless there are none, one of these must be told before it: they introduce its unnamed root. */
  readonly afterAny: number;
}

/** Whether a sentence may come next, when the edges `told` have been. */
export function mayFollow({ tells, afterAll, afterAny }: Omit<PossibleSentence, 'plan'>, told: number): boolean {
  return (tells & told) === 0 && (afterAll & told) === afterAll && (afterAny === 0 || (afterAny & told) !== 0);
}

/** Every traversal of every part of a graph that fits in one sentence. Input order comes first, and longer before shorter. */
export function possibleSentences(graph: Graph, edges: readonly number[], maxBranches: number): PossibleSentence[] {
  const maskOf = (some: readonly number[]): number => some.reduce((mask, edge) => mask | (1 << edges.indexOf(edge)), 0);
  const agenda = new Agenda(graph, edges);
  // A subject's objects of one relation stay together as a list.
  const lists = agenda
    .firstSubjects(edges.length)
    .flatMap((node) => agenda.bundles(node, 2 * edges.length))
    .flatMap((bundle) => (bundle.direction === 'forward' ? [bundle.edges.items] : []));
  const typesOf = ({ nodes, branches }: PlanNode): number[] => {
    const isType = ([edge]: number[]): boolean =>
      graph.edges[edge].subject === nodes[0] && graph.edges[edge].relation.isType;
    const own = branches.length > 0 && nodes.length === 1 ? (lists.find(isType) ?? []) : [];
    return [...own, ...branches.flatMap(({ child }) => typesOf(child))];
  };
  // Unnamed entities are introduced only by earlier ones, so that a cycle of them can still be told.
  const introductions = (node: number): number[] =>
    edges.filter((edge) => {
      const { subject, object } = graph.edges[edge];
      return object === node && graph.nodes[node].unnamed && (subject < node || !graph.nodes[subject].unnamed);
    });

  return [...subsets(lists)].flatMap((part) => {
    const tells = maskOf(part);
    return traversals(graph, part, maxBranches).map((plan) => ({
      plan,
      tells,
      afterAll: maskOf(typesOf(plan.root)) & ~tells,
      afterAny: maskOf(introductions(plan.root.nodes[0])),
    }));
  });
}

function* subsets(lists: readonly (readonly number[])[]): Generator<number[]> {
  for (const [index, list] of lists.entries()) {
    for (const rest of subsets(lists.slice(index + 1))) yield [...list, ...rest];
    yield [...list];
  }
}

/** Every way that the search can tell all of these edges in one sentence, so both planners keep the same rules. */
function traversals(graph: Graph, edges: readonly number[], maxBranches: number): SentencePlan[] {
  const facts = edges.map((edge) => graph.edges[edge]);
  const fewestBranches = new Set(facts.map(({ label }) => label)).size;
  if (fewestBranches > maxBranches) return [];
  const roots = new Set([...facts.map(({ subject }) => subject), ...facts.map(({ object }) => object)]);
  const found: SentencePlan[] = [];
  // A search cannot step back, so each traversal is replayed from its list of choices.
  const explore = (choices: readonly number[]): void => {
    const search = new Search(graph, edges, maxBranches);
    let moves: ReturnType<Search['moves']> = [
      ...[...roots].flatMap((node) => (graph.nodes[node].isEntity ? { type: 'choose' as const, node } : [])),
      ...search.moves().filter((move) => move.type === 'choose-list'),
    ];
    const taken: number[] = [];
    const others: number[][] = [];
    while (moves.length > 0) {
      if (taken.length >= choices.length) others.unshift(...moves.slice(1).map((_, other) => [...taken, other + 1]));
      taken.push(choices[taken.length] ?? 0);
      search.apply(moves[taken[taken.length - 1]]);
      if (search.sentences.length > 0) break;
      const { depth, left } = search.step([]);
      moves = search.moves().filter(({ type }) => type !== 'pop' || depth > 1 || left === 0);
    }
    found.push(...search.sentences);
    others.forEach(explore);
  };
  explore([]);
  return found;
}
