import { PlantextError } from '../errors';

const EXTENSIONS = {
  json: ['json', 'jsonc', 'geojson'],
  jsonl: ['jsonl', 'ndjson'],
  csv: ['csv'],
  tsv: ['tsv', 'tab'],
  turtle: ['ttl', 'n3'],
  ntriples: ['nt'],
  nquads: ['nq'],
  trig: ['trig'],
  jsonld: ['jsonld'],
  sparql: ['srj'],
  wikidata: [],
  webnlg: ['xml'],
  triples: ['triples'],
} satisfies Record<string, string[]>;

/** A kind of file. `json` and `jsonl` also recognise JSON-LD, SPARQL results and Wikidata entities. */
export type Format = keyof typeof EXTENSIONS;

/** Every format that can be read. */
export const FORMATS = Object.keys(EXTENSIONS) as readonly Format[];

/** The format that a file's extension stands for, if any. */
export function formatOfPath(path: string): Format | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';
  if (/^(?:xlsx?|ods|numbers|parquet)$/.test(extension)) throw unsupported(extension, 'Save it as CSV.');
  if (/^(?:ya?ml|toml)$/.test(extension)) throw unsupported(extension, 'Convert it to JSON.');
  if (/^(?:gz|zip|bz2|xz|zst)$/.test(extension)) throw unsupported(extension, 'Unpack it, or pipe it in unpacked.');
  return FORMATS.find((format) => (EXTENSIONS[format] as string[]).includes(extension));
}

function unsupported(extension: string, advice: string): PlantextError {
  return new PlantextError('UNREADABLE_FILE', `A .${extension} file cannot be read. ${advice}`);
}

/** The format that a text's first lines show. */
export function formatOfText(start: string): Format {
  const lines = start.split(/[\r\n]/).map((line) => line.trim());
  const [first = '', second = ''] = lines.filter((line) => line !== '' && !line.startsWith('#'));
  if (/^(?:@prefix|@base|prefix\s+\S*:|base\s+<|_:|<[^\s<>]*>\s+(?:<[^\s<>]*[:#/]|a\s))/i.test(first)) return 'turtle';
  if (first.startsWith('<') && !first.includes('|')) return 'webnlg';
  if (/^[[{]/.test(first)) return /[\]}]$/.test(first) && /^[[{]/.test(second) ? 'jsonl' : 'json';
  if (/^[^|]+ \| [^|]+ \| /.test(first) || first === '') return 'triples';
  if (/[,;\t|]/.test(first + second)) return 'csv';
  throw new PlantextError('AMBIGUOUS_FILE', `The format is not clear. Name it with --format: ${FORMATS.join(', ')}.`);
}
