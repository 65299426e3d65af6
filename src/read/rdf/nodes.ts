import { PlantextError } from '../../errors';
import type { Key } from '../keys';
import { bestLanguage, isQuad, predicateKey, RDF, type RdfTerm } from './terms';

/** One statement about a node. */
export interface Statement {
  readonly predicate: string;
  readonly key: Key;
  readonly object: RdfTerm;
  /** The object, unless it is a literal. */
  readonly target: RdfNode | undefined;
  /** A literal's text. */
  readonly value: string | undefined;
  /** The quad's position in the input. */
  readonly index: number;
  /** The same property has a value in a better language. */
  foreign?: boolean;
}

/** An IRI or a blank node, with all that is said about it. */
export interface RdfNode {
  /** Undefined for a blank node. */
  readonly iri: string | undefined;
  statements: Statement[];
  /** How many statements have it as their object. */
  uses: number;
}

/** Groups quads by subject, merging their graphs, dropping repeats and opening up lists. Keys are IRIs or `_:id`. */
export function indexQuads(quads: Iterable<unknown>, languages: readonly string[]): Map<string, RdfNode> {
  const nodes = new Map<string, RdfNode>();
  const keys = new Map<string, Key>();
  let index = -1;
  const idOf = ({ termType, value }: RdfTerm) => (termType === 'BlankNode' ? `_:${value}` : value);
  const nodeOf = (term: RdfTerm): RdfNode => {
    if (term.termType !== 'NamedNode' && term.termType !== 'BlankNode') {
      const found = term.termType === 'Quad' ? 'a quoted triple' : `a ${term.termType}`;
      throw new PlantextError('INVALID_FACT', `The quad at index ${index} has ${found} in place of a resource.`);
    }
    let node = nodes.get(idOf(term));
    if (!node) {
      node = { iri: term.termType === 'NamedNode' ? term.value : undefined, statements: [], uses: 0 };
      nodes.set(idOf(term), node);
    }
    return node;
  };

  for (const quad of quads) {
    index++;
    if (!isQuad(quad)) throw new PlantextError('INVALID_FACT', `The item at index ${index} is not an RDF/JS quad.`);
    const { subject, object } = quad;
    const predicate = quad.predicate.value;
    const node = nodeOf(subject);
    const target = object.termType === 'Literal' ? undefined : nodeOf(object);
    const key = keys.get(predicate) ?? predicateKey(predicate);
    keys.set(predicate, key);
    node.statements.push({ predicate, key, object, target, value: target ? undefined : object.value, index });
  }
  for (const node of nodes.values()) {
    if (node.statements.length > 1) node.statements = withoutRepeats(node.statements);
    for (const { target } of node.statements) if (target) target.uses++;
  }
  for (const node of nodes.values()) if (!isListCell(node)) openLists(node);
  for (const node of nodes.values()) markForeign(node.statements, languages);
  return nodes;
}

function withoutRepeats(statements: readonly Statement[]): Statement[] {
  const identity = ({ predicate, object: { termType, language, datatype, value } }: Statement) =>
    `${predicate}\n${termType}\n${language}\n${datatype?.value}\n${value}`;
  return Array.from(Map.groupBy(statements, identity).values(), ([first]) => first);
}

export function isNil(node: RdfNode | undefined): boolean {
  return node?.iri === `${RDF}nil`;
}

function partOf(cell: RdfNode, part: 'first' | 'rest'): Statement | undefined {
  return cell.statements.find(({ predicate }) => predicate === RDF + part);
}

function isListCell(node: RdfNode | undefined): node is RdfNode {
  if (!node || node.iri !== undefined || node.uses !== 1 || node.statements.length !== 2) return false;
  return Boolean(partOf(node, 'first') && partOf(node, 'rest'));
}

/** The cells of a well-formed list. Each has one use, so the walk cannot loop. */
function cellsFrom(head: RdfNode | undefined): RdfNode[] {
  const cells: RdfNode[] = [];
  let cell = head;
  for (; isListCell(cell); cell = partOf(cell, 'rest')?.target) cells.push(cell);
  return isNil(cell) ? cells : [];
}

/** Gives the node one statement for each member of its lists. A list within a list becomes a node with items. */
function openLists(start: RdfNode): void {
  const pending = [start];
  for (const node of pending) {
    node.statements = node.statements.flatMap((statement) => {
      const cells = cellsFrom(statement.target);
      if (cells.length === 0) return [statement];
      return cells.map((cell) => {
        const { object, target, value } = partOf(cell, 'first') as Statement;
        cell.statements = [];
        if (!isListCell(target)) return { ...statement, object, target, value };
        const items = { ...statement, predicate: 'item', key: predicateKey('item'), object, target };
        const inner: RdfNode = { iri: undefined, statements: [items], uses: 1 };
        pending.push(inner);
        return { ...statement, object, target: inner };
      });
    });
  }
}

function markForeign(statements: readonly Statement[], languages: readonly string[]): void {
  const tagged = statements.filter(({ object }) => object.language);
  if (tagged.length < 2) return;
  for (const group of Map.groupBy(tagged, ({ predicate }) => predicate).values()) {
    const tags = group.map(({ object }) => object.language as string);
    const best = bestLanguage(tags, languages);
    for (const statement of group) statement.foreign = statement.object.language !== best;
  }
}
