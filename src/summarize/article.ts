import { wordSet } from '../english/function-words';
import { isCapitalised, SHORT_TITLES, type Token, tokenize } from './tokens';

/** Tokens `from` up to, and not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A text with its tokens and sentences. */
export interface Article {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly sentences: readonly Range[];
  /** For each token, its sentence. */
  readonly sentenceOf: readonly number[];
  /** False for a text in lower case, where capitals cannot show the names. */
  readonly isCased: boolean;
}

export const STOPS = wordSet('. ! ?');
/** After an abbreviation, these show that its full stop also ended the sentence. */
const OPENERS = wordSet('The He She It They We But In This That His Her A There However');
/** A line of wrapped prose is at least this share of the longest line. */
const WRAPPED_SHARE = 0.6;

/** Splits a text into sentences. With `byLine`, as for a corpus's summaries, each line is one. */
export function readArticle(typed: string, byLine = false): Article {
  const text = typed.replace(/\r(?!\n)|[\v\f\u2028\u2029]/g, '\n');
  const tokens = tokenize(text);
  const isCased = /\p{Lu}/u.test(text);
  const width = text.split('\n').reduce((longest, line) => Math.max(longest, line.length), 0);
  const sentences: Range[] = [];
  const sentenceOf: number[] = [];
  let [from, lineStart] = [0, 0];
  for (let at = 0; at < tokens.length; at++) {
    const stop = byLine ? undefined : endOfStop(tokens, from, at, isCased);
    if (stop !== undefined) at = stop;
    const next = tokens[at + 1];
    const breaks = next ? text.slice(tokens[at].end, next.start).split('\n').length - 1 : 0;
    const isShortLine = tokens[at].end - lineStart < Math.min(width, 150) * WRAPPED_SHARE;
    const endsHeading = breaks > 0 && (byLine || (isShortLine && !/^\p{Ll}/u.test(next.text)));
    if (breaks > 0) lineStart = next.start;
    if (next && stop === undefined && breaks < 2 && !endsHeading) continue;
    while (sentenceOf.length <= at) sentenceOf.push(sentences.length);
    sentences.push({ from, to: at + 1 });
    from = at + 1;
  }
  return { text, tokens, sentences, sentenceOf, isCased };
}

/** If the token at `at` ends a sentence, the last of the closing marks that go with it. */
function endOfStop(tokens: readonly Token[], from: number, at: number, isCased: boolean): number | undefined {
  const { word, start } = tokens[at];
  if (!STOPS.has(word)) {
    const isAbbreviation = /\p{L}\.$/u.test(word) && !SHORT_TITLES.has(word.slice(0, -1));
    return isAbbreviation && OPENERS.has(tokens[at + 1]?.text) ? at : undefined;
  }
  const before = tokens[at - 1];
  const isSpaced = before?.end !== start;
  const isInitial = !isSpaced && word === '.' && /^\p{L}$/u.test(before.word) && (!isCased || isCapitalised(before));
  if (isInitial && (!OPENERS.has(tokens[at + 1]?.text) || tokens[at + 2]?.word === '.')) return undefined;
  let last = at;
  for (let next = tokens[last + 1]; next && last < at + 4; next = tokens[++last + 1]) {
    const isAttached = next.start === tokens[last].end && /^["').!?]$/.test(next.word);
    if (!isAttached && !closes(tokens, from, last + 1, isSpaced)) break;
  }
  const next = tokens[last + 1];
  const runsOn = next && (next.word === ',' || (isCased && !isSpaced && /^\p{Ll}+$/u.test(next.text)));
  return runsOn ? undefined : last;
}

/** Whether a mark after a space closes something, which in tokenised text only the marks before it can tell. */
function closes(tokens: readonly Token[], from: number, at: number, isTokenised: boolean): boolean {
  const { word, text } = tokens[at];
  if (word === ')' || /^(?:''|”|’)$/.test(text)) return true;
  if (!/^["']$/.test(text) || tokens[at + 1]?.start === tokens[at].end) return false;
  const opened = tokens.slice(from, at).filter((token) => token.word === word).length % 2 === 1;
  return opened || (/^["']$/.test(tokens[at - 1].word) && !isTokenised) || tokens[at + 1]?.word === word;
}
