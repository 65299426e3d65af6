import { memoizeByIdentity } from '../memoize';
import type { Article } from './article';
import type { Token } from './tokens';

/** A quotation that is never closed is taken to end after this many sentences. */
const LONGEST_QUOTATION = 5;

/** For each token, whether it is in a quotation. The marks themselves are. */
export const quotedTokens = memoizeByIdentity(({ tokens, sentences, sentenceOf }: Article): readonly boolean[] => {
  let open: { mark: string; sentence: number } | undefined;
  return tokens.map(({ word }, at) => {
    const sentence = sentenceOf[at];
    if (open && sentence - open.sentence >= LONGEST_QUOTATION) open = undefined;
    if ((word !== '"' && word !== "'") || (open && open.mark !== word)) return open !== undefined;
    const wasOpen = open !== undefined;
    const opens = at === sentences[sentence].from || isOpening(tokens, at, wasOpen);
    open = opens && at < sentences[sentence].to - 1 ? { mark: word, sentence } : undefined;
    return wasOpen || opens;
  });
});

function isOpening(tokens: readonly Token[], at: number, isOpen: boolean): boolean {
  const { text, word, start, end } = tokens[at];
  if (/^[“‘`]/.test(text)) return true;
  if (/^(?:[”’]|'')/.test(text)) return false;
  const [touchesLeft, touchesRight] = [tokens[at - 1].end === start, tokens[at + 1]?.start === end];
  if (touchesLeft || touchesRight) return !touchesLeft || /^[(:-]/.test(tokens[at - 1].word);
  // In tokenised text, an apostrophe after "s" is more likely a possessive.
  return !isOpen && (word === '"' || !/[^aiu]s$/.test(tokens[at - 1].word));
}
