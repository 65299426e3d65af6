/** Past these sizes, input is refused with `LIMIT_EXCEEDED`. */
export const LIMITS = {
  /** Facts in one text. */
  facts: 250_000,
  /** Levels of nesting in a record. */
  nesting: 100,
  /** UTF-16 units in one name or value. */
  valueLength: 1_000_000,
  /** UTF-16 units in one relation. */
  relationLength: 2_000,
  /** UTF-16 units in all the names, relations and values of one text, counting each use. */
  totalLength: 100_000_000,
  /** Distinct facts that the exhaustive planner takes. */
  exhaustiveFacts: 10,
  /** UTF-16 units in an article to summarise. */
  articleLength: 1_000_000,
  /** Sentences in a summary. */
  summarySentences: 30,
} as const;
