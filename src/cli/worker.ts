import { parentPort, workerData } from 'node:worker_threads';
import { PlantextError } from '../errors';
import type { SavedWordings } from '../index';
import { type FactSet, isFactSet } from '../read/fact-set';
import { asResult } from '../read/options';
import { type Engine, type Failure, failureOf, localEngine, type Outcome } from './job';

/** A batch of inputs as JSON, which crosses threads faster than objects do, or a request for the wordings so far. */
export type Request = { readonly batch: string } | 'wordings';

/** A worker's answer. A failure means that it cannot work at all. */
export type Reply = Outcome[] | SavedWordings | Failure;

/** Answers the main thread's requests, in the order that they come. */
export function serveBatches(): void {
  let engine: Engine | undefined;
  let turn = Promise.resolve();
  const answer = async (request: Request): Promise<Reply> => {
    engine ??= await localEngine(workerData);
    if (request === 'wordings') return engine.exportWordings();
    const items: (FactSet | Failure)[] = JSON.parse(request.batch);
    const inputs = items.map((item) => (isFactSet(item) ? item : new PlantextError(item.code, item.message)));
    const outcomes: Outcome[] = [];
    for await (const outcome of engine.run(inputs)) outcomes.push(outcome);
    return outcomes;
  };
  parentPort?.on('message', (request: Request) => {
    turn = turn.then(async () =>
      parentPort?.postMessage(await answer(request).catch((error) => failureOf(asResult(error)))),
    );
  });
}
