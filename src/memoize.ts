const LONGEST_KEY = 400;

/** Remembers up to `max` results of a pure function, then starts afresh. Long arguments are not kept. */
export function memoize<T extends {}>(compute: (key: string) => T, max = 4096): (key: string) => T {
  const results = new Map<string, T>();
  return (key: string): T => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      if (results.size >= max) results.clear();
      if (key.length <= LONGEST_KEY) results.set(key, result);
    }
    return result;
  };
}

/** Remembers a pure function's result for as long as its argument lives. */
export function memoizeByIdentity<K extends object, T extends {}>(compute: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key: K): T => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}
