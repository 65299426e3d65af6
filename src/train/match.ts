import type { Clause } from '../english/clause';
import { readClauses } from '../english/read-clauses';
import type { Token } from '../english/tokens';
import { singularVerb } from '../english/verbs';
import type { Graph } from '../graph/graph';
import { type Frame, frameOf, treeOf } from '../plan/frame';
import { type Branch, type Direction, leaf, type PlanNode, type SentencePlan } from '../plan/plan';
import { LIST_JOINER } from '../realize/find-names';
import type { FoundMention, FoundSentence } from './find-mentions';

/** A reference sentence with the plan that it follows. */
export interface MatchedSentence {
  readonly plan: SentencePlan;
  readonly frame: Frame;
  readonly tokens: readonly Token[];
  /** Undefined when its syntax is beyond the clause reader. It can still teach the planner. */
  readonly clauses?: readonly Clause[];
}

/** A reference text with its plan. */
export interface MatchedText {
  readonly sentences: readonly MatchedSentence[];
  /** Why the sentences do not cover the facts, if they do not. */
  readonly problem?: 'a name or value was not found' | 'a sentence follows no depth-first plan';
}

/** A slot under construction: its nodes, and the link that leads to it. */
interface Placed {
  readonly nodes: readonly number[];
  readonly parent: number;
  readonly direction: Direction;
  readonly edges: readonly number[];
}

type Parse = { readonly slots: readonly Placed[]; readonly tokens: readonly Token[] };

const MOST_PARSES = 24;

/** The mentions from `at` that could form a list, and the index after each. */
function listFrom(items: FoundSentence, at: number): { members: FoundMention[]; end: number }[] {
  const lists = [{ members: [items[at] as FoundMention], end: at + 1 }];
  for (;;) {
    const { members, end } = lists[0];
    const next = items.findIndex((item, index) => index >= end && typeof item !== 'string');
    if (next < 0 || !LIST_JOINER.test(items.slice(end, next).join(' '))) return lists;
    lists.unshift({ members: [...members, items[next] as FoundMention], end: next + 1 });
  }
}

/** Every way to read a sentence's mentions as a depth-first traversal of unused edges, longest lists and nearest parents first. */
function* parses(
  graph: Graph,
  items: FoundSentence,
  open: readonly number[],
  at: number,
  { slots, tokens }: Parse,
): Generator<Parse> {
  const item = items[at];
  if (item === undefined) return slots.length > 1 ? yield { slots, tokens } : undefined;
  if (typeof item === 'string') return yield* parses(graph, items, open, at + 1, { slots, tokens: [...tokens, item] });
  const place = (slot: Placed, end: number): Generator<Parse> =>
    parses(
      graph,
      items,
      open.filter((edge) => !slot.edges.includes(edge)),
      end,
      { slots: [...slots, slot], tokens: [...tokens, slots.length] },
    );
  const path: number[] = [];
  for (let slot = slots.length - 1; slot >= 0; slot = slots[slot].parent) path.push(slot);

  for (const { members, end } of listFrom(items, at)) {
    if (slots.length === 0) {
      const nodes = members.map((member) => member.nodes.find((node) => graph.nodes[node].isEntity) ?? member.nodes[0]);
      yield* place({ nodes, parent: -1, direction: 'forward', edges: [] }, end);
    }
    for (const parent of path) {
      const from = slots[parent].nodes;
      if (from.length > 1 && (slots.length > 1 || members.length > 1)) continue;
      for (const direction of ['forward', 'backward'] as const) {
        const [near, far] =
          direction === 'forward' ? (['subject', 'object'] as const) : (['object', 'subject'] as const);
        const pairs = from.flatMap((node) =>
          members.map((member) =>
            open.filter((edge) => graph.edges[edge][near] === node && member.nodes.includes(graph.edges[edge][far])),
          ),
        );
        for (const first of pairs[0]) {
          const { label, relation } = graph.edges[first];
          const edges = pairs.map(
            (options) =>
              options.find(
                (edge) => graph.edges[edge].label === label && graph.edges[edge].relation.key === relation.key,
              ) ?? -1,
          );
          if (edges.includes(-1) || new Set(edges).size < edges.length) continue;
          yield* place(
            { nodes: [...new Set(edges.map((edge) => graph.edges[edge][far]))], parent, direction, edges },
            end,
          );
        }
      }
    }
  }
  const again = path.find((slot) => slots[slot].nodes.length === 1 && item.nodes.includes(slots[slot].nodes[0]));
  if (again !== undefined) yield* parses(graph, items, open, at + 1, { slots, tokens: [...tokens, again] });
}

function planOf(graph: Graph, slots: readonly Placed[]): SentencePlan {
  const nodeAt = (index: number): PlanNode => {
    const { nodes } = slots[index];
    const branches = slots.flatMap(({ parent, direction, edges }, child): Branch[] =>
      parent === index ? [{ relation: graph.edges[edges[0]].label, direction, edges, child: nodeAt(child) }] : [],
    );
    return {
      ...leaf(
        nodes,
        slots.slice(0, index).some((slot) => slot.nodes.includes(nodes[0])),
      ),
      branches,
    };
  };
  return { root: nodeAt(0) };
}

/** Finds the plan that a reference text follows. `stated` gives each sentence's facts, where the data has them. */
export function matchText(
  graph: Graph,
  found: readonly FoundSentence[],
  stated?: readonly (readonly number[])[],
): MatchedText {
  const sentences: MatchedSentence[] = [];
  const mentioned = new Set<number>();
  let open = [...graph.edges.keys()];
  for (const [index, items] of found.entries()) {
    const facts = stated?.length === found.length ? stated[index] : undefined;
    const wanted = facts ? open.filter((edge) => graph.edges[edge].facts.some((fact) => facts.includes(fact))) : open;
    const isPlausible = items.length < 120 && items.every((item) => typeof item === 'string' || item.nodes.length > 0);
    let best: MatchedSentence | undefined;
    let tried = 0;
    for (const { slots, tokens } of isPlausible ? parses(graph, items, wanted, 0, { slots: [], tokens: [] }) : []) {
      if (++tried > MOST_PARSES) break;
      if (facts && slots.flatMap((slot) => slot.edges).length < wanted.length) continue;
      const plan = planOf(graph, slots);
      const frame = frameOf(graph, plan, (node) => mentioned.has(node));
      const clauses = readClauses(tokens, treeOf(frame));
      if (!best || typeof clauses !== 'number')
        best = { plan, frame, tokens, clauses: typeof clauses === 'number' ? undefined : clauses };
      if (best.clauses) break;
    }
    for (const item of items) if (typeof item !== 'string') for (const node of item.nodes) mentioned.add(node);
    if (!best) continue;
    const hasAdjective = items.some((item) => typeof item !== 'string' && item.isAdjective);
    sentences.push(hasAdjective ? { ...best, clauses: undefined } : inSingular(best));
    const told = best.frame.links.flatMap((link) => link.edges);
    open = open.filter((edge) => !told.includes(edge));
  }
  if (open.length === 0) return { sentences };
  return {
    sentences,
    problem:
      mentioned.size < graph.nodes.length ? 'a name or value was not found' : 'a sentence follows no depth-first plan',
  };
}

/** Writers say "Roma play in", but the subject may come to be "it". A plural one gets its verb back on the surface. */
function inSingular(sentence: MatchedSentence): MatchedSentence {
  const { frame, clauses = [] } = sentence;
  const verbs = clauses.flatMap(({ construction, verbAt }, link) =>
    construction === 'verb' && frame.links[link].direction === 'forward' ? verbAt : [],
  );
  const tokens = sentence.tokens.map((token, at) =>
    verbs.includes(at) && typeof token === 'string' ? singularVerb(token) : token,
  );
  const reread = verbs.length > 0 ? readClauses(tokens, treeOf(frame)) : 0;
  return typeof reread === 'number' ? sentence : { ...sentence, tokens, clauses: reread };
}
