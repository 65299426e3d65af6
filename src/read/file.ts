import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf, PlantextError } from '../errors';
import { formatOfPath } from './formats';
import type { ReadOptions, ReadResult } from './options';
import { readFacts } from './read';

/** Reads a file as {@link readFacts} reads its content, taking the format from the extension. */
export async function* readFactsFile(path: string | URL, options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  yield* readFacts(bytesOf(path), { ...options, format: options.format ?? formatOfPath(String(path)) });
}

export async function* bytesOf(path: string | URL): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (cause) {
    throw new PlantextError('UNREADABLE_FILE', `Cannot read ${path}: ${systemMessage(cause)}.`, { cause });
  }
}

/** A system error in words, such as "no such file or directory". */
export function systemMessage(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
