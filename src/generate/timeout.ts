import type { Realizer } from '../realize/realizer';

/** A caller's realizer that cannot hang the call: it fails after `timeout` milliseconds, or when the signal is aborted. */
export function withTimeout(realizer: Realizer, timeout: number): Realizer {
  let timedOut: Error | undefined;
  return {
    name: typeof realizer.name === 'string' ? realizer.name : 'custom',
    realize: (frames, context) =>
      new Promise((resolve, reject) => {
        // One that has hung is not waited for again on each retry.
        if (timedOut) return reject(timedOut);
        const abort = (): void => reject(context?.signal?.reason);
        const timer = setTimeout(() => {
          timedOut = new Error(`It gave no answer in ${timeout} ms.`);
          reject(timedOut);
        }, timeout);
        context?.signal?.addEventListener('abort', abort);
        new Promise<Awaited<ReturnType<Realizer['realize']>>>((answer) => answer(realizer.realize(frames, context)))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            context?.signal?.removeEventListener('abort', abort);
          });
      }),
  };
}
