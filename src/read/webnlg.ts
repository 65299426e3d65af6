import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { messageOf, PlantextError } from '../errors';
import type { FactObject } from '../graph/facts';
import { readNotation, splitTriple, type WrittenTriple } from './notation';

/** A referring expression in a text of the enriched corpus. */
export interface WebNlgMention {
  /** Its slot in the template, such as `AGENT-1`. */
  readonly tag: string;
  /** The subject or object as written, quotes included. */
  readonly entityId: string;
  readonly text: string;
  /** `name`, `pronoun`, `description` or `demonstrative`. */
  readonly type: string;
}

/** A text that a person wrote for an entry. Only the enriched corpus has the optional parts. */
export interface WebNlgReference {
  readonly text: string;
  readonly template?: string;
  /** For each sentence, the indexes of the facts it states, in its order. */
  readonly sentences?: number[][];
  readonly mentions?: WebNlgMention[];
}

/** One set of triples, with its texts. */
export interface WebNlgEntry {
  readonly id: string;
  readonly category: string;
  readonly facts: FactObject[];
  /** Each fact's subject as written. */
  readonly rawSubjects: string[];
  /** Each fact's object as written. */
  readonly rawObjects: string[];
  readonly references: WebNlgReference[];
  /** The subject or object, as written, that each tag of the templates stands for. */
  readonly tags?: Record<string, string>;
}

/** Reads a WebNLG file of the 2017, 2020 or enriched release. Facts come from each entry's modified triples. */
export function readWebNlg(xml: string): WebNlgEntry[] {
  return webNlgElements(xml).map(readWebNlgEntry);
}

/** The file's `<entry>` elements. */
export function webNlgElements(xml: string): XmlElement[] {
  let root: XmlElement | null;
  try {
    root = parseXml(xml.trimStart()).root;
  } catch (cause) {
    throw new PlantextError('MALFORMED_FILE', `The XML is malformed: ${messageOf(cause).split('\n')[0]}.`, { cause });
  }
  if (root?.name === 'entry') return [root];
  if (root?.name === 'entries') return within(root, 'entry');
  if (root?.name === 'benchmark') return within(root, 'entries', 'entry');
  const advice = root?.name.endsWith('RDF') ? ' Convert RDF/XML to Turtle first.' : '';
  throw new PlantextError('MALFORMED_FILE', `The XML starts with <${root?.name}>, not WebNLG's <benchmark>.${advice}`);
}

export function readWebNlgEntry(entry: XmlElement, position: number): WebNlgEntry {
  const { eid: id = `Id${position + 1}`, category = '' } = entry.attributes;
  const triples = within(entry, 'modifiedtripleset', 'mtriple').map(({ text }, index) => {
    const triple = splitTriple(text, { index });
    if (triple) return triple;
    const problem = `Triple ${index + 1} of entry ${id} is not "subject | relation | object"`;
    throw new PlantextError('MALFORMED_FILE', `${problem}: ${text.trim().slice(0, 200)}`);
  });
  if (triples.length === 0) throw new PlantextError('MALFORMED_FILE', `Entry ${id} has no <mtriple>.`);
  const tags = within(entry, 'entitymap', 'entity').map(({ text }) => {
    const [tag, ...entity] = text.split('|');
    return [tag.trim(), entity.join('|').trim()];
  });
  return {
    id,
    category,
    facts: readNotation(triples),
    rawSubjects: triples.map(({ subject }) => subject),
    rawObjects: triples.map(({ object }) => object),
    references: within(entry, 'lex')
      .map((lex) => readReference(lex, triples))
      .filter(({ text }) => text !== ''),
    ...(tags.length > 0 && { tags: Object.fromEntries(tags) }),
  };
}

function readReference(lex: XmlElement, triples: readonly WrittenTriple[]): WebNlgReference {
  const [text] = within(lex, 'text');
  if (!text) return { text: lex.text.trim() };
  const indexOf = (element: XmlElement) => {
    const { subject, relation, object } = splitTriple(element.text, {}) ?? {};
    return triples.findIndex(
      (fact) => fact.subject === subject && fact.relation === relation && fact.object === object,
    );
  };
  return {
    text: text.text.trim(),
    template: within(lex, 'template')[0]?.text.trim(),
    sentences: within(lex, 'sortedtripleset', 'sentence').map((sentence) =>
      within(sentence, 'striple')
        .map(indexOf)
        .filter((index) => index >= 0),
    ),
    mentions: within(lex, 'references', 'reference').map(({ attributes: { tag, entity, type }, text }) => ({
      tag,
      entityId: entity,
      text: text.trim(),
      type,
    })),
  };
}

/** The elements at a path of names below an element. */
function within(parent: XmlElement, ...path: string[]): XmlElement[] {
  const childrenNamed = (name: string) => (element: XmlElement) =>
    element.children.filter(
      (child): child is XmlElement => child.type === 'element' && (child as XmlElement).name === name,
    );
  return path.reduce((elements, name) => elements.flatMap(childrenNamed(name)), [parent]);
}
