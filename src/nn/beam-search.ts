import { restore, type SavedTensor, save } from './layers';
import {
  type DecoderState,
  decode,
  END,
  encode,
  type PointerGenerator,
  type Prediction,
  type Source,
  START,
} from './pointer-generator';

/** A task's rules for one output sequence. They see only what has been written so far. */
export interface Guide {
  /** The source position that the decoder reads with its next step. */
  focus(written: readonly number[]): number;
  /** The ids that may come next. */
  allowed(written: readonly number[]): readonly number[];
  readonly maxLength: number;
}

export interface Search {
  readonly source: Source;
  readonly guide: Guide;
}

/** A finished sequence, without its end mark. */
export interface Hypothesis {
  readonly ids: readonly number[];
  /** The mean log probability of its ids. */
  readonly score: number;
}

interface Beam {
  readonly search: number;
  /** Its row in the last step's batch. */
  readonly row: number;
  readonly ids: readonly number[];
  readonly logProbability: number;
}

/** Source positions in one batch, which bounds its memory. */
const BATCH_TOKENS = 384;

/** The best sequences for each search, best first; a width of 1 is greedy. No result depends on the other searches. */
export function beamSearch(network: PointerGenerator, searches: readonly Search[], width: number): Hypothesis[][] {
  const lengthOf = (index: number): number => searches[index].source.copies.length;
  const longestFirst = searches.map((_, index) => index).sort((a, b) => lengthOf(b) - lengthOf(a));
  const results: Hypothesis[][] = [];
  for (let from = 0; from < longestFirst.length;) {
    const batch = longestFirst.slice(from, from + Math.ceil(BATCH_TOKENS / width / lengthOf(longestFirst[from])));
    const found = network.ops.scope(() =>
      searchBatch(
        network,
        batch.map((index) => searches[index]),
        width,
      ),
    );
    for (const [row, index] of batch.entries()) results[index] = found[row];
    from += batch.length;
  }
  return results;
}

function searchBatch(network: PointerGenerator, searches: readonly Search[], width: number): Hypothesis[][] {
  const { ops } = network;
  const { outputs } = network.config;
  const [memory, start] = encode(
    network,
    searches.map((search) => search.source),
  );
  const tokens = memory.states.shape[1];
  const finished: Hypothesis[][] = searches.map(() => []);
  const copied = new Float64Array(network.config.features[0][0] + tokens);
  const saveState = ({ hidden, cell, coverage }: DecoderState): SavedTensor[] =>
    [hidden, cell, coverage].map((x) => save(ops, x));
  let state = saveState(start);

  const predict = (beams: readonly Beam[]): Prediction => {
    const [sources, rows] = [beams.map((beam) => beam.search), beams.map((beam) => beam.row)];
    const [hidden, cell, coverage] = state.map((saved) => ops.gather(restore(ops, saved), rows));
    return decode(
      network,
      { states: ops.gather(memory.states, sources), mask: ops.gather(memory.mask, sources) },
      { hidden, cell, coverage },
      beams.map((beam) => beam.ids.at(-1) ?? START),
      beams.map((beam) => searches[beam.search].guide.focus(beam.ids)),
    );
  };

  const advance = (beams: readonly Beam[]): Beam[] => {
    const prediction = predict(beams);
    state = saveState(prediction.state);
    const [vocabulary, attention, gates] = [prediction.vocabulary, prediction.attention, prediction.gate].map((x) =>
      ops.read(x),
    );
    const next: Beam[] = [];
    for (let row = 0; row < beams.length;) {
      const { search } = beams[row];
      const { source, guide } = searches[search];
      const best: Extension[] = [];
      for (; beams[row]?.search === search; row++) {
        const { ids, logProbability } = beams[row];
        const gate = gates[row];
        for (const [at, id] of source.copies.entries()) if (id >= 0) copied[id] += attention[row * tokens + at];
        const room = width - finished[search].length;
        let least = best.length < room ? 0 : Math.exp(best[room - 1].logProbability - logProbability);
        for (const id of guide.allowed(ids)) {
          const probability = (id < outputs ? gate * vocabulary[row * outputs + id] : 0) + (1 - gate) * copied[id];
          if (probability <= least) continue;
          insert(best, { row, id, logProbability: logProbability + Math.log(probability) }, room);
          if (best.length === room) least = Math.exp(best[room - 1].logProbability - logProbability);
        }
        for (const id of source.copies) if (id >= 0) copied[id] = 0;
      }
      for (const { row: parent, id, logProbability } of best) {
        const { ids } = beams[parent];
        if (id === END) finished[search].push({ ids, score: logProbability / (ids.length + 1) });
        else if (ids.length < guide.maxLength) next.push({ search, row: parent, ids: [...ids, id], logProbability });
      }
    }
    return next;
  };

  let open: Beam[] = searches.map((_, search) => ({ search, row: search, ids: [], logProbability: 0 }));
  // Each step frees its tensors, so that the next reuses memory that is still in the processor's cache.
  while (open.length > 0) open = ops.scope(() => advance(open));
  return finished.map((hypotheses) => hypotheses.sort((a, b) => b.score - a.score));
}

interface Extension {
  readonly row: number;
  readonly id: number;
  readonly logProbability: number;
}

/** Keeps the `room` best, in order. */
function insert(best: Extension[], extension: Extension, room: number): void {
  const at = best.findIndex((other) => other.logProbability < extension.logProbability);
  best.splice(at < 0 ? best.length : at, 0, extension);
  if (best.length > room) best.pop();
}
