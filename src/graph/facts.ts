import { PlantextError } from '../errors';
import { LIMITS } from '../limits';

/** An entity whose identity is apart from its name. */
export interface EntityTerm {
  readonly id: string;
  /** @defaultValue the id */
  readonly label?: string;
  /** The label is a common noun ("address", "second item"), and takes "a" or "the". */
  readonly unnamed?: boolean;
  /** It is known to be a person. */
  readonly person?: boolean;
}

/** A literal with a stated type. */
export interface TypedValue {
  readonly value: string;
  /** An XML Schema type, by IRI, prefixed name or bare name (`date`, `xsd:gYear`, `decimal`), or `quantity`. */
  readonly datatype?: string;
  /** Written after the value. */
  readonly unit?: string;
}

/** A term as JSON can hold it. */
export type JsonTerm = string | number | boolean | EntityTerm | TypedValue;

/** A subject or an object. */
export type Term = JsonTerm | bigint | Date;

/** Where a fact came from. */
export interface Source {
  /** Its position in an array of triples or quads, from 0. */
  readonly index?: number;
  /** Its dotted path in a record. */
  readonly path?: string;
  /** Its line in a file, from 1. */
  readonly line?: number;
}

/** A fact with named parts. */
export interface FactObject<T = Term> {
  readonly subject: T;
  readonly relation: string;
  readonly object: T;
  /** The fact no longer holds, and is told in the past tense. */
  readonly ended?: boolean;
  /** Written in brackets after the object, such as "from 1990 to 2001". */
  readonly qualifier?: string;
  readonly source?: Source;
}

/** A fact as a caller writes it. */
export type FactInput = readonly [subject: Term, relation: string, object: Term] | FactObject;

/** A fact as read: checked, all JSON, and with its source. */
export interface Fact extends FactObject<JsonTerm> {
  readonly source: Source;
}

/** A field that the text leaves out. */
export interface Omission {
  /** The field's dotted path, or the pattern that named no field. */
  readonly path: string;
  readonly reason:
    | 'credential'
    | 'excluded'
    | 'empty'
    | 'unmatched-pattern'
    | 'other-language'
    | 'outranked'
    | 'redundant'
    | 'not-data';
}

/** The id of a record. Its nested objects, and the blank nodes of a graph, are `#record/1`, `#record/2` and so on. */
export const RECORD_ID = '#record';

export function isEntityTerm(term: JsonTerm): term is EntityTerm {
  return typeof term === 'object' && 'id' in term;
}

/** A term's own characters. */
export function termText(term: JsonTerm): string {
  if (typeof term !== 'object') return String(term);
  return isEntityTerm(term) ? (term.label ?? term.id) : term.value;
}

/** Checks facts and copies them as JSON. */
export function checkFacts(inputs: readonly FactInput[]): Fact[] {
  if (inputs.length > LIMITS.facts) {
    throw new PlantextError('LIMIT_EXCEEDED', `There are ${inputs.length} facts; one text holds ${LIMITS.facts}.`);
  }
  const facts: Fact[] = [];
  let length = 0;
  for (let index = 0; index < inputs.length; index++) {
    const fact = checkFact(inputs[index], index);
    length += textLength(fact.subject) + fact.relation.length + textLength(fact.object);
    if (length > LIMITS.totalLength) {
      throw refusal(fact.source, `takes the input past ${LIMITS.totalLength} characters.`, 'LIMIT_EXCEEDED');
    }
    facts.push(fact);
  }
  return facts;
}

function textLength(term: JsonTerm): number {
  return typeof term === 'number' ? 1 : termText(term).length;
}

function checkFact(input: FactInput, index: number): Fact {
  const parts = (
    Array.isArray(input) && input.length === 3 ? { subject: input[0], relation: input[1], object: input[2] } : input
  ) as FactObject | null;
  if (typeof parts !== 'object' || parts === null || !('relation' in parts)) {
    throw refusal({ index }, 'is not a fact. Write [subject, relation, object] or { subject, relation, object }.');
  }
  const { relation, ended, qualifier, source = { index } } = parts;
  if (typeof relation !== 'string' || relation.trim() === '') {
    const problem = typeof relation === 'string' ? 'an empty relation' : 'a relation that is not a string';
    throw refusal(source, `has ${problem}. Give it a name such as "birthPlace".`);
  }
  if (relation.length > LIMITS.relationLength) {
    throw refusal(source, `has a relation longer than ${LIMITS.relationLength} characters.`, 'LIMIT_EXCEEDED');
  }
  const subject = checkTerm(parts.subject, 'subject', source);
  const fact = { subject, relation, object: checkTerm(parts.object, 'object', source), source };
  if (!ended && !qualifier) return fact;
  return { ...fact, ...(ended && { ended: true }), ...(qualifier && { qualifier: String(qualifier) }) };
}

function checkTerm(term: Term, part: 'subject' | 'object', source: Source): JsonTerm {
  if (typeof term === 'boolean' || Number.isFinite(term)) return (term === 0 ? 0 : term) as boolean | number;
  const json = typeof term === 'string' ? term : toJsonTerm(term);
  if (json === undefined) {
    const found = typeof term === 'number' || term == null || isDate(term) ? String(term) : `a bare ${typeof term}`;
    const terms = 'a string, a finite number, a boolean, a Date, { id, label } or { value, datatype }';
    throw refusal(source, `has ${found} as its ${part}. Use ${terms}.`);
  }
  const text = termText(json);
  if (text.length > LIMITS.valueLength) {
    throw refusal(source, `has more than ${LIMITS.valueLength} characters in its ${part}.`, 'LIMIT_EXCEEDED');
  }
  if (part === 'subject' && text.trim() === '') throw refusal(source, 'has an empty subject. Name what it is about.');
  return json;
}

/** True for a `Date` of any realm. */
export function isDate(value: unknown): value is Date {
  return Object.prototype.toString.call(value) === '[object Date]';
}

function toJsonTerm(term: unknown): JsonTerm | undefined {
  if (typeof term === 'bigint') return { value: String(term), datatype: 'integer' };
  if (typeof term !== 'object' || term === null) return undefined;
  if (isDate(term)) {
    if (Number.isNaN(term.getTime())) return undefined;
    const value = term.toISOString().replace(/T00:00:00\.000Z$|(?::00)?\.000(?=Z$)/, '');
    return { value, datatype: value.includes('T') ? 'dateTime' : 'date' };
  }
  const { id, label, unnamed, person, value, datatype, unit } = term as Record<string, unknown>;
  if (isScalar(id) && id !== '' && (label == null || isScalar(label))) {
    const named = { id: String(id), label: String(label ?? id) };
    return unnamed ? { ...named, unnamed: true } : person ? { ...named, person: true } : named;
  }
  if (!isScalar(value)) return undefined;
  return {
    value: String(value),
    ...(typeof datatype === 'string' && { datatype }),
    ...(typeof unit === 'string' && { unit }),
  };
}

function isScalar(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'bigint' || typeof value === 'boolean' || Number.isFinite(value);
}

function refusal(
  source: Source,
  problem: string,
  code: 'INVALID_FACT' | 'LIMIT_EXCEEDED' = 'INVALID_FACT',
): PlantextError {
  let place = `The fact at index ${source.index}`;
  if (source.line !== undefined) place = `The fact on line ${source.line}`;
  else if (source.path !== undefined) place = `The field "${source.path.slice(0, 200)}"`;
  return new PlantextError(code, `${place} ${problem}`);
}
