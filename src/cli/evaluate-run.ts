import { PlantextError } from '../errors';
import { formatReport, report, type Trial } from '../evaluate/report';
import { splitNames } from '../evaluate/splits';
import type { Description } from '../generate/description';
import { checkFacts } from '../graph/facts';
import { type Example, parseFile, readExamples } from '../read/examples';
import type { EvaluateFlags } from './evaluate';
import { type Destination, fileDestination, refuseToReplace } from './output';
import { generatorOptionsOf } from './settings';
import { jsonLine, oneLine } from './terminal';

type Written = Pick<Trial, 'output' | 'description'>;
type Warn = (message: string) => void;

const RESAMPLES = 1000;

/** Runs `evaluate`, and returns what it prints. */
export async function evaluate(data: string, flags: EvaluateFlags, warn: Warn): Promise<string> {
  const examples = await readExamples(data);
  if (examples.every(({ references }) => references.length === 0)) {
    throw new PlantextError('INVALID_INPUT', `${data}: No example has a text to score against.`);
  }
  const splits = flags.splits
    ? await parseFile(flags.splits, (text) => splitNames(examples, JSON.parse(text)))
    : splitNames(examples);
  refuseToReplace(flags.save, [data, flags.entities, flags.splits]);
  const written =
    flags.outputs === undefined
      ? await generate(examples, flags, warn)
      : await parseFile(flags.outputs, (text) => outputsOf(text, examples.length));

  const trials = examples.map(({ facts, references }, index) => ({
    ...written[index],
    facts,
    references: references.map(({ text }) => text),
    split: splits[index],
  }));
  const figures = report(trials, { resamples: RESAMPLES });
  return flags.json ? jsonLine(figures) : formatReport(figures).split('\n').map(oneLine).join('\n');
}

/** An empty line is an empty output, unless it comes after the last one. */
function outputsOf(text: string, count: number): Written[] {
  const lines = text === '' ? [] : text.replace(/\r?\n$|\r$/, '').split(/\r\n?|\n/);
  while (lines.length > count && lines.at(-1)?.trim() === '') lines.pop();
  if (lines.length === count) return lines.map((output) => ({ output }));
  const advice = 'Give each example one line, in order, and an empty line if it has no output.';
  throw new PlantextError('MALFORMED_FILE', `The lines number ${lines.length} and the examples ${count}. ${advice}`);
}

async function generate(
  examples: readonly Example[],
  { save, ...flags }: EvaluateFlags,
  warn: Warn,
): Promise<Written[]> {
  const { openGenerator } = await import('./stages');
  const { generator, close } = await openGenerator(await generatorOptionsOf({ ...flags, cache: true }), flags);
  let file: Destination | undefined;
  const written: Written[] = [];
  const [failures, mishaps]: string[][] = [[], []];
  let isComplete = false;
  try {
    // The file is opened first, so that a wrong path costs no work.
    if (save !== undefined) file = await fileDestination(save);
    const inputs = examples.map(({ facts }) => facts);
    for await (const result of generator.generateMany(inputs, { onError: 'yield' })) {
      const { id, facts } = examples[written.length];
      if ('error' in result) failures.push(`Example ${id}: ${result.error.message}`);
      else if (result.diagnostics.length > 0) mishaps.push(`Example ${id}: ${result.diagnostics[0].reason}`);
      const description = 'error' in result ? emptyDescription(facts) : result;
      written.push({ output: oneLine(description.text), description });
    }
    await file?.write(written.map(({ output }) => `${output}\n`).join(''));
    isComplete = true;
  } finally {
    await Promise.all([close(), file?.close(isComplete)]);
  }
  const share = ({ length }: readonly string[]): string => `${length} of ${examples.length} examples`;
  if (mishaps.length > 0) warn(oneLine(`The realizer failed on ${share(mishaps)}. ${mishaps[0]}`));
  if (failures.length > 0) warn(oneLine(`${share(failures)} gave no text, and are scored as empty. ${failures[0]}`));
  return written;
}

function emptyDescription(facts: Example['facts']): Description {
  const plan = { format: 1 as const, labels: [], sentences: [] };
  return { text: '', facts: checkFacts(facts), plan, sentences: [], mentions: [], omitted: [], diagnostics: [] };
}
