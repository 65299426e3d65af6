import type { Animacy } from './nouns';

/** How a model's training texts treat a name. It never includes a gender. */
export interface KnownName {
  readonly animacy?: Animacy;
  /** Whether writers put "the" before it. */
  readonly definite?: boolean;
  /** Whether writers give it a plural verb. */
  readonly plural?: boolean;
}

/** The names that a model knows, as the data spells them. Its networks may word each in its own way. */
export type KnownNames = Readonly<Record<string, KnownName>>;
