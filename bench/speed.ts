// Times the built package. docs/speed.md has the method and the last results.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, Command } from 'commander';
import { goals } from './goals';
import { figure, probe } from './measure';
import { same } from './same';
import { width } from './width';

export interface Settings {
  readonly data?: string;
  readonly lengths?: string;
  readonly python?: string;
  readonly bert?: string;
}

const PARTS = { goals, width, same };

await new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'what to run').choices(Object.keys(PARTS)).default(['goals']))
  .option('--data <file>', 'entries to time, such as a WebNLG test file (default: generated graphs)')
  .option('--lengths <file>', "a text for each entry, whose length t5-small is held to (default: plantext's own)")
  .option('--python <program>', 'a Python with bench/peers/requirements.txt, to time t5-small')
  .option('--bert <model>', 'a hub name or a folder, to time the BERT ranker')
  .action(async (parts: (keyof typeof PARTS)[], settings: Settings) => {
    console.log(`${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}.`);
    console.log(`A 64×256×1024 matrix product on wasm: ${figure(probe('matrixProduct'))} ms.`);
    for (const part of parts) await PARTS[part](settings);
  })
  .parseAsync();
