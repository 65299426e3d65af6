import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, PlantextError } from '../errors';
import { checkFacts, type FactInput } from '../graph/facts';
import { bytesOf, systemMessage } from './file';
import { readInput } from './input';
import { isJsonObject, type JsonObject, parseJson } from './json/parse';
import { asResult } from './options';
import { decode, wholeText } from './text';
import { readWebNlg, type WebNlgEntry } from './webnlg';

/** Facts, with the texts that people wrote for them. */
export interface Example {
  /** As the data has it, or else the line number. WebNLG's ids start again in each file. */
  readonly id: string;
  readonly category?: string;
  readonly facts: readonly FactInput[];
  readonly references: WebNlgEntry['references'];
}

const DATA_FILE = /\.(?:xml|jsonl|ndjson)$/i;
const HIDDEN = /(?:^|[\\/])\./;

/** Reads a WebNLG XML file, JSON Lines of `{ facts, text }`, or all such files below a folder, sorted by path. */
export async function readExamples(path: string): Promise<Example[]> {
  const files: Example[][] = [];
  for (const file of await dataFiles(path)) files.push(await parseFile(file, parseExamples));
  const examples = files.flat();
  if (examples.length > 0) return examples;
  throw new PlantextError('INVALID_INPUT', `${path} has no examples. Use WebNLG .xml or .jsonl of { facts, text }.`);
}

/** Parses a file's text, and names the file in any error. */
export async function parseFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await wholeText(decode(bytesOf(path), {})));
  } catch (cause) {
    const code = cause instanceof PlantextError ? cause.code : 'MALFORMED_FILE';
    if (code === 'UNREADABLE_FILE') throw cause;
    // These files have no option for their encoding.
    const problem = messageOf(cause).replace(/, or name its encoding.*/, '.');
    throw new PlantextError(code, `${path}: ${problem}`, { cause });
  }
}

async function dataFiles(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const names = (await readdir(path, { recursive: true })).filter(
      (name) => DATA_FILE.test(name) && !HIDDEN.test(name),
    );
    return names.sort().map((name) => join(path, name));
  } catch (cause) {
    throw new PlantextError('UNREADABLE_FILE', `Cannot read ${path}: ${systemMessage(cause)}.`, { cause });
  }
}

function parseExamples(text: string): Example[] {
  if (text.trim() === '') return [];
  if (text.trimStart().startsWith('<')) return readWebNlg(text);
  return Array.from(parseJson(text), ({ value, line }) => {
    try {
      return exampleOf(value, line);
    } catch (error) {
      throw asResult(error, line);
    }
  });
}

function exampleOf(value: unknown, line: number): Example {
  const { id = line, category, facts: given, text } = isJsonObject(value) ? value : ({} as JsonObject);
  const texts = [text].flat();
  if (given == null || !texts.every((item) => typeof item === 'string')) {
    const shape = '{ "facts": [[subject, relation, object]], "text": a string or an array of strings }';
    throw new PlantextError('MALFORMED_FILE', `Each line must be ${shape}.`);
  }
  const { facts } = readInput(given);
  if (checkFacts(facts).length === 0) throw new PlantextError('MALFORMED_FILE', '"facts" is empty.');
  const references = texts.map((item) => ({ text: item.trim() })).filter((reference) => reference.text !== '');
  return { id: String(id), ...(typeof category === 'string' && { category }), facts, references };
}
