import type { Tasks } from './worker';

const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });

export type Answer<Task extends keyof Tasks> = { result: Awaited<ReturnType<Tasks[Task]>> } | { error: string };

/** Makes a function that runs a task on the current input. Calls during a run are merged into one more run. */
export function refresher<Task extends keyof Tasks>(
  task: Task,
  input: () => Parameters<Tasks[Task]>[0],
  show: (answer: Answer<Task>) => void,
): () => void {
  let state: 'idle' | 'running' | 'stale' = 'idle';
  return function refresh() {
    if (state !== 'idle') {
      state = 'stale';
      return;
    }
    state = 'running';
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      const isStale = state === 'stale';
      state = 'idle';
      if (isStale) refresh();
      else show(data);
    };
    worker.postMessage({ task, input: input() }, [port2]);
  };
}
