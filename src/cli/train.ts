import { type Command, InvalidArgumentError, Option } from 'commander';
import type { MatchReport, Progress, TrainOptions } from '../train';
import { jsonLine, oneLine } from './terminal';

type Flags = Omit<TrainOptions, 'data'> & {
  readonly name?: string;
  readonly licence?: string;
  readonly unmatched?: string;
};
type Log = (line: string) => void;

export function numberWhere(test: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    if (text.trim() === '' || !test(Number(text))) throw new InvalidArgumentError(`It must be ${expected}.`);
    return Number(text);
  };
}

export const count = numberWhere((value) => Number.isInteger(value) && value > 0, 'a whole number above 0');

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('train a planner and a realizer, and write a model folder')
    .argument('<data>', 'WebNLG XML, JSON Lines of { facts, text }, a folder of either, or a corpus folder')
    .requiredOption('-o, --output <dir>', 'the model folder to write')
    .option('--dev <data>', 'data to check against (default: a sixteenth of the data, held out)')
    .option('--from <dir>', 'a model to start from')
    .addOption(
      new Option('--backend <name>', 'what to compute on').choices(['node', 'node-gpu', 'cpu']).default('node'),
    )
    .option('--steps <n>', "the realizer's steps (default: 3000, or 300 with --from)", count)
    .option('--planner-steps <n>', "the planner's steps (default: half as many)", count)
    .option('--batch <n>', 'sentences or plans in a step (default: 128)', count)
    .option(
      '--width <n>',
      "the realizer's width (default: 128)",
      numberWhere((value) => value > 0 && value % 8 === 0, 'a multiple of 8'),
    )
    .option(
      '--dropout <rate>',
      '(default: 0.15)',
      numberWhere((value) => value >= 0 && value < 1, 'from 0 to below 1'),
    )
    .option(
      '--augment <n>',
      'sentences made by substituting relations, for each text (default: 0.5)',
      numberWhere((value) => value >= 0 && value <= 1000, 'from 0 to 1000'),
    )
    .option('--refine <n>', 'rounds of training towards BLEU at the end (default: none)', count)
    .option('--names <n>', 'learn how to word each name that is mentioned this often (default: none)', count)
    .option('--max-branches <n>', 'the most facts in a sentence (default: 3)', count)
    .option('--free-order', 'let the planner open a sentence at any entity')
    .option('--no-typing', 'give the realizer bare symbols, without their types')
    .option('--seed <n>', '(default: 1)', count)
    .option('--checkpoints <dir>', 'save progress here, and resume from it')
    .option('--unmatched <file>', 'list every text that follows no plan, and why, as JSON Lines')
    .option('--name <text>', 'what the data is, for the manifest')
    .option('--licence <text>', "the model's licence, for the manifest")
    .action(async (data: string, { name, licence, unmatched, ...flags }: Flags) => {
      const { train } = await import('../train');
      const card = cardOf(name ?? data, licence);
      const { writeOut, writeErr } = program.configureOutput();
      const log: Log = (line) => writeErr?.(`${oneLine(line)}\n`);
      const onMatched = async (report: MatchReport): Promise<void> => {
        printMatches(report, log);
        if (unmatched === undefined) return;
        const file = await fileDestination(unmatched);
        await file.write(report.unmatched.map((text) => `${jsonLine(text)}\n`).join(''));
        await file.close(true);
      };
      const { fileDestination, refuseToReplace } = await import('./output');
      refuseToReplace(unmatched, [data, flags.dev]);
      const scores = await train({
        ...flags,
        data,
        card,
        onMatched,
        onProgress: await progressPrinter(log),
      });
      writeOut?.(`${JSON.stringify(scores)}\n`);
    });
}

/** What a model's manifest says of its making, with the command that is running. */
export function cardOf(data: string, licence: string | undefined): TrainOptions['card'] {
  const quote = (word: string): string => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return { data, licence, command: ['plantext', ...process.argv.slice(2)].map(quote).join(' ') };
}

function printMatches({ texts, sentences, planned, verified, unmatched }: MatchReport, log: Log): void {
  log(`${texts} texts, ${sentences} sentences: ${planned} follow a plan, and ${verified} pass verification.`);
  for (const problem of new Set(unmatched.map((text) => text.problem))) {
    const some = unmatched.filter((text) => text.problem === problem);
    log(`In ${some.length} texts, ${problem}. For example:`);
    for (const { id, text, missing } of some.slice(0, 3))
      log(
        `  ${id}: ${text.slice(0, 160)}${missing.length > 0 ? ` (not found: ${missing.join('; ').slice(0, 160)})` : ''}`,
      );
  }
}

/** A bar on a terminal, and a line at each check of the dev set. */
export async function progressPrinter(log: Log): Promise<(progress: Progress) => void> {
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({ format: '{task} {bar} {value}/{total}, {eta_formatted} left', clearOnComplete: true });
  let running = false;
  return ({ task, step, steps, loss, devLoss }) => {
    if (!running) bar.start(steps, step, { task });
    bar.update(step);
    running = devLoss === undefined && step < steps;
    if (running) return;
    bar.stop();
    log(`${task} step ${step}: loss ${loss.toFixed(3)}${devLoss === undefined ? '' : `, dev ${devLoss.toFixed(3)}`}`);
  };
}
