// All of `plantext/read` that needs no file system. Browsers get this in place of index.ts.
export { type FactSet, isFactSet, type RecordOptions, type SubjectFunction } from './fact-set';
export { FORMATS, type Format } from './formats';
export { readInput } from './input';
export type { ReadOptions, ReadResult } from './options';
export { readQuads, readQuadsBySubject } from './rdf/read-quads';
export type { RdfQuad, RdfTerm } from './rdf/terms';
export { readFacts } from './read';
export type { TextSource } from './text';
export { readWebNlg, type WebNlgEntry, type WebNlgMention, type WebNlgReference } from './webnlg';
