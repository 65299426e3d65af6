import jsonld from 'jsonld';
import { messageOf, PlantextError } from '../../errors';
import type { Omission } from '../../graph/facts';
import { type FactSet, factSet } from '../fact-set';
import type { ReadOptions } from '../options';
import { graphSets } from '../rdf/read-quads';
import { quadOf, RDF, type RdfQuad, type RdfTerm, XSD } from '../rdf/terms';
import { isJsonObject, type JsonObject } from './parse';

/** The vocabulary of keys that no context defines, which JSON-LD would otherwise drop. */
const OWN_WORDS = 'urn:plantext:';
const ALIASES = { id: '@id', type: '@type' };
const SCHEMA_ORG = { '@vocab': 'http://schema.org/', schema: 'http://schema.org/', ...ALIASES };

interface JsonLdEvent {
  readonly event: { readonly code: string; readonly details: { readonly property?: string; readonly value?: unknown } };
}

/** Reads JSON-LD without the network. Under a remote context other than schema.org's, keys stand for themselves. */
export async function readJsonLd(document: unknown, options: ReadOptions): Promise<FactSet[]> {
  const omitted: Omission[] = [];
  const settings = {
    base: null,
    expandContext: { '@vocab': OWN_WORDS, ...spacedTerms(document) },
    keepFreeFloatingNodes: true,
    documentLoader: async (url: string) => {
      const isSchemaOrg = /^https?:\/\/(?:www\.)?schema\.org(?:\/|$)/.test(url);
      if (!isSchemaOrg) omitted.push({ path: `@context ${url}`, reason: 'not-data' });
      return { documentUrl: url, document: { '@context': isSchemaOrg ? SCHEMA_ORG : ALIASES } };
    },
    eventHandler: ({ event }: JsonLdEvent) => {
      if (event.code === 'invalid property') omitted.push({ path: String(event.details.property), reason: 'not-data' });
    },
  };
  let expanded: unknown;
  try {
    // The processor would take a string for a URL to load.
    if (typeof document !== 'object' || document === null) throw new Error('it is not an object or an array');
    expanded = await jsonld.expand(document, settings as object);
  } catch (cause) {
    throw new PlantextError('MALFORMED_FILE', `The JSON-LD is malformed: ${messageOf(cause)}`, { cause });
  }
  const sets = graphSets(quadsOf(expanded as JsonObject[]), options);
  return Array.from(sets, (set) => factSet(set.facts, [...omitted, ...set.omitted]));
}

/** A key with a space cannot be part of an IRI, so each needs a term of its own. */
function spacedTerms(document: unknown): Record<string, string> {
  const terms: Record<string, string> = {};
  JSON.stringify(document, (key, value) => {
    if (/\s/.test(key) && !/[:/]/.test(key)) terms[key] = OWN_WORDS + key.replace(/\s/g, '_');
    return value;
  });
  return terms;
}

/** Unlike `toRDF`, this keeps arrays in order, numbers as written, and nodes whose ids are relative. */
function quadsOf(expanded: readonly JsonObject[]): RdfQuad[] {
  const quads: RdfQuad[] = [];
  let blanks = 0;
  const resource = (id: unknown): RdfTerm =>
    typeof id === 'string' && id !== ''
      ? { termType: id.startsWith('_:') ? 'BlankNode' : 'NamedNode', value: id.replace(OWN_WORDS, '') }
      : { termType: 'BlankNode', value: String(blanks++) };

  const addValues = (subject: RdfTerm, predicate: string, values: unknown, isReversed = false): void => {
    for (const value of values as JsonObject[]) {
      if ('@value' in value) quads.push(quadOf(subject, predicate, literalOf(value)));
      else if ('@list' in value && (values as unknown[]).length === 1) addValues(subject, predicate, value['@list']);
      else {
        const other = resource(value['@id']);
        quads.push(isReversed ? quadOf(other, predicate, subject) : quadOf(subject, predicate, other));
        addNode(other, value);
      }
    }
  };
  const addNode = (subject: RdfTerm, node: JsonObject): void => {
    for (const type of [node['@type'] ?? []].flat()) quads.push(quadOf(subject, `${RDF}type`, resource(type)));
    for (const [key, values] of Object.entries(node)) {
      if (key === '@graph' || key === '@included') addNodes(values as JsonObject[]);
      else if (key === '@list') addValues(subject, 'item', values);
      else if (key === '@reverse' && isJsonObject(values)) {
        for (const [predicate, others] of Object.entries(values)) addValues(subject, predicate, others, true);
      } else if (!key.startsWith('@')) addValues(subject, key.replace(OWN_WORDS, '') || 'unnamed field', values);
    }
  };
  const addNodes = (nodes: readonly JsonObject[]): void => {
    for (const node of nodes) addNode(resource(node['@id']), node);
  };
  addNodes(expanded);
  return quads;
}

function literalOf({ '@value': value, '@type': type, '@language': language }: JsonObject): RdfTerm {
  const datatype = type ?? (typeof value === 'boolean' ? `${XSD}boolean` : `${XSD}string`);
  return {
    termType: 'Literal',
    value: typeof value === 'object' ? JSON.stringify(value) : String(value),
    language: language as string | undefined,
    datatype: { value: String(datatype) },
  };
}
