import { framesOf, verify } from '../generate/drafting';
import type { FactInput } from '../graph/facts';
import { Graph } from '../graph/graph';
import type { Frame } from '../plan/frame';
import { TruncatedDfsPlanner } from '../plan/truncated-dfs';
import type { Candidate, Realizer } from '../realize/realizer';
import { EntityVerifier } from '../verify/entity-verifier';
import { type ContractCheck, checksOf, demand, demandEqual, type Factory, renamed, type Triple } from './check';

/** One fact, a chain, a list, a number, a flag and a self-loop. */
const SAMPLES: readonly (readonly Triple[])[] = [
  [['Avel', 'author', 'Borun']],
  [
    ['Corda', 'located in', 'Dellin'],
    ['Dellin', 'part of', 'Estal'],
  ],
  [
    ['Avel', 'manages', 'Borun'],
    ['Avel', 'manages', 'Corda'],
  ],
  [['Dellin', 'population', 4200]],
  [['Estal', 'is_active', false]],
  [['Borun', 'manages', 'Borun']],
];

async function sampleFrames(samples: readonly (readonly FactInput[])[] = SAMPLES): Promise<Frame[]> {
  const graphs = samples.map((facts) => Graph.from(facts));
  const plans = await Promise.all(graphs.map((graph) => new TruncatedDfsPlanner().plan(graph)));
  return graphs.flatMap((graph, index) => framesOf(graph, plans[index]));
}

/** Asks as a generator does, in batches of the realizer's size. */
async function answers(realizer: Realizer, frames: readonly Frame[]): Promise<(readonly Candidate[])[]> {
  const { batchSize = frames.length } = realizer;
  demand(Number.isInteger(batchSize) && batchSize > 0, '"batchSize" must be a whole number above 0.');
  const all: (readonly Candidate[])[] = [];
  for (let from = 0; from < frames.length; from += batchSize) {
    const batch = frames.slice(from, from + batchSize);
    const lists = await realizer.realize(batch);
    const isAligned = Array.isArray(lists) && lists.length === batch.length && lists.every(Array.isArray);
    demand(isAligned, `${batch.length} frames need as many arrays of candidates, but got ${JSON.stringify(lists)}.`);
    all.push(...lists);
  }
  return all;
}

/** What every {@link Realizer} must do. It may get sentences wrong, since they are verified, but not all of them. */
export function realizerContract(create: Factory<Realizer>): ContractCheck[] {
  return checksOf(create, {
    'it has a name': async ({ name }) => demand(typeof name === 'string' && name !== '', 'It has no name.'),
    "each frame gets candidates made of words and of that frame's slots": async (realizer) => {
      const frames = await sampleFrames();
      for (const [index, candidates] of (await answers(realizer, frames)).entries()) {
        for (const candidate of candidates) {
          const { tokens, score = 0 } = candidate ?? {};
          const isWellFormed = tokens?.length === 0 || (await verify(tokens, frames[index], [])).ok;
          demand(isWellFormed && Number.isFinite(score), `Frame ${index} got ${JSON.stringify(candidate)}.`);
        }
      }
    },
    'some candidate passes the entity check': async (realizer) => {
      const frames = await sampleFrames();
      const passes = (candidates: readonly Candidate[], index: number): boolean =>
        candidates.some(({ tokens }) => new EntityVerifier().verify(tokens, frames[index]).ok);
      demand((await answers(realizer, frames)).some(passes), "No candidate has its frame's slots in order.");
    },
    'the frames are left as they were': async (realizer) => {
      const frames = await sampleFrames();
      const before = JSON.parse(JSON.stringify(frames));
      await answers(realizer, frames);
      demandEqual(frames, before, 'The frames were changed.');
    },
    'if it is cacheable, neither names, values nor the batch change its best candidate': async (realizer) => {
      if (!realizer.cacheable) return;
      const together = await answers(realizer, await sampleFrames());
      for (const [index, frame] of (await sampleFrames(SAMPLES.map(renamed))).entries()) {
        const [alone] = await answers(realizer, [frame]);
        demandEqual(together[index][0]?.tokens, alone[0]?.tokens, `The candidates for frame ${index} differ.`);
      }
    },
  });
}
