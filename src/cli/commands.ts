import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS, type Format } from '../read/formats';
import { addStageOptions, type StageFlags } from './stage-options';

/** What is printed for each input. */
export type View = 'text' | 'plan';

/** The options of `generate` and `plan`, as commander gives them. */
export interface Flags extends StageFlags {
  readonly pairs?: boolean;
  readonly output?: string;
  readonly json?: boolean;
  readonly format?: Format;
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly decimal?: 'point' | 'comma';
  readonly headerLine?: number;
  readonly perSubject?: boolean;
  readonly languages?: string[];
  readonly subject?: string;
  readonly include?: string[];
  readonly exclude?: string[];
  readonly entities?: string;
  readonly relations?: string;
  readonly namesOnly?: boolean;
  readonly seed?: number;
  readonly model?: string;
  readonly backend?: string;
  readonly cache: boolean;
  readonly wordings?: string;
  readonly saveWordings?: string;
  readonly jobs?: number;
}

const EXAMPLES = `
Examples:
  plantext generate books.csv
  plantext generate orders.jsonl --subject order_id --exclude '**.email' -o orders.txt
  echo 'Dune | author | Frank Herbert' | plantext generate -

A row that fails gives an empty line, or { "error" } with --json, and a message on stderr.
Exit codes: 0 all went well, 1 a row or a file failed, 2 the options were wrong.`;

/** Adds `generate` and `plan`. The work is left to the caller, so that `--help` loads none of it. */
export function addDescribeCommands(
  program: Command,
  describe: (view: View, files: string[], flags: Flags) => Promise<void>,
): void {
  const add = (name: string, view: View, description: string, json: string) =>
    addStageOptions(addOptions(program.command(name).description(description), json)).action((files, flags) =>
      describe(view, files, flags),
    );
  add(
    'generate',
    'text',
    'print a line of English for each record, entry or graph',
    'each text with its facts and plan',
  ).addHelpText('after', EXAMPLES);
  add('plan', 'plan', "show each text's plan as a tree of sentences", 'each plan')
    .optionsGroup('Training data:')
    .option('--pairs', 'read facts with texts, and print each sentence with its plan as a line of JSON');
}

function addOptions(command: Command, json: string): Command {
  return command
    .argument('[files...]', 'the files to read, or - for standard input')
    .option('-o, --output <file>', 'write to a file, which is replaced only when the run ends')
    .option('--json', `print ${json} as a line of JSON`)
    .optionsGroup('Reading:')
    .addOption(new Option('-f, --format <name>', 'by default, from the extension or the content').choices(FORMATS))
    .option('--encoding <name>', 'such as windows-1252 (default: utf-8, or by the byte-order mark)')
    .option('--delimiter <character>', "the character between a table's cells", (text) => text.replace('\\t', '\t'))
    .addOption(new Option('--decimal <mark>', "the decimal mark of a table's numbers").choices(['point', 'comma']))
    .option('--header-line <number>', "the line of a table's header", wholeNumber(1))
    .option('--per-subject', 'for RDF and triples, a text for each subject')
    .option('--languages <tags>', 'the languages of RDF labels, best first (default: en)', commaList)
    .optionsGroup('Choosing fields:')
    .option('--subject <path>', 'the field that names each record')
    .option('--include <patterns>', 'state only these dotted paths or globs, separated by commas', commaList)
    .option('--exclude <patterns>', 'leave out these dotted paths or globs', commaList)
    .optionsGroup('Wording:')
    .option('--entities <file>', 'JSON: the label, gender, type and aliases of entities, by id')
    .option('--relations <file>', 'JSON: the wording, unit and kind of relations')
    .option('--names-only', 'repeat names, and use no pronouns or short forms')
    .option('--seed <number>', 'vary the wording, the same way each time', wholeNumber(0))
    .option('--model <folder>', 'the model (default: the one in the package)')
    .optionsGroup('Speed:')
    .option('--backend <name>', 'the TensorFlow.js back end (default: wasm)')
    .option('-j, --jobs <number>', 'the worker threads to use; the output is the same', wholeNumber(1, 256))
    .option('--no-cache', 'work out every sentence afresh')
    .option('--wordings <file>', 'start from saved wordings')
    .option('--save-wordings <file>', 'save the wordings that this run found');
}

function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').flatMap((item) => item.trim() || [])];
}

function wholeNumber(least: number, most = 2 ** 32 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
