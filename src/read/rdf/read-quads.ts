import type { EntityTerm, FactObject, JsonTerm, Omission } from '../../graph/facts';
import { type FactSet, factSet, type RecordOptions, stringsOption } from '../fact-set';
import { keyOf, nounOf } from '../keys';
import type { Name } from '../naming';
import { isOpen, isWithheld, type Scope, Selection } from '../selection';
import { type DraftEntity, literal, numberUnnamed, RECORD_ID, UNNAMED_RECORD } from '../terms';
import { attachUnits, type Measurable } from '../units';
import { derivedLabels, statedName } from './labels';
import { indexQuads, isNil, type RdfNode, type Statement } from './nodes';
import { isAddress, literalTerm, RDF } from './terms';

export function languagesOf(options: RecordOptions): readonly string[] {
  return stringsOption('languages', options.languages ?? ['en']);
}

/** Turns RDF/JS quads into the facts of one text. */
export function readQuads(quads: Iterable<unknown>, options: RecordOptions = {}): FactSet {
  const graph = new RdfGraph(quads, options);
  return new RdfWalk(graph).read(graph.subjects());
}

/** Turns RDF/JS quads into one text for each subject, with the blank nodes that hang from it. */
export function* readQuadsBySubject(quads: Iterable<unknown>, options: RecordOptions = {}): Generator<FactSet> {
  const graph = new RdfGraph(quads, options);
  for (const subject of graph.subjects()) yield new RdfWalk(graph).read([subject]);
}

/** The nodes of a graph, and what they are called. */
class RdfGraph {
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
      return (!lendsLabel || node.statements.some((s) => !s.foreign && !this.isNaming(node, s))) && reach(node);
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

type Property = Measurable & { readonly statement: Statement; readonly scope: Scope };

/** Gathers the facts of one text. */
class RdfWalk {
  private readonly facts: (FactObject & { source: { index: number } })[] = [];
  private readonly omitted = new Map<string, Omission>();
  private readonly entities = new Map<RdfNode, DraftEntity>();
  /** Type statements that became a blank node's noun. */
  private readonly nouns = new Set<Statement>();
  private readonly pending = new Map<RdfNode, Scope>();
  private readonly selection: Selection;

  constructor(private readonly graph: RdfGraph) {
    this.selection = new Selection(graph.options);
  }

  read(subjects: readonly RdfNode[]): FactSet {
    for (const subject of subjects) this.pending.set(subject, this.selection.root);
    // A map's iterator also visits the entries that are added on the way.
    for (const [node, scope] of this.pending) this.describe(node, scope);
    numberUnnamed([...this.entities.values()].filter(({ unnamed }) => unnamed));
    this.facts.sort((a, b) => a.source.index - b.source.index);
    return factSet(this.facts, this.selection.report([...this.omitted.values()]));
  }

  private describe(node: RdfNode, parent: Scope): void {
    const subject = this.entityOf(node);
    const properties = this.propertiesOf(node, parent);
    attachUnits(properties);
    const before = this.facts.length;
    for (const { statement, scope, unit, spent } of properties) {
      if (spent) continue;
      const { value = '', index } = statement;
      const object = unit ? { value, datatype: 'quantity', unit } : this.objectOf(statement, scope);
      this.facts.push({ subject, relation: this.graph.relationOf(statement), object, source: { index } });
    }
    const name = this.graph.names.get(node);
    if (name && node.uses === 0 && this.facts.length === before) {
      const holder = this.entityOf({ iri: undefined, statements: [], uses: 0 });
      const source = { index: name.fields[0].index };
      this.facts.push({ subject: holder, relation: 'name', object: literal(name.label), source });
    }
  }

  private propertiesOf(node: RdfNode, parent: Scope): Property[] {
    return node.statements.flatMap((statement) => {
      const { key, predicate, value, target } = statement;
      const scope = this.selection.field(parent, key.text, predicate);
      if (this.graph.isNaming(node, statement) || this.nouns.has(statement)) return [];
      const leadsOn = target && target.iri === undefined;
      let reason: Omission['reason'];
      if (!isOpen(scope) || !(scope.included || leadsOn)) reason = 'excluded';
      else if (isWithheld(key, scope)) reason = 'credential';
      else if (statement.foreign) reason = 'other-language';
      else if (isNil(target) || value?.trim() === '') reason = 'empty';
      else return [{ key, value, statement, scope }];
      this.omitted.set(`${reason} ${key.text}`, { path: key.text, reason });
      return [];
    });
  }

  private objectOf(statement: Statement, scope: Scope): JsonTerm {
    const { target, key } = statement;
    if (!target) return literalTerm(statement.object);
    if (target.iri === undefined) {
      if (!this.pending.has(target)) this.pending.set(target, scope);
    } else if (target.statements.length === 0 && statement.predicate !== `${RDF}type`) {
      // schema.org's enumerations, such as `InStock`, are worded from their whole IRI.
      if (isAddress(target.iri, key) || /^https?:\/\/schema\.org\/[A-Z]/.test(target.iri)) {
        return literal(target.iri.replace(/^(?:mailto|tel):/, ''));
      }
    }
    return this.entityOf(target, nounOf(key));
  }

  private entityOf(node: RdfNode, noun?: string): EntityTerm {
    let entity = this.entities.get(node);
    if (entity) return entity;
    const id = node.iri || `${RECORD_ID}/${this.entities.size + 1}`;
    const label = this.graph.labelOf(node);
    const fallback = node.uses === 0 ? (UNNAMED_RECORD.label as string) : 'item';
    entity = label ? { id, label } : { id, label: noun ?? this.typeNoun(node) ?? fallback, unnamed: true };
    this.entities.set(node, entity);
    return entity;
  }

  /** A blank node's class serves as its noun, and need not then be stated again. */
  private typeNoun(node: RdfNode): string | undefined {
    const type = node.statements.find(({ predicate }) => predicate === `${RDF}type`);
    const label = type?.target && this.graph.labelOf(type.target);
    if (!type || !label || (node.uses === 0 && node.statements.length === 1)) return undefined;
    this.nouns.add(type);
    return keyOf(label).words.join(' ') || label;
  }
}
