import { isUnit } from '../../english/units';
import { PlantextError } from '../../errors';
import { keyOf } from '../keys';
import { lineError, quoted } from '../options';
import { isAmount } from '../units';
import { commonest, isBlank, type Row, widthOf } from './rows';

/** What the top of a table says about its columns. */
export interface Header {
  readonly row: Row;
  /** Each column's name, with its unit. A column without a heading has an empty name. */
  readonly names: readonly string[];
  /** The last line that is not data. */
  readonly lastLine: number;
}

const YEAR = /^[12]\d{3}$/;
const DATE = /^\d{1,4}[-./]\d\d?[-./]\d{1,4}/;

/** Finds the header among a table's first rows, below any title, and refuses a first row that looks like data. */
export function findHeader(sample: readonly Row[], headerLine: number | undefined): Header | undefined {
  const rows = sample.filter((row) => !isBlank(row));
  if (rows.length === 0) return undefined;
  const position = headerLine ? rows.findIndex(({ line }) => line === headerLine) : titleCount(rows);
  if (position < 0) throw new PlantextError('INVALID_OPTION', `No row starts on line ${headerLine}, the header line.`);
  const [row, ...below] = rows.slice(position);
  if (row.problem) throw lineError('MALFORMED_FILE', row.line, row.problem);
  if (!headerLine) checkHeader(row, below);
  const units = unitsIn(below);
  const names = row.cells.slice(0, widthOf(row)).map((name, column) => {
    const unit = units?.[column];
    const lacksUnit = name && unit && !name.endsWith(`(${unit})`) && !name.endsWith(`[${unit}]`);
    return (lacksUnit ? `${name} (${unit})` : name).replace(/\s+/g, ' ');
  });
  return { row, names, lastLine: units ? below[0].line : row.line };
}

/** Titles and notes fill one cell, or are far narrower than the table, or are narrower and set off by an empty line. */
function titleCount(rows: readonly Row[]): number {
  const width = commonest(rows.map(widthOf).filter((cells) => cells > 1));
  const isTitle = (row: Row, index: number): boolean => {
    if (row.problem || widthOf(row) >= width) return false;
    const block = rows.slice(index).findIndex((other, offset) => offset > 0 && widthOf(other) >= width);
    const isSetOff = block > 0 && rows[index + block].line > rows[index + block - 1].line + 1;
    return widthOf(row) === 1 || widthOf(row) * 2 < width || row.cells[0].startsWith('#') || isSetOff;
  };
  return Math.max(
    rows.findIndex((row, index) => !isTitle(row, index)),
    0,
  );
}

function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column] || []);
}

function checkHeader(header: Row, below: readonly Row[]): void {
  const { cells, line } = header;
  const body = below.filter((row) => !isSameRow(row, header));
  const refuse = (cell: string, fix: string) => {
    const advice = `${fix}, or pass --header-line with the header's line number.`;
    return lineError('AMBIGUOUS_FILE', line, `${quoted(cell)} looks like a value, not a column's name. ${advice}`);
  };
  if (widthOf(header) === 3 && columnOf(body, 1).includes(cells[1])) {
    throw refuse(cells[1], 'For triples, add the header subject,predicate,object');
  }
  const value = cells.find((cell, column) => {
    const values = columnOf(body, column);
    const allAre = (pattern: RegExp) => values.length > 0 && values.every((other) => pattern.test(other));
    // Years, dates and runs of numbers also head the columns of wide tables.
    if (YEAR.test(cell)) return allAre(YEAR);
    if (DATE.test(cell)) return allAre(DATE);
    const isInRun = [cells[column - 1], cells[column + 1]].some((next) => next && Math.abs(+next - +cell) === 1);
    return isAmount(cell) && !isInRun;
  });
  if (value) throw refuse(value, 'Add a header row');
  if (body.length === 0) return;
  // A row that groups the columns has gaps, and may have a word above each column of numbers.
  const isGap = (cell: string, column: number) => column > 0 && !cell;
  const isSparse = cells.filter(Boolean).length * 2 <= widthOf(body[0]) && cells.some(isGap);
  if (cells.some((cell, column) => (isSparse || isGap(cell, column)) && isHeading(body, column))) {
    const advice = 'Merge them into one, or pass --header-line with the line to use.';
    throw lineError('AMBIGUOUS_FILE', line, `The header seems to take two rows. ${advice}`);
  }
}

/** Whether a column's first cell is text above nothing but numbers. */
function isHeading([first, ...rest]: readonly Row[], column: number): boolean {
  const values = columnOf(rest, column);
  return /\p{L}/u.test(first.cells[column] ?? '') && values.length > 0 && values.every(isAmount);
}

/** A row of units under the header: `,kg,[cm]`. */
function unitsIn(below: readonly Row[]): string[] | undefined {
  const cells = below[0]?.cells ?? [];
  const units = cells.map((cell) => (cell === '-' ? '' : cell.replace(/^[[(](.*)[\])]$/, '$1')));
  const filled = [...units.keys()].filter((column) => units[column]);
  // Dashes alone say that no column has a unit.
  if (cells.length > 0 && filled.length === 0) return units;
  const isUnits =
    filled.some((column) => isUnit(units[column]) || units[column] !== cells[column]) &&
    filled.every((column) => /^[%$€£]$/.test(units[column]) || isHeading(below, column));
  return isUnits ? units : undefined;
}

export function isSameRow(a: Row, b: Row): boolean {
  return (
    a.cells[0] === b.cells[0] && widthOf(a) === widthOf(b) && a.cells.every((cell, i) => cell === (b.cells[i] ?? ''))
  );
}

/** The first column of words. If it mostly repeats itself, as `sex` does, it is a category and names nothing. */
export function findTextColumn(names: readonly string[], body: readonly Row[]): string | undefined {
  const isWords = (cell: string) =>
    /\p{L}/u.test(cell) &&
    !DATE.test(cell) &&
    !/^(?:true|false|yes|no|n\/a|null|nan|[-+.\d]+e[-+]?\d+)$|:\/\//i.test(cell);
  for (const [column, name] of names.entries()) {
    const values = columnOf(body, column);
    const key = keyOf(name);
    if (!name || key.credential || key.unitOf || key.words.at(-1) === 'id') continue;
    if (values.filter(isWords).length * 2 <= values.length) continue;
    const isCategory =
      /^(?:sex|gender|type|status|category|class)$/.test(key.plain) || new Set(values).size * 3 <= values.length;
    const isProse = values.some((value) => value.length > 100);
    return isCategory || isProse ? undefined : name;
  }
  return undefined;
}
