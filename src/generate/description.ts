import type { Fact, Omission } from '../graph/facts';
import type { TextPlan } from '../plan/plan';
import type { MentionForm } from '../refer/ranker';

/** A text, with where each fact and entity is in it. It is all JSON, and offsets count UTF-16 units. */
export interface Description {
  /** Paragraphs are separated by a blank line. */
  readonly text: string;
  /** The facts as read, in input order. */
  readonly facts: readonly Fact[];
  readonly plan: TextPlan;
  readonly sentences: readonly Sentence[];
  readonly mentions: readonly Mention[];
  /** Fields that were left out, and why. */
  readonly omitted: readonly Omission[];
  readonly diagnostics: readonly Diagnostic[];
}

/** One sentence of a text. */
export interface Sentence {
  readonly start: number;
  readonly end: number;
  /** Indexes into the description's `facts`. */
  readonly facts: readonly number[];
  /** What wrote it: `neural`, `grammar`, `saved`, or the name of the caller's realizer. */
  readonly realizer: string;
}

/** Where an entity or a value stands. A name's span leaves out its article and any "'s". */
export interface Mention {
  /** The entity's id, or the value as the data has it. */
  readonly entity: string;
  readonly start: number;
  readonly end: number;
  readonly form: MentionForm;
}

/** Something that went wrong on the way to a text that is nonetheless verified. */
export interface Diagnostic {
  readonly type: 'realizer-failed' | 'rejected' | 'saved-wording-rejected';
  /** Indexes into the description's `facts`. */
  readonly facts: readonly number[];
  readonly reason: string;
  /** The rejected sentence, with numbered slots. */
  readonly candidate?: string;
}
