import Papa from 'papaparse';
import { PlantextError } from '../../errors';
import { parseFile } from '../../read/examples';
import { isJsonObject, parseJson } from '../../read/json/parse';
import type { SummaryPair } from './pairs';
import type { PronounExample } from './resolver-task';

/** Reads JSON Lines of `{ article, summary }`. */
export function readPairs(path: string): Promise<SummaryPair[]> {
  return parseFile(path, (text) => {
    const pairs = Array.from(parseJson(text), ({ value, line }) => {
      const { article, summary } = isJsonObject(value) ? value : { article: 0, summary: 0 };
      if (typeof article === 'string' && typeof summary === 'string' && article.trim() && summary.trim())
        return { article, summary };
      throw new PlantextError(
        'MALFORMED_FILE',
        `Line ${line} must be { "article": text, "summary": text }, with neither empty.`,
      );
    });
    if (pairs.length === 0) throw new PlantextError('INVALID_INPUT', 'There are no articles.');
    return pairs;
  });
}

/** Reads a file in the format of GAP. */
export function readPronounExamples(path: string): Promise<PronounExample[]> {
  return parseFile(path, (text) => {
    const { data } = Papa.parse<Record<string, string>>(text, {
      delimiter: '\t',
      header: true,
      skipEmptyLines: true,
      quoteChar: '\0',
    });
    return data.map((row, index) => {
      const names = ['A', 'B'].map((column) => {
        const start = Number(row[`${column}-offset`]);
        return { start, end: start + row[column]?.length, isMeant: row[`${column}-coref`] === 'TRUE' };
      });
      const pronoun = Number(row['Pronoun-offset']);
      if ([pronoun, ...names.map((name) => name.end - 1)].every((offset) => offset < row.Text?.length))
        return { text: row.Text, pronoun, names };
      throw new PlantextError(
        'MALFORMED_FILE',
        `Row ${index + 1} needs GAP's columns: Text, Pronoun-offset, and A and B with their -offset and -coref.`,
      );
    });
  });
}
