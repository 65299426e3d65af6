import { type Command, Option } from 'commander';
import type { Method } from '../summarize';
import type { SummarizerTrainOptions } from '../train';
import { oneLine, type Streams } from './terminal';
import { cardOf, count, numberWhere, progressPrinter } from './train';

/** The options of `summarize` and `evaluate-summarizer`, as commander gives them. */
export interface SummarizeFlags {
  readonly method?: Method;
  readonly model?: string;
  readonly sentences?: number;
  readonly encoding?: string;
  readonly save?: string;
  readonly json?: boolean;
}

type TrainFlags = Omit<SummarizerTrainOptions, 'data'> & { readonly name?: string; readonly licence?: string };

const PAIRS = 'JSON Lines of { article, summary }';
const methodOption = (): Option =>
  new Option('--method <name>', 'how to summarise (default: select)').choices([
    'select',
    'pointer',
    'restore',
    'antecedent',
  ]);

/** Adds `summarize`, and the commands that train and score summarisers. Their code loads only when they run. */
export function addSummarizeCommands(program: Command, streams: Streams): void {
  const usingModel = (name: string): Command =>
    program.command(name).addOption(methodOption()).option('--model <folder>', "the model (default: the method's own)");

  usingModel('summarize')
    .description('summarise an English article, a sentence a line')
    .argument('[file]', 'plain text, or - for standard input', '-')
    .option('--sentences <n>', 'how many sentences (default: about three)', count)
    .option('--encoding <name>', "the file's encoding (default: UTF-8, or as its byte-order mark says)")
    .option('--json', "print JSON, with each sentence's place in the article")
    .action(async (file: string, flags: SummarizeFlags) =>
      (await import('./summarize-run')).summarizeFile(file, flags, streams),
    );

  usingModel('evaluate-summarizer')
    .description('score a summariser against reference summaries, and print the scores as JSON')
    .argument('<data>', PAIRS)
    .option('--save <file>', 'write the summaries to this file, as JSON Lines')
    .action(async (data: string, flags: SummarizeFlags) =>
      (await import('./summarize-run')).evaluateSummarizer(data, flags, streams),
    );

  program
    .command('train-summarizer')
    .description('train a summariser, and write a model folder')
    .argument('<data...>', PAIRS)
    .requiredOption('-o, --output <dir>', 'the model folder to write')
    .addOption(methodOption())
    .option('--dev <data>', 'articles to check against (default: a sixteenth of the data, held out)')
    .option('--from <dir>', 'a summariser to start from')
    .option('--pronouns <file>', "train the pronoun resolver too, on a file in GAP's format")
    .addOption(
      new Option('--backend <name>', 'what to compute on (default: node)').choices(['node', 'node-gpu', 'cpu']),
    )
    .option('--steps <n>', '(default: 1200 for select, else 880)', count)
    .option('--batch <n>', '(default: 384 sentences for select, else 48 articles)', count)
    .option(
      '--width <n>',
      '(default: 64 for select, else 96)',
      numberWhere((value) => value > 0 && value % 2 === 0, 'an even number'),
    )
    .option('--seed <n>', 'for the first weights and the batches (default: 1)', count)
    .option('--checkpoints <dir>', 'a folder to save progress in, and to resume from')
    .option('--name <text>', "the data's name, for the manifest")
    .option('--licence <text>', 'the terms of use, for the manifest')
    .action(async (data: string[], { name, licence, ...flags }: TrainFlags) => {
      const { trainSummarizer } = await import('../train');
      const onProgress = await progressPrinter((line) => streams.stderr.write(`${oneLine(line)}\n`));
      const scores = await trainSummarizer({
        ...flags,
        data,
        card: cardOf(name ?? data.join(', '), licence),
        onProgress,
      });
      streams.stdout.write(`${JSON.stringify(scores)}\n`);
    });
}
