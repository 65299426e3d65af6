/** What a relation's subject can be. A `place` may be a building, and a `work` is a book, film, song or the like. */
export type SubjectType = 'person' | 'place' | 'work' | 'thing' | 'any';

/** What a relation's object is. An `agent` is a person or an organisation; a `term` is a common noun or adjective. */
export type ObjectType = Exclude<SubjectType, 'work'> | 'agent' | 'term' | 'code' | 'text' | 'date' | 'number' | 'flag';

/** How to word a relation when its value is of one sort. */
export interface Sense {
  readonly subject: SubjectType;
  /** It applies only to a subject that is otherwise known to be of that type, and then comes before the general sense. */
  readonly conditional?: boolean;
  readonly object: ObjectType;
  /** Clauses such as `{s} was born in {o}`, best first. For a flag, the verb phrases for true and for false. */
  readonly wordings: readonly string[];
  /** More clauses that the verifier accepts, and that the bundled realizers never write. */
  readonly paraphrases?: readonly string[];
}

/** The wordings that a model knows, by the key of each relation's label. */
export type Lexicon = Readonly<Record<string, readonly Sense[]>>;

/** The sorts of value that have a sense each. */
export type Sort = 'date' | 'number' | 'flag' | 'other';

export function sortOf(type: ObjectType): Sort {
  return type === 'date' || type === 'number' || type === 'flag' ? type : 'other';
}

/** The general ones of a label's senses or, given a subject's type, those that depend on it. */
export function sensesOf(senses: readonly Sense[], subject?: SubjectType): Partial<Record<Sort, Sense>> {
  return Object.fromEntries(
    senses
      .filter((sense) => (sense.conditional ? sense.subject : undefined) === subject)
      .map((sense) => [sortOf(sense.object), sense]),
  );
}
