import type { ErrorCode, PlantextError } from '../errors';
import type { Description, GeneratorOptions, SavedWordings } from '../index';
import { asResult, type ReadResult } from '../read/options';
import type { View } from './commands';
import { drawPlan } from './plan-tree';
import type { StageFlags } from './stage-options';
import { openGenerator } from './stages';
import { jsonLine, oneLine } from './terminal';

/** What to do with each input. It is plain data, so that it can go to a worker thread. */
export interface Job {
  readonly view: View;
  readonly json: boolean;
  readonly options: GeneratorOptions;
  readonly stages: StageFlags;
}

/** An error as plain data. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
}

/** What one input came to. */
export interface Outcome {
  readonly printed: string;
  readonly error?: Failure;
  /** Why a saved wording or the realizer was passed over. */
  readonly warning?: string;
  /** The input's line, where the format has them. */
  readonly line?: number;
}

/** Turns inputs into outcomes, one for one and in order. */
export interface Engine {
  run(inputs: AsyncIterable<ReadResult> | Iterable<ReadResult>): AsyncIterable<Outcome>;
  exportWordings(): Promise<SavedWordings>;
  close?(): Promise<void>;
}

export function failureOf({ code, message }: PlantextError): Failure {
  return { code, message };
}

function warningOf({ diagnostics: [first] }: Description): string | undefined {
  if (!first) return undefined;
  return `${first.type === 'saved-wording-rejected' ? 'A saved wording was not used' : 'The realizer failed'}: ${first.reason}`;
}

/** Does a job in this thread. */
export async function localEngine({ view, json, options, stages }: Job): Promise<Engine> {
  const { generator, close } = await openGenerator(options, stages);
  const print = (result: Description): string => {
    if (view === 'plan') return json ? jsonLine(result.plan) : drawPlan(result.plan);
    return json ? jsonLine(result) : oneLine(result.text);
  };
  return {
    async *run(inputs) {
      for await (const result of generator.generateMany(inputs, { onError: 'yield' })) {
        if ('error' in result) {
          const error = failureOf(asResult(result.error));
          yield { printed: json ? jsonLine({ error }) : '', error };
          continue;
        }
        const line = result.facts[0]?.source.line;
        yield { printed: print(result), warning: warningOf(result), line };
      }
    },
    exportWordings: async () => generator.exportWordings(),
    close,
  };
}
