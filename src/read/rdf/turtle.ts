import { Parser } from 'n3';
import { messageOf } from '../../errors';
import type { FactSet } from '../fact-set';
import { lineError, type ReadOptions } from '../options';
import { checkQuadCount, graphSets } from './read-quads';

const SLICE_LENGTH = 2_000_000;

/** Reads Turtle, TriG, N-Triples or N-Quads. One parser takes them all. */
export function readTurtle(text: string, options: ReadOptions): Iterable<FactSet> {
  const quads: unknown[] = [];
  // Fed in slices, the parser can be stopped before too large a graph fills the memory.
  const listeners: Record<string, (slice?: string) => void> = {};
  const input = { on: (event: string, listener: () => void) => Object.assign(listeners, { [event]: listener }) };
  new Parser().parse(input as unknown as NodeJS.EventEmitter, (error, quad) => {
    if (quad) quads.push(quad);
    if (!error) return;
    const problem = messageOf(error).replace(/ on line \d+\.$/, '');
    throw lineError('MALFORMED_FILE', Object(error).context?.line ?? 1, `${problem.slice(0, 200)}.`);
  });
  for (let start = 0; start < text.length; start += SLICE_LENGTH) {
    listeners.data(text.slice(start, start + SLICE_LENGTH));
    if (!options.perSubject) checkQuadCount(quads.length);
  }
  listeners.end();
  return graphSets(quads, options);
}
