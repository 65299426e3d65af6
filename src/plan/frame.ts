import type { Animacy } from '../english/nouns';
import type { SlotTree } from '../english/read-clauses';
import { COUNTRY } from '../english/sequences';
import type { Token, ValueKind } from '../english/tokens';
import type { Party, Wording } from '../english/wording';
import { mayBePerson } from '../graph/entities';
import type { Graph } from '../graph/graph';
import type { Relation } from '../graph/relations';
import type { Direction, PlanNode, SentencePlan } from './plan';

/** A place for a name, a value or a list. */
export interface Slot {
  /** Indexes into the graph's nodes. */
  readonly nodes: readonly number[];
  /** Each node as it is written in full. A flag's text is its whole verb phrase, such as "is not active". */
  readonly texts: readonly string[];
  readonly kind: ValueKind;
  /** `maybe-person` is a name that could be a person's, when nothing says whether it is. */
  readonly animacy: Animacy | 'maybe-person';
  /** `one` is the number 1. */
  readonly number: 'singular' | 'one' | 'plural' | 'list';
  /** An earlier sentence has named it. */
  readonly mentioned: boolean;
  /** A common noun for it, such as "airport", or the empty string. */
  readonly noun: string;
  /** Its name, if the model has learnt it. */
  readonly known?: string;
}

/** The fact that joins a slot to an earlier one. */
export interface Link {
  readonly parent: number;
  readonly direction: Direction;
  readonly relation: Relation;
  /** Indexes into the graph's edges. */
  readonly edges: readonly number[];
}

/** A sentence plan laid flat, which is what realizers and verifiers work on. Link `i` leads to slot `i + 1`. */
export interface Frame {
  /** In the order that the sentence must first mention them. */
  readonly slots: readonly Slot[];
  readonly links: readonly Link[];
}

/** What the networks and the grammar see of one node. */
export function slotOf(graph: Graph, nodes: readonly number[], mentioned: boolean): Slot {
  const first = graph.nodes[nodes[0]];
  let number: Slot['number'] = nodes.length > 1 ? 'list' : first.plural ? 'plural' : 'singular';
  if (number === 'singular' && first.text === '1') number = 'one';
  return {
    nodes,
    texts: nodes.map((node) => graph.nodes[node].text),
    kind: first.kind,
    animacy: mayBePerson(first) ? 'maybe-person' : first.animacy,
    number,
    mentioned,
    noun: first.noun ?? '',
    ...(first.known && { known: first.label }),
  };
}

/** Lays a sentence plan flat. `isMentioned` says whether an earlier sentence has named a node. */
export function frameOf(
  graph: Graph,
  sentence: SentencePlan,
  isMentioned: (node: number) => boolean = () => false,
): Frame {
  const slots: Slot[] = [];
  const links: Link[] = [];
  const visit = ({ nodes, branches }: PlanNode): void => {
    const parent = slots.push(slotOf(graph, nodes, isMentioned(nodes[0]))) - 1;
    for (const { direction, edges, child } of branches) {
      links.push({ parent, direction, relation: graph.edges[edges[0]].relation, edges });
      visit(child);
    }
  };
  visit(sentence.root);
  return { slots, links };
}

export function slotKey({ kind, animacy, number, mentioned, noun, known }: Slot): string {
  return `${kind} ${animacy} ${number}${mentioned ? ' mentioned' : ''}${noun && ` ${noun}`}${known ? ` ${JSON.stringify(known)}` : ''}`;
}

/** Everything about a frame but its names and values. Frames with one key get one sentence. */
export function frameKey({ slots, links }: Frame): string {
  return slots.map((slot, index) => (index === 0 ? '' : linkKey(links[index - 1])) + slotKey(slot)).join('\n');
}

function linkKey({ parent, direction, relation }: Link): string {
  return `${parent} ${direction} ${relation.name}\t`;
}

export function treeOf({ slots, links }: Frame): SlotTree {
  return { parents: links.map((link) => link.parent), kinds: slots.map((slot) => slot.kind) };
}

/** The side of the fact that a link starts from. */
export function partyOf(direction: Direction): Party {
  return direction === 'forward' ? 'subject' : 'object';
}

/** The best wording that names the two sides in this order. */
export function leadingWording(wordings: readonly Wording[], direction: Direction): Wording | undefined {
  return wordings.find((wording) => wording.lead === partyOf(direction));
}

/** The whole sentence that the caller gave for this frame's one relation, if it fits. Its tokens carry their own spacing. */
export function callerSentence({ links }: Frame): readonly Token[] | undefined {
  const { relation, direction } = links[0];
  return links.length === 1 && relation.sentence?.lead === partyOf(direction) ? relation.sentence.tokens : undefined;
}

/** "In Lyon, France" says that the one is in the other. Whether the facts bear that out for the slot that a link leads to. */
export function enclosesLast({ slots, links }: Frame, link: number): boolean {
  if (
    link === 0 ||
    links[link].direction === 'backward' ||
    slots[link].number === 'list' ||
    slots[link + 1].number === 'list'
  )
    return false;
  const [inner, outer] = [links[link - 1], links[link]].map(({ relation }) =>
    relation.sequence?.family === 'place' ? relation.sequence.rank : -1,
  );
  // A place that a town is part of lies in the town's country.
  const isRegion =
    slots[link].animacy === 'place' &&
    links[link - 1].direction === 'forward' &&
    /^(?:is )?part of$/.test(links[link - 1].relation.words.join(' ')) &&
    outer === COUNTRY;
  return (
    links[link].parent === link ||
    (links[link].parent === links[link - 1].parent && ((inner >= 0 && outer > inner) || isRegion))
  );
}
