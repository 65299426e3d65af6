import { PlantextError } from '../errors';
import { isFactSet } from '../read/fact-set';
import { bytesOf } from '../read/file';
import { formatOfPath } from '../read/formats';
import type { ReadResult } from '../read/options';
import { readFacts } from '../read/read';
import type { Flags, View } from './commands';
import { type Engine, localEngine } from './job';
import { Notices } from './notices';
import {
  ClosedPipe,
  type Destination,
  fileDestination,
  LineWriter,
  refuseToReplace,
  statOf,
  streamDestination,
} from './output';
import type { Progress } from './progress';
import { generatorOptionsOf, inFile, readOptionsOf } from './settings';
import { jsonLine, oneLine, type Streams } from './terminal';

const STDIN = '-';

/** Runs `generate` or `plan`, and says whether every input succeeded. */
export async function describeFiles(
  files: readonly string[],
  { view, flags }: { view: View; flags: Flags },
  streams: Streams,
  entry: URL,
): Promise<boolean> {
  if (files.length === 0 && streams.stdin.isTTY) {
    throw new PlantextError('INVALID_OPTION', 'Name a file to read, or - for standard input.');
  }
  const output = flags.output === STDIN ? undefined : flags.output;
  for (const path of [output, flags.saveWordings]) refuseToReplace(path, [...files, flags.entities, flags.relations]);
  if (flags.pairs) return writePairs(files, flags.model, output, streams);
  const job = { view, json: Boolean(flags.json), options: await generatorOptionsOf(flags), stages: flags };
  const { jobs = 1 } = flags;
  const engine = jobs > 1 ? (await import('./pool')).pooledEngine(job, jobs, entry) : await localEngine(job);

  const opened: Destination[] = [];
  let isComplete = false;
  let run: Run | undefined;
  try {
    // Both files are opened first, so that a wrong path costs no work.
    opened.push(output ? await fileDestination(output) : streamDestination(streams.stdout));
    if (flags.saveWordings) opened.push(await fileDestination(flags.saveWordings));
    const showsProgress = Boolean(streams.stderr.isTTY && (output || !streams.stdout.isTTY));
    run = new Run(engine, new LineWriter(opened[0]), flags, streams, showsProgress);
    for (const file of files.length > 0 ? files : [STDIN]) await run.describe(file);
    run.finish();
    await opened[1]?.write(`${JSON.stringify(await engine.exportWordings(), null, 2)}\n`);
    isComplete = true;
  } catch (error) {
    if (!(error instanceof ClosedPipe)) throw error;
  } finally {
    await Promise.all([engine.close?.(), ...opened.map((destination) => destination.close(isComplete))]);
  }
  return run?.failures === 0;
}

/** Runs `plan --pairs`. */
async function writePairs(
  files: readonly string[],
  model: string | undefined,
  output: string | undefined,
  { stdout, stderr }: Streams,
): Promise<boolean> {
  if (files.length === 0 || files.includes(STDIN))
    throw new PlantextError('INVALID_OPTION', '--pairs reads files or folders of facts with texts. Name one.');
  const { trainingPairs } = await import('../train/pairs');
  const destination = output ? await fileDestination(output) : streamDestination(stdout);
  let isComplete = false;
  try {
    for (const file of files) {
      const pairs = await trainingPairs(file, model);
      if (pairs.length === 0) stderr.write(`plantext: ${oneLine(file)}: No sentence follows a plan of its facts.\n`);
      await destination.write(pairs.map((pair) => `${jsonLine(pair)}\n`).join(''));
    }
    isComplete = true;
  } catch (error) {
    if (!(error instanceof ClosedPipe)) throw error;
  } finally {
    await destination.close(isComplete);
  }
  return true;
}

class Run {
  failures = 0;
  private texts = 0;
  private progress: Progress | undefined;
  private readonly notices = new Notices((message) => this.warn(message));

  constructor(
    private readonly engine: Engine,
    private readonly writer: LineWriter,
    private readonly flags: Flags,
    private readonly streams: Streams,
    private readonly showsProgress: boolean,
  ) {}

  async describe(file: string): Promise<void> {
    const name = file === STDIN ? 'stdin' : file;
    if (this.showsProgress) {
      const { Progress } = await import('./progress');
      this.progress = new Progress(this.streams.stderr, Number(statOf(file)?.size ?? 0) || undefined);
    }
    const before = this.texts;
    const faults: unknown[] = [];
    try {
      for await (const { printed, error, warning, line } of this.engine.run(this.read(file, faults))) {
        this.texts++;
        if (warning) this.notices.report(warning);
        if (error) {
          this.failures++;
          const place = /^Line \d|on line \d/.test(error.message) ? '' : `Item ${this.texts - before}: `;
          this.warn(`${name}: ${place}${error.message}`);
        }
        const written = this.writer.add(printed);
        if (written) await written;
        this.progress?.advance(line);
      }
    } finally {
      this.progress?.clear();
      await this.writer.flush();
    }
    if (faults.length > 0) throw inFile(name, faults[0]);
    if (this.texts === before) this.warn(`${name}: There are no records or facts in it.`);
  }

  finish(): void {
    this.notices.finish();
    if (this.failures > 0 && this.texts > 1) this.warn(`${this.failures} of ${this.texts} failed.`);
  }

  /** A fault of the whole file ends the input quietly, so that the rows before it are still written. */
  private async *read(file: string, faults: unknown[]): AsyncGenerator<ReadResult> {
    try {
      const bytes = file === STDIN ? this.streams.stdin : bytesOf(file);
      const options = { ...readOptionsOf(this.flags), format: this.flags.format ?? formatOfPath(file) };
      for await (const result of readFacts(this.progress?.watch(bytes) ?? bytes, options)) {
        if (isFactSet(result)) this.notices.note(result.omitted);
        yield result;
      }
    } catch (error) {
      faults.push(error);
    }
  }

  private warn(message: string): void {
    this.progress?.clear();
    this.streams.stderr.write(`plantext: ${oneLine(message)}\n`);
  }
}
