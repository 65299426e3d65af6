import indefinite from 'indefinite';
import pluralize from 'pluralize-esm';
import { memoize } from '../memoize';
import { ORDINALS, PREPOSITIONS, wordSet } from './function-words';
import { ADJECTIVES, PERSON_NOUNS, PLACE_NOUNS, SITE_NOUNS, THING_NOUNS } from './noun-list';

/** What an entity is, as far as "who", "which", "where" and pronouns care. A place is never a person. */
export type Animacy = 'person' | 'place' | 'thing' | 'unknown';

const NOUNS_LIKE_ADJECTIVES =
  wordSet(`alternative archive cable deliverable derivative detective directive drive executive
  incentive initiative locomotive motive objective perspective relative representative table timetable variable vegetable`);

export function isAdjective(word: string): boolean {
  return (
    ADJECTIVES.has(word) || (/..(?:able|ible|ive|ous|less|ful|proof)$/.test(word) && !NOUNS_LIKE_ADJECTIVES.has(word))
  );
}

/** "Best", "tallest" and "biggest", but not "harvest". */
function isSuperlative(word: string): boolean {
  if (!word.endsWith('est')) return word === 'most' || word === 'worst';
  const root = word.slice(0, -3);
  return (
    /^(?:b|long|near|short)est$/.test(word) ||
    [root, `${root}e`, root.replace(/(.)\1$/, '$1'), root.replace(/i$/, 'y')].some((base) => ADJECTIVES.has(base))
  );
}

/** Whether a word before a noun makes it the only one: "first", "largest". */
export function singlesOut(word: string): boolean {
  return ORDINALS.includes(word) || isSuperlative(word) || word === 'last' || word === 'only';
}

/** The index of a noun phrase's head: its last word before any preposition, or the plural in "areas affected". */
export function headIndex(words: readonly string[]): number {
  const preposition = words.findIndex((word, index) => index > 0 && PREPOSITIONS.has(word));
  const last = (preposition < 0 ? words.length : preposition) - 1;
  const noun = last - (last > 1 && words[last - 1].endsWith('ly') ? 2 : 1);
  return last > 0 && /[^e]ed$/.test(words[last]) && isPluralNoun(words[noun]) ? noun : last;
}

/** The word that ends at `end`. It is asked of every name, and this loop is several times as fast as `lastIndexOf`. */
export function wordBefore(text: string, end = text.length): string {
  let start = end;
  while (start > 0 && text[start - 1] !== ' ') start--;
  return text.slice(start, end);
}

/** The head of a noun phrase, in lower case. */
export function headOf(phrase: string): string {
  const words = phrase.toLowerCase().split(' ');
  return words[headIndex(words)];
}

export function animacyOfNoun(noun: string): Animacy {
  if (PERSON_NOUNS.has(noun)) return 'person';
  if (PLACE_NOUNS.has(noun) || SITE_NOUNS.has(noun)) return 'place';
  return THING_NOUNS.has(noun) ? 'thing' : 'unknown';
}

const isCommonWord = (word: string): boolean => /(?:^|[ -])[a-z]{2,30}$/.test(word);

const PLURALS_LIKE_SINGULARS =
  wordSet(`antibiotics bureaus characteristics clinics comics critics emus epidemics fabrics gurus
  lyrics menus metrics mosaics pandemics plastics plateaus relics republics skis taxis topics tsunamis`);

/** "Specimen" and "lumen" are no plurals, as "chairmen" is. */
const isFalseMen = (noun: string): boolean =>
  noun.endsWith('men') && !/(?:^|wo|s)men$/.test(noun) && !PERSON_NOUNS.has(`${noun.slice(0, -2)}an`);

export const singularNoun = memoize((noun: string): string =>
  PLURALS_LIKE_SINGULARS.has(noun)
    ? noun.slice(0, -1)
    : noun.length > 2 &&
        !isFalseMen(noun) &&
        isCommonWord(noun) &&
        !/(?:ss|us|is|ics|data|media|gas|alias|species|series|canvas|\bos|ios|\bsys|\baws)$/.test(noun)
      ? pluralize.singular(noun)
      : noun,
);

export const pluralNoun = memoize((noun: string): string => {
  if (/^[A-Z]{2,}$/.test(noun)) return `${noun}s`;
  if (/(?:[aeo]narch|iarch|garch|stomach|epoch|tech)$/.test(noun)) return `${noun}s`;
  return isCommonWord(noun) ? pluralize.plural(noun) : noun;
});

export function isPluralNoun(noun: string): boolean {
  return singularNoun(noun) !== noun;
}

const ACRONYM_SAID_AS_WORD =
  /^(?:NASA|NATO|FIFA|LASER|RADAR|LIDAR|SCUBA|RAID|RAM|ROM|SIM|LAN|MIDI|REST|SOAP|FIAT|LEGO|MIN|MAX|NET|NUM|SUM)\b/;

const articleOfWord = memoize((word: string): 'a' | 'an' => {
  if (/^\d/.test(word)) return /^(?:8|1[18](?:\d\d)?(?:,\d{3})*(?!\d))/.test(word) ? 'an' : 'a';
  if (
    ACRONYM_SAID_AS_WORD.test(word) ||
    /^U[A-Z]{3}/.test(word) ||
    /^(?:eu|ewe|once\b|one\b|uk[ru]|uga|u[bfrst][aeiou]|uni[^dmn])/i.test(word)
  )
    return 'a';
  // Short runs of capitals, and a letter before a digit or hyphen, are spelt out.
  if (/^(?:[A-Z]{1,4}(?![A-Za-z])|[a-z]{1,2}\d|[a-z]-|[^aeiouyAEIOUY\W]{2,}\b)/.test(word)) {
    return /^[aefhilmnorsx]/i.test(word) ? 'an' : 'a';
  }
  const plain = word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return /^[a-z]/.test(plain) && indefinite(plain, { articleOnly: true }) === 'an' ? 'an' : 'a';
});

/** "A" or "an", by the sound that follows. */
export function indefiniteArticle(phrase: string): 'a' | 'an' {
  return articleOfWord(/[\p{L}\p{N}]\S{0,20}/u.exec(phrase)?.[0] ?? '');
}
