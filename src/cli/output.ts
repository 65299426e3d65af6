import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { PlantextError } from '../errors';
import { systemMessage } from '../read/file';

/** Where results go. */
export interface Destination {
  write(text: string): Promise<void>;
  /** Ends the writing. A file takes its place only if the run was complete. */
  close(isComplete: boolean): Promise<void>;
}

/** The reader of standard output has gone, as `head` does. */
export class ClosedPipe extends Error {}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const BUFFERED_LENGTH = 65_536;
const BUFFERED_MS = 50;

function writeFailure(name: string, cause: unknown): Error {
  if (Object(cause).code === 'EPIPE') return new ClosedPipe();
  return new PlantextError('UNWRITABLE_FILE', `Cannot write ${name}: ${systemMessage(cause)}.`, { cause });
}

export function streamDestination(stream: Writable): Destination {
  return {
    write: (text) =>
      new Promise((resolve, reject) => {
        stream.write(text, (error) => (error ? reject(writeFailure('the output', error)) : resolve()));
      }),
    close: async () => {},
  };
}

export function statOf(path: string | undefined) {
  try {
    return path === undefined || path === '-' ? undefined : statSync(path, { bigint: true });
  } catch {
    // Whoever opens the file reports the cause.
    return undefined;
  }
}

export function refuseToReplace(output: string | undefined, inputs: readonly (string | undefined)[]): void {
  const target = statOf(output);
  if (target?.isFile() && inputs.map(statOf).some((input) => input?.ino === target.ino && input.dev === target.dev)) {
    throw new PlantextError('INVALID_OPTION', `${output} is one of the inputs. Write to another file.`);
  }
}

/** Tidies up before a signal ends the process, until the function that it returns is called. */
export function beforeSignalExit(tidy: () => void): () => void {
  const stopWatching = () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals) => {
    stopWatching();
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stopWatching;
}

/** Writes beside the file and renames at the end, so that nobody ever sees half of it. */
export async function fileDestination(path: string): Promise<Destination> {
  const refuse = (cause: unknown): never => {
    throw writeFailure(path, cause);
  };
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe cannot be replaced.
  const inPlace = existing !== undefined && !existing.isFile();
  const target = existing && !inPlace ? await realpath(path) : path;
  const draft = inPlace ? path : `${target}.${randomUUID().slice(0, 8)}.part`;
  const file = await open(draft, inPlace ? 'w' : 'wx', existing?.mode).catch(refuse);
  const discard = () => {
    stopWatching();
    if (!inPlace) rmSync(draft, { force: true });
  };
  const stopWatching = beforeSignalExit(discard);
  return {
    write: (text) => file.appendFile(text).catch(refuse),
    close: (isComplete) =>
      file
        .close()
        .then(() => (isComplete && !inPlace ? rename(draft, target) : undefined))
        .catch(refuse)
        .finally(discard),
  };
}

/** Gathers lines into large writes, but never holds one back for long. */
export class LineWriter {
  private buffer = '';
  private flushedAt = 0;
  private writing: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly destination: Destination) {}

  /** Await the result, which makes a slow reader slow the run instead of filling the memory. */
  add(line: string): Promise<void> | undefined {
    this.buffer += `${line}\n`;
    if (this.buffer.length >= BUFFERED_LENGTH || performance.now() - this.flushedAt > BUFFERED_MS) return this.flush();
    // The input may now go quiet. A failure here is met again by the next flush.
    this.timer ??= setTimeout(() => this.flush().catch(() => {}), BUFFERED_MS);
    return undefined;
  }

  flush(): Promise<void> {
    const text = this.buffer;
    clearTimeout(this.timer);
    [this.buffer, this.timer, this.flushedAt] = ['', undefined, performance.now()];
    if (text) this.writing = this.writing.then(() => this.destination.write(text));
    return this.writing;
  }
}
