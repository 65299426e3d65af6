import type { FactObject } from '../../graph/facts';
import { type FactSet, factSet } from '../fact-set';
import { isFactObject, readInput } from '../input';
import { asResult, attempt, lineError, type ReadOptions, type ReadResult } from '../options';
import { readRecord } from '../record/read-record';
import type { Line } from '../text';
import { isJsonObject, type JsonDocument, parseJson } from './parse';

/** Reads a JSON file: records, triples, JSON-LD, SPARQL results or Wikidata entities. */
export async function* readJson(text: string, options: ReadOptions): AsyncGenerator<ReadResult> {
  for (const document of parseJson(text)) yield* await readDocument(document, options);
}

/** Reads JSON Lines. Every line that is not blank or a comment gives exactly one result. */
export async function* readJsonLines(lines: AsyncIterable<Line>, options: ReadOptions): AsyncGenerator<ReadResult> {
  const lineOptions = { ...options, perSubject: false };
  for await (const { text, number } of lines) {
    if (/^\s*(?:$|#|\/\/|```)/.test(text)) continue;
    let result: ReadResult;
    try {
      const results: ReadResult[] = [];
      for (const document of parseJson(text, number)) {
        for (const found of await readDocument(document, lineOptions)) results.push(found);
      }
      const crowded = `The line holds ${results.length} records. Put each on its own line, or pass --format json.`;
      result = results.length > 1 ? lineError('MALFORMED_FILE', number, crowded) : (results[0] ?? factSet([]));
    } catch (error) {
      result = asResult(error, number);
    }
    yield result;
  }
}

async function readDocument(document: JsonDocument, options: ReadOptions): Promise<Iterable<ReadResult>> {
  const { value, line, elementLines } = document;
  const items = Array.isArray(value) ? value : [value];
  switch (dialectOf(items[0], options)) {
    case 'jsonld':
      return (await import('./jsonld')).readJsonLd(value, options);
    case 'sparql':
      return (await import('./sparql')).readSparqlResults(value, options);
    case 'wikidata':
      return (await import('../wikidata/read-wikidata')).readWikidata(value, options);
  }
  const lines = Array.isArray(value) ? elementLines : [line];
  if (Array.isArray(items[0]) || isBareFact(items[0])) return tripleSets(items, lines, options);
  // A lone triple, as on each line of a JSON Lines file of triples.
  if (items.length === 3 && typeof items[0] === 'string') return tripleSets([items], [line], options);
  return records(items, lines, options);
}

function dialectOf(first: unknown, { format }: ReadOptions): ReadOptions['format'] {
  if (format === 'jsonld' || format === 'sparql' || format === 'wikidata') return format;
  if (!isJsonObject(first)) return 'json';
  if ('@context' in first || '@graph' in first) return 'jsonld';
  if ('@id' in first && Object.keys(first).some((key) => key.includes('://'))) return 'jsonld';
  if (isJsonObject(first.head) && (Object(first.results).bindings || 'boolean' in first)) return 'sparql';
  const entity = isJsonObject(first.entities) ? Object.values(first.entities)[0] : first;
  const isEntity = isJsonObject(entity) && /^[QP]\d+$/.test(typeof entity.id === 'string' ? entity.id : '');
  return isEntity && ('claims' in entity || 'labels' in entity || 'missing' in entity) ? 'wikidata' : 'json';
}

const FACT_KEYS = new Set(['subject', 'relation', 'predicate', 'object', 'ended', 'qualifier', 'source']);

/** An object with other keys as well is a record, so that they are stated too. */
function isBareFact(item: unknown): boolean {
  if (!isFactObject(item)) return false;
  return Object.keys(item as object).every((key) => FACT_KEYS.has(key)) && typeof Object(item).source !== 'string';
}

function* records(items: readonly unknown[], lines: readonly number[], options: ReadOptions): Generator<ReadResult> {
  for (const [index, item] of items.entries()) {
    const line = lines[index];
    const found = item === null ? 'null' : Array.isArray(item) ? 'an array' : `a ${typeof item}`;
    yield isJsonObject(item)
      ? attempt(() => readRecord(item, options, { line }), line)
      : lineError('INVALID_INPUT', line, `A record must be an object, but this is ${found}.`);
  }
}

function tripleSets(items: readonly unknown[], lines: readonly number[], options: ReadOptions): FactSet[] {
  const facts = items.map((item, index): FactObject => {
    const source = { index, line: lines[index] };
    if (Array.isArray(item) && item.length === 3)
      return { subject: item[0], relation: item[1], object: item[2], source };
    if (isBareFact(item)) return { ...(item as FactObject), source };
    const shapes = '[subject, relation, object] or { subject, relation, object }';
    throw lineError('INVALID_FACT', lines[index], `Item ${index + 1} of a list of facts is not ${shapes}.`);
  });
  const groups = Map.groupBy(facts, ({ subject }) =>
    options.perSubject ? JSON.stringify(Object(subject).id ?? subject) : '',
  );
  return Array.from(groups.values(), (group) => readInput(group, options));
}
