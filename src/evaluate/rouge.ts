import porterStemmer from '@stdlib/nlp-porter-stemmer';
import { PlantextError } from '../errors';
import { memoize } from '../memoize';
import { type References, referenceLists } from './corpus';
import { clippedMatches, countNgrams, total } from './ngrams';
import { corpusScore, fMeasure, type Score, type ScoreOptions } from './score';
import { commonSubsequence } from './subsequence';

/** Options of {@link rouge}. */
export interface RougeOptions extends ScoreOptions {
  /**
   * Compares the Porter stems of words longer than three characters.
   * @defaultValue true
   */
  readonly stem?: boolean;
}

/** The means over a corpus, each from 0 to 100. `score` is F1, and the interval is F1's. */
export interface RougeScore extends Score {
  readonly precision: number;
  readonly recall: number;
}

/** The results of {@link rouge}. */
export interface RougeScores {
  readonly rouge1: RougeScore;
  readonly rouge2: RougeScore;
  /** The longest common subsequence of the whole texts. */
  readonly rougeL: RougeScore;
  /** Summary-level ROUGE-L, which takes each line as a sentence. Papers on CNN/Daily Mail report this one. */
  readonly rougeLsum: RougeScore;
}

/** A text as lines of words. */
type Lines = readonly string[][];
type Overlap = (output: Lines, reference: Lines) => [matches: number, written: number, wanted: number];

/** ROUGE-L takes time and memory in proportion to the product of two texts' lengths. */
const MAX_WORDS = 5_000;

const stemOf = memoize((word) => (word.length > 3 ? porterStemmer(word) : word));

/** ROUGE (Lin, 2004) over lower-cased runs of ASCII letters and digits. Each output counts against its best reference. */
export function rouge(outputs: readonly string[], references: References, options: RougeOptions = {}): RougeScores {
  const { stem = true } = options;
  const { lists, refs } = referenceLists(outputs, references);
  const texts = outputs.map((output, index) => [output, ...lists[index]].map((text) => linesOf(text, stem, index)));
  const measure = (name: string, overlap: Overlap): RougeScore => {
    const rows = texts.map(([output, ...wanted]) =>
      wanted.map((reference) => statistics(overlap(output, reference))).reduce((a, b) => (b[0] > a[0] ? b : a)),
    );
    const settings = `${name}|${refs}|case:lc|stem:${stem ? 'porter' : 'none'}`;
    const mean = (column: number, settingsOf: ScoreOptions = {}): Score =>
      corpusScore({ settings, scoreOf: (totals) => (100 * totals[column]) / rows.length }, rows, settingsOf);
    return { ...mean(0, options), precision: mean(1).score, recall: mean(2).score };
  };
  return {
    rouge1: measure('rouge1', ngramOverlap(1)),
    rouge2: measure('rouge2', ngramOverlap(2)),
    rougeL: measure('rougeL', (output, reference) => subsequenceOverlap([output.flat()], [reference.flat()])),
    rougeLsum: measure('rougeLsum', subsequenceOverlap),
  };
}

function linesOf(text: string, stem: boolean, index: number): Lines {
  const lines = Array.from(text.toLowerCase().split('\n'), (line): string[] => line.match(/[a-z0-9]+/g) ?? []);
  if (lines.flat().length > MAX_WORDS) {
    throw new PlantextError('LIMIT_EXCEEDED', `A text at index ${index} is longer than ROUGE's ${MAX_WORDS} words.`);
  }
  return lines.filter(({ length }) => length > 0).map((words) => (stem ? words.map((word) => stemOf(word)) : words));
}

/** F1, precision and recall. */
function statistics([matches, written, wanted]: ReturnType<Overlap>): number[] {
  const [precision, recall] = matches === 0 ? [0, 0] : [matches / written, matches / wanted];
  return [fMeasure(precision, recall), precision, recall];
}

function ngramOverlap(order: number): Overlap {
  return (output, reference) => {
    const [written, wanted] = [countNgrams(output.flat(), order), countNgrams(reference.flat(), order)];
    return [clippedMatches(written, [wanted]), total(written), total(wanted)];
  };
}

/** The union of each reference line's subsequences (section 3.2). No word counts more often than the output has it. */
function subsequenceOverlap(output: Lines, reference: Lines): ReturnType<Overlap> {
  const shared = reference.flatMap((line) => {
    const union = new Set(output.flatMap((other) => commonSubsequence(line, other)));
    return [...union].map((position) => line[position]);
  });
  const written = countNgrams(output.flat(), 1);
  return [clippedMatches(countNgrams(shared, 1), [written]), total(written), reference.flat().length];
}
