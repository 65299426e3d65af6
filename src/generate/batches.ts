/** How long a batch waits for a slow source before it goes ahead with what it has. */
const PATIENCE_MS = 5;

/** Passes a source's items through `read` and groups them, going at most `size` ahead. If the source fails, the items before the failure come first. */
export async function* batches<T, R>(
  source: Iterable<T> | AsyncIterable<T>,
  size: number,
  read: (item: T) => R,
): AsyncGenerator<R[]> {
  const isAsync = Symbol.asyncIterator in source;
  const iterator = isAsync ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  let pending: Promise<IteratorResult<T>> | undefined;
  let finished = false;
  try {
    while (!finished) {
      const batch: R[] = [];
      let timer: ReturnType<typeof setTimeout> | undefined;
      let deadline: Promise<undefined> | undefined;
      try {
        while (batch.length < size && !finished) {
          let next: IteratorResult<T> | undefined;
          if (isAsync) {
            pending ??= iterator.next() as Promise<IteratorResult<T>>;
            if (batch.length > 0)
              deadline ??= new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS, undefined)));
            next = await (deadline ? Promise.race([pending, deadline]) : pending);
            if (!next) break;
            pending = undefined;
          } else next = iterator.next() as IteratorResult<T>;
          if (next.done) finished = true;
          else batch.push(read(next.value));
        }
      } catch (error) {
        finished = true;
        if (batch.length > 0) yield batch;
        throw error;
      } finally {
        clearTimeout(timer);
      }
      if (batch.length > 0) yield batch;
    }
  } finally {
    // A source that is still waiting for its next item would make `return` wait too.
    const closing = finished ? undefined : Promise.resolve(iterator.return?.());
    if (pending) closing?.catch(() => {});
    else await closing;
  }
}
