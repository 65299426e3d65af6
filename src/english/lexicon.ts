/** What a relation's subject can be. */
export type SubjectType = 'person' | 'thing' | 'any';

/** What a relation's object is. An `agent` is a person or an organisation; a `term` is a common noun or adjective. */
export type ObjectType = SubjectType | 'place' | 'agent' | 'term' | 'code' | 'text' | 'date' | 'number' | 'flag';

/** How to word a relation when its value is of one sort. */
export interface Sense {
  readonly subject: SubjectType;
  readonly object: ObjectType;
  /** Clauses such as `{s} was born in {o}`, best first. For a flag, the verb phrases for true and for false. */
  readonly wordings: readonly string[];
}

/** The wordings that a model knows, by the key of each relation's label. */
export type Lexicon = Readonly<Record<string, readonly Sense[]>>;

/** The sorts of value that have a sense each. */
export type Sort = 'date' | 'number' | 'flag' | 'other';

export function sortOf(type: ObjectType): Sort {
  return type === 'date' || type === 'number' || type === 'flag' ? type : 'other';
}

export function sensesOf(lexicon: Lexicon, key: string): Partial<Record<Sort, Sense>> {
  const senses = Object.hasOwn(lexicon, key) ? lexicon[key] : [];
  return Object.fromEntries(senses.map((sense) => [sortOf(sense.object), sense]));
}
