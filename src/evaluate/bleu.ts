import { PlantextError } from '../errors';
import { type References, referenceLists } from './corpus';
import { clippedMatches, countNgrams, total } from './ngrams';
import { corpusScore, type Score, type ScoreOptions } from './score';
import { splitAtSpaces, tokenize13a, tokenizeWebNlg } from './tokenizers';

/** Options of {@link bleu}. */
export interface BleuOptions extends ScoreOptions {
  /**
   * `webnlg` drops accents and other non-ASCII characters, and splits at every non-word character. `13a` is
   * sacreBLEU's default. `none` splits at spaces alone.
   * @defaultValue `webnlg`
   */
  readonly tokenizer?: 'webnlg' | '13a' | 'none';
  /**
   * Ignores case.
   * @defaultValue true with the `webnlg` tokeniser, false with the others
   */
  readonly lowercase?: boolean;
}

const TOKENIZERS = { webnlg: tokenizeWebNlg, '13a': tokenize13a, none: splitAtSpaces };
const ORDERS = [1, 2, 3, 4];

/** Corpus BLEU-4 (Papineni et al., 2002) against all references, as sacreBLEU computes it. */
export function bleu(outputs: readonly string[], references: References, options: BleuOptions = {}): Score {
  const { tokenizer = 'webnlg', lowercase = tokenizer === 'webnlg' } = options;
  if (!Object.hasOwn(TOKENIZERS, tokenizer)) {
    const known = Object.keys(TOKENIZERS).join(', ');
    throw new PlantextError('INVALID_OPTION', `There is no tokeniser "${tokenizer}". Use one of: ${known}.`);
  }
  const tokenize = (text: string): string[] => TOKENIZERS[tokenizer](lowercase ? text.toLowerCase() : text);
  const { lists, refs } = referenceLists(outputs, references);
  const rows = outputs.map((output, index) => statistics(tokenize(output), lists[index].map(tokenize)));
  const settings = `bleu|${refs}|case:${lowercase ? 'lc' : 'mixed'}|tok:${tokenizer}|smooth:exp`;
  return corpusScore({ settings, scoreOf }, rows, options);
}

/** Typical precisions of each order. */
const PRECISIONS = [0.85, 0.67, 0.52, 0.4];

/** What an output adds to the log BLEU of a corpus that is not too short, to first order and in units of one token. */
export function bleuGain(references: readonly string[]): (output: string) => number {
  const tokenize = (text: string): string[] => tokenizeWebNlg(text.toLowerCase());
  const tokenized = references.map(tokenize);
  return (output) => {
    const [, , ...counts] = statistics(tokenize(output), tokenized);
    const surplus = (sum: number, precision: number, at: number): number =>
      sum + counts[2 * at] / precision - counts[2 * at + 1];
    return PRECISIONS.reduce(surplus, 0) / ORDERS.length;
  };
}

/** The output's length, the nearest reference's length, then the matches and the n-grams of each order. */
function statistics(output: readonly string[], references: readonly string[][]): number[] {
  const gap = (length: number): number => Math.abs(length - output.length);
  const [nearest] = references.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b);
  const counts = ORDERS.flatMap((order) => {
    const ngrams = countNgrams(output, order);
    const allowed = references.map((reference) => countNgrams(reference, order));
    return [clippedMatches(ngrams, allowed), total(ngrams)];
  });
  return [output.length, nearest, ...counts];
}

function scoreOf([outputLength, referenceLength, ...counts]: readonly number[]): number {
  if (counts[0] === 0) return 0;
  let logPrecision = 0;
  let smoothing = 1;
  for (let index = 0; index < counts.length; index += 2) {
    const [matches, ngrams] = [counts[index], counts[index + 1]];
    if (ngrams === 0) return 0;
    // Each order with no match counts half as much as the last such order (Chen and Cherry, 2014, method 3).
    if (matches === 0) smoothing /= 2;
    logPrecision += Math.log((matches || smoothing) / ngrams) / ORDERS.length;
  }
  return 100 * Math.exp(logPrecision + Math.min(0, 1 - referenceLength / outputLength));
}
