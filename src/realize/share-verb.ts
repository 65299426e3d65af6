import { COPULAS, PREPOSITIONS } from '../english/function-words';
import type { Token } from '../english/tokens';
import { isParticiple } from '../english/verbs';

/** "Was built in {1} and was built by {2}" as "was built in {1} by {2}". Undefined if no verb is repeated so. */
export function withSharedVerb(tokens: readonly Token[]): Token[] | undefined {
  const words = tokens as readonly string[];
  const at = words.findIndex(
    (word, index) =>
      word === 'and' &&
      typeof tokens[index - 1] === 'number' &&
      PREPOSITIONS.has(words[index - 2]) &&
      COPULAS.has(words[index + 1]) &&
      words[index + 2] === words[index - 3] &&
      isParticiple(words[index + 2]) &&
      PREPOSITIONS.has(words[index + 3]),
  );
  return at < 0 ? undefined : tokens.toSpliced(at, 3);
}
