import { PlantextError } from '../errors';
import { FORMATS, type Format, formatOfText } from './formats';
import { attempt, type ReadOptions, type ReadResult } from './options';
import { selectFacts } from './selection';
import { decode, linesOf, peek, type TextSource, wholeText } from './text';

const SNIFFED_LENGTH = 1_000_000;

/**
 * Reads a file's content. It yields the facts of each record, entry or graph in order, and an error in place of a bad
 * one. A fault of the whole file is thrown. Tables and JSON Lines are read as they arrive.
 *
 * @example
 * for await (const { text } of generator.generateMany(readFacts('name,age\nAda,36'))) console.log(text);
 */
export async function* readFacts(source: TextSource, options: ReadOptions = {}): AsyncGenerator<ReadResult> {
  if (options.format !== undefined && !FORMATS.includes(options.format)) {
    throw new PlantextError(
      'INVALID_OPTION',
      `"${options.format}" is not a format. Use one of: ${FORMATS.join(', ')}.`,
    );
  }
  const decoded = decode(source, options);
  try {
    const [head, chunks] = await peek(decoded, (head) => options.format !== undefined || showsFormat(head.join('')));
    const start = head.join('');
    if (start.slice(0, 4).includes('\0')) {
      const advice = 'If it is UTF-16 without a byte-order mark, pass --encoding utf-16le or utf-16be.';
      throw new PlantextError(
        'MALFORMED_FILE',
        `The file starts with NUL characters, so it is not plain text. ${advice}`,
      );
    }
    // No line of JSON Lines is a lone bracket, so such a file is indented JSON under the wrong name.
    const isIndented = options.format === 'jsonl' && /^\s*[[{][ \t]*[\r\n]+[ \t]/.test(start);
    const format = isIndented ? 'json' : (options.format ?? formatOfText(start));
    for await (const result of await readAs(format, chunks, options)) {
      options.signal?.throwIfAborted();
      yield result;
    }
  } finally {
    await decoded.return(undefined);
  }
}

function showsFormat(start: string): boolean {
  return start.length > SNIFFED_LENGTH || (start.match(/^[^#\r\n].*[\r\n]/gm)?.length ?? 0) >= 2;
}

/** Each format's parser is loaded when it is first needed. */
async function readAs(
  format: Format,
  chunks: AsyncIterable<string>,
  options: ReadOptions,
): Promise<AsyncIterable<ReadResult> | Iterable<ReadResult>> {
  switch (format) {
    case 'csv':
    case 'tsv':
      return (await import('./table/read-table')).readTable(linesOf(chunks), { ...options, format });
    case 'jsonl':
      return (await import('./json/read-json')).readJsonLines(linesOf(chunks), options);
    case 'json':
    case 'jsonld':
    case 'sparql':
    case 'wikidata':
      return (await import('./json/read-json')).readJson(await wholeText(chunks), options);
    case 'triples':
      return (await import('./triples')).readTripleLines(linesOf(chunks), options);
    case 'webnlg': {
      const { readWebNlgEntry, webNlgElements } = await import('./webnlg');
      const entries = webNlgElements(await wholeText(chunks));
      return entries.map((entry, index) => attempt(() => selectFacts(readWebNlgEntry(entry, index).facts, options)));
    }
    default:
      return (await import('./rdf/turtle')).readTurtle(await wholeText(chunks), options);
  }
}
