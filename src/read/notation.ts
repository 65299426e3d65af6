import { splitIdentifier } from '../english/label';
import { pluralNoun, singularNoun } from '../english/nouns';
import type { FactObject, Source, Term } from '../graph/facts';
import { resourceLabels } from './terms';

/** A triple as written in WebNLG's notation: `Aarhus_Airport | runwayLength | 2702.0 (metres)`. */
export interface WrittenTriple {
  readonly subject: string;
  readonly relation: string;
  readonly object: string;
  readonly source: Source;
}

const QUANTITY = /^"?([-+]?\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?)(?:" ?| )\(([^()]+)\)$/i;
const QUOTED = /^"(.*)"(?:@[a-z-]+|\^\^\S+)?$/is;
/** Numbers, dates, and amounts such as `1.8 g`. An underscore marks a resource: `1955_Dodge`. */
const NUMERIC = /^[-+−]?\.?\d(?:[\d.,:/TZe+-]*)(?: [a-zµ%°]\S*)?$/;
const ADDRESS = /^[a-z]+:\/\/|^[^\s@]+@[^\s@]+$/;

/** Splits `subject | relation | object`, or the same with tabs. Later bars belong to the object. */
export function splitTriple(text: string, source: Source): WrittenTriple | undefined {
  const separator = [' | ', '|'].find((mark) => text.split(mark, 3).length === 3) ?? '\t';
  const [subject, relation, ...rest] = text.split(separator);
  const parts = { subject: subject.trim(), relation: relation?.trim(), object: rest.join(separator).trim() };
  return parts.subject && parts.relation && parts.object ? { ...parts, source } : undefined;
}

/** Resources keep their ids and gain labels; quoted strings, numbers and dates become values unless they are subjects. */
export function readNotation(triples: readonly WrittenTriple[]): FactObject[] {
  const subjects = new Set(triples.map(({ subject }) => subject));
  const values = triples.map(({ object }) => (subjects.has(object) ? undefined : literalOf(object)));
  const resources = triples.filter((_, index) => values[index] === undefined).map(({ object }) => object);
  const labels = resourceLabels([...subjects, ...resources]);
  for (const { subject, relation, object } of triples) {
    // The "language" of `English_language` only tells the page from its namesakes, and the relation says it too.
    const id = /^(?:official)?languages?$/i.test(relation) ? object : relation === 'spokenIn' ? subject : '';
    const name = /^(\p{Lu}\p{Ll}+)_language$/u.exec(id)?.[1];
    if (name && !/^(?:Assembly|Machine|Sign)$/.test(name) && !labels.has(name)) labels.set(id, name);
  }
  const entity = (id: string) => ({ id, label: ADDRESS.test(id) ? id : (unquoted(id) ?? labels.get(id)) });
  return triples.map(({ subject, relation, object, source }, index) => ({
    subject: entity(subject),
    relation,
    object: values[index] ?? entity(object),
    source,
  }));
}

function unquoted(text: string): string | undefined {
  return QUOTED.exec(text)?.[1].trim() || undefined;
}

/** The value that some text is, unless it names a resource. */
export function literalOf(text: string): Term | undefined {
  const quantity = QUANTITY.exec(text);
  if (quantity) return { value: quantity[1], datatype: 'quantity', unit: unitWords(quantity[2]) };
  return (
    unquoted(text) ?? (NUMERIC.test(text) || ADDRESS.test(text) || /^(?:true|false)$/.test(text) ? text : undefined)
  );
}

/** DBpedia names its units in camel case: `squareKilometres`, `kilometrePerSeconds`. */
function unitWords(unit: string): string {
  if (!/^[a-z]{4,}(?:[A-Z][a-z]+)+$/.test(unit)) return unit;
  const [amount, per] = splitIdentifier(unit).join(' ').split(' per ');
  return per === undefined ? amount : `${pluralNoun(amount)} per ${singularNoun(per)}`;
}
