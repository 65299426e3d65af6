import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, PlantextError } from '../errors';
import { checkFacts, type FactInput } from '../graph/facts';
import { readInput } from './input';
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

/** Parses a UTF-8 file, and names it in any error. */
export async function parseFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  const text = await readFile(path)
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch(unreadable(path));
  return at(path, () => parse(text));
}

function unreadable(path: string): (cause: unknown) => never {
  return (cause) => {
    throw new PlantextError('UNREADABLE_FILE', `Cannot read ${path}: ${messageOf(cause)}`, { cause });
  };
}

function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const code = cause instanceof PlantextError ? cause.code : 'MALFORMED_FILE';
    throw new PlantextError(code, `${place}: ${messageOf(cause)}`, { cause });
  }
}

async function dataFiles(path: string): Promise<string[]> {
  if (!(await stat(path).catch(unreadable(path))).isDirectory()) return [path];
  const names = await readdir(path, { recursive: true }).catch(unreadable(path));
  return names
    .filter((name) => DATA_FILE.test(name) && !HIDDEN.test(name))
    .sort()
    .map((name) => join(path, name));
}

function parseExamples(text: string): Example[] {
  if (text.trimStart().startsWith('<')) return readWebNlg(text);
  return text
    .split('\n')
    .flatMap((line, index) => (line.trim() === '' ? [] : at(`line ${index + 1}`, () => parseLine(line, index + 1))));
}

function parseLine(line: string, number: number): Example {
  const { id = number, category, facts: given, text } = JSON.parse(line) ?? {};
  const texts: unknown[] = [text].flat();
  if (given == null || !texts.every((item) => typeof item === 'string')) {
    const shape = '{ "facts": [[subject, relation, object]], "text": a string or an array of strings }';
    throw new PlantextError('MALFORMED_FILE', `Each line must be ${shape}.`);
  }
  const { facts } = readInput(given);
  if (checkFacts(facts).length === 0) throw new PlantextError('MALFORMED_FILE', '"facts" is empty.');
  const references = texts.map((item) => ({ text: item.trim() })).filter((reference) => reference.text !== '');
  return { id: String(id), ...(typeof category === 'string' && { category }), facts, references };
}
