import { beamSearch } from '../nn/beam-search';
import type { PointerGenerator } from '../nn/pointer-generator';
import type { Frame } from '../plan/frame';
import { type Constraints, FrameEncoder, type RealizerVocabularies } from './encoding';
import type { Candidate, RealizeContext, Realizer } from './realizer';
import { withSharedVerb } from './share-verb';
import { inputSymbols } from './symbols';

/** How the neural realizer searches. */
export interface DecodingOptions {
  /** How many candidates to keep. @defaultValue 5 */
  readonly beam?: number;
  /** Search greedily, and use the beam only when that sentence could be bettered. @defaultValue true */
  readonly greedyFirst?: boolean;
  /** @defaultValue both on */
  readonly constraints?: Constraints;
}

/** Words sentences with a pointer-generator that writes slots and never names. Get one from a model's `realizer()`. */
export class NeuralRealizer implements Realizer {
  readonly name = 'neural';
  readonly cacheable = true;
  private readonly encoder: FrameEncoder;

  /** @internal */
  constructor(
    private readonly network: PointerGenerator,
    vocabularies: RealizerVocabularies,
    private readonly options: DecodingOptions = {},
  ) {
    this.encoder = new FrameEncoder(vocabularies, options.constraints);
  }

  async realize(frames: readonly Frame[], { isIdeal }: RealizeContext = {}): Promise<Candidate[][]> {
    const { beam = 5, greedyFirst = true } = this.options;
    const candidates: Candidate[][] = frames.map(() => []);
    let open = frames.flatMap((frame, index) => {
      const symbols = inputSymbols(frame);
      return symbols ? { index, ...this.encoder.encode(frame, symbols) } : [];
    });
    const search = (width: number): void => {
      for (const [row, hypotheses] of beamSearch(this.network, open, width).entries()) {
        const { index, tokensOf } = open[row];
        candidates[index].push(...hypotheses.map(({ ids, score }) => ({ tokens: tokensOf(ids), score })));
      }
    };
    if (isIdeal && greedyFirst && beam > 1) {
      search(1);
      const settled = await Promise.all(
        open.map(({ index }) => candidates[index].length > 0 && isIdeal(index, candidates[index][0])),
      );
      open = open.filter((_, row) => !settled[row]);
    }
    search(beam);
    // The beam can miss the shorter form. It is verified like any other candidate.
    for (const { index } of isIdeal ? open : []) {
      for (const { tokens, score } of [...candidates[index]]) {
        const shorter = withSharedVerb(tokens);
        if (shorter) candidates[index].push({ tokens: shorter, score });
      }
    }
    return candidates;
  }
}
