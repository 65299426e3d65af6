/** In long work: lets the event loop run, so that a signal can be aborted, and throws if it has been. */
export async function pace(signal: AbortSignal | undefined): Promise<void> {
  if (!signal) return;
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}
