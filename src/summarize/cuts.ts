import { wordSet } from '../english/function-words';
import { isParticiple } from '../english/verbs';
import type { Range } from './article';
import { finiteVerbs, reportsEvent, SUBJECT_PRONOUNS, startsClause, type Words } from './clauses';
import { tails } from './tails';
import { isAuxiliary, isGrammarWord, isTitle, isVerb, MONTHS, SPEECH_VERBS, WEEKDAYS } from './words';

const CONNECTIVE =
  /^(?:(?:but|and|yet) (?:now |then )?(?:, )?|(?:however|meanwhile|now|so|instead|indeed|also|still|in fact|in addition|furthermore|moreover|nevertheless|additionally) , )/;
const [DAY, MONTH] = [WEEKDAYS, MONTHS].map((words) => `(?:${[...words].join('|')})`);
const TIME = new RegExp(
  `^(?:(?:early |late )?(?:on )?${DAY}|on ${MONTH} \\d\\d?|yesterday|last night|(?:earlier )?(?:today|this (?:week|month|morning))|(?:at|over) the weekend|last (?:week|month|weekend))(?: (?:morning|afternoon|evening|night))? `,
);
const SETTING = /^(?:speaking|writing|after|despite|following|during|prior to|in an?|on \w+day|earlier|last)\b/;
const REVEALED =
  /^, (?:it (?:has |was |can )?(?:been |be )?(?:emerged|revealed)(?: today| yesterday| last night)?|\w+ can (?:exclusively )?reveal)$/;
const ASIDE_OPENERS = wordSet('who whose which from of pictured aged left right now formerly originally');
/** A time after these is part of what they say. */
const TIMED = wordSet(
  ', - early earlier late later last next past previous following place came began started happened occurred starting beginning ending',
);

/** The stretches that a sentence can lose and stay grammatical, counted from its first word. They may overlap. */
export function findCuts(sentence: Words): Range[] {
  const { words } = sentence;
  if (words.at(-1) === '?') return [];
  const stop = words.at(-1) === '.' ? words.length - 1 : words.length;
  const comma = words.lastIndexOf(',');
  const isRevealed = comma > 5 && REVEALED.test(words.slice(comma, stop).join(' '));
  // The statement ends before any "police said".
  const end = isRevealed || (comma > 5 && isSource(words.slice(comma + 1, stop))) ? comma : stop;
  const asides = [...brackets(words), ...commaAsides(sentence)];
  const connective = connectiveLength(words);
  return [
    ...(connective > 0 ? [{ from: 0, to: connective }] : []),
    ...(isRevealed ? [{ from: comma, to: stop }] : []),
    ...asides,
    ...opening(sentence, connective, end),
    ...titles(sentence),
    ...times(sentence, end),
    ...(stop < words.length ? tails(sentence, end, asides) : []),
  ];
}

function isSource(words: readonly string[]): boolean {
  const hasSubject =
    !isGrammarWord(words[0]) || SUBJECT_PRONOUNS.has(words[0]) || /^(?:an?|the|his|her)$/.test(words[0]);
  return words[0] === 'according' || (words.length < 12 && hasSubject && words.some((word) => SPEECH_VERBS.has(word)));
}

function part({ words, isName }: Words, from: number, to: number): Words {
  return { words: words.slice(from, to), isName: isName.slice(from, to) };
}

/** How many words `pattern` matches at `from`. Its match ends with a space. */
function matchLength(pattern: RegExp, words: readonly string[], from: number): number {
  return (pattern.exec(`${words.slice(from, from + 5).join(' ')} `)?.[0].split(' ').length ?? 1) - 1;
}

/** The length of an opening "But" or "However,", which ties a sentence to one that a summary may lack. */
export function connectiveLength(words: readonly string[]): number {
  const length = matchLength(CONNECTIVE, words, 0);
  return isAuxiliary(words[length]) || words[length] === 'yet' ? 0 : length;
}

function brackets(words: readonly string[]): Range[] {
  const hasTwoDashes = words.filter((word) => word === '--').length === 2;
  return words.flatMap((word, from) => {
    if (word !== '(' && !(word === '--' && hasTwoDashes)) return [];
    const to = words.indexOf(word === '(' ? ')' : word, from + 1) + 1;
    const isBound = isGrammarWord(words[from - 1]) || (word === '--' && /^(?:and|or)$/.test(words[from + 1]));
    return from > 0 && to > 0 && !isBound ? { from, to } : [];
  });
}

/** Ages, and the home towns, appositives and "who" clauses that stand between a subject and its verb. */
function commaAsides(sentence: Words): Range[] {
  const { words, isName } = sentence;
  const cuts: Range[] = [];
  for (let from = words.indexOf(',', 1); from > 0; from = words.indexOf(',', from + 1)) {
    const next = words[from + 1] ?? '';
    const isAge = /^\d\d?$/.test(next) && isName[from - 1] && /^[,.]$/.test(words[from + 2]);
    const closes = (isVerb(words[from + 3]) && words[from + 3] !== 'pictured') || words[from + 3] === 'and';
    // In "the driver, Ann Lee, 63, fled", one comma has to stay.
    const isNested = words.slice(Math.max(0, from - 4), from).includes(',');
    if (isAge) cuts.push({ from, to: from + (closes && !isNested ? 3 : 2) });
    const opens = isAge || ASIDE_OPENERS.has(next) || /^(?:an?|the|one)$|ing$/.test(next) || isParticiple(next);
    const to = opens && followsSubject(sentence, from) ? endOfAside(sentence, from) : 0;
    if (to > from + 3 || (to > 0 && !isAge)) cuts.push({ from, to });
  }
  return cuts;
}

/** Whether all since the start, an opening phrase or a "said" is a noun phrase. */
function followsSubject({ words, isName }: Words, comma: number): boolean {
  const before = words.slice(0, comma);
  const verb = finiteVerbs(before).at(-1);
  if (isGrammarWord(words[comma - 1]) || (verb !== undefined && !SPEECH_VERBS.has(words[verb]))) return false;
  const isOpening = isGrammarWord(words[0]) && !/^(?:an?|the|but|his|her|their)$/.test(words[0]);
  const isLabel = /ly$|ing$/.test(words[0]) || SETTING.test(before.join(' ')) || connectiveLength(words) === comma + 1;
  const commas = before.filter((word) => word === ',').length;
  if (commas > 0) return commas === 1 && isName[comma - 1] && (isOpening || isLabel);
  return !isOpening && !isLabel && (isName[comma - 1] || comma > 1);
}

/** Just past the comma after which the subject's verb comes, or 0. */
function endOfAside({ words, isName }: Words, from: number): number {
  let comma = words.indexOf(',', from + 1);
  // Further short parts, as in "of Leeds, Yorkshire," or "34, who lives there,".
  while (comma > 0 && !isVerb(words[comma + 1])) {
    const [first, next] = [words[comma + 1], words.indexOf(',', comma + 1)];
    const isShort = next - comma <= 8 && !words.slice(comma, next).some(isVerb);
    comma = first === 'who' || (isShort && (isName[comma + 1] || /^(?:from|of|an?|\d\d?)$/.test(first))) ? next : 0;
  }
  if (comma <= 0) return 0;
  const rest = words.slice(comma + 1);
  const isParticipial =
    /^(?:,|by)$/.test(rest[1]) ||
    rest[0] === 'pictured' ||
    rest.some((word, at) => word === ',' && isVerb(rest[at + 1]));
  return isAuxiliary(rest[0]) || !isParticipial ? comma + 1 : 0;
}

/** An opening such as "Speaking in Leeds,". */
function opening(sentence: Words, from: number, end: number): Range[] {
  const { words, isName } = sentence;
  const to = words.indexOf(',', from + 1) + 1;
  const main = part(sentence, to, end);
  const hasSubject = isName[to] || /^(?:the|an?)$/.test(words[to]) || SUBJECT_PRONOUNS.has(words[to]);
  const isSetting = to > 0 && SETTING.test(words.slice(from, from + 2).join(' '));
  return isSetting && hasSubject && startsClause(main.words) && reportsEvent(main, false) ? [{ from: 0, to }] : [];
}

/** The job before the full name that opens a sentence, as in "Leeds striker Tom Hall". */
function titles({ words, isName }: Words): Range[] {
  const to = words.findIndex(
    (word, at) => at > 0 && isTitle(words[at - 1]) && !isTitle(word) && isName[at] && isName[at + 1],
  );
  const isPlain = words.slice(0, to).every((word) => /^[\p{L}-]/u.test(word) && !isGrammarWord(word) && !isVerb(word));
  return to > 1 && to < 7 && isPlain && !isName[to - 1] && isVerb(words[to + 2]) ? [{ from: 0, to }] : [];
}

function times(sentence: Words, end: number): Range[] {
  const { words } = sentence;
  return words.slice(0, end).flatMap((word, from) => {
    const isDay = WEEKDAYS.has(word) && !sentence.isName[from - 1];
    const mayStart = from > 1 && (isDay || /^(?:on|early|late|yesterday|last|earlier|today|this|at|over)$/.test(word));
    const to = from + (mayStart ? matchLength(TIME, words, from) : 0);
    if (to === from) return [];
    const before = words[from - 1];
    const isBound = (isGrammarWord(before) && !/^(?:him|her|them|it)$/.test(before)) || TIMED.has(before);
    const isFree = to === end || /^(?:in|at|after|as|to|with|during|following|that|when|while)$/.test(words[to]);
    const isRange = words[to] === 'at' && /^\d/.test(words[to + 1]);
    return !isBound && isFree && !isRange && reportsEvent(part(sentence, 0, from), false) ? { from, to } : [];
  });
}
