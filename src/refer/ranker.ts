/** How a mention is worded. A `value` is a literal, which is always written in full. */
export type MentionForm = 'name' | 'short' | 'description' | 'alias' | 'pronoun' | 'value';

/** A mention's place in its clause. */
export type Role = 'subject' | 'object' | 'possessive';

/** One way to word a later mention. */
export interface Expression {
  /** As it would be written, in the right case, with any article or "'s", and not yet capitalised. */
  readonly text: string;
  readonly form: MentionForm;
}

/** A later mention to be worded. Every candidate has already passed the guard. */
export interface MentionChoice {
  /** The entity's id. */
  readonly entity: string;
  readonly role: Role;
  /** Two or more; the first is the full name. */
  readonly candidates: readonly Expression[];
  /** The form of the entity's last mention. */
  readonly previousForm: MentionForm;
  /** How many of its mentions in a row, up to now, were pronouns that opened a sentence's subject. */
  readonly pronounRun: number;
  /** Sentences since its last mention: 0 within the same sentence. */
  readonly distance: number;
  /** This is its first mention in the paragraph. */
  readonly opensParagraph: boolean;
  /** The text around the mention: up to two earlier sentences, and the rest of this one with full names. */
  context(): { readonly before: string; readonly after: string };
}

/** Chooses among the safe ways to word a later mention. */
export interface RegRanker {
  /** A score for each candidate. The highest wins, and the earliest breaks a tie. */
  score(choice: MentionChoice): readonly number[] | Promise<readonly number[]>;
}
