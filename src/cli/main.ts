#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';

// `--jobs` runs this same file in worker threads.
if (isMainThread) {
  const { run } = await import('./program');
  process.exitCode = await run(process.argv.slice(2), process, new URL(import.meta.url));
} else {
  const { serveBatches } = await import('./worker');
  serveBatches();
}
