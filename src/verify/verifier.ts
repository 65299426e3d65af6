import type { Token } from '../english/tokens';
import type { Frame } from '../plan/frame';

/** A verifier's answer. */
export interface Verdict {
  readonly ok: boolean;
  /** How far the sentence is from ideal; 0 is best. Among sentences that pass, the nearest wins. @defaultValue 0 */
  readonly distance?: number;
  /** Why it failed. */
  readonly reason?: string;
}

/** Decides whether a sentence says what its plan says. */
export interface Verifier {
  /** Judges a candidate's words and slots against the frame of its plan. */
  verify(tokens: readonly Token[], frame: Frame): Verdict | Promise<Verdict>;
  /** It does not look at names or values, so its verdicts can be cached. @defaultValue false */
  readonly cacheable?: boolean;
}

export const PASSED: Verdict = Object.freeze({ ok: true, distance: 0 });
