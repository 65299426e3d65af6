import type { TrainingText } from './texts';

/** How much of the training data could be used. */
export interface MatchReport {
  readonly texts: number;
  readonly sentences: number;
  /** Sentences that follow a plan. */
  readonly planned: number;
  /** Of those, the ones that pass relation verification, which the realizer learns as they are. */
  readonly verified: number;
  /** The texts that the planner cannot learn from. */
  readonly unmatched: readonly UnmatchedText[];
}

/** A text that follows no plan of all its facts. */
export interface UnmatchedText {
  /** Its example's id, or else its line. */
  readonly id: string;
  readonly text: string;
  readonly problem: string;
  /** The names and values that were not found in it, as they were sought. */
  readonly missing: readonly string[];
}

export function matchReport(texts: readonly TrainingText[], verified: number): MatchReport {
  const unmatched = texts.flatMap(({ example, reference, graph, found, problem }) => {
    if (!problem) return [];
    const mentioned = new Set(found.flat().flatMap((item) => (typeof item === 'string' ? [] : item.nodes)));
    const missing = graph.nodes.filter((_, node) => !mentioned.has(node)).map(({ text }) => text);
    return { id: example.id, text: reference.text, problem, missing };
  });
  return {
    texts: texts.length,
    sentences: texts.reduce((sum, text) => sum + text.found.length, 0),
    planned: texts.reduce((sum, text) => sum + text.sentences.length, 0),
    verified,
    unmatched,
  };
}
