import { Parser } from 'n3';
import { messageOf, PlantextError } from '../../errors';
import type { FactSet } from '../fact-set';
import { lineError, type ReadOptions } from '../options';
import { graphSets } from './read-quads';

/** Reads Turtle, TriG, N-Triples or N-Quads. One parser takes them all. */
export function readTurtle(text: string, options: ReadOptions): Iterable<FactSet> {
  let quads: unknown[];
  try {
    quads = new Parser().parse(text);
  } catch (cause) {
    const line = (cause as { context?: { line?: number } }).context?.line;
    const problem = `${messageOf(cause)
      .replace(/ on line \d+\.$/, '')
      .slice(0, 200)}.`;
    throw line ? lineError('MALFORMED_FILE', line, problem) : new PlantextError('MALFORMED_FILE', problem, { cause });
  }
  return graphSets(quads, options);
}
