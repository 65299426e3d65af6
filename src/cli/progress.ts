import type { Writable } from 'node:stream';
import { SingleBar } from 'cli-progress';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const NEWLINE = 10;

/** A progress bar for one file. It appears only if the work takes a while, and leaves nothing behind. */
export class Progress {
  private readonly bar: SingleBar;
  private nextDraw = performance.now() + QUIET_MS;
  private texts = 0;
  private bytes = 0;
  private lines = 1;

  /** A pipe has no size, and gets a count alone. */
  constructor(
    stream: Writable,
    private readonly size: number | undefined,
  ) {
    const format = size ? '{bar} {percentage}% | {texts} texts | {eta_formatted} left' : '{texts} texts';
    this.bar = new SingleBar({ stream, format, clearOnComplete: true, linewrap: true, barsize: 30, etaBuffer: 50 });
  }

  /** Counts what is read, to learn how many lines there are to go. */
  async *watch(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.bytes += chunk.length;
      for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) this.lines++;
      yield chunk;
    }
  }

  /** One more text is written. Without a line to go by, each is taken to be one line. */
  advance(line = this.texts): void {
    this.texts++;
    if (performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    const done = Math.floor((this.bytes * line) / this.lines);
    if (this.bar.isActive) this.bar.update(done, { texts: this.texts });
    else this.bar.start(this.size ?? 0, done, { texts: this.texts });
  }

  /** Makes way for a message, or ends. */
  clear(): void {
    this.bar.stop();
  }
}
