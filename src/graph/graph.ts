import type { KnownNames } from '../english/known-names';
import type { Lexicon } from '../english/lexicon';
import type { ValueKind } from '../english/tokens';
import { flagValue, readValue, type Value, withUnit } from '../english/values';
import { PlantextError } from '../errors';
import { memoize, memoizeByIdentity } from '../memoize';
import { type EntityOptions, inferTraits, type Traits } from './entities';
import { isProse, proseReader } from './extracted';
import { checkFacts, type Fact, type FactInput, isEntityTerm, type JsonTerm, RECORD_ID, termText } from './facts';
import { refineRelations } from './refine';
import { type RelationEntry, relationEntry } from './relation-entry';
import type { Relation, RelationOptions } from './relations';
import { resolveRelation } from './resolve-relation';

/** An entity, or a literal that belongs to one fact. */
export interface Node extends Readonly<Traits> {
  readonly id: string;
  /** As the data has it. */
  readonly label: string;
  /** As the text will have it, without any article. For a flag, its verb phrase. */
  readonly text: string;
  readonly kind: ValueKind;
  readonly isEntity: boolean;
  /** Its label is a common noun. */
  readonly unnamed: boolean;
  readonly options?: EntityOptions;
}

/** One distinct fact. */
export interface Edge {
  /** Indexes into the graph's nodes. */
  readonly subject: number;
  readonly object: number;
  /** The relation as the data spells it. */
  readonly label: string;
  readonly relation: Relation;
  readonly qualifier?: string;
  /** The index of every input fact that says this. */
  readonly facts: readonly number[];
}

/** How to read facts. */
export interface GraphOptions {
  /** What is known of entities, by id. */
  readonly entities?: Readonly<Record<string, EntityOptions>>;
  /** How to tell relations, by their spelling in the data. A string is a wording. */
  readonly relations?: Readonly<Record<string, string | RelationOptions>>;
  /** Known wordings. @defaultValue none, so relations are told in their labels' own words */
  readonly lexicon?: Lexicon;
  /** The names that a model has learnt. @defaultValue none */
  readonly names?: KnownNames;
  /** The fewest digits that gain separators, as in 1,200,000, or `false` for never. `true` is 5. @defaultValue what the model's texts did, or true */
  readonly separators?: boolean | number;
}

const NO_LEXICON: Lexicon = {};
const entriesOf = memoizeByIdentity((lexicon: Lexicon) => memoize((relation) => relationEntry(relation, lexicon)));
const overriddenEntriesOf = memoizeByIdentity((lexicon: Lexicon) =>
  memoize((json) => {
    const [relation, options] = JSON.parse(json) as [string, string | RelationOptions];
    return relationEntry(relation, lexicon, typeof options === 'string' ? { wording: options } : options);
  }),
);

function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Facts as a directed, labelled multigraph. */
export class Graph {
  private constructor(
    /** The facts as read, in input order. */
    readonly facts: readonly Fact[],
    readonly nodes: readonly Node[],
    /** The distinct facts, in order of first appearance. */
    readonly edges: readonly Edge[],
    /** The options that it was built with. */
    readonly options: GraphOptions,
  ) {}

  /** Checks facts and builds their graph. The input is left as it is. */
  static from(inputs: readonly FactInput[], options: GraphOptions = {}): Graph {
    const facts = checkFacts(inputs);
    const lexicon = options.lexicon ?? NO_LEXICON;
    const entryOf = entriesOf(lexicon);
    const nodes: Node[] = [];
    const edges: (Edge & { facts: number[] })[] = [];
    const labels = entityLabels(facts);
    const nodeOfEntity = new Map<string, number>();
    const entries: RelationEntry[] = [];
    const asProse = isProse(facts) ? proseReader(facts) : undefined;
    const edgeOfFact = new Map<string, number>();
    // Comparing whole facts is costly, and needless while every object differs.
    const mayRepeat = new Set(facts.map((fact) => idOf(fact.object))).size < facts.length;

    const entity = (id: string): number => {
      let index = nodeOfEntity.get(id);
      if (index === undefined) {
        const term = labels.get(id) ?? id;
        // A record's objects have made-up ids, so callers know them by name.
        const known =
          own(options.entities, id) ?? (id.startsWith(RECORD_ID) ? own(options.entities, termText(term)) : undefined);
        const label = known?.label ?? termText(term);
        const { unnamed = false, person } = typeof term === 'object' && isEntityTerm(term) ? term : {};
        const traits = person ? { type: 'person', ...known } : known;
        index =
          nodes.push(
            newNode(id, label, { kind: 'name', text: label }, true, unnamed && known?.label === undefined, traits),
          ) - 1;
        nodeOfEntity.set(id, index);
      }
      return index;
    };

    for (const [index, fact] of facts.entries()) {
      const { relation: label, object: term, ended, qualifier } = fact;
      const subject = entity(idOf(fact.subject));
      const id = idOf(term);
      const isEntity =
        typeof term === 'string'
          ? labels.has(id) || own(options.entities, id) !== undefined
          : typeof term === 'object' && isEntityTerm(term);
      if (mayRepeat) {
        const unit = typeof term === 'object' && !isEntityTerm(term) ? term.unit : undefined;
        const key = `${subject} ${isEntity} ${label.length} ${label}${id}${ended || qualifier || unit ? JSON.stringify([ended, qualifier, unit]) : ''}`;
        const repeated = edgeOfFact.get(key);
        if (repeated !== undefined) {
          edges[repeated].facts.push(index);
          continue;
        }
        edgeOfFact.set(key, edges.length);
      }
      const override = own(options.relations, label);
      const entry =
        override !== undefined
          ? overriddenEntriesOf(lexicon)(JSON.stringify([label, override]))
          : (asProse?.(entryOf(label), fact) ?? entryOf(label));
      const object = isEntity ? entity(id) : nodes.length;
      const value = isEntity ? nodes[object] : literalValue(fact, entry, options.separators);
      const relation = resolveRelation(entry, value, {
        unnamed: isEntity && nodes[object].unnamed,
        isEntity,
        past: ended ? 'ended' : undefined,
      });
      if (!isEntity) {
        const text = relation.phrases ? relation.phrases[value.text === 'true' ? 0 : 1] : value.text;
        nodes.push(newNode(id, id, { kind: value.kind, text }, false, false, undefined));
      }
      entries.push(entry);
      edges.push({ subject, object, label, relation, qualifier, facts: [index] });
    }
    if (options.names) for (const node of nodes) (node as Traits).known = own(options.names, node.label);
    inferTraits(nodes, edges, asProse !== undefined);
    refineRelations(facts, nodes, edges, entries);
    return new Graph(facts, nodes, edges, options);
  }
}

function newNode(
  id: string,
  label: string,
  { kind, text }: Value,
  isEntity: boolean,
  unnamed: boolean,
  options?: EntityOptions,
): Node {
  return {
    id,
    label,
    text,
    kind,
    isEntity,
    unnamed,
    options,
    animacy: 'unknown',
    isWork: false,
    naming: undefined,
    plural: false,
    gender: undefined,
    noun: undefined,
    known: undefined,
  };
}

function idOf(term: JsonTerm): string {
  return typeof term === 'object' && isEntityTerm(term) ? term.id : termText(term);
}

/** Every id that is a subject or is given as `{ id }`, with the first term that names it. */
function entityLabels(facts: readonly Fact[]): Map<string, JsonTerm> {
  const labels = new Map<string, JsonTerm>();
  const add = (term: JsonTerm): void => {
    const id = idOf(term);
    const known = labels.get(id);
    if (known === undefined || termText(known) === id) labels.set(id, term);
  };
  for (const { subject, object } of facts) {
    add(subject);
    if (typeof object === 'object' && isEntityTerm(object)) add(object);
  }
  return labels;
}

function literalValue(
  { object: term, relation }: Fact,
  entry: RelationEntry,
  separators: boolean | number = true,
): Value {
  const { options } = entry;
  const hints = separators === true ? entry.hints : { ...entry.hints, separators };
  if (typeof term === 'boolean') return flagValue(term);
  const text = termText(term);
  if (options.kind === 'epoch-seconds' || options.kind === 'epoch-milliseconds') {
    const date = new Date(
      /^-?\d+(?:\.\d+)?$/.test(text)
        ? Math.round(Number(text) * (options.kind === 'epoch-seconds' ? 1000 : 1))
        : Number.NaN,
    );
    if (Number.isNaN(date.getTime())) {
      throw new PlantextError(
        'INVALID_FACT',
        `"${relation}" is declared as ${options.kind}, but one of its values is "${text.slice(0, 80)}".`,
      );
    }
    return readValue(date.toISOString().replace('.000Z', 'Z'), hints, 'dateTime');
  }
  // Under `win_pct`, 0.58 may be 58%, so it gets no sign.
  const mayBeShare =
    hints.unit === '%' && options.unit === undefined && !relation.includes('%') && /^0?\.\d*[1-9]/.test(text);
  if (mayBeShare && (typeof term !== 'object' || (!isEntityTerm(term) && term.unit === undefined)))
    return { kind: 'number', text };
  if (typeof term !== 'object' || isEntityTerm(term)) return readValue(text, hints);
  if (term.unit === undefined) return readValue(text, hints, term.datatype);
  const value = readValue(text, { ...hints, unit: term.unit }, 'quantity');
  return value.kind === 'quantity' && value.text !== text
    ? value
    : { kind: 'quantity', text: withUnit(text, term.unit) };
}
