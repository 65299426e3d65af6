import { PlantextError } from '../errors';
import type { FactInput, FactObject } from '../graph/facts';
import { type FactSet, isFactSet, type RecordOptions } from './fact-set';
import { readQuads } from './rdf/read-quads';
import { isQuad } from './rdf/terms';
import { isRecord } from './record/fields';
import { MOST_VALUES, readRecord } from './record/read-record';
import { selectFacts } from './selection';

export type { FactSet, RecordOptions } from './fact-set';

const EXPECTED = 'Pass an array of [subject, relation, object], RDF/JS quads, or one record.';

/** Turns triples, fact objects, RDF/JS quads, a dataset or one record into facts. Triples are not checked here. */
export function readInput(input: unknown, options: RecordOptions = {}): FactSet {
  if (typeof input !== 'object' || input === null) {
    const found = input == null ? String(input) : `a ${typeof input}`;
    const advice = typeof input === 'string' ? ' To read a file or its text, use "plantext/read".' : '';
    throw new PlantextError('INVALID_INPUT', `The input is ${found}. ${EXPECTED}${advice}`);
  }
  if (Array.isArray(input)) return readList(input, options);
  if (isFactSet(input)) return input;
  if (input instanceof PlantextError) throw input;
  if (isQuad(input)) return readQuads([input], options);
  if (Symbol.asyncIterator in input && !(Symbol.iterator in input)) {
    throw new PlantextError('INVALID_INPUT', 'The input is a stream. Collect it first, or pass it to generateMany.');
  }
  if (typeof (input as Promise<unknown>).then === 'function') {
    throw new PlantextError('INVALID_INPUT', 'The input is a promise. Await it first.');
  }
  if (!isRecord(input)) throw new PlantextError('INVALID_INPUT', `The input is a date or bytes. ${EXPECTED}`);
  const isCollection = Symbol.iterator in input && (input as Map<unknown, unknown>)[Symbol.toStringTag] !== 'Map';
  if (isCollection && !('toJSON' in input)) return readList(collect(input as Iterable<unknown>), options);
  return readRecord(input, options);
}

/** Whether an item is `{ subject, relation, object }`, with `predicate` allowed for `relation`. */
export function isFactObject(item: unknown): boolean {
  return isRecord(item) && 'subject' in item && 'object' in item && ('relation' in item || 'predicate' in item);
}

/** An iterable may never end. Labels give no facts, so a dataset may hold more items than a text holds facts. */
function collect(items: Iterable<unknown>): unknown[] {
  const list: unknown[] = [];
  for (const item of items) {
    if (list.push(item) > MOST_VALUES) {
      throw new PlantextError('LIMIT_EXCEEDED', `The input has more than ${MOST_VALUES} items.`);
    }
  }
  return list;
}

function readList(items: readonly unknown[], options: RecordOptions): FactSet {
  const [first] = items;
  if (Array.isArray(first) || !isRecord(first)) return selectFacts(items as FactInput[], options);
  if (isQuad(first)) return readQuads(items, options);
  if (!items.some(isFactObject)) {
    const advice = 'For a text about each record, use generateMany; for one text, pass { items: records }.';
    throw new PlantextError('INVALID_INPUT', `The input is an array of records, not of facts. ${advice}`);
  }
  const facts = items.map((item) => {
    const fact = item as FactObject & { predicate: string };
    return isFactObject(fact) && fact.relation === undefined ? { ...fact, relation: fact.predicate } : fact;
  });
  return selectFacts(facts, options);
}
