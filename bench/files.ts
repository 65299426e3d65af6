// The same books in every format that the package reads.
import type { Format } from 'plantext/read';
import type { Book } from './inputs';

type Statement = readonly [book: number, field: string, value: string | number];
const BASE = 'http://example.org/';
const LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';

const lines = (items: readonly string[]): string => `${items.join('\n')}\n`;
const details = ({ title, ...rest }: Book): [string, string | number][] => Object.entries(rest);
const table = (books: Book[], delimiter: string): string =>
  lines([Object.keys(books[0]), ...books.map(Object.values)].map((row) => row.join(delimiter)));
const bars = (book: Book): string[] => details(book).map(([field, value]) => `${book.title} | ${field} | ${value}`);

function quads(books: Book[], graph = ''): string {
  const statements = books.flatMap((book, index): Statement[] => [
    [index, LABEL, book.title],
    ...details(book).map(([field, value]): Statement => [index, BASE + field, value]),
  ]);
  return lines(statements.map(([book, field, value]) => `<${BASE}${book}> <${field}> "${value}" ${graph}.`));
}

function turtle(books: Book[]): string {
  const blocks = books.map((book, index) => {
    const fields = details(book).map(([field, value]) => `ex:${field} ${JSON.stringify(value)}`);
    return `ex:b${index} <${LABEL}> "${book.title}"; ${fields.join('; ')} .`;
  });
  return lines(blocks);
}

function wikidata(books: Book[]): string {
  const labelled = (id: string, value: string) => ({ id, labels: { en: { language: 'en', value } } });
  const claim = (value: unknown) => [{ mainsnak: { datavalue: { type: 'string', value: String(value) } } }];
  const properties = details(books[0]).map(([field], at) => ({ type: 'property', ...labelled(`P${at + 1}`, field) }));
  const items = books.map((book, index) => ({
    type: 'item',
    ...labelled(`Q${index + 1}`, book.title),
    claims: Object.fromEntries(details(book).map(([, value], at) => [`P${at + 1}`, claim(value)])),
  }));
  return JSON.stringify({ entities: Object.fromEntries([...items, ...properties].map((one) => [one.id, one])) });
}

function sparql(books: Book[]): string {
  const bindings = books.map((book) =>
    Object.fromEntries(Object.entries(book).map(([field, value]) => [field, { type: 'literal', value: `${value}` }])),
  );
  return JSON.stringify({ head: { vars: Object.keys(books[0]) }, results: { bindings } });
}

function webnlg(books: Book[]): string {
  const entries = books.map((book, index) => {
    const triples = bars(book).map((triple) => `<mtriple>${triple}</mtriple>`);
    return `<entry eid="Id${index + 1}"><modifiedtripleset>${triples.join('')}</modifiedtripleset></entry>`;
  });
  return `<benchmark><entries>${lines(entries)}</entries></benchmark>`;
}

export const FILES: Record<Format, (books: Book[]) => string> = {
  json: (books) => JSON.stringify(books),
  jsonl: (books) => lines(books.map((book) => JSON.stringify(book))),
  csv: (books) => table(books, ','),
  tsv: (books) => table(books, '\t'),
  turtle: (books) => `@prefix ex: <${BASE}> .\n${turtle(books)}`,
  ntriples: (books) => quads(books),
  nquads: (books) => quads(books, `<${BASE}graph> `),
  trig: (books) => `@prefix ex: <${BASE}> .\nex:graph {\n${turtle(books)}}\n`,
  jsonld: (books) =>
    JSON.stringify({
      '@context': { '@vocab': BASE, title: LABEL },
      '@graph': books.map((book, index) => ({ '@id': BASE + index, ...book })),
    }),
  sparql,
  wikidata,
  webnlg,
  triples: (books) => lines(books.flatMap(bars)),
};
