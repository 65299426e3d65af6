import { bleu } from '../evaluate/bleu';
import { framesOf } from '../generate/drafting';
import { TextGenerator } from '../generate/generator';
import { Graph } from '../graph/graph';
import { Model, type ModelFiles } from '../model/model';
import type { Example } from '../read/examples';
import type { PlannedText } from './controller-task';

/** The share of each example's samples that the planner goes on to imitate. */
const KEPT = 0.2;

/** An example's references, without the corpus's marks. */
export function plainReferences({ references }: Example): string[] {
  return references.map(({ text }) => text.replace(/\[([^|\]]+)\|[^\]]+\]/g, '$1'));
}

/**
 * Samples plans for each example, and keeps those whose finished text is nearest to its references. A planner that
 * learns from them favours the plans that this realizer words well, and not only those that people chose.
 */
export async function bestSampledPlans(
  files: ModelFiles,
  examples: readonly Example[],
  samples: number,
): Promise<PlannedText[]> {
  const generator = new TextGenerator(new Model(files), {});
  const best: PlannedText[] = [];
  for (const example of examples) {
    if (example.facts.length < 2 || example.references.length === 0) continue;
    const graph = Graph.from(example.facts, { lexicon: files.lexicon });
    const references = [plainReferences(example)];
    const scores = new Map<string, number>();
    const tried = [];
    for (let seed = 1; seed <= samples; seed++) {
      // Each example gets seeds of its own, or all of one shape would make the same choices.
      const { text, plan } = await generator.generate(graph, { seed: best.length * samples + seed });
      if (!scores.has(text)) scores.set(text, bleu([text], references).score);
      tried.push({ plans: plan.sentences, score: scores.get(text) as number });
    }
    for (const { plans } of tried.sort((a, b) => b.score - a.score).slice(0, Math.ceil(samples * KEPT))) {
      best.push({ graph, sentences: framesOf(graph, plans).map((frame, index) => ({ frame, plan: plans[index] })) });
    }
  }
  return best;
}
