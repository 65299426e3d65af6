import Papa from 'papaparse';
import { LIMITS } from '../../limits';
import type { Line } from '../text';

/** The trimmed cells of a row, which may span lines. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Why the row could not be split, if so. */
  readonly problem?: string;
}

const UNCLOSED = 'A quoted cell is never closed. Close it, and double any quotation mark inside it.';
const STRAY = 'A quoted cell has text after its closing mark. Double any quotation mark inside a cell.';

/** Splits lines into rows. A row with bad quotes costs one line, and the lines that it ran into are read afresh. */
export class RowSplitter {
  /** The lines of a row whose quoted cell is still open. */
  private open: Line[] = [];
  private openLength = 0;
  private readonly paddedQuote: RegExp;

  constructor(private readonly delimiter: string) {
    const escaped = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
    this.paddedQuote = new RegExp(`(^|${escaped}) *("[^"]*(?:""[^"]*)*"?)`, 'gu');
  }

  /** The rows that these lines complete. After the last line, no row is left open. */
  split(lines: readonly Line[], isLast: boolean): Row[] {
    const rows: Row[] = [];
    const waiting = lines.toReversed();
    while (waiting.length > 0 || (isLast && this.open.length > 0)) {
      const line = waiting.pop();
      const row = line ? this.add(line) : this.failed(UNCLOSED);
      if (!row) continue;
      rows.push(row);
      if (row.problem) while (this.open.length > 1) waiting.push(this.open.pop() as Line);
      this.open = [];
      this.openLength = 0;
    }
    return rows;
  }

  private add(line: Line): Row | undefined {
    const isFirst = this.open.push(line) === 1;
    if (isFirst && !line.text.includes('"')) return this.unquoted(line);
    this.openLength += line.text.length + 1;
    // Only an odd number of quotation marks can end a row that is inside a quoted cell.
    if (!isFirst && line.text.split('"').length % 2 === 1) {
      return this.openLength > LIMITS.valueLength ? this.failed(UNCLOSED) : undefined;
    }
    const text = this.open.map(({ text }) => text).join('\n');
    const unpadded = text.replace(this.paddedQuote, '$1$2').replace(/(?<=") +$/, '');
    const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter: this.delimiter, newline: '\n' });
    if (errors.length === 0 && data.length === 1) {
      return { line: this.open[0].number, cells: data[0].map((cell) => cell.trim()) };
    }
    if (!isFirst) return this.failed(UNCLOSED);
    if (errors[0]?.code === 'MissingQuotes') return undefined;
    // Most writers of tab-separated files do no quoting, so there `"Weird Al" Yankovic` is just text.
    return this.delimiter === '\t' ? this.unquoted(line) : this.failed(STRAY);
  }

  private unquoted({ text, number }: Line): Row {
    return { line: number, cells: text.split(this.delimiter).map((cell) => cell.trim()) };
  }

  private failed(problem: string): Row {
    return { line: this.open[0].number, cells: [], problem };
  }
}

/** How many cells a row has, not counting empty ones at its end. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** Empty rows, and Markdown's rules and fences. */
export function isBlank({ cells, problem }: Row): boolean {
  return !problem && cells.every((cell) => cell === '' || /^:?(?:-{3,}|={3,}):?$|^```\w*$/.test(cell));
}

/** The commonest of some numbers, the larger on a tie. */
export function commonest(numbers: readonly number[]): number {
  const countOf = (number: number) => numbers.filter((other) => other === number).length;
  return [...new Set(numbers)].sort((a, b) => countOf(b) - countOf(a) || b - a)[0] ?? 0;
}

/** The delimiter that splits the most lines, and the most evenly. Papa Parse's own guess is misled by titles. */
export function findDelimiter(lines: readonly Line[]): string {
  const scored = ['\t', ';', ',', '|'].map((delimiter) => {
    const rows = new RowSplitter(delimiter).split(lines, true);
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const width = commonest(widths);
    // A delimiter that the first row lacks is more likely a character of the cells, unless that row is a title.
    const leads = (rows.find((row) => !isBlank(row))?.cells.length ?? 0) === width ? 1 : 0;
    return { delimiter, width, score: widths.length + widths.filter((other) => other === width).length + leads };
  });
  const [best] = scored.sort((a, b) => b.score - a.score || b.width - a.width);
  return best.score > 0 ? best.delimiter : ',';
}
