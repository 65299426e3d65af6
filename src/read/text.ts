import { PlantextError } from '../errors';
import { LIMITS } from '../limits';
import { lineError, type ReadOptions } from './options';

/** A file's text or bytes, whole or as a stream. */
export type TextSource = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** A line without its ending. Lines are numbered from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** Takes items from the front until there are enough, and returns them with a stream that still has them all. */
export async function peek<T>(
  items: AsyncIterable<T>,
  isEnough: (head: readonly T[]) => boolean,
): Promise<[head: T[], all: AsyncIterable<T>]> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    head.push(next.value);
    if (isEnough(head)) break;
  }
  let replayed = 0;
  const all: AsyncIterator<T> = {
    next: () => (replayed < head.length ? Promise.resolve({ value: head[replayed++] }) : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
  };
  return [head, { [Symbol.asyncIterator]: () => all }];
}

async function* chunksOf(source: TextSource): AsyncGenerator<string | Uint8Array> {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) yield source;
  else if (Symbol.asyncIterator in Object(source)) yield* source;
  else throw new PlantextError('INVALID_INPUT', 'The source must be text, bytes, or a stream of either.');
}

/** Decodes a source, piece by piece. */
export async function* decode(source: TextSource, { encoding, signal }: ReadOptions): AsyncGenerator<string> {
  const [head, chunks] = await peek(chunksOf(source), (head) => head.length >= 3 || head[0].length >= 3);
  const start = Uint8Array.from(head.flatMap((chunk) => (typeof chunk === 'string' ? [] : [...chunk.subarray(0, 3)])));
  // This package brings large tables, which a page that reads only text should not have to fetch.
  const marked = start.length > 0 ? (await import('whatwg-encoding')).default.getBOMEncoding(start) : undefined;
  const decodeBytes = decoderFor(marked ?? encoding ?? 'UTF-8');
  for await (const chunk of chunks) {
    signal?.throwIfAborted();
    yield typeof chunk === 'string' ? chunk : decodeBytes(chunk);
  }
  yield decodeBytes();
}

/** Decodes the next bytes of a stream or, given none, ends it. */
function decoderFor(label: string): (bytes?: Uint8Array) => string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label, { fatal: true });
  } catch {
    throw new PlantextError('INVALID_OPTION', `"${label}" is not an encoding. Try utf-8, utf-16le or windows-1252.`);
  }
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (cause) {
      const advice = 'Save it as UTF-8, or name its encoding, as in --encoding windows-1252.';
      throw new PlantextError('MALFORMED_FILE', `The file is not ${label} text. ${advice}`, { cause });
    }
  };
}

/** Splits text at LF, CRLF and CR. A byte-order mark may start any line of files that were joined end to end. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<Line> {
  let number = 1;
  let partial = '';
  let afterReturn = false;
  const line = (text: string): Line => ({ text: text[0] === '\uFEFF' ? text.slice(1) : text, number: number++ });
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const pieces = (afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    pieces[0] = partial + pieces[0];
    partial = pieces.pop() as string;
    for (const piece of pieces) yield line(piece);
    if (partial.length > LIMITS.totalLength) {
      throw lineError('LIMIT_EXCEEDED', number, `The line is longer than ${LIMITS.totalLength} characters.`);
    }
  }
  if (partial !== '') yield line(partial);
}

/** All of a text, for formats that cannot be read line by line. */
export async function wholeText(chunks: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > LIMITS.totalLength) {
      const advice = 'Split it, or use CSV or JSON Lines, which are read a row at a time.';
      throw new PlantextError('LIMIT_EXCEEDED', `The file is longer than ${LIMITS.totalLength} characters. ${advice}`);
    }
  }
  return text.replace(/^\uFEFF/, '');
}
