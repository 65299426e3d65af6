import { PlantextError } from '../errors';
import type { FactSet, RecordOptions } from './fact-set';
import type { Format } from './formats';

/** How to read a file. */
export interface ReadOptions extends RecordOptions {
  /** @defaultValue from the file's extension, or else from its first lines */
  readonly format?: Format;
  /** A WHATWG label such as `windows-1252`. A byte-order mark overrides it. @defaultValue `utf-8` */
  readonly encoding?: string;
  /** Gives RDF and lists of triples one text for each subject. @defaultValue one text in all */
  readonly perSubject?: boolean;
  /** The character between a table's cells. @defaultValue a comma, semicolon, tab or bar, by the first rows */
  readonly delimiter?: string;
  /** The decimal mark of a table's numbers. @defaultValue by the first rows */
  readonly decimal?: 'point' | 'comma';
  /** The line of a table's header, from 1. @defaultValue the first line that is not a title */
  readonly headerLine?: number;
  /** Stops the reading. */
  readonly signal?: AbortSignal;
}

/** The facts of one text, or why that row or entry cannot be read. `generateMany` takes either. */
export type ReadResult = FactSet | PlantextError;

/** Reads one row or entry. Its failure is returned, so that the rest can go on. */
export function attempt(read: () => FactSet, line?: number): ReadResult {
  try {
    return read();
  } catch (error) {
    return asResult(error, line);
  }
}

/** One of our errors as a row's result, with its line. Any other error is a fault, and is thrown on. */
export function asResult(error: unknown, line?: number): PlantextError {
  if (!(error instanceof PlantextError)) throw error;
  return line === undefined || error.message.startsWith('Line ') ? error : lineError(error.code, line, error.message);
}

export function lineError(code: PlantextError['code'], line: number, problem: string): PlantextError {
  return new PlantextError(code, `Line ${line}: ${problem}`);
}

/** The start of some input, in quotation marks, for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
