import { MODALS, PREPOSITIONS, wordSet } from '../english/function-words';
import { singularNoun } from '../english/nouns';
import { VERBS } from '../english/verb-list';
import { baseForm, isPast } from '../english/verbs';
import { finiteVerbs, REPORTING } from './clauses';
import { isWord } from './tokens';
import { DETERMINERS, isAuxiliary, isGrammarWord, isVerb, MONTHS, SUBORDINATORS, WEEKDAYS } from './words';

const TIMES = new Set([
  ...WEEKDAYS,
  ...MONTHS,
  ...wordSet(`morning afternoon evening night day week weekend month year decade century season spring summer autumn fall
  winter time point`),
]);
const JOINS = wordSet(', ; : -- ( and but yet so though although because');
/** Verbs that a clause with "that" can follow, beside those that report. */
const TAKES_CLAUSE = wordSet(`ensure require recommend demand ask propose request urge insist note state mean show
  indicate conclude assume acknowledge agree worry understand guess suppose`);
/** Openings that continue an argument, or a list. */
const CONTINUATION =
  /^(?:(?:for (?:example|instance)|after all|in other words|as a result|in (?:contrast|turn|response)|by (?:contrast|comparison)|on the other hand|second(?:ly)?|third(?:ly)?|similarly|likewise|otherwise|nonetheless|therefore|consequently|the (?:former|latter)|even so|having said that|that said) ,|nor\b|since then\b)/;

/** Whether a sentence has a "this", a "that", a "such" or the like that only the text before it can explain. */
export function hasLooseDemonstrative(words: readonly string[]): boolean {
  return (
    CONTINUATION.test(words.slice(0, 5).join(' ')) ||
    words.some((_, at) => isDemonstrative(words, at) && !isExplained(words, at))
  );
}

function isDemonstrative(words: readonly string[], at: number): boolean {
  const [before, next = '', third] = [words[at - 1], words[at + 1], words[at + 2]];
  switch (words[at]) {
    case 'this':
      return !TIMES.has(next) && !(/^(?:past|coming)$/.test(next) && TIMES.has(third));
    case 'these':
      return next !== 'days';
    case 'those':
      // Not "those who stayed", "those of Leeds" or "those killed".
      return isAuxiliary(next) || !(isGrammarWord(next) || isVerb(next) || /ing$/.test(next));
    case 'that':
      return isPointingThat(words, at);
    case 'such':
      return !/^(?:as|that)$/.test(next) && !words.includes(/^an?$/.test(next) ? 'that' : 'as', at);
    case 'same':
      return before === 'the' && !TIMES.has(next) && !words.slice(at).some((word) => /^(?:as|that|-)$/.test(word));
    case 'one':
      return isVerb(before) && next === '.' && !words.slice(0, at).some((word) => /^(?:an?|\d+)$/.test(word));
    default:
      return false;
  }
}

/** Tells "after that" and "tried that" from "said that" and "a law that". */
function isPointingThat(words: readonly string[], at: number): boolean {
  const [before = '', next = ''] = [words[at - 1], words[at + 1]];
  if (!isWord({ word: next })) return /^[.?!]$/.test(next);
  if (PREPOSITIONS.has(before) && !/^(?:out|up|off|on|in)$/.test(before)) return true;
  const takesClause = REPORTING.has(before) || TAKES_CLAUSE.has(baseForm(before));
  if (next === "'s" || isAuxiliary(next))
    return at === 0 || JOINS.has(before) || SUBORDINATORS.has(before) || takesClause;
  if (takesClause) return false;
  if (TIMES.has(next) && words[at + 2] !== "'s") return true;
  const isNoun = words.slice(Math.max(0, at - 3), at - 1).some((word) => DETERMINERS.has(word));
  const isAction =
    !isAuxiliary(before) &&
    (isPast(before) || MODALS.has(words[at - 2]) || (!isNoun && (isVerb(before) || VERBS.has(before))));
  const end = words.findIndex((word, index) => index > at && word === ',' && JOINS.has(words[index + 1]));
  const hasClause = finiteVerbs(words.slice(at + 1, end < 0 ? undefined : end)).length > 0 || VERBS.has(next);
  return (isAction || PREPOSITIONS.has(before)) && !hasClause;
}

/** Whether its own sentence has the noun or the date that it repeats, or the clause that it comments on. */
function isExplained(words: readonly string[], at: number): boolean {
  const earlier = words.slice(0, at);
  if (TIMES.has(words[at + 1])) return earlier.some((word) => TIMES.has(word) || /^\d{4}$/.test(word));
  const nouns = words.slice(at + 1, at + 3).filter((word) => isWord({ word }) && !isGrammarWord(word));
  if (nouns.some((noun) => earlier.some((word) => singularNoun(word) === singularNoun(noun)))) return true;
  const follows = JOINS.has(words[at - 1]) && !SUBORDINATORS.has(words[0]);
  return follows && finiteVerbs(earlier).some((verb) => !REPORTING.has(words[verb]));
}
