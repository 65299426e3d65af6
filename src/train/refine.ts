import { bleu } from '../evaluate/bleu';
import { framesOf } from '../generate/drafting';
import { TextGenerator } from '../generate/generator';
import { Graph } from '../graph/graph';
import { Model, type ModelFiles } from '../model/model';
import { type Frame, frameKey } from '../plan/frame';
import { pick, type Random } from '../random';
import type { Example } from '../read/examples';
import type { Candidate, Realizer } from '../realize/realizer';
import { RelationVerifier } from '../verify/relation-verifier';
import type { WordedFrame } from './augment';
import type { PlannedText } from './controller-task';

/** The share of each example's samples that is kept. */
const KEPT = 0.2;
const BEAM = 8;

/** An example's references, without the corpus's marks. */
export function plainReferences({ references }: Example): string[] {
  return references.map(({ text }) => text.replace(/\[([^|\]]+)\|[^\]]+\]/g, '$1'));
}

/**
 * Generates each example several times, and keeps the attempts whose text is nearest to its references. A model that
 * learns from them favours what most writers would say over what any one of them said.
 */
async function bestAttempts<Kept>(
  examples: readonly Example[],
  files: ModelFiles,
  samples: number,
  attempt: (graph: Graph, seed: number) => Promise<readonly [text: string, kept: Kept]>,
): Promise<Kept[]> {
  const best: Kept[] = [];
  for (const [index, example] of examples.entries()) {
    if (example.references.length === 0) continue;
    const graph = Graph.from(example.facts, { lexicon: files.lexicon });
    const references = [plainReferences(example)];
    const scores = new Map<string, number>();
    const tried: { kept: Kept; score: number }[] = [];
    for (let sample = 0; sample < samples; sample++) {
      // Each example gets seeds of its own, or all of one shape would make the same choices.
      const [text, kept] = await attempt(graph, index * samples + sample);
      if (!scores.has(text)) scores.set(text, bleu([text], references).score);
      tried.push({ kept, score: scores.get(text) as number });
    }
    best.push(
      ...tried
        .sort((a, b) => b.score - a.score)
        .slice(0, Math.ceil(samples * KEPT))
        .map(({ kept }) => kept),
    );
  }
  return best;
}

/** The sampled plans that the model's realizer words best. */
export function bestPlans(files: ModelFiles, examples: readonly Example[], samples: number): Promise<PlannedText[]> {
  const generator = new TextGenerator(new Model(files), {});
  return bestAttempts(
    examples.filter((example) => example.facts.length > 1),
    files,
    samples,
    async (graph, seed) => {
      const { text, plan } = await generator.generate(graph, { seed });
      return [
        text,
        {
          graph,
          sentences: framesOf(graph, plan.sentences).map((frame, index) => ({ frame, plan: plan.sentences[index] })),
        },
      ];
    },
  );
}

/** The best of the verified sentences in the realizer's beam, for the planner's own plans. */
export async function bestSentences(
  files: ModelFiles,
  examples: readonly Example[],
  samples: number,
  random: Random,
): Promise<WordedFrame[]> {
  const model = new Model(files);
  const [neural, verifier] = [await model.realizer({ beam: BEAM }), new RelationVerifier()];
  const beams = new Map<string, Candidate[]>();
  let chosen: WordedFrame[] = [];
  const choose = async (frame: Frame): Promise<Candidate[]> => {
    const key = frameKey(frame);
    const beam =
      beams.get(key) ?? (await neural.realize([frame]))[0].filter(({ tokens }) => verifier.verify(tokens, frame).ok);
    beams.set(key, beam);
    if (beam.length === 0) return [];
    const candidate = pick(beam, random);
    chosen.push({ frame, tokens: candidate.tokens });
    return [candidate];
  };
  const realizer: Realizer = { name: 'sampled', realize: (frames) => Promise.all(frames.map(choose)) };
  const generator = new TextGenerator(model, { realizer });
  const kept = await bestAttempts(examples, files, samples, async (graph) => {
    chosen = [];
    return [(await generator.generate(graph)).text, chosen];
  });
  return kept.flat();
}
