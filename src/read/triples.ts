import type { FactObject, Term } from '../graph/facts';
import { LIMITS } from '../limits';
import type { FactSet } from './fact-set';
import { literalOf, splitTriple, type WrittenTriple } from './notation';
import { lineError, quoted, type ReadOptions } from './options';
import { localName } from './rdf/terms';
import { selectFacts } from './selection';
import { resourceLabels } from './terms';
import type { Line } from './text';

/** A triple from a line or a row, with what its other columns add. */
export type TypedTriple = WrittenTriple & { readonly qualifier?: string };

const BRACKETED_IRI = /^<([a-z]+:\S+)>$/;
/** `Garth_Nix`, but not `MAX_SIZE`, `user_7` or `Report_2.pdf`. */
const RESOURCE = /^(?=[\p{Lu}\d(])(?=[^_]*_)(?=\P{Ll}*\p{Ll})(?!.*\.[a-z\d]{2,4}$)[^\s@]+$/u;

/** Reads `subject | relation | object` lines, or the same with tabs. `#` starts a comment line. */
export async function readTripleLines(lines: AsyncIterable<Line>, options: ReadOptions): Promise<FactSet[]> {
  const triples: TypedTriple[] = [];
  for await (const { text, number: line } of lines) {
    if (text.trim() === '' || /^\s*#(?:\s|[^|\t]*$)/.test(text)) continue;
    const triple = splitTriple(text, { line });
    if (!triple) throw lineError('MALFORMED_FILE', line, `${quoted(text)} is not "subject | relation | object".`);
    if (triples.length > 0 || !tripleColumns([triple.subject, triple.relation, triple.object])) {
      addTriple(triples, triple, options);
    }
  }
  return tripleSets(triples, options);
}

/** Collects a triple, refusing as soon as there are too many. */
export function addTriple(triples: TypedTriple[], triple: TypedTriple, { perSubject }: ReadOptions): void {
  if (triples.push(triple) <= LIMITS.facts || perSubject) return;
  const problem = `One text holds ${LIMITS.facts} facts. Pass --per-subject for a text about each subject.`;
  throw lineError('LIMIT_EXCEEDED', triple.source.line ?? 0, problem);
}

const TRIPLE_HEADERS = [
  [['subject'], ['predicate', 'relation', 'property'], ['object']],
  [['s'], ['p', 'r'], ['o']],
  [['head'], ['relation'], ['tail']],
  [['source'], ['relation', 'relationship', 'predicate'], ['target']],
];

/** The positions of the subject, relation and object columns, if a header has all three. */
export function tripleColumns(header: readonly string[]): number[] | undefined {
  const names = header.map((name) => name.toLowerCase());
  const positions = TRIPLE_HEADERS.map((parts) => parts.map((part) => names.findIndex((name) => part.includes(name))));
  return positions.find((found) => !found.includes(-1));
}

/** Gives resources such as `Garth_Nix` and IRIs their labels, and leaves all other text as it was typed. */
export function tripleSets(triples: readonly TypedTriple[], options: ReadOptions): FactSet[] {
  const bare = (text: string) => BRACKETED_IRI.exec(text)?.[1] ?? text;
  const subjects = new Set(triples.map(({ subject }) => bare(subject)));
  const nameOf = (text: string): string | undefined => {
    const isIri = bare(text) !== text || (/^https?:\/\//.test(text) && subjects.has(text));
    return isIri ? localName(bare(text)) : RESOURCE.test(text) ? text : undefined;
  };
  const labels = resourceLabels(
    triples.flatMap(({ subject, object }) => [subject, object].flatMap((t) => nameOf(t) ?? [])),
  );
  const termOf = (text: string): Term => {
    const name = nameOf(text);
    return name === undefined ? (literalOf(text) ?? text) : { id: bare(text), label: labels.get(name) };
  };
  const factsOf = (group: readonly TypedTriple[]): FactObject[] =>
    group.map((triple) => ({
      ...triple,
      subject: termOf(triple.subject),
      relation: bare(triple.relation),
      object: termOf(triple.object),
    }));
  const groups = Map.groupBy(triples, ({ subject }) => (options.perSubject ? bare(subject) : ''));
  return Array.from(groups.values(), (group) => selectFacts(factsOf(group), options));
}
