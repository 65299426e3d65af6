import { type Command, Option } from 'commander';
import { addStageOptions, type StageFlags } from './stage-options';

/** The options of `evaluate`, as commander gives them. */
export interface EvaluateFlags extends StageFlags {
  readonly model?: string;
  readonly outputs?: string;
  readonly entities?: string;
  readonly namesOnly?: boolean;
  readonly splits?: string;
  readonly save?: string;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  plantext evaluate dev.jsonl --save dev.txt
  plantext evaluate webnlg/test --outputs system.txt --json`;

/** Adds `evaluate`. The metrics and the model load only when it runs. */
export function addEvaluateCommand(program: Command): void {
  const outputs = new Option('--outputs <file>', "score this file's texts, a line for each example, and not a model's");
  const command = program
    .command('evaluate')
    .description('score a model, or a file of outputs, against reference texts')
    .argument('<data>', 'WebNLG XML or JSON Lines of { facts, text }: a file or a folder')
    .option('--model <folder>', 'the model (default: the one in the package)')
    .addOption(outputs.conflicts(['model', 'entities', 'namesOnly', 'save']))
    .option('--entities <file>', 'JSON: the label, gender, type and aliases of entities, by id')
    .option('--names-only', 'repeat names, and use no pronouns or short forms')
    .option('--splits <file>', "JSON: each example's split, by id (default: WebNLG 2017's seen and unseen)")
    .option('--save <file>', "write the model's texts to this file, a line for each example")
    .option('--json', 'print the scores as JSON')
    .addHelpText('after', EXAMPLES);
  addStageOptions(command).action(async (data: string, flags: EvaluateFlags) => {
    const { evaluate } = await import('./evaluate-run');
    const { writeOut, writeErr } = program.configureOutput();
    writeOut?.(`${await evaluate(data, flags, (message) => writeErr?.(`plantext: ${message}\n`))}\n`);
  });
}
