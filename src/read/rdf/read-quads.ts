import { withUnit } from '../../english/values';
import { PlantextError } from '../../errors';
import type { EntityTerm, FactObject, JsonTerm, Omission } from '../../graph/facts';
import { RECORD_ID } from '../../graph/facts';
import { LIMITS } from '../../limits';
import { type FactSet, factSet, type RecordOptions } from '../fact-set';
import { keyOf, nounOf } from '../keys';
import type { ReadOptions } from '../options';
import { isRedundantType } from '../redundant-type';
import { isOpen, isWithheld, type Scope, Selection } from '../selection';
import { type DraftEntity, literal, numberUnnamed } from '../terms';
import { attachUnits, type Measurable } from '../units';
import { RdfGraph } from './graph';
import { isNil, type RdfNode, type Statement } from './nodes';
import { isAddress, literalTerm, RDF } from './terms';

/** Labels and the cells of lists give no facts, so a text may have more quads than facts. */
const MOST_QUADS = 2 * LIMITS.facts;

export function checkQuadCount(count: number): void {
  if (count <= MOST_QUADS) return;
  const advice = 'Ask for a text about each subject, with --per-subject or readQuadsBySubject.';
  throw new PlantextError('LIMIT_EXCEEDED', `There are more than ${MOST_QUADS} quads for one text. ${advice}`);
}

/** Turns RDF/JS quads into the facts of one text. */
export function readQuads(quads: Iterable<unknown>, options: RecordOptions = {}): FactSet {
  const list: unknown[] = [];
  for (const quad of quads) checkQuadCount(list.push(quad));
  const graph = new RdfGraph(list, options);
  return new RdfWalk(graph).read(graph.subjects());
}

/** Turns RDF/JS quads into one text for each subject, with the blank nodes that hang from it. */
export function* readQuadsBySubject(quads: Iterable<unknown>, options: RecordOptions = {}): Generator<FactSet> {
  const graph = new RdfGraph(quads, options);
  for (const subject of graph.subjects()) yield new RdfWalk(graph).read([subject]);
}

/** One text or, by option, one for each subject. An empty graph gives none. */
export function graphSets(quads: readonly unknown[], options: ReadOptions): Iterable<FactSet> {
  if (quads.length === 0) return [];
  return options.perSubject ? readQuadsBySubject(quads, options) : [readQuads(quads, options)];
}

const WRAPPER = /schema\.org\/(?:PropertyValue|QuantitativeValue|MonetaryAmount)$/;

type Property = Measurable & { readonly statement: Statement; readonly scope: Scope };

/** Gathers the facts of one text. */
class RdfWalk {
  private readonly facts: (FactObject & { source: { index: number } })[] = [];
  private readonly omitted = new Map<string, Omission>();
  private readonly entities = new Map<RdfNode, DraftEntity>();
  /** Type statements that became a blank node's noun. */
  private readonly nouns = new Set<Statement>();
  /** Type statements that only restate the property that leads to their blank node. */
  private readonly redundant = new Set<Statement>();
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
      this.findRedundantTypes(statement);
      const said = unit
        ? { object: { value, datatype: 'quantity', unit } }
        : (this.wrappedValue(statement.target, scope) ?? { object: this.objectOf(statement, scope) });
      this.facts.push({ subject, relation: this.graph.relationOf(statement), ...said, source: { index } });
    }
    const name = this.graph.names.get(node);
    if (name && node.uses === 0 && this.facts.length === before) {
      const holder = this.entityOf({ iri: undefined, statements: [], uses: 0 });
      const source = { index: name.fields[0].index };
      this.facts.push({ subject: holder, relation: 'name', object: literal(name.label), source });
    }
  }

  private findRedundantTypes({ target, key }: Statement): void {
    if (!target || target.iri !== undefined || target.uses > 1 || target.statements.length < 2) return;
    for (const statement of target.statements) {
      const type = statement.predicate === `${RDF}type` ? statement.target?.iri : undefined;
      if (type && isRedundantType(type, key)) this.redundant.add(statement);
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
      else if (this.redundant.has(statement) && !scope.named) reason = 'redundant';
      else if (statement.foreign) reason = 'other-language';
      else if (isNil(target) || value?.trim() === '') reason = 'empty';
      else return [{ key, value, statement, scope }];
      this.omitted.set(`${reason} ${key.text}`, { path: key.text, reason });
      return [];
    });
  }

  /** A blank node that only wraps a value is told as that value: "2 kg", or with its name, "sugar (2 kg)". */
  private wrappedValue(node: RdfNode | undefined, scope: Scope): Pick<FactObject, 'object' | 'qualifier'> | undefined {
    if (!node || node.iri !== undefined || node.uses > 1 || node.statements.length > 4) return undefined;
    const parts = this.propertiesOf(node, scope).filter(({ statement }) => !WRAPPER.test(statement.target?.iri ?? ''));
    attachUnits(parts);
    const [only, other] = parts.filter(({ spent }) => !spent);
    if (other || only?.key.plain !== 'value' || only.statement.target) return undefined;
    const { unit, statement } = only;
    const { value } = statement.object;
    const name = this.graph.labelOf(node);
    if (name) return { object: literal(name), qualifier: unit ? withUnit(value, unit) : value };
    return { object: unit ? { value, datatype: 'quantity', unit } : literalTerm(statement.object) };
  }

  private objectOf(statement: Statement, scope: Scope): JsonTerm {
    const { target, key } = statement;
    if (!target) return literalTerm(statement.object);
    if (target.iri === undefined) {
      if (!this.pending.has(target)) this.pending.set(target, scope);
    } else if (statement.predicate === `${RDF}type`) {
      // A class that the graph says nothing about is a common noun, not one of its entities.
      if (!this.graph.isDescribed(target)) return literal(this.graph.labelOf(target) ?? target.iri);
    } else if (target.statements.length === 0) {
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
    entity = label ? { id, label } : { id, label: this.nounFor(node, noun), unnamed: true };
    this.entities.set(node, entity);
    return entity;
  }

  /**
   * A blank node's class is its noun when the relation gives none, or a vaguer one ("account" for a `SavingsAccount`).
   * The class is then not stated again.
   */
  private nounFor(node: RdfNode, relationNoun: string | undefined): string {
    const type = node.statements.find((one) => one.predicate === `${RDF}type` && !this.redundant.has(one));
    const words = keyOf((type?.target && this.graph.labelOf(type.target)) ?? '').words.join(' ');
    const fits = relationNoun === undefined || ` ${words}`.endsWith(` ${relationNoun}`);
    if (!type || !words || !fits || (node.uses === 0 && node.statements.length === 1)) {
      return relationNoun ?? (node.uses === 0 ? 'record' : 'item');
    }
    this.nouns.add(type);
    return words;
  }
}
