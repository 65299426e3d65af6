import { memoize } from '../memoize';
import { type Key, keyOf, nounOf } from './keys';

/** schema.org's classes that only hold a value. */
const WRAPPERS = new Set(['property value', 'quantitative value', 'monetary amount']);
/** schema.org's longer names for what keys call by one word. */
const SHORT_NAMES = new Map([
  ['postal address', ['address']],
  ['geo coordinates', ['geo', 'coordinate']],
  ['image object', ['image']],
  ['video object', ['video']],
  ['nutrition information', ['nutrition']],
]);

const classWords = memoize((type) => keyOf(type.split(/[/#:]/).at(-1) ?? '').words.join(' '));

/**
 * Whether a class, by name or IRI, adds nothing to the key that holds its instance: `Offer` under `offers`, `Rating`
 * under `reviewRating`. `SavingsAccount` under `account` does add something.
 */
export function isRedundantType(type: string, holder: Key): boolean {
  const words = classWords(type);
  if (WRAPPERS.has(words)) return true;
  const noun = nounOf(holder);
  return (
    noun !== undefined && [words, ...(SHORT_NAMES.get(words) ?? [])].some((name) => ` ${noun}`.endsWith(` ${name}`))
  );
}
