/**
 * Reads records, tables, RDF and SPARQL results as facts.
 * @module plantext/read
 */
export * from './browser';
export { readFactsFile } from './file';
