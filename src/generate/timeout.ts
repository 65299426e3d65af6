import type { Realizer } from '../realize/realizer';

/**
 * A caller's realizer that cannot hang the call: it fails after `timeout` milliseconds, or when the signal is aborted.
 * Either way the signal that the realizer was given is aborted, so that it can stop its work.
 */
export function withTimeout(realizer: Realizer, timeout: number): Realizer {
  const timer = new AbortController();
  const { name, batchSize = 0 } = realizer;
  return {
    name: typeof name === 'string' ? name : 'custom',
    batchSize: Number.isInteger(batchSize) && batchSize > 0 ? batchSize : undefined,
    async realize(frames, context) {
      const signal = context?.signal ? AbortSignal.any([timer.signal, context.signal]) : timer.signal;
      // One that has hung is not waited for again on each retry.
      signal.throwIfAborted();
      let giveUp = (): void => {};
      const aborted = new Promise<never>((_, reject) => {
        giveUp = () => reject(signal.reason);
      });
      signal.addEventListener('abort', giveUp);
      const clock = setTimeout(() => timer.abort(new Error(`It gave no answer in ${timeout} ms.`)), timeout);
      try {
        return await Promise.race([aborted, (async () => realizer.realize(frames, { ...context, signal }))()]);
      } finally {
        clearTimeout(clock);
        signal.removeEventListener('abort', giveUp);
      }
    },
  };
}
