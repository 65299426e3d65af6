import { PlantextError } from '../errors';
import type { Graph } from '../graph/graph';
import { type Frame, frameOf, type Link } from './frame';
import { type Branch, leaf, type PlanNode, type SentencePlan } from './plan';

/** A structural symbol, an entity or a word of a relation (section 4 of the paper). */
export interface PlanSymbol {
  readonly type: 'S' | 'E' | 'R';
  readonly text: string;
  /** For an entity, its nodes. */
  readonly nodes?: readonly number[];
  /** For the `>` or `<` that opens a branch, its edges. */
  readonly edges?: readonly number[];
}

/** Visits a frame depth first. `enter` comes before each slot but the root, and `leave` after its last descendant. */
export function walkFrame(frame: Frame, enter: (link: Link, slot: number) => void, leave: () => void): void {
  const path = [0];
  for (const [index, link] of frame.links.entries()) {
    for (; path.at(-1) !== link.parent; path.pop()) leave();
    enter(link, index + 1);
    path.push(index + 1);
  }
  for (; path.length > 1; path.pop()) leave();
}

/** Turns sentence plans into typed symbols, and back. */
export class PlanLinearizer {
  constructor(private readonly graph: Graph) {}

  /** The symbols of one sentence. */
  symbols(sentence: SentencePlan): PlanSymbol[] {
    const frame = frameOf(this.graph, sentence);
    const entity = (slot: number): PlanSymbol => {
      const { nodes } = frame.slots[slot];
      return { type: 'E', text: nodes.map((node) => this.graph.nodes[node].label).join(' , '), nodes };
    };
    const symbols = [entity(0)];
    walkFrame(
      frame,
      ({ direction, edges, relation }, slot) =>
        symbols.push(
          { type: 'S', text: direction === 'forward' ? '>' : '<', edges },
          ...relation.words.map((text): PlanSymbol => ({ type: 'R', text })),
          { type: 'S', text: '[' },
          entity(slot),
        ),
      () => symbols.push({ type: 'S', text: ']' }),
    );
    return symbols;
  }

  /** The paper's view, for people: `John > residence [ London < capital [ England ] ]`. */
  bracketed(sentence: SentencePlan): string {
    return this.symbols(sentence)
      .map((symbol) => symbol.text)
      .join(' ');
  }

  /** The plan that {@link PlanLinearizer.symbols} was given. */
  read(symbols: readonly PlanSymbol[]): SentencePlan {
    const seen = new Set<number>();
    let at = 0;
    const expect = (found: boolean, what: string): void => {
      if (!found) throw new PlantextError('INVALID_PLAN', `Symbol ${at} should be ${what}.`);
    };
    const readNode = (): PlanNode => {
      const nodes = symbols[at]?.nodes ?? [];
      expect(nodes.length > 0, 'an entity');
      at++;
      const node = leaf(nodes, seen.has(nodes[0]));
      for (const member of nodes) seen.add(member);
      const branches: Branch[] = [];
      for (let edges = symbols[at]?.edges; edges; edges = symbols[at]?.edges) {
        const direction = symbols[at++].text === '>' ? 'forward' : 'backward';
        while (symbols[at]?.type === 'R') at++;
        expect(symbols[at]?.text === '[', '"["');
        at++;
        branches.push({ relation: this.graph.edges[edges[0]].label, direction, edges, child: readNode() });
        expect(symbols[at]?.text === ']', '"]"');
        at++;
      }
      return { ...node, branches };
    };
    const root = readNode();
    expect(at === symbols.length, 'the end');
    return { root };
  }
}
