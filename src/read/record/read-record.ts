import { messageOf, PlantextError } from '../../errors';
import { type EntityTerm, type FactObject, isDate, type Omission, RECORD_ID, type Term } from '../../graph/facts';
import { LIMITS } from '../../limits';
import { type FactSet, factSet, type RecordOptions } from '../fact-set';
import { type Key, keyOf, nounOf } from '../keys';
import type { Name } from '../naming';
import { isRedundantType } from '../redundant-type';
import { isOpen, isWithheld, type Scope, Selection } from '../selection';
import { type DraftEntity, literal, numberUnnamed, UNNAMED_RECORD } from '../terms';
import { attachUnits } from '../units';
import { childrenOf, dataOf, type Field, fieldsOf, isRecord, notExcluded } from './fields';
import { ownName, recordName } from './subject';

/** What a file knows about one of its records. */
export interface RecordOrigin {
  readonly line?: number;
  /** The table's first text column, which names a row that has no other name. */
  readonly textColumn?: string;
}

/** Empty and excluded values give no facts, so the walk needs a bound of its own. */
export const MOST_VALUES = 4 * LIMITS.facts;

/** Turns one object into facts. */
export function readRecord(record: object, options: RecordOptions, origin: RecordOrigin = {}): FactSet {
  try {
    return new RecordWalk(options, origin).read(record);
  } catch (cause) {
    if (cause instanceof PlantextError) throw cause;
    // Getters, `toJSON` and the `subject` function are the caller's code.
    throw new PlantextError('INVALID_INPUT', `Reading the record threw: ${messageOf(cause)}`, { cause });
  }
}

/** Where a value stands: whose it is, by what relation, and its path from the root. */
interface Place {
  readonly owner: EntityTerm;
  readonly relation: string;
  readonly path: string;
}

class RecordWalk {
  private readonly facts: FactObject[] = [];
  private readonly omitted: Omission[] = [];
  private readonly unnamed: DraftEntity[] = [];
  private readonly ancestors: unknown[] = [];
  private readonly selection: Selection;
  /** Named objects already described, so that one met twice is one entity. */
  private described: Map<unknown, EntityTerm> | undefined;
  private values = 0;

  constructor(
    private readonly options: RecordOptions,
    private readonly origin: RecordOrigin,
  ) {
    this.selection = new Selection(options);
  }

  read(record: object): FactSet {
    const { selection } = this;
    const data = dataOf(record);
    if (!isRecord(data)) throw new PlantextError('INVALID_INPUT', 'The input is an object that holds no fields.');
    const fields = fieldsOf(data, selection.root, selection);
    const name = recordName(record, fields, selection, this.options.subject, this.origin.textColumn);
    const owner = name
      ? { id: name.id ?? RECORD_ID, label: name.label, ...(name.person && { person: true }) }
      : UNNAMED_RECORD;
    this.ancestors.push(record);
    this.readFields(fields, name, { owner, relation: '', path: '' });
    if (name && this.facts.length === 0) {
      const only = name.fields.length === 1 ? name.fields[0] : undefined;
      const relation = only?.key.text.trim() || 'name';
      this.state({ owner: UNNAMED_RECORD, relation, path: relation }, literal(String(only?.value ?? name.label)));
    }
    if (this.unnamed.length > 0) numberUnnamed(this.unnamed);
    return factSet(this.facts, selection.report(this.omitted));
  }

  private readFields(fields: readonly Field[], name: Name<Field> | undefined, parent: Place, redundant?: Field): void {
    if (name) for (const field of name.fields) field.spent = true;
    if (fields.some(({ key }) => key.unitOf)) {
      attachUnits(
        notExcluded(fields).filter(({ key, scope }) => scope.included || key.unitOf),
        fields,
      );
    }
    for (const field of fields) {
      if (field.spent) continue;
      const { key, value, unit } = field;
      const word = key.plain || key.text.trim() ? key.text : 'unnamed field';
      // `weight: { value, unit }` is the weight, not the "weight value".
      const isWhole = unit && parent.relation && (key.plain === 'value' || key.plain === 'amount');
      const relation = isWhole ? parent.relation : parent.relation ? `${parent.relation}.${word}` : word;
      const place = { owner: parent.owner, relation, path: parent.path ? `${parent.path}.${key.text}` : key.text };
      if (key.text === '@context') this.omit(place, 'not-data');
      else if (field === redundant) this.omit(place, 'redundant');
      else if (isSecret(field, name)) this.omit(place, 'credential');
      else if (unit) this.state(place, { value: String(value), datatype: 'quantity', unit });
      else this.readValue(field, place, false);
    }
  }

  private readValue(field: Field, place: Place, hasSiblings: boolean): void {
    const { value, raw, scope } = field;
    if (++this.values > MOST_VALUES) throw tooLarge(`more than ${MOST_VALUES} values`, place);
    const isContainer = typeof value === 'object' && (Array.isArray(value) || isRecord(value));
    if (!isOpen(scope) || !(isContainer || scope.included)) this.omit(place, 'excluded');
    else if (!isContainer) this.readScalar(value, place);
    else {
      if (this.ancestors.includes(raw)) {
        const advice = 'Exclude the field, or give its object a toJSON method.';
        throw new PlantextError(
          'CIRCULAR_INPUT',
          `The field "${shown(place)}" holds an object it is inside. ${advice}`,
        );
      }
      if (this.ancestors.push(raw) > LIMITS.nesting) throw tooLarge(`more than ${LIMITS.nesting} levels`, place);
      if (!Array.isArray(value)) this.readObject(field, place, hasSiblings);
      else if (!hasSiblings) this.readElements(value, field.key, scope, place);
      else {
        this.describe(this.entity(field.key), place, false, (owner) =>
          this.readElements(value, keyOf('value'), scope, { owner, relation: 'value', path: place.path }),
        );
      }
      this.ancestors.pop();
    }
  }

  private readScalar(value: unknown, place: Place): void {
    if (typeof value === 'string') {
      if (value.trim() === '') this.omit(place, 'empty');
      else this.state(place, literal(value));
    } else if (typeof value === 'number') {
      if (Number.isNaN(value)) this.omit(place, 'empty');
      else this.state(place, Number.isFinite(value) ? value : String(value));
    } else if (typeof value === 'boolean' || typeof value === 'bigint' || isDate(value)) this.state(place, value);
    else this.omit(place, value == null ? 'empty' : 'not-data');
  }

  private readElements(elements: readonly unknown[], key: Key, parent: Scope, place: Place): void {
    if (elements.length === 0) this.omit(place, 'empty');
    for (let index = 0; index < elements.length; index++) {
      const raw = elements[index];
      const element = { key, raw, value: dataOf(raw), scope: this.selection.element(parent, index) };
      this.readValue(element, { ...place, path: `${place.path}.${index}` }, elements.length > 1);
    }
  }

  private readObject(field: Field, place: Place, hasSiblings: boolean): void {
    const known = this.described?.get(field.raw);
    const fields = known ? [] : childrenOf(field, this.selection);
    // An object that has lent its owner a name, as `metadata.name` may, is part of that owner.
    const name = fields.some(({ spent }) => spent) ? undefined : ownName(fields, this.selection);
    const redundant = redundantType(fields, field.key);
    if (known) this.state(place, known);
    else if (fields.length === 0) this.omit(place, 'empty');
    else if (!name && (!hasSiblings || isQuantity(fields, redundant)))
      this.readFields(fields, undefined, place, redundant);
    else {
      const entity = Object.assign(this.entity(field.key, name?.label), name?.person && { person: true });
      this.describe(entity, place, Boolean(name) && field.scope.included, (owner) =>
        this.readFields(fields, name, { owner, relation: '', path: place.path }, redundant),
      );
      // Under `include`, another path to the same object may ask for other fields.
      if (name && !this.options.include) this.described = (this.described ?? new Map()).set(field.raw, entity);
    }
  }

  private entity(key: Key, label?: string): DraftEntity {
    const id = `${RECORD_ID}/${this.values}`;
    return label === undefined ? { id, label: nounOf(key) ?? 'item', unnamed: true } : { id, label };
  }

  /** Links to an entity and reads its facts. One with nothing to say is taken back, unless its name is the point. */
  private describe(entity: DraftEntity, place: Place, keep: boolean, read: (owner: EntityTerm) => void): void {
    this.state(place, entity);
    if (entity.unnamed) this.unnamed.push(entity);
    const before = this.facts.length;
    read(entity);
    if (keep || this.facts.length > before) return;
    this.facts.pop();
    if (entity.unnamed) this.unnamed.pop();
  }

  private state(place: Place, object: Term): void {
    const { owner: subject, relation, path } = place;
    const { line } = this.origin;
    const source = line === undefined ? { path } : { path, line };
    if (this.facts.push({ subject, relation, object, source }) > LIMITS.facts) {
      throw tooLarge(`more than ${LIMITS.facts} facts`, place);
    }
  }

  private omit({ path }: Place, reason: Omission['reason']): void {
    this.omitted.push({ path, reason });
  }
}

/** A secret is known by its key or, in `{ name: 'DB_PASSWORD', value }`, by its name. A flag such as `hasToken` is none. */
function isSecret({ key, value, scope }: Field, name: Name<Field> | undefined): boolean {
  const byName = key.plain === 'value' && name !== undefined && !name.label.includes(' ');
  return isWithheld(byName ? keyOf(name.label) : key, scope) && value != null && typeof value !== 'boolean';
}

/** An object's `@type`, where it only restates the object's key. It stays if it is asked for, or is all there is to say. */
function redundantType(fields: readonly Field[], holder: Key): Field | undefined {
  const type = fields.find(({ key }) => key.plain === 'type');
  if (typeof type?.value !== 'string' || type.scope.named || type.scope.excluded) return undefined;
  const saysMore = fields.some((field) => field !== type && field.value != null && field.value !== '');
  return saysMore && isRedundantType(type.value, holder) ? type : undefined;
}

function isQuantity(fields: readonly Field[], redundant: Field | undefined): boolean {
  if (fields.length !== (redundant ? 3 : 2)) return false;
  const trial = fields.map((field) => ({ ...field }));
  attachUnits(trial);
  return trial.some(({ unit }) => unit);
}

function shown({ path }: Place): string {
  return path.length > 200 ? `${path.slice(0, 200)}…` : path;
}

function tooLarge(size: string, place: Place): PlantextError {
  return new PlantextError('LIMIT_EXCEEDED', `The record has ${size}, at the field "${shown(place)}".`);
}
