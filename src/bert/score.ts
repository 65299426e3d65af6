import { type Bert, bertLogits } from '../nn/bert';
import type { MentionChoice } from '../refer/ranker';
import type { WordPieces } from './tokenizer';

/** The most tokens that are read of each part. They bound the cost of a choice. */
const WINDOW = { before: 48, candidate: 14, after: 16 } as const;
const WINDOW_TOKENS = WINDOW.before + WINDOW.candidate + WINDOW.after;
/** More than a window's worth, so that a long text is never tokenised whole. */
const MAX_CHARACTERS = 1_000;

/**
 * Each candidate's mean log-probability per token, with all its tokens masked at once. A sum would charge a long name
 * for each of its pieces, and masking one piece at a time would let the others give it away. Candidates of the same
 * length share a forward pass.
 */
export function scoreCandidates(bert: Bert, pieces: WordPieces, choice: MentionChoice): number[] {
  const share = Math.min(1, (bert.config.positions - 2) / WINDOW_TOKENS);
  const room = (part: keyof typeof WINDOW): number => Math.floor(WINDOW[part] * share);
  const opening = (text: string, length: number): number[] =>
    pieces.encode(text.slice(0, MAX_CHARACTERS)).slice(0, length);

  const context = choice.context();
  const earlier = context.before.slice(-MAX_CHARACTERS);
  const before = [pieces.start, ...pieces.encode(earlier).slice(-room('before'))];
  const after = [...opening(context.after, room('after')), pieces.end];
  const opensSentence = /(?:^|[.!?]["”’)]?)$/.test(earlier.trimEnd());

  const passes = new Map<number, Float32Array[]>();
  return choice.candidates.map(({ text }) => {
    const tokens = opening(opensSentence ? capitalise(text) : text, room('candidate'));
    if (tokens.length === 0) tokens.push(pieces.unknown);
    let rows = passes.get(tokens.length);
    if (!rows) {
      const masked = [...before, ...tokens.map(() => pieces.mask), ...after];
      rows = bertLogits(
        bert,
        masked,
        tokens.map((_, index) => before.length + index),
      ).map(logSoftmax);
      passes.set(tokens.length, rows);
    }
    return rows.reduce((sum, row, index) => sum + row[tokens[index]], 0) / tokens.length;
  });
}

/** For cased models. A word with a capital of its own, such as "iPhone", stays as it is. */
function capitalise(text: string): string {
  return text.replace(/^\p{Ll}(?=\p{Ll}*(?!\p{L}))/u, (letter) => letter.toUpperCase());
}

function logSoftmax(logits: Float32Array): Float32Array {
  const largest = logits.reduce((a, b) => Math.max(a, b));
  const logTotal = largest + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - largest), 0));
  return logits.map((logit) => logit - logTotal);
}
