import type { JsonTerm } from '../../graph/facts';
import { type Key, keyOf } from '../keys';
import { literal } from '../terms';
import { isAmount } from '../units';

/** The parts of an RDF/JS term that the reader uses. */
export interface RdfTerm {
  readonly termType: string;
  readonly value: string;
  readonly language?: string;
  readonly datatype?: { readonly value: string };
}

/** An RDF/JS quad, from any library. Its graph is not read. */
export interface RdfQuad {
  readonly subject: RdfTerm;
  readonly predicate: RdfTerm;
  readonly object: RdfTerm;
}

export const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
export const XSD = 'http://www.w3.org/2001/XMLSchema#';

const PREFIXES = Object.entries({
  rdf: RDF,
  xsd: XSD,
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  owl: 'http://www.w3.org/2002/07/owl#',
  foaf: 'http://xmlns.com/foaf/0.1/',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  schema: 'http://schema.org/',
});
const LINK_RELATION =
  /(?:url|uri|link|page|website|weblog|image|img|logo|photo|thumbnail|depiction|sameas|seealso|match|mbox|email|phone|licen[cs]e|definedby|source|derivedfrom)$/;
const FILE_NAME = /\.(?:html?|php|aspx?|pdf|jpe?g|png|gif|svg|webp|csv|json|xml|rdf|ttl|txt|zip|gz|mp[34])$/i;
const UNIT_DATATYPE = /^https?:\/\/(?:dbpedia\.org\/datatype|qudt\.org\/vocab\/unit)\//;

export const RDFS_LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';

export function quadOf(subject: RdfTerm, predicate: string, object: RdfTerm): RdfQuad {
  return { subject, predicate: { termType: 'NamedNode', value: predicate }, object };
}

export function isQuad(value: unknown): value is RdfQuad {
  const quad = value as Partial<RdfQuad> | null | undefined;
  return Boolean(quad?.subject?.termType && quad.predicate?.termType && quad.object?.termType);
}

/** The readable end of an IRI: `…/Ada_Lovelace#this` gives `Ada_Lovelace`, and `…/person/7` gives `person 7`. */
export function localName(iri: string): string {
  const isWeb = /^https?:\/\//.test(iri);
  const parts = iri.split(isWeb ? /[/#]/ : /[/#:]/).filter(Boolean);
  if (/#(?:me|this|i|id|it)$/.test(iri)) parts.pop();
  const path = parts.slice(isWeb ? 2 : 0);
  const name = path.slice(/^\d+$/.test(path.at(-1) ?? '') ? -2 : -1).join(' ') || iri;
  try {
    return decodeURIComponent(name).trim() || iri;
  } catch {
    return name;
  }
}

/** The shortest form that is still the IRI's alone. */
export function prefixedName(iri: string): string {
  const known = PREFIXES.find(([, namespace]) => iri.startsWith(namespace));
  return known ? `${known[0]}:${iri.slice(known[1].length)}` : iri;
}

export function predicateKey(iri: string): Key {
  return keyOf(localName(iri));
}

/** Whether an IRI that nothing describes is an address to be quoted whole, rather than the name of a thing. */
export function isAddress(iri: string, relation: Key): boolean {
  if (LINK_RELATION.test(relation.plain) || FILE_NAME.test(iri) || /^(?:mailto|tel|urn|doi|geo):/.test(iri))
    return true;
  return iri.includes('?') || iri.endsWith('/') || localName(iri) === iri;
}

/** A literal as a value. A plain one stays a plain string, whose kind is then read from its form. */
export function literalTerm({ value, datatype }: RdfTerm): JsonTerm {
  const type = datatype?.value ?? '';
  if (type.startsWith(XSD) && type !== `${XSD}string`) return { value, datatype: `xsd:${type.slice(XSD.length)}` };
  if (UNIT_DATATYPE.test(type) && isAmount(value)) return { value, datatype: 'quantity', unit: localName(type) };
  return literal(value);
}

/** The best of some language tags: the first preferred one that is present, or else the first. `en` accepts `en-GB`. */
export function bestLanguage(tags: readonly string[], preferred: readonly string[]): string | undefined {
  for (const language of preferred) {
    const wanted = language.toLowerCase();
    const found =
      tags.find((tag) => tag.toLowerCase() === wanted) ??
      tags.find((tag) => tag.toLowerCase().split('-')[0] === wanted.split('-')[0]);
    if (found) return found;
  }
  return tags.includes('mul') ? 'mul' : tags[0];
}
