import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Frame } from '../plan/frame';
import { briefOf, tokensOfText } from '../realize/free-text';
import type { Candidate, RealizeContext, Realizer } from '../realize/realizer';
import { beforeSignalExit } from './output';

/** How long a command has to end by itself once its input is closed. */
const GRACE_MS = 2000;
/** On Windows a process has no group to stop with it. */
const HAS_GROUPS = process.platform !== 'win32';

/** A realizer in another process, which speaks the JSON Lines of `docs/realizers.md`. Calls must not overlap. */
export class CommandRealizer implements Realizer {
  readonly name = 'command';
  readonly batchSize = 32;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly replies: AsyncIterator<string>;
  /** Resolves to how it ended. */
  private readonly ended: Promise<string>;
  private readonly stopWatching: () => void;
  private failure: unknown;
  private requests = 0;

  constructor(command: string) {
    this.child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ['pipe', 'pipe', 'inherit'] });
    this.ended = new Promise((resolve) => {
      this.child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      this.child.on('error', ({ message }) => resolve(message));
    });
    // A write to a command that has ended is reported as its missing reply.
    this.child.stdin.on('error', () => {});
    this.replies = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.stopWatching = beforeSignalExit(() => this.kill());
  }

  async realize(frames: readonly Frame[], { signal }: RealizeContext = {}): Promise<Candidate[][]> {
    if (this.failure) throw this.failure;
    // After a missing or a stray line, no later reply can be trusted.
    const fail = (reason: unknown): void => {
      this.failure ??= reason;
      this.kill();
    };
    const onAbort = (): void => fail(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    try {
      const id = ++this.requests;
      this.child.stdin.write(`${JSON.stringify({ id, sentences: frames.map(briefOf) })}\n`);
      const { done, value } = await this.replies.next();
      if (done) throw new Error(`The command ended without a reply (${await this.ended}).`);
      return candidatesIn(value, id, frames.length).map((texts, index) =>
        texts.map((text) => ({ tokens: tokensOfText(text, frames[index]) })),
      );
    } catch (error) {
      fail(error);
      throw error;
    } finally {
      signal?.removeEventListener('abort', onAbort);
    }
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    const clock = setTimeout(() => this.kill(), GRACE_MS);
    await this.ended;
    clearTimeout(clock);
    this.child.stdout.destroy();
    this.stopWatching();
  }

  private kill(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It ended just now.
    }
  }
}

function candidatesIn(line: string, id: number, count: number): string[][] {
  let reply: { id?: unknown; candidates?: unknown } | undefined;
  try {
    reply = JSON.parse(line);
  } catch {
    // Reported below, with the line.
  }
  const candidates = reply?.candidates;
  const isTexts = (texts: unknown): boolean => Array.isArray(texts) && texts.every((text) => typeof text === 'string');
  if (reply?.id === id && Array.isArray(candidates) && candidates.length === count && candidates.every(isTexts))
    return candidates;
  throw new Error(
    `The command should have printed {"id":${id},"candidates":[…]} with a list of strings for each of the ${count} sentences, and any logs on stderr. It printed: ${line.slice(0, 200)}`,
  );
}
