import { readLabel } from '../english/label';
import type { Lexicon } from '../english/lexicon';
import { checkFacts } from '../graph/facts';
import type { ModelFiles } from '../model/model';
import type { Example } from '../read/examples';

/**
 * The part of a lexicon that would survive leaving any one category out. Read with it, and with no learnt names, the
 * training examples look as those of a new domain will.
 */
export function sharedLexicon(lexicon: Lexicon, examples: readonly Example[]): Lexicon {
  const categories = new Map<string, Set<string | undefined>>();
  for (const { facts, category } of examples) {
    for (const { relation } of checkFacts(facts)) {
      const { key } = readLabel(relation);
      categories.set(key, (categories.get(key) ?? new Set()).add(category));
    }
  }
  return Object.fromEntries(Object.entries(lexicon).filter(([key]) => categories.get(key)?.size !== 1));
}

/** The contests of a model on its own examples, and on every other one as if it came from a new domain. */
export async function inAnyDomain<Contest>(
  contestsOf: (files: ModelFiles, examples: readonly Example[]) => Promise<Contest[]>,
  files: ModelFiles,
  shared: Lexicon,
  examples: readonly Example[],
): Promise<Contest[]> {
  const stranger = { ...files, lexicon: shared, vocabularies: { ...files.vocabularies, names: undefined } };
  const some = examples.filter((_, index) => index % 2 === 0);
  return [...(await contestsOf(files, examples)), ...(await contestsOf(stranger, some))];
}
