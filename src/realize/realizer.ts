import type { Token } from '../english/tokens';
import type { Frame } from '../plan/frame';

/** One way to word a sentence. */
export interface Candidate {
  /** Words and slot numbers. A slot followed by `'s` is possessive. The final full stop may be left out. */
  readonly tokens: readonly Token[];
  /** Higher is better. It breaks ties between verified candidates. @defaultValue 0 */
  readonly score?: number;
}

/** What a realizer is told beside the sentences. */
export interface RealizeContext {
  /** Whether a candidate for sentence `index` could not be bettered, so that a search can stop early. */
  readonly isIdeal?: (index: number, candidate: Candidate) => Promise<boolean>;
  /** Aborted when the caller gives up, or when the realizer's time runs out. */
  readonly signal?: AbortSignal;
}

/** Words sentence plans. Whatever it returns is verified before it is used. */
export interface Realizer {
  /** Shown in each sentence of a description. */
  readonly name: string;
  /** Candidates for each frame, best first. A frame that it cannot word gets none. */
  realize(
    frames: readonly Frame[],
    context?: RealizeContext,
  ): readonly (readonly Candidate[])[] | Promise<readonly (readonly Candidate[])[]>;
  /** The most frames to give it at once. Each batch has its own timeout, and fails by itself. @defaultValue 256 */
  readonly batchSize?: number;
  /** It does not look at names or values, so its sentences can be cached. @defaultValue false */
  readonly cacheable?: boolean;
}
