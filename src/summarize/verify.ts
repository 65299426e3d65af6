import { wordSet } from '../english/function-words';
import type { Range } from './article';
import type { Words } from './clauses';
import { DENIALS, SPEECH_VERBS } from './words';

/** A source sentence, token by token. */
export interface SourceSentence extends Words {
  readonly isQuoted: readonly boolean[];
}

/** Without these, a claim would read as a fact, or half of the story as all of it. */
const RESERVATIONS = new Set([
  ...SPEECH_VERBS,
  ...wordSet('according if unless except until provided because but although though purportedly reportedly'),
]);
const QUALIFIER =
  /^(?:[$£€%]|-|about|around|nearly|almost|than|over|under|least|to|per|percent|hundred|thousand|[mb]illion|trillion)$/;

/** What is wrong with a sentence once `gaps` are left out of it, or undefined if it still agrees with its source. */
export function shorteningFault(
  { words, isName, isQuoted }: SourceSentence,
  gaps: readonly Range[],
): string | undefined {
  const isLost = (at: number): boolean => gaps.some(({ from, to }) => from <= at && at < to);
  const isNumber = (at: number): boolean => /^\d/.test(words[at] ?? '');
  for (const { from, to } of gaps) {
    const lost = words.slice(from, to);
    if (lost.some((word) => DENIALS.has(word))) return 'a negation is lost';
    const isSetOff = /^[,(;-]/.test(words[from]);
    const isDenied = words.slice(0, from).some((word, at) => DENIALS.has(word) && !isLost(at));
    if (isDenied && !isSetOff) return 'a negation covers more than it did';
    // An opening "But" contrasts with another sentence.
    if (lost.some((word, at) => RESERVATIONS.has(word) && !(word === 'but' && from + at === 0)))
      return 'a source or a reservation is lost';
    if (lost.filter((word) => word === '(').length !== lost.filter((word) => word === ')').length)
      return 'a bracket is left open';
    for (const edge of [from, to]) {
      if (isName[edge - 1] && isName[edge]) return 'a name is cut';
      if (isQuoted[edge - 1] && isQuoted[edge]) return 'a quotation is altered';
      const joins = (number: number, other: number): boolean =>
        isNumber(number) && !isLost(number) && QUALIFIER.test(words[other]);
      if (joins(edge, edge - 1) || joins(edge - 1, edge)) return 'a number is changed';
    }
  }
  return undefined;
}
