// Reproduces the experiments of Moryossef, Dagan and Goldberg (INLG 2019). See docs/paper.md.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { PlantextError } from '../../src';
import { additions, combinations, rankers } from './bleu-tables';
import { coverage } from './coverage';
import { readTestSet } from './data';
import { planningTimes } from './figure';
import { loadSystem, trainedSystems } from './systems';

const SECTIONS = ['train', 'combinations', 'coverage', 'additions', 'bert', 'figure'];

const program: Command = new Command('npm run reproduce --')
  .argument('<data>', 'a folder with webnlg-2017, webnlg-enriched-1.6 and entity-gender')
  .addOption(new Option('--only <sections...>', 'what to run').choices(SECTIONS).default(SECTIONS, 'all'))
  .option('--work <folder>', 'where models and results are kept', 'bench/.cache/paper')
  .option('--steps <n>', "each realizer's training steps", Number, 500)
  .option('--seeds <n>', 'training runs of each model', Number, 3)
  .option('--bert-every <n>', 'BERT ranks the mentions of every nth entry', Number, 8)
  .addOption(new Option('--split <name>', 'what to measure on').choices(['test', 'dev']).default('test'))
  .parse();
const [data] = program.args;
const { only, work, steps, seeds, bertEvery, split } = program.opts();
if (![steps, seeds, bertEvery].every((count) => Number.isInteger(count) && count > 0))
  program.error('--steps, --seeds and --bert-every take whole numbers above 0.');

try {
  await mkdir(work, { recursive: true });
  const test = await readTestSet(data, split);
  const released = await loadSystem('models/webnlg-2017');
  const report = async (section: string, measure: () => Promise<string>): Promise<void> => {
    if (!only.includes(section)) return;
    const markdown = await measure();
    await writeFile(join(work, `${section}.md`), markdown);
    console.log(markdown);
  };
  await report('figure', async () => {
    const { table, svg } = await planningTimes(released, test);
    await writeFile(join(work, 'planning-time.svg'), svg);
    return table;
  });
  if (only.some((section: string) => section !== 'figure')) {
    const systems = await trainedSystems(data, work, { steps, seeds });
    await report('combinations', () => combinations(systems, test));
    await report('coverage', () => coverage(systems, test));
    await report('additions', () => additions(systems, released, test));
    await report('bert', () => rankers(systems, test, bertEvery));
  }
} catch (error) {
  if (!(error instanceof PlantextError)) throw error;
  program.error(error.message);
}
