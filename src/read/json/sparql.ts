import { PlantextError } from '../../errors';
import type { FactSet } from '../fact-set';
import { keyOf } from '../keys';
import { attempt, type ReadOptions, type ReadResult } from '../options';
import { graphSets, readQuads } from '../rdf/read-quads';
import { quadOf, RDFS_LABEL, type RdfQuad, type RdfTerm, XSD } from '../rdf/terms';
import { readRecord } from '../record/read-record';
import { tripleColumns } from '../triples';
import { isJsonObject } from './parse';

type Row = ReadonlyMap<string, RdfTerm>;

const TERM_TYPES = new Map([
  ['uri', 'NamedNode'],
  ['bnode', 'BlankNode'],
  ['literal', 'Literal'],
  ['typed-literal', 'Literal'],
]);
/** The variables that Wikidata's label service adds for `?x`. */
const COMPANION = /^(.+?)_?(AltLabel|Label|label|Description)$/;
const COMPANION_RELATIONS: Record<string, string> = { AltLabel: 'also known as', Description: 'description' };

/** Reads SPARQL JSON results: a text for each subject, or one graph if the variables are `?s ?p ?o`. */
export function readSparqlResults(document: unknown, options: ReadOptions): Iterable<ReadResult> {
  const { head, results, boolean } = Object(document);
  if (typeof boolean === 'boolean') return [readRecord({ answer: String(boolean) }, options)];
  if (!Array.isArray(results?.bindings)) throw malformed('have no "results.bindings" array');
  const rows: Row[] = results.bindings.map(rowOf);
  const declared: string[] = Array.isArray(head?.vars) ? head.vars.map(String) : [];
  const variables = [...new Set([...declared, ...rows.flatMap((row) => [...row.keys()])])];

  const triple = tripleColumns(variables)?.map((position) => variables[position]);
  if (triple && rows.every((row) => triple.every((name) => row.has(name)))) {
    const others = variables.filter((name) => !triple.includes(name));
    const quads = rows.flatMap((row) => {
      const [subject, predicate, object] = triple.map((name) => row.get(name) as RdfTerm);
      return [quadOf(subject, predicate.value, object), ...rowQuads(subject, row, others)];
    });
    return graphSets(quads, options);
  }

  const subject = subjectVariable(variables, rows, options);
  const groups = Map.groupBy(rows.entries(), ([index, row]) => {
    const term = row.get(subject);
    return term && (term.termType !== 'Literal' || isName(subject)) ? `=${term.value}` : String(index);
  });
  return Array.from(groups.values(), (group) => attempt(() => readRows(group, subject, variables, options)));
}

function isName(variable: string): boolean {
  return keyOf(variable).role !== undefined || COMPANION.test(variable);
}

/** The first variable, or the one that it is the label of. */
function subjectVariable(variables: readonly string[], rows: readonly Row[], { subject }: ReadOptions): string {
  const chosen = typeof subject === 'string' ? subject.replace(/^\?/, '') : variables[0];
  if (rows.length > 0 && !variables.includes(chosen) && typeof subject === 'string') {
    const problem = `The option "subject" is "${subject}", but the variables are: ${variables.join(', ')}.`;
    throw new PlantextError('INVALID_OPTION', problem);
  }
  const owner = COMPANION.exec(chosen ?? '')?.[1];
  return owner && variables.includes(owner) ? owner : chosen;
}

function readRows(group: [number, Row][], variable: string, variables: string[], options: ReadOptions): FactSet {
  const term = group[0][1].get(variable);
  const isResource = term !== undefined && term.termType !== 'Literal';
  const subject = isResource ? term : { termType: 'BlankNode', value: ' row' };
  const names = term && !isResource && (isName(variable) || options.subject !== undefined);
  const others = isResource || names ? variables.filter((name) => name !== variable) : variables;
  const quads = group.flatMap(([, row]) => rowQuads(subject, row, others));
  if (names) quads.unshift(quadOf(subject, RDFS_LABEL, term));
  // A list of bare resources still names each one.
  if (quads.length === 0 && term) return readRecord({ [variable]: term.value }, { ...options, subject: undefined });
  return readQuads(quads, options);
}

function rowQuads(subject: RdfTerm, row: Row, variables: readonly string[]): RdfQuad[] {
  return variables.flatMap((variable) => {
    const term = row.get(variable);
    if (!term) return [];
    const [, ownerName, part] = COMPANION.exec(variable) ?? [];
    const owner = row.get(ownerName);
    const relation = COMPANION_RELATIONS[part];
    if (owner && owner.termType !== 'Literal') return quadOf(owner, relation ?? RDFS_LABEL, term);
    if (owner?.value === term.value) return [];
    return quadOf(subject, part === 'Label' && !owner ? ownerName : variable, term);
  });
}

function rowOf(binding: unknown, index: number): Row {
  if (!isJsonObject(binding)) throw malformed(`have a row, number ${index + 1}, that is not an object`);
  const row = new Map<string, RdfTerm>();
  for (const [variable, cell] of Object.entries(binding)) {
    const { type, value, datatype, 'xml:lang': language } = Object(cell);
    const termType = TERM_TYPES.get(type);
    if (!termType || typeof value !== 'string') {
      throw malformed(`have no IRI, blank node or literal for ?${variable} in row ${index + 1}`);
    }
    // Wikidata and others write every date as midnight in UTC.
    const isDay = datatype === `${XSD}dateTime` && value.endsWith('T00:00:00Z');
    row.set(variable, {
      termType,
      value: isDay ? value.slice(0, value.indexOf('T')) : value,
      language: typeof language === 'string' ? language : undefined,
      datatype: { value: isDay ? `${XSD}date` : String(datatype ?? '') },
    });
  }
  return row;
}

function malformed(problem: string): PlantextError {
  return new PlantextError('MALFORMED_FILE', `The SPARQL results ${problem}.`);
}
