import { PlantextError } from '../errors';
import type { GeneratorOptions } from '../index';
import { bytesOf } from '../read/file';
import type { ReadOptions } from '../read/options';
import { decode, wholeText } from '../read/text';
import type { Flags } from './commands';

export function readOptionsOf(flags: Flags): ReadOptions {
  const { format, encoding, delimiter, decimal, headerLine, perSubject, languages, subject, include, exclude } = flags;
  return { format, encoding, delimiter, decimal, headerLine, perSubject, languages, subject, include, exclude };
}

/** The generator checks what the files hold. */
export async function generatorOptionsOf(flags: Flags): Promise<GeneratorOptions> {
  const { model, backend, seed, cache, namesOnly } = flags;
  return {
    model,
    backend,
    seed,
    cache,
    references: namesOnly ? 'names' : undefined,
    entities: await readSettings(flags.entities),
    relations: await readSettings(flags.relations),
    wordings: await readSettings(flags.wordings),
  } as GeneratorOptions;
}

async function readSettings(path: string | undefined): Promise<object | undefined> {
  if (path === undefined) return undefined;
  const { isJsonObject, parseJson } = await import('../read/json/parse');
  try {
    const [{ value }, extra] = parseJson(await wholeText(decode(bytesOf(path), {})));
    if (isJsonObject(value) && !extra) return value;
    throw new PlantextError('MALFORMED_FILE', 'The file must hold one JSON object.');
  } catch (error) {
    throw inFile(path, error);
  }
}

/** An error with the file's name in front, unless it has it already. */
export function inFile(name: string, error: unknown): unknown {
  if (!(error instanceof PlantextError) || error.message.startsWith(`Cannot read ${name}`)) return error;
  return new PlantextError(error.code, `${name}: ${error.message}`, { cause: error });
}
