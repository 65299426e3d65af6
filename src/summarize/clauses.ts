import { COPULAS, HAVE, MODALS, PREPOSITIONS, wordSet } from '../english/function-words';
import { isParticiple, isPast } from '../english/verbs';
import { DETERMINERS, isAuxiliary, isGrammarWord, isVerb, SPEECH_VERBS, SUBORDINATORS } from './words';

/** Some words of a sentence, and which of them belong to names. There is no parser: every test here errs towards no. */
export interface Words {
  readonly words: readonly string[];
  readonly isName: readonly boolean[];
}

export const SUBJECT_PRONOUNS = wordSet('he she they it');
const CLAUSE_OPENERS = new Set([...wordSet('who whom whose which what where why how'), ...SUBORDINATORS]);
/** Of those, the ones that may also take a noun phrase. */
const ALSO_PREPOSITIONS = wordSet('after as before despite since until');
/** Words that a clause can follow without "that". */
export const REPORTING = new Set([
  ...SPEECH_VERBS,
  ...wordSet(`revealed reveals confirmed confirms found finds shows show showed shown thinks think thought hopes hope fears
  fear feared feels felt knows knew discovered realised realized learned means meant agreed decided ruled confident`),
]);
/** Words that need what follows them, as in "comes after" and "days before". */
const UNFINISHED =
  wordSet(`come comes came coming look looks looked looking named modeled modelled sought go goes went going
  happen happens happened occur occurs occurred began started ended emerged place made took taken ran run running chased
  chasing got left put set become became remain remains seem seems appear appears just even soon long well right far much
  such both either`);
const SPAN_OF_TIME = /^(?:second|minute|moment|hour|day|night|week|month|year|decade|time|point|morning)s?$/;
const ADVERB = /ly$|^(?:not|n't|also|now|since|already|then|later|just)$/;
/** After these, a verb's form is not a main verb. */
const BINDERS = new Set([...COPULAS, ...wordSet("to - 's having of with by for in from")]);

/** Whether the word at `at` starts a finite verb group. */
function isFiniteAt(words: readonly string[], at: number): boolean {
  if (!isVerb(words[at]) || words[at + 1] === '-') return false;
  const before = words.slice(Math.max(0, at - 3), at).findLast((word) => !ADVERB.test(word)) ?? '';
  return DETERMINERS.has(before) ? isAuxiliary(words[at]) : !isAuxiliary(before) && !BINDERS.has(before);
}

export function finiteVerbs(words: readonly string[]): number[] {
  return [...words.keys()].filter((at) => isFiniteAt(words, at));
}

/** Whether the words open with a subject and its verb. */
export function startsClause(words: readonly string[]): boolean {
  const [verb = 0] = finiteVerbs(words);
  const isBroken = words.slice(0, verb).some((word) => word === ',' || CLAUSE_OPENERS.has(word));
  return verb > 0 && verb < 9 && !isBroken && !PREPOSITIONS.has(words[0]) && words[verb + 1] !== 'by';
}

/** The verb of the main clause, or of the clause that it reports. Undefined while any clause lacks its verb. */
function mainVerb(words: readonly string[]): number | undefined {
  let main: number | undefined;
  let [waiting, reported] = [0, false];
  for (const [at, word] of words.entries()) {
    const hasSubject = SUBJECT_PRONOUNS.has(words[at + 1]);
    if (CLAUSE_OPENERS.has(word) && (!ALSO_PREPOSITIONS.has(word) || hasSubject)) waiting++;
    if (word === 'that' || word === ',') reported = false;
    if (isFiniteAt(words, at) && words[at - 1] !== 'and') {
      if (waiting > 0) waiting--;
      else if (main === undefined || reported) main = at;
      reported = false;
    }
    const isVerbal = !DETERMINERS.has(words[at - 1]) && !PREPOSITIONS.has(words[at + 1]);
    if (REPORTING.has(word) && isVerbal) reported = true;
  }
  return waiting > 0 || reported ? undefined : main;
}

/** Whether the words make a whole statement without the `rest` of their sentence. */
export function standsAlone({ words, isName }: Words, rest: readonly string[]): boolean {
  const verb = mainVerb(words);
  const last = words.at(-1) ?? '';
  if (!verb || words.length < 6) return false;
  const needsMore = UNFINISHED.has(last) || REPORTING.has(last) || /ly$|^\d+$/.test(last) || SPAN_OF_TIME.test(last);
  if (rest[0] !== ',' && needsMore && !/^(?:family|injury|assembly|rally|\d{4})$/.test(last) && !isName.at(-1))
    return false;
  if (isGrammarWord(last) && !/^(?:him|her|them|it)$/.test(last)) return false;
  const verbs = finiteVerbs(rest);
  // A verb with no clause of its own in the rest belongs to the words before.
  const clauses = rest.filter((word) => CLAUSE_OPENERS.has(word) || REPORTING.has(word) || /^(?:and|;)$/.test(word));
  if (verbs.length > Math.max(clauses.length, 1)) return false;
  // "A man arrested after a chase has died": a participle looks like a verb until the real one comes.
  const hasObject = DETERMINERS.has(words[verb + 1]) || isName[verb + 1];
  const isDoubtful = isParticiple(words[verb]) && !isAuxiliary(words[verb]) && !hasObject && !isName[verb - 1];
  const isRelative = words.slice(0, verb).some((word) => CLAUSE_OPENERS.has(word)) && !isAuxiliary(words[verb]);
  return (
    verbs.length === 0 ||
    !(isDoubtful || isRelative) ||
    (verbs.length === 1 && SUBJECT_PRONOUNS.has(rest[verbs[0] - 1]))
  );
}

/** Words whose truth depends on all that follows them. */
const NARROWING =
  wordSet(`first only last best worst most least more less fewer than too so if unless whether between both
  either illegal deny denies denied ban bans banned refuse refuses refused fail fails failed prevent prevents prevented
  forbid forbidden stop stops stopped barred avoid avoided`);
const HARMLESS =
  /^(?:last (?:night|week|month|year|season)|first -|more than|at least|arrest|protest|interest|contest|request|forest|conquest|guest)\b/;

/**
 * Whether the words tell of one particular event, so that they stay true without its time, cause or setting.
 * With `isPastOnly`, it must also be over.
 */
export function reportsEvent({ words, isName }: Words, isPastOnly: boolean): boolean {
  const narrows = (word: string, at: number): boolean =>
    (NARROWING.has(word) || /^\w{3,}est$/.test(word)) &&
    !isName[at] &&
    !HARMLESS.test(`${word} ${words[at + 1]}`) &&
    !HARMLESS.test(`${words[at - 1]} ${word}`);
  const isSupposed = (word: string): boolean => MODALS.has(word) && (isPastOnly || word !== 'will');
  if (words.some((word, at) => isSupposed(word) || narrows(word, at))) return false;
  const isOver = finiteVerbs(words).some(
    (at) => /^(?:was|were)$/.test(words[at]) || HAVE.has(words[at]) || isPast(words[at]),
  );
  return isOver || (!isPastOnly && isName.slice(0, 5).includes(true));
}
