import { ORDINALS } from '../english/function-words';
import type { EntityTerm, TypedValue } from '../graph/facts';
import { RECORD_ID } from '../graph/facts';

/** An entity whose label is settled once the whole input is known. */
export type DraftEntity = { -readonly [Part in keyof EntityTerm]: EntityTerm[Part] } & { label: string };

export const UNNAMED_RECORD: EntityTerm = { id: RECORD_ID, label: 'record', unnamed: true };

/** A string as a value, which cannot be mistaken for one of the ids that readers make up. */
export function literal(text: string): string | TypedValue {
  return text.startsWith(RECORD_ID) ? { value: text, datatype: 'string' } : text;
}

/** "1st", "12th", "23rd". */
export function numberedOrdinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}

/** Tells apart unnamed entities that share a noun: "first item", "second item". */
export function numberUnnamed(entities: readonly DraftEntity[]): void {
  for (const [noun, group] of Map.groupBy(entities, ({ label }) => label)) {
    if (group.length === 1) continue;
    for (const [index, entity] of group.entries())
      entity.label = `${ORDINALS[index] ?? numberedOrdinal(index + 1)} ${noun}`;
  }
}

/**
 * Labels for resource names such as `Carrie_Lam_(politician)`. The bracket that tells a page from its namesakes is
 * dropped, unless a namesake is here too.
 */
export function resourceLabels(names: Iterable<string>): Map<string, string> {
  const spaced = (name: string) => name.replaceAll('_', ' ').trim() || name;
  const labels = new Map<string, string>();
  const shorten = (name: string) => spaced(name.replace(/(?<=[^_])_\([^()]*\)(?=$|,)/, ''));
  for (const [short, group] of Map.groupBy(new Set(names), shorten)) {
    for (const name of group) labels.set(name, group.length === 1 ? short : spaced(name));
  }
  return labels;
}
