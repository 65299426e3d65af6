import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { PlantextError } from '../errors';
import { packageHome } from '../home';
import { addDescribeCommands } from './commands';
import { addEvaluateCommand } from './evaluate';
import { addSummarizeCommands } from './summarize';
import { oneLine, type Streams } from './terminal';
import { addTrainCommand } from './train';

const [FAILED, MISUSED] = [1, 2];

/** Runs the command and returns its exit code. `entry` is the script that worker threads run. */
export async function run(args: readonly string[], streams: Streams, entry: URL): Promise<number> {
  const { stdout, stderr } = streams;
  let exitCode = 0;
  // A write's own callback gets its error. Without a listener, a closed pipe would also crash the process.
  for (const stream of [stdout, stderr]) stream.on('error', () => {});

  const program = new Command('plantext')
    .description('Turns records, tables and RDF into English that states every fact and nothing else.')
    .version(JSON.parse(readFileSync(new URL('package.json', packageHome()), 'utf8')).version)
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .showHelpAfterError('Add --help for the options.')
    .exitOverride();
  addDescribeCommands(program, async (view, files, flags) => {
    const { describeFiles } = await import('./describe');
    if (!(await describeFiles(files, { view, flags }, streams, entry))) exitCode = FAILED;
  });
  addTrainCommand(program);
  addEvaluateCommand(program);
  addSummarizeCommands(program, streams);

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode || Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : MISUSED;
    if (!(error instanceof PlantextError)) throw error;
    stderr.write(`plantext: ${oneLine(error.message)}\n`);
    return error.code === 'INVALID_OPTION' ? MISUSED : FAILED;
  }
}
