import { PlantextError } from '../../errors';
import type { FactSet, RecordOptions } from '../fact-set';
import { attempt, lineError, type ReadOptions, type ReadResult } from '../options';
import { readRecord } from '../record/read-record';
import { type Line, peek } from '../text';
import { addTriple, type TypedTriple, tripleColumns, tripleSets } from '../triples';
import { findHeader, findTextColumn, type Header, isSameRow } from './header';
import { numberReader } from './numbers';
import { findDelimiter, isBlank, type Row, RowSplitter } from './rows';

/** The delimiter, the header, the decimal mark and the naming column are settled from this many lines or rows. */
const SAMPLE_SIZE = 100;

/** Reads CSV or TSV, a row at a time: a record for each row, or triples if the header names their three parts. */
export async function* readTable(source: AsyncIterable<Line>, options: ReadOptions): AsyncGenerator<ReadResult> {
  checkOptions(options);
  const [firstLines, lines] = await peek(source, ({ length }) => length >= SAMPLE_SIZE);
  // Excel reads and writes a first line such as `sep=;`.
  const declared = /^"?sep=(.)"?\s*$/i.exec(firstLines[0]?.text ?? '')?.[1];
  const hasTabs = options.format === 'tsv' && firstLines.some(({ text }) => text.includes('\t'));
  const delimiter = options.delimiter ?? declared ?? (hasTabs ? '\t' : findDelimiter(firstLines));
  const sampleSize = SAMPLE_SIZE + (options.headerLine ?? 0);
  const [sample, rows] = await peek(rowsOf(lines, delimiter, declared ? 2 : 1), ({ length }) => length >= sampleSize);
  const header = findHeader(sample, options.headerLine);
  if (!header) return;

  const table = new Table(header, sample, delimiter, options);
  const columns = tripleColumns(header.names);
  const triples: TypedTriple[] = [];
  for await (const row of rows) {
    if (!table.isData(row)) continue;
    if (columns) addTriple(triples, table.triple(row, columns), options);
    else yield attempt(() => table.record(row), row.line);
  }
  yield* tripleSets(triples, options);
}

function checkOptions({ delimiter, decimal, headerLine }: ReadOptions): void {
  const refuse = (problem: string) => new PlantextError('INVALID_OPTION', problem);
  if (delimiter !== undefined && !/^[^"\r\n]$/.test(delimiter)) throw refuse('The delimiter must be one character.');
  if (decimal && decimal !== 'point' && decimal !== 'comma')
    throw refuse('The decimal mark must be "point" or "comma".');
  if (headerLine !== undefined && !(Number.isInteger(headerLine) && headerLine > 0)) {
    throw refuse('The header line must be a whole number, from 1.');
  }
}

async function* rowsOf(lines: AsyncIterable<Line>, delimiter: string, firstLine: number): AsyncGenerator<Row> {
  const splitter = new RowSplitter(delimiter);
  for await (const line of lines) {
    if (line.number < firstLine) continue;
    for (const row of splitter.split([line], false)) if (!isBlank(row)) yield row;
  }
  yield* splitter.split([], true).filter((row) => !isBlank(row));
}

class Table {
  private readonly readNumber: (cell: string, column: number) => string;
  private readonly textColumn: string | undefined;
  private readonly options: RecordOptions;

  constructor(
    private readonly header: Header,
    sample: readonly Row[],
    private readonly delimiter: string,
    options: ReadOptions,
  ) {
    const body = sample.filter((row) => this.isData(row));
    this.readNumber = numberReader(body, delimiter, options.decimal);
    this.textColumn = findTextColumn(header.names, body);
    const { subject } = options;
    if (typeof subject === 'string' && !header.names.includes(subject) && !tripleColumns(header.names)) {
      const problem = `The option "subject" is "${subject}", but the columns are: ${header.names.join(', ')}.`;
      throw new PlantextError('INVALID_OPTION', problem);
    }
    // A row is a Map, which keeps columns such as "1990" in their order; the caller's function expects an object.
    this.options =
      typeof subject === 'function' ? { ...options, subject: (row) => subject(Object.fromEntries(row)) } : options;
  }

  isData(row: Row): boolean {
    const { lastLine, names } = this.header;
    const isComment = row.cells.length < names.length && row.cells[0]?.startsWith('# ');
    return row.line > lastLine && !isComment && !isSameRow(row, this.header.row);
  }

  record(row: Row): FactSet {
    const record = new Map<string, string | string[]>();
    for (const [column, cell] of this.cellsOf(row).entries()) {
      const name = this.header.names[column] || (cell && `column ${column + 1}`);
      if (!name) continue;
      // Columns that share a name are one field with several values.
      const earlier = record.get(name);
      if (!earlier) record.set(name, cell);
      else if (typeof earlier !== 'string') earlier.push(cell);
      else if (cell && cell !== earlier) record.set(name, [earlier, cell]);
    }
    return readRecord(record, this.options, { line: row.line, textColumn: this.textColumn });
  }

  triple(row: Row, columns: readonly number[]): TypedTriple {
    const cells = this.cellsOf(row);
    const { names } = this.header;
    const empty = columns.find((column) => !cells[column]);
    if (empty !== undefined) throw lineError('INVALID_FACT', row.line, `The "${names[empty]}" cell is empty.`);
    const [subject, relation, object] = columns.map((column) => cells[column]);
    const others = cells.flatMap((cell, column) =>
      cell && !columns.includes(column) ? `${names[column]}: ${cell}` : [],
    );
    return {
      subject,
      relation,
      object,
      source: { line: row.line },
      ...(others[0] && { qualifier: others.join('; ') }),
    };
  }

  private cellsOf({ cells, line, problem }: Row): string[] {
    if (problem) throw lineError('MALFORMED_FILE', line, problem);
    const width = this.header.names.length;
    const isLong = cells.length > width && cells.slice(width).some(Boolean);
    if (cells.length < width || isLong) {
      const advice = isLong
        ? `Put quotes around a cell that holds ${JSON.stringify(this.delimiter)}.`
        : 'Add the missing ones, empty if need be.';
      throw lineError(
        'MALFORMED_FILE',
        line,
        `The header has ${width} cells, but this row has ${cells.length}. ${advice}`,
      );
    }
    return cells.map(this.readNumber);
  }
}
