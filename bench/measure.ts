// Clocks, statistics and child processes. Every time is in milliseconds.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Probes } from './probe';

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The time of each call, made one after another. */
export async function timeEach<T>(items: Iterable<T>, work: (item: T) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

export async function medianTime(runs: number, work: (run: number) => unknown): Promise<number> {
  return median(await timeEach(new Array(runs).keys(), work));
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

/** A path from the repository's root. This file runs from `bench/.cache`. */
export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs a program to its end, and returns what it printed. */
export function run(program: string, args: readonly string[], input = ''): string {
  return execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe' });
}

/** Runs `plantext generate`, and returns its lines. */
export function command(args: readonly string[], input?: string): string[] {
  return run(process.execPath, [inRepository('dist/cli.js'), 'generate', ...args], input)
    .split('\n')
    .slice(0, -1);
}

/** Takes one measurement in a new process, so that none inherits another's caches, garbage or compiled code. */
export function probe<Name extends keyof Probes>(
  name: Name,
  ...args: Parameters<Probes[Name]>
): Awaited<ReturnType<Probes[Name]>> {
  const script = inRepository('bench/.cache/probe.js');
  return JSON.parse(run(process.execPath, ['--expose-gc', script, name, JSON.stringify(args)]));
}

/** For what needs something installed. If it fails, the reason is printed and the run goes on. */
export function optional<T>(name: string, measure: () => T): T | undefined {
  try {
    return measure();
  } catch (error) {
    const { message, stderr = '' } = error as Error & { stderr?: string };
    console.log(`${name} was not timed: ${stderr?.match(/^\w*Error.*/gm)?.at(-1) ?? message}`);
    return undefined;
  }
}
