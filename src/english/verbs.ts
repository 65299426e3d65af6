import { ADVERBS, ARTICLES, AUXILIARIES, PREPOSITIONS, wordSet } from './function-words';
import { INTRANSITIVE_VERBS, IRREGULAR_VERBS, NOUNS_OR_VERBS, VERBS } from './verb-list';

const BASE_OF_PAST = new Map(IRREGULAR_VERBS.map(([base, past]) => [past, base]));
const BASE_OF_PARTICIPLE = new Map(IRREGULAR_VERBS.map(([base, , participle]) => [participle, base]));
const PAST_OF_BASE = new Map([
  ...IRREGULAR_VERBS.map(([base, past]) => [base, past] as const),
  ['cost', 'cost'] as const,
]);
const NOT_PAST = wordSet(
  'bed red shed sled hundred infrared sacred hatred embed moped seabed riverbed watershed flatbed testbed',
);
const PLURAL_AUXILIARY = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
  ['does', 'do'],
]);
const PAST_AUXILIARY = new Map([
  ['is', 'was'],
  ['are', 'were'],
  ['has', 'had'],
  ['does', 'did'],
  ['can', 'could'],
]);

function isRegularPast(word: string): boolean {
  return (
    /^[a-z-]{2,}ed$/.test(word) &&
    !NOT_PAST.has(word) &&
    (!word.endsWith('eed') || /(?:agr|guarant|refer|fr)eed$/.test(word))
  );
}

export function isPast(word: string): boolean {
  return BASE_OF_PAST.has(word) || isRegularPast(word);
}

export function isParticiple(word: string): boolean {
  return BASE_OF_PARTICIPLE.has(word) || isRegularPast(word) || word === 'set' || word === 'broadcast';
}

export function isListedVerb(base: string): boolean {
  return VERBS.has(base) || NOUNS_OR_VERBS.has(base) || INTRANSITIVE_VERBS.has(base);
}

/** The base form of an inflected verb; a best guess when it is not listed. */
export function baseForm(word: string): string {
  const irregular = BASE_OF_PAST.get(word) ?? BASE_OF_PARTICIPLE.get(word);
  if (irregular) return irregular;
  if (/.[^aeiou]ie[sd]$/.test(word)) return `${word.slice(0, -3)}y`;
  if (word.endsWith('ses') && isListedVerb(word.slice(0, -2))) return word.slice(0, -2);
  if (word.endsWith('s')) return word.replace(/(?<=ss|sh|ch|x|o)es$|(?<!s)s$/, '');
  const root = word.replace(/(?<=..)(?:ed|ing)$/, '');
  return [`${root}e`, root, root.slice(0, -1)].find((base) => root !== word && isListedVerb(base)) ?? root;
}

/** A key that all inflections of a noun or verb share. */
export function stem(word: string): string {
  const lower = word.toLowerCase();
  // "Founded" is not a form of "find".
  if (lower === 'founded' || lower === 'founds') return 'found';
  return baseForm(lower)
    .replace(/(?<=..)e$/, '')
    .replace(/(.)\1$/, '$1');
}

/** The index of a verb phrase's first word that is not an adverb. */
export function verbIndex(words: readonly unknown[], from = 0): number {
  let index = from;
  while (typeof words[index + 1] === 'string' && isAdverb(words[index] as string)) index++;
  return index;
}

export function isAdverb(word: string): boolean {
  return ADVERBS.has(word) || (/^[a-z]{3,}ly$/.test(word) && !isListedVerb(word));
}

/** Whether the words can follow a subject as its main verb. */
export function isFiniteVerb(words: readonly string[]): boolean {
  const verb = words[verbIndex(words)];
  if (verb === undefined || ARTICLES.has(verb) || PREPOSITIONS.has(verb)) return false;
  return (
    AUXILIARIES.has(verb) ||
    isPast(verb) ||
    /^[a-z-]+[^s']s$/.test(verb) ||
    VERBS.has(verb) ||
    /^(?:cost|cast|set|cut|put|read|spread|broadcast)$/.test(verb)
  );
}

/** Whether a word ending in "s" is a verb. With `certain`, so is one that could be a plural. */
export function isPresentVerb(verb: string, certain: boolean): boolean {
  if (!verb.endsWith('s') || baseForm(verb) === verb) return false;
  const base = baseForm(verb);
  return VERBS.has(base) || /(?:[iy]ze|ify)$/.test(base) || (certain && isListedVerb(base));
}

/** "Manage" for a singular subject: "manages". */
export function presentForm(base: string): string {
  return `${base.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?:s|sh|ch|x|o)$/, '$&e')}s`;
}

/** "Manages" for a plural subject: "manage". */
export function pluralVerb(verb: string): string {
  return PLURAL_AUXILIARY.get(verb) ?? (verb.endsWith('s') ? baseForm(verb) : verb);
}

/** "Manage" or "are" for a singular subject. Any other word stays. */
export function singularVerb(verb: string): string {
  const auxiliary = [...PLURAL_AUXILIARY].find(([, plural]) => plural === verb)?.[0];
  return auxiliary ?? (VERBS.has(verb) && !isPast(verb) ? presentForm(verb) : verb);
}

/** A finite verb phrase in the past tense. */
export function inPastTense(words: readonly string[]): string[] {
  const at = verbIndex(words);
  const verb = words[at];
  if (verb === 'has' && isRegularPast(words[at + 1] ?? '')) return words.toSpliced(at, 1);
  if (!PAST_AUXILIARY.has(verb) && (AUXILIARIES.has(verb) || isPast(verb))) return [...words];
  const base = baseForm(verb);
  const regular = base.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i');
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$|(?:ref|pref|transf)er$|(?:mit|trol|cur)$/.test(base);
  const past = PAST_AUXILIARY.get(verb) ?? PAST_OF_BASE.get(base) ?? `${regular}${doubles ? base.at(-1) : ''}ed`;
  return words.with(at, past);
}
