import { bleuGain } from '../evaluate/bleu';
import { framesOf } from '../generate/drafting';
import { TextGenerator } from '../generate/generator';
import { Graph } from '../graph/graph';
import { Model, type ModelFiles } from '../model/model';
import { type Frame, frameKey } from '../plan/frame';
import type { Planner, SentencePlan } from '../plan/plan';
import type { Example } from '../read/examples';
import type { Candidate, Realizer } from '../realize/realizer';
import { RelationVerifier } from '../verify/relation-verifier';
import type { WordedFrame } from './augment';
import type { PlannedText } from './controller-task';
import type { Contest } from './risk';

/** The most outputs in a contest. */
const RIVALS = 8;
const SAMPLES = 14;

/** An example's references, without the corpus's marks. */
export function plainReferences({ references }: Example): string[] {
  return references.map(({ text }) => text.replace(/\[([^|\]]+)\|[^\]]+\]/g, '$1'));
}

/** For each example, the planner's best plan and some sampled ones, with the BLEU that their texts earn. */
export async function planContests(files: ModelFiles, examples: readonly Example[]): Promise<Contest<PlannedText>[]> {
  const model = new Model(files);
  const neural = await model.planner();
  let chosen: SentencePlan[] = [];
  const planner: Planner = { plan: (graph, request) => (request?.edges ? neural.plan(graph, request) : chosen) };
  const generator = new TextGenerator(model, { planner });
  const contests: Contest<PlannedText>[] = [];
  for (const [index, example] of examples.entries()) {
    if (example.facts.length < 2 || example.references.length === 0) continue;
    const graph = Graph.from(example.facts, { lexicon: model.lexicon, names: model.names });
    const gainOf = bleuGain(plainReferences(example));
    const rivals = new Map<string, readonly [PlannedText, number]>();
    for (let sample = 0; sample < SAMPLES && rivals.size < RIVALS; sample++) {
      // Each example gets seeds of its own, or all of one shape would make the same choices.
      chosen = await neural.plan(graph, { seed: sample === 0 ? undefined : index * SAMPLES + sample });
      const key = JSON.stringify(chosen);
      if (rivals.has(key)) continue;
      const sentences = framesOf(graph, chosen).map((frame, at) => ({ frame, plan: chosen[at] }));
      rivals.set(key, [{ graph, sentences }, gainOf((await generator.generate(example.facts)).text)]);
    }
    contests.push([...rivals.values()]);
  }
  return contests;
}

/** The candidates that a generator could choose: those that pass, at the least distance. */
function nearestVerified(candidates: readonly Candidate[], frame: Frame): Candidate[] {
  const verdicts = candidates.map(({ tokens }) => new RelationVerifier().verify(tokens, frame));
  const least = Math.min(...verdicts.flatMap(({ ok, distance = 0 }) => (ok ? distance : [])));
  return candidates.filter((_, at) => verdicts[at].ok && verdicts[at].distance === least).slice(0, RIVALS);
}

/** For each sentence that the planner asks for, the verified wordings in the beam, with the BLEU that each earns its text. */
export async function wordingContests(
  files: ModelFiles,
  examples: readonly Example[],
): Promise<Contest<WordedFrame>[]> {
  const model = new Model(files);
  const neural = await model.realizer({ beam: RIVALS + 2 });
  const beams = new Map<string, Candidate[]>();
  /** The frames of the text being written, and the candidate that each is to get. */
  const picks = new Map<string, { frame: Frame; rank: number }>();
  const choose = async (frame: Frame): Promise<Candidate[]> => {
    const key = frameKey(frame);
    if (!beams.has(key)) beams.set(key, nearestVerified((await neural.realize([frame]))[0], frame));
    if (!picks.has(key)) picks.set(key, { frame, rank: 0 });
    return beams.get(key)?.slice(picks.get(key)?.rank).slice(0, 1) ?? [];
  };
  const realizer: Realizer = { name: 'chosen', realize: (frames) => Promise.all(frames.map(choose)) };
  const generator = new TextGenerator(model, { realizer });
  const contests: Contest<WordedFrame>[] = [];
  for (const example of examples.filter(({ references }) => references.length > 0)) {
    const gainOf = bleuGain(plainReferences(example));
    const gain = async (): Promise<number> => gainOf((await generator.generate(example.facts)).text);
    picks.clear();
    const first = await gain();
    for (const [key, pick] of [...picks]) {
      const contest: [WordedFrame, number][] = [];
      for (const [rank, { tokens }] of beams.get(key)?.entries() ?? []) {
        pick.rank = rank;
        contest.push([{ frame: pick.frame, tokens }, rank === 0 ? first : await gain()]);
      }
      pick.rank = 0;
      contests.push(contest);
    }
  }
  return contests;
}
