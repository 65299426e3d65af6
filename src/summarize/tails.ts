import { PREPOSITIONS, wordSet } from '../english/function-words';
import { isPast } from '../english/verbs';
import type { Range } from './article';
import { finiteVerbs, reportsEvent, SUBJECT_PRONOUNS, standsAlone, startsClause, type Words } from './clauses';
import { DETERMINERS, isAuxiliary, isGrammarWord, isVerb } from './words';

/**
 * A `comment` adds a statement of its own. A `background` explains the event before it, and a `setting` narrows it, so
 * that only what is over stays true without it.
 */
type Tail = 'comment' | 'background' | 'setting';

const COMMENTS = wordSet('which who whose where including');
const BACKGROUNDS = wordSet('after despite amid following');
const SETTINGS = wordSet('before while when during');
const CONDITIONS = wordSet('according depending assuming providing pending barring excluding');
/** Words that a later "as" completes. */
const TAKES_AS =
  /^(?:as|such|same|so|(?:describ|regard|hail|nam|identifi|view|treat|dismiss|list|quot|cit|us|serv|act|work)(?:e|es|s|ed|ing)?|known|seen?|sees)$/;
/** Nouns that a later "in" or "at" completes. */
const TAKES_PLACE =
  wordSet(`interest role stake place part spot belief faith confidence trust future career time look aim shot
  rise fall increase change life people way job stay based live living up out down back off home involvement investment`);

/** The clauses and phrases that run to `end`, the end of the statement, and that it can do without. */
export function tails(sentence: Words, end: number, asides: readonly Range[]): Range[] {
  const isAside = (at: number): boolean => asides.some(({ from, to }) => from <= at && at < to);
  const without = (from: number, to: number): Words => {
    const kept = [...sentence.words.keys()].slice(from, to).filter((at) => !isAside(at));
    return { words: kept.map((at) => sentence.words[at]), isName: kept.map((at) => sentence.isName[at]) };
  };
  const cuts: Range[] = [];
  for (let from = 5; from < end - 1; from++) {
    const kind = isAside(from) ? undefined : tailAt(sentence, from, end);
    if (!kind) continue;
    const [head, tail] = [without(0, from), without(from, end).words];
    const isTrue = kind === 'comment' || reportsEvent(head, kind === 'setting');
    // Around a colon or inside dashes, the words depend on each other.
    const isInside =
      [...head.words, ...tail].includes(':') ||
      [...head.words, ...tail].filter((word) => word === '--').length > Number(tail[0] === '--');
    if (isTrue && !isInside && !resumes(head.words, tail) && standsAlone(head, tail)) cuts.push({ from, to: end });
  }
  return cuts;
}

/** Whether the main clause may go on after a later comma or dash. */
function resumes(head: readonly string[], tail: readonly string[]): boolean {
  const isNested = finiteVerbs(head).length > 1 || PREPOSITIONS.has(head[0]);
  return tail.some(
    (word, at) =>
      at > 0 && /^(?:,|--)$/.test(word) && (isNested || isVerb(tail[at + 1]) || /^(?:to|and|or)$/.test(tail[at + 1])),
  );
}

function tailAt(sentence: Words, at: number, end: number): Tail | undefined {
  const { words } = sentence;
  const [before, word, next, third] = words.slice(at - 1, at + 3);
  const isDash =
    word === '--' || (word === '-' && isGrammarWord(next) && third !== '-' && words[at - 2] !== '-' && next.length > 2);
  if (word === ';') return startsClause(words.slice(at + 1, end)) ? 'comment' : undefined;
  if (word === ',' || isDash) return setOff(sentence, at, end);
  if (!/[\p{L}\p{N})'"]/u.test(before)) return undefined;
  if (BACKGROUNDS.has(word)) return 'background';
  if (SETTINGS.has(word)) return 'setting';
  const isClause = (): boolean => startsClause(words.slice(at + 1, end));
  switch (word) {
    case 'and': {
      const isAction = isPast(next) && !isPast(before) && (DETERMINERS.has(third) || PREPOSITIONS.has(third));
      const continues = isAuxiliary(next) || isAction || (SUBJECT_PRONOUNS.has(next) && isVerb(third));
      return continues && !isVerb(before) && !words.slice(0, at).includes(',') ? 'background' : undefined;
    }
    case 'as':
      return isClause() && !isPast(before) && !words.slice(0, at).some((other) => TAKES_AS.test(other))
        ? 'background'
        : undefined;
    case 'ahead':
      return next === 'of' && !/(?:ed|ing|points?)$/.test(before) ? 'background' : undefined;
    default:
      return isPlace(sentence, at, end) ? 'setting' : undefined;
  }
}

/** What follows a comma or a dash. */
function setOff({ words, isName }: Words, at: number, end: number): Tail | undefined {
  const [before, mark, next, third] = words.slice(at - 1, at + 3);
  if (COMMENTS.has(next)) return 'comment';
  if (next === 'and') {
    const continues = isVerb(third) || startsClause(words.slice(at + 2, end));
    return mark !== ',' || SUBJECT_PRONOUNS.has(third) || (continues && !words.slice(0, at).includes(','))
      ? 'comment'
      : undefined;
  }
  const rest = words.slice(at + 1, end);
  const isApposition = isName[at - 1] && /^(?:an?|the)$/.test(next) && !startsClause(rest) && !rest.includes('and');
  if (isApposition) return 'comment';
  const isGerund = /^[a-z]{3,}ing$/.test(next) && !CONDITIONS.has(next) && !/ing$/.test(before) && !isName[at + 1];
  if (isGerund || BACKGROUNDS.has(next) || next === 'with' || (next === 'as' && startsClause(rest.slice(1))))
    return 'background';
  return SETTINGS.has(next) ? 'setting' : undefined;
}

/** Whether all that is left is a named place after a noun, as in "a fire in Leeds, Yorkshire". */
function isPlace({ words, isName }: Words, at: number, end: number): boolean {
  const before = words[at - 1];
  if (!/^(?:in|at|near)$/.test(words[at]) || TAKES_PLACE.has(before) || isVerb(before) || /ing$/.test(before))
    return false;
  const from = at + (words[at + 1] === 'the' ? 2 : 1);
  return (
    isName[from] &&
    isName[end - 1] &&
    words.slice(from, end).every((word, offset) => isName[from + offset] || word === ',' || word === '-')
  );
}
