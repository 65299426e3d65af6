import { Worker } from 'node:worker_threads';
import { PlantextError } from '../errors';
import type { SavedWordings } from '../index';
import type { ReadResult } from '../read/options';
import { type Engine, failureOf, type Job, type Outcome } from './job';
import type { Reply, Request } from './worker';

/** A batch closes at this many facts. */
const BATCH_FACTS = 1000;
/** Each worker has one batch to work on and one waiting. */
const BATCHES_PER_WORKER = 2;

/** One worker thread, with its own generator. */
class Thread {
  readonly worker: Worker;
  private readonly waiting: { resolve(reply: unknown): void; reject(error: Error): void }[] = [];

  constructor(entry: URL, job: Job) {
    this.worker = new Worker(entry, { workerData: job });
    this.worker.on('message', (reply: Reply) => {
      const asker = this.waiting.shift();
      if ('code' in reply) asker?.reject(new PlantextError(reply.code, reply.message));
      else asker?.resolve(reply);
    });
    this.worker.on('error', (error: Error) => {
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
  }

  ask<Answer extends Reply>(request: Request): Promise<Answer> {
    this.worker.postMessage(request);
    const answer = new Promise<Answer>((resolve, reject) => this.waiting.push({ resolve, reject }));
    // Answers are awaited in order, so this one may fail long before it is looked at.
    answer.catch(() => {});
    return answer;
  }
}

/** Shares a job among worker threads, which start only as there is work for them. */
export function pooledEngine(job: Job, size: number, entry: URL): Engine {
  const threads = [new Thread(entry, job)];
  let sent = 0;
  const send = (inputs: readonly ReadResult[]) => {
    const turn = sent++ % size;
    threads[turn] ??= new Thread(entry, job);
    const batch = JSON.stringify(inputs.map((input) => (input instanceof PlantextError ? failureOf(input) : input)));
    return threads[turn].ask<Outcome[]>({ batch });
  };
  return {
    async *run(inputs) {
      const replies: Promise<Outcome[]>[] = [];
      let batch: ReadResult[] = [];
      let facts = 0;
      for await (const input of inputs) {
        batch.push(input);
        facts += input instanceof PlantextError ? 1 : input.facts.length || 1;
        if (facts < BATCH_FACTS) continue;
        replies.push(send(batch));
        [batch, facts] = [[], 0];
        if (replies.length >= size * BATCHES_PER_WORKER) yield* await replies.splice(0, 1)[0];
      }
      if (batch.length > 0) replies.push(send(batch));
      for (const reply of replies) yield* await reply;
    },
    async exportWordings() {
      const all = await Promise.all(threads.map((thread) => thread.ask<SavedWordings>('wordings')));
      const byShape = new Map(
        all.flatMap(({ shapes }) => shapes.map((entry) => [entry.shape.join('\n'), entry] as const)),
      );
      return { ...all[0], shapes: [...byShape.values()] };
    },
    async close() {
      await Promise.all(threads.map(({ worker }) => worker.terminate()));
    },
  };
}
