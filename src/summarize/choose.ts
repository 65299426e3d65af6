/** A word or a pair of words, and the chance that a person's summary would have it. */
export interface Unit {
  readonly key: string;
  readonly chance: number;
  /** What is left of that chance each time that it has been said. */
  readonly decay: number;
}

/** A sentence in one wording. */
export interface Choice {
  /** A summary has each sentence at most once, in this order. */
  readonly sentence: number;
  readonly length: number;
  readonly units: readonly Unit[];
}

/** What recall is measured against, in words: in all, and for each sentence that is asked for. More gives longer summaries. */
const [WANTED, WANTED_EACH] = [28, 10];
/** The width of the search, and how many sentences a summary has unasked. */
const [BEAM, FEWEST_SENTENCES, MOST_SENTENCES] = [5, 2, 4];

/** In proportion to the F1 that a summary can expect against a person's. */
function expectedScore(choices: readonly Choice[], wanted: number): number {
  const left = new Map<string, number>();
  let [matches, length] = [0, 0];
  for (const choice of choices) {
    length += choice.length;
    for (const { key, chance, decay } of choice.units) {
      const share = left.get(key) ?? 1;
      matches += share * chance;
      left.set(key, share * decay);
    }
  }
  return matches / (length + wanted);
}

/** A beam search for the best acceptable summary: of `count` sentences if so many can be had, or else of the best length. */
export function choose<C extends Choice>(
  choices: readonly C[],
  count: number | undefined,
  accepts: (summary: readonly C[]) => boolean,
): readonly C[] {
  const wanted = count === undefined ? WANTED : count * WANTED_EACH;
  const width = (count ?? 0) > MOST_SENTENCES ? 1 : BEAM;
  let best = { summary: [] as readonly C[], score: -1 };
  let beam = [best];
  for (let size = 1; size <= (count ?? MOST_SENTENCES); size++) {
    const longer = beam
      .flatMap(({ summary }) =>
        choices
          .filter((choice) => summary.every(({ sentence }) => sentence !== choice.sentence))
          .map((choice) => [...summary, choice].sort((a, b) => a.sentence - b.sentence)),
      )
      .map((summary) => ({ summary, score: expectedScore(summary, wanted) }))
      .sort((a, b) => b.score - a.score);
    beam = [];
    for (const entry of longer) {
      const isKnown = beam.some(({ summary }) => summary.every((choice, at) => choice === entry.summary[at]));
      if (!isKnown && accepts(entry.summary) && beam.push(entry) === width) break;
    }
    if (beam.length > 0 && (count !== undefined || size <= FEWEST_SENTENCES || beam[0].score > best.score))
      [best] = beam;
  }
  return best.summary;
}
