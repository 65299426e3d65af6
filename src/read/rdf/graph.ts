import { languagesOf, type RecordOptions } from '../fact-set';
import type { Name } from '../naming';
import { Selection } from '../selection';
import { derivedLabels, statedName } from './labels';
import { indexQuads, type RdfNode, type Statement } from './nodes';
import { RDF } from './terms';

/** The nodes of a graph, and what they are called. */
export class RdfGraph {
  readonly names = new Map<RdfNode, Name<Statement>>();
  private readonly nodes: Map<string, RdfNode>;
  private readonly labels: Map<string, string>;

  constructor(
    quads: Iterable<unknown>,
    readonly options: RecordOptions,
  ) {
    const languages = languagesOf(options);
    const selection = new Selection(options);
    this.nodes = indexQuads(quads, languages);
    const unlabelled: string[] = [];
    for (const node of this.nodes.values()) {
      const name = statedName(node, languages, selection);
      if (name) this.names.set(node, name);
      else if (node.iri !== undefined) unlabelled.push(node.iri);
    }
    this.labels = derivedLabels(unlabelled, new Set(Array.from(this.names.values(), ({ label }) => label)));
  }

  /** The nodes that a text starts from. One that only lends its label to other statements is not among them. */
  subjects(): RdfNode[] {
    const described = [...this.nodes.values()].filter(({ statements }) => statements.length > 0);
    const predicates = new Set(described.flatMap(({ statements }) => statements.map(({ predicate }) => predicate)));
    const reached = new Set<RdfNode>();
    const reach = (start: RdfNode) => {
      const pending = [start];
      for (const { statements } of pending) {
        for (const { target } of statements) {
          if (target && target.iri === undefined && reached.size < reached.add(target).size) pending.push(target);
        }
      }
      return true;
    };
    const roots = described.filter((node) => {
      if (node.iri === undefined) return node.uses === 0 && reach(node);
      const lendsLabel = (node.uses > 0 || predicates.has(node.iri)) && this.names.has(node);
      return (!lendsLabel || this.isDescribed(node)) && reach(node);
    });
    // Blank nodes that only point at each other are reached from nowhere else.
    const loops = described.filter(
      (node) => node.iri === undefined && node.uses > 0 && !reached.has(node) && reach(node),
    );
    return [...roots, ...loops];
  }

  labelOf(node: RdfNode): string | undefined {
    return this.names.get(node)?.label ?? (node.iri === undefined ? undefined : this.labels.get(node.iri));
  }

  /** Whether the graph says more of the node than its name. */
  isDescribed(node: RdfNode): boolean {
    return node.statements.some((statement) => !statement.foreign && !this.isNaming(node, statement));
  }

  /** Whether the node's name already says this. */
  isNaming(node: RdfNode, statement: Statement): boolean {
    const name = this.names.get(node);
    if (!name || !statement.key.role || statement.key.role === 'id') return false;
    return name.fields.includes(statement) || statement.value === name.label;
  }

  relationOf({ predicate }: Statement): string {
    if (predicate === `${RDF}type`) return 'rdf:type';
    const node = this.nodes.get(predicate);
    return (node && this.names.get(node)?.label) ?? predicate;
  }
}
