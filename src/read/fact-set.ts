import { PlantextError } from '../errors';
import type { EntityTerm, FactInput, Omission } from '../graph/facts';

/** The facts of one text, as a reader found them. `planText` and `generate` take it as input. */
export interface FactSet {
  readonly kind: 'plantext/facts';
  readonly facts: readonly FactInput[];
  /** The fields that were left out, and why. */
  readonly omitted: readonly Omission[];
}

/** Gives a record its name. Returning nothing leaves it as "the record". */
// biome-ignore lint/suspicious/noExplicitAny: the caller knows the record's type.
export type SubjectFunction = (record: any) => string | number | EntityTerm | null | undefined;

/** How records and RDF become facts. */
export interface RecordOptions {
  /**
   * The dotted path of the field that names a record, or a function of the record.
   * @defaultValue its name, first and last name, title, label, a key such as `product_name`, a table's first text
   * column, or its id
   */
  readonly subject?: string | SubjectFunction;
  /** Dotted paths or globs of the only fields to state. Naming a credential here states it. */
  readonly include?: readonly string[];
  /** Dotted paths or globs of fields to leave out. */
  readonly exclude?: readonly string[];
  /**
   * The languages of RDF labels and literals, best first. Where none is present, another is used.
   * @defaultValue `['en']`
   */
  readonly languages?: readonly string[];
}

export function factSet(facts: readonly FactInput[], omitted: readonly Omission[] = []): FactSet {
  return { kind: 'plantext/facts', facts, omitted };
}

/** Tells a reader's facts from its errors, and from other input. */
export function isFactSet(value: unknown): value is FactSet {
  const set = value as Partial<FactSet> | null | undefined;
  return set?.kind === 'plantext/facts' && Array.isArray(set.facts) && Array.isArray(set.omitted);
}

/** Checks an option that lists strings. A lone string is a list of one. */
export function stringsOption(name: string, value: readonly string[] | undefined): readonly string[] {
  const list: unknown = typeof value === 'string' ? [value] : (value ?? []);
  if (Array.isArray(list) && list.every((item) => typeof item === 'string')) return list;
  throw new PlantextError('INVALID_OPTION', `The option "${name}" must be an array of strings.`);
}

export function languagesOf(options: RecordOptions): readonly string[] {
  return stringsOption('languages', options.languages ?? ['en']);
}
