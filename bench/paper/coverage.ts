import { EntityVerifier, type Frame, Graph, type Token } from '../../src';
import { framesOf } from '../../src/generate/drafting';
import { partsOf, type TestSet } from './data';
import { spreads, table } from './format';
import type { System, Systems } from './systems';

/** A sentence plan with the beam's sentences, best first. */
interface Beam {
  readonly frame: Frame;
  readonly sentences: readonly (readonly Token[])[];
}

const verifier = new EntityVerifier();

/** For each entry of a part, the beam of each sentence in the neural planner's best plan. */
async function beamsOf({ model, planners, realizer }: System, test: TestSet, part: string): Promise<Beam[][]> {
  const texts: Beam[][] = [];
  for (const { facts } of test.examples.filter((_, index) => test.parts[index] === part)) {
    const graph = Graph.from(facts, { lexicon: model.lexicon, entities: test.entities });
    const frames = framesOf(graph, await planners.neural.plan(graph));
    const answers = await realizer.realize(frames);
    texts.push(
      frames.map((frame, index) => ({
        frame,
        sentences: answers[index].toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0)).map(({ tokens }) => tokens),
      })),
    );
  }
  return texts;
}

/** Section 5: the percentage of sentence plans with a match among the best `k`. */
function matchRate(texts: readonly Beam[][], k: number): number {
  const matches = ({ frame, sentences }: Beam): boolean =>
    sentences.slice(0, k).some((tokens) => verifier.verify(tokens, frame).ok);
  return (100 * texts.flat().filter(matches).length) / texts.flat().length;
}

/** Section 7.2: how many unverified texts lack an entity, and how many of the rest first name them out of order. */
function faults(texts: readonly Beam[][]): [number, number] {
  const orders = texts.map((beams) => {
    const planned = beams.flatMap(({ frame }) => frame.slots.flatMap(({ nodes }) => nodes));
    const written = beams.flatMap(({ frame, sentences: [best = []] }) =>
      best.flatMap((token) => (typeof token === 'number' ? frame.slots[token].nodes : [])),
    );
    return [planned, written].map((nodes) => [...new Set(nodes)]);
  });
  const complete = orders.filter(([planned, written]) => planned.length === written.length);
  return [
    orders.length - complete.length,
    complete.filter(([planned, written]) => `${planned}` !== `${written}`).length,
  ];
}

/** Sections 5 and 7.2. */
export async function coverage(systems: Systems, test: TestSet): Promise<string> {
  const [rates, counts]: string[][][] = [[], []];
  for (const typing of ['untyped', 'typed'] as const) {
    for (const part of partsOf(test)) {
      const runs: Beam[][][] = [];
      for (const system of systems[typing]) runs.push(await beamsOf(system, test, part));
      rates.push([typing, part, ...spreads(runs.map((texts) => [matchRate(texts, 1), matchRate(texts, 5)]))]);
      counts.push([typing, part, String(runs[0].length), ...spreads(runs.map(faults))]);
    }
  }
  return [
    table("Section 5: sentences with the plan's entities, %", ['Typing', 'Part', '1-best', '5-best'], rates),
    table('Section 7.2: unverified texts', ['Typing', 'Part', 'Texts', 'Lack an entity', 'Out of order'], counts),
  ].join('\n');
}
