import { PlantextError } from '../errors';
import { bytesOf } from '../read/file';
import { decode, wholeText } from '../read/text';
import { loadSummarizer } from '../summarize';
import { ClosedPipe, fileDestination, refuseToReplace, streamDestination } from './output';
import type { SummarizeFlags } from './summarize';
import { jsonLine, oneLine, type Streams } from './terminal';

function print({ stdout }: Streams, lines: readonly string[]): Promise<void> {
  return streamDestination(stdout)
    .write(`${lines.join('\n')}\n`)
    .catch((error) => (error instanceof ClosedPipe ? undefined : Promise.reject(error)));
}

/** Runs `summarize`. */
export async function summarizeFile(file: string, flags: SummarizeFlags, streams: Streams): Promise<void> {
  if (file === '-' && streams.stdin.isTTY)
    throw new PlantextError('INVALID_OPTION', 'Name a file, or pipe an article in.');
  const summarizer = await loadSummarizer(flags);
  try {
    const summary = summarizer.summarize(
      await wholeText(decode(file === '-' ? streams.stdin : bytesOf(file), flags)),
      flags,
    );
    await print(streams, flags.json ? [jsonLine(summary)] : summary.sentences.map(({ text }) => oneLine(text)));
  } catch (cause) {
    if (!(cause instanceof PlantextError) || !/INPUT|LIMIT|MALFORMED/.test(cause.code)) throw cause;
    throw new PlantextError(cause.code, `${file === '-' ? 'Standard input' : file}: ${cause.message}`, { cause });
  }
}

/** Runs `evaluate-summarizer`. */
export async function evaluateSummarizer(data: string, flags: SummarizeFlags, streams: Streams): Promise<void> {
  const [{ readPairs }, { summariesOf, summaryScores }] = await Promise.all([
    import('../summarize/train/read-data'),
    import('../summarize/train/scores'),
  ]);
  refuseToReplace(flags.save, [data]);
  const [pairs, summarizer] = await Promise.all([readPairs(data), loadSummarizer(flags)]);
  // The file is opened first, so that a wrong path costs no work.
  const file = flags.save === undefined ? undefined : await fileDestination(flags.save);
  const summaries = summariesOf(summarizer, pairs);
  await file?.write(summaries.map((summary) => `${jsonLine(summary)}\n`).join(''));
  await file?.close(true);
  await print(streams, [jsonLine(summaryScores(pairs, summaries, summarizer.resolver))]);
}
