import { type References, referenceLists } from './corpus';
import { type Counts, clippedMatches, countNgrams, total } from './ngrams';
import { corpusScore, fMeasure, type Score, type ScoreOptions } from './score';
import { splitAtSpaces } from './tokenizers';

/** Options of {@link chrf}. */
export interface ChrfOptions extends ScoreOptions {
  /**
   * Ignores case.
   * @defaultValue false
   */
  readonly lowercase?: boolean;
}

const CHARACTER_ORDERS = [1, 2, 3, 4, 5, 6];
const WORD_ORDERS = [1, 2];
const BETA = 2;
const PUNCTUATION = /[!-/:-@[-`{-~]/;

/** Corpus chrF++ (Popović, 2017), as sacreBLEU computes it: each output counts against its best reference. */
export function chrf(outputs: readonly string[], references: References, options: ChrfOptions = {}): Score {
  const { lowercase = false } = options;
  const ngramsOf = (text: string): Counts[] => ngramsByOrder(lowercase ? text.toLowerCase() : text);
  const { lists, refs } = referenceLists(outputs, references);
  const rows = outputs.map((output, index) => {
    const ngrams = ngramsOf(output);
    return lists[index]
      .map((reference) => statistics(ngrams, ngramsOf(reference)))
      .reduce((best, row) => (scoreOf(row) > scoreOf(best) ? row : best));
  });
  const settings = `chrf++|${refs}|case:${lowercase ? 'lc' : 'mixed'}|nc:6|nw:2|beta:${BETA}`;
  return corpusScore({ settings, scoreOf }, rows, options);
}

function ngramsByOrder(text: string): Counts[] {
  const chunks = splitAtSpaces(text);
  const characters = [...chunks.join('')];
  const words = chunks.flatMap(detachPunctuation);
  return [
    ...CHARACTER_ORDERS.map((order) => countNgrams(characters, order)),
    ...WORD_ORDERS.map((order) => countNgrams(words, order)),
  ];
}

/** The metric detaches one mark at most, the last before the first: `(hi)` gives `(hi` and `)`. */
function detachPunctuation(word: string): string[] {
  if (word.length === 1) return [word];
  if (PUNCTUATION.test(word.slice(-1))) return [word.slice(0, -1), word.slice(-1)];
  return PUNCTUATION.test(word[0]) ? [word[0], word.slice(1)] : [word];
}

/** For each order, the output's n-grams, the reference's, and their matches. An order that the reference lacks counts nothing. */
function statistics(output: readonly Counts[], reference: readonly Counts[]): number[] {
  return output.flatMap((ngrams, order) => {
    const wanted = reference[order];
    return wanted.size === 0 ? [0, 0, 0] : [total(ngrams), total(wanted), clippedMatches(ngrams, [wanted])];
  });
}

function scoreOf(totals: readonly number[]): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let index = 0; index < totals.length; index += 3) {
    const [written, wanted, matches] = totals.slice(index, index + 3);
    if (written === 0 || wanted === 0) continue;
    precision += matches / written;
    recall += matches / wanted;
    orders++;
  }
  return orders === 0 ? 0 : 100 * fMeasure(precision / orders, recall / orders, BETA);
}
