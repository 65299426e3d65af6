import { Graph, type GraphOptions } from '../graph/graph';
import type { Example } from '../read/examples';
import { type FoundSentence, findMentions } from './find-mentions';
import { type MatchedText, matchText } from './match';
import { tidied } from './tidy';

/** One reference text, with its graph and plan. */
export interface TrainingText extends MatchedText {
  readonly example: Example;
  readonly reference: Example['references'][number];
  readonly graph: Graph;
  readonly found: readonly FoundSentence[];
}

/** A fact that was not found is probably told in other words, in any sentence, unless the data says in which. */
export function mayHideFacts({ problem, reference }: TrainingText): boolean {
  return problem === 'a name or value was not found' && !reference.sentences;
}

/** With `tidies` off, the sentences stay just as they were written. */
export function trainingTexts(
  examples: readonly Example[],
  { lexicon, names }: Pick<GraphOptions, 'lexicon' | 'names'>,
  tidies = true,
): TrainingText[] {
  return examples.flatMap((example) => {
    const graph = Graph.from(example.facts, { lexicon, names });
    return example.references.map((reference) => {
      const found = findMentions(reference, example, graph).map((sentence) =>
        tidies ? tidied(sentence, graph) : sentence,
      );
      return { example, reference, graph, found, ...matchText(graph, found, reference.sentences) };
    });
  });
}

/** The fewest digits past every length at which the writers mostly leave separators out. Undefined with no long amounts. */
export function separatorsOf(texts: readonly TrainingText[]): number | undefined {
  const votes = texts.flatMap(({ graph, reference }) =>
    graph.nodes
      .filter(({ label, text }) => /^\d{5,}$/.test(label) && text.includes(','))
      .map(({ label }) => ({ digits: label.length, isBare: reference.text.includes(label) })),
  );
  const fewest = [...Map.groupBy(votes, ({ digits }) => digits)].map(([digits, same]) =>
    same.filter(({ isBare }) => isBare).length > same.length / 2 ? digits + 1 : 5,
  );
  return votes.length > 0 ? Math.max(...fewest) : undefined;
}
