import { memoize } from '../memoize';
import { BARE_NOUNS, COUNT_NOUNS, COUNT_OR_MASS_NOUNS } from './count-list';
import { ADVERBS, ARTICLES, AUXILIARIES, COORDINATORS, DETERMINERS, PREPOSITIONS, RELATIVES } from './function-words';
import { MASS_NOUNS } from './noun-list';
import { animacyOfNoun, headIndex, isAdjective, isPluralNoun, singularNoun } from './nouns';
import { isParticiple, isPresentVerb } from './verbs';

const LONGEST = 100;

/** Whether a label's words can follow "the". */
export function isNounPhrase(words: readonly string[]): boolean {
  const last = words[words.length - 1];
  if (last === undefined || PREPOSITIONS.has(last) || PREPOSITIONS.has(words[0]) || ARTICLES.has(last)) return false;
  if (words.some((word) => AUXILIARIES.has(word) || RELATIVES.has(word) || /^(?:how|what|when|why|'s|\.)$/.test(word)))
    return false;
  if (/^(?:all|any|other|first|last|next|new|more)$/.test(last) || (isAdjective(last) && last !== 'subject'))
    return false;
  if (
    /^(?:includes|contains|requires|equals|supports|exists|crosses|follows|serves)$/.test(last) ||
    [words[0], ...(isListed(words.at(-2) ?? '') || standsBare(words.at(-2) ?? '') ? [last] : [])].some(
      (word) => isPresentVerb(word, false) && !isKnownPlural(word),
    )
  )
    return false;
  if (words.length === 1) return /\p{L}/u.test(last) && !isParticiple(last) && !ADVERBS.has(last);
  if (PREPOSITIONS.has(words[1]) && (isAdjective(words[0]) || isParticiple(words[0]))) return false;
  return !COORDINATORS.has(last) && !COORDINATORS.has(words[0]) && !ARTICLES.has(words[0]);
}

const isListed = (noun: string): boolean => COUNT_NOUNS.has(noun) || animacyOfNoun(noun) !== 'unknown';
const standsBare = (noun: string): boolean =>
  COUNT_OR_MASS_NOUNS.has(noun) || MASS_NOUNS.has(noun) || BARE_NOUNS.has(noun);

/** Whether a word is two nouns in one, the second a count noun: "sunshield", "bathhouse". */
function isCompound(word: string): boolean {
  for (let at = 3; at <= word.length - 4; at++) {
    const [first, second] = [word.slice(0, at), word.slice(at)];
    if (
      isListed(second) &&
      !standsBare(second) &&
      !/^(?:ball|hood|ship|ring|king|wing)$/.test(second) &&
      (isListed(first) || standsBare(first))
    )
      return true;
  }
  return false;
}

export function isKnownNoun(noun: string): boolean {
  return isListed(noun) || standsBare(noun) || needsArticle(noun);
}

/** Whether a singular noun cannot stand without an article. */
export const needsArticle = memoize(
  (noun: string): boolean =>
    !standsBare(noun) && (isListed(noun) || (noun.length < 20 && isCompound(noun))) && !isPluralNoun(noun),
);

/** Whether a word is the plural of a noun that we know, and so no name such as "Kubernetes". */
export function isKnownPlural(word: string): boolean {
  return isPluralNoun(word) && isKnownNoun(singularNoun(word)) && !standsBare(word);
}

/** A name without the note in brackets that ends it. */
export function withoutNote(text: string): string {
  return text.endsWith(')') ? text.replace(/ \([^()]*\)$/, '') : text;
}

/** The head of one plain noun phrase, as it is written. Undefined for a list, a clause or a phrase with its own determiner. */
export function plainHead(text: string): string | undefined {
  if (text.length > LONGEST) return undefined;
  const words = withoutNote(text).split(' ');
  // What follows "made of" or "used for" only describes the noun before it.
  const modifier = words.findIndex((word, at) => at > 0 && isParticiple(word) && PREPOSITIONS.has(words[at + 1]));
  const head = modifier < 0 ? headIndex(words) : Math.min(modifier - 1, headIndex(words));
  const first = words[0].toLowerCase();
  if (
    DETERMINERS.has(first) ||
    PREPOSITIONS.has(first) ||
    /^(?:[\d.,/]+|half|most|(?:one|two|three)-(?:third|quarter|fifth|half)s?)$/.test(first)
  )
    return undefined;
  return words.slice(0, head + 1).some((word) => /^(?:and|or|vs\.?|an?|the)$|['’]s?$|[,;:]$/.test(word))
    ? undefined
    : words[head];
}

/** Whether a phrase is made of common words, though it may open with a capital: "Tide pools", but not "Baker Street". */
export function isCommonPhrase(text: string): boolean {
  if (/^(?:\d+(?:st|nd|rd|th) )?\p{Ll}/u.test(text)) return true;
  // "Game of Thrones" is a title.
  const first = /^(\p{Lu}[\p{Ll}-]+) (?!\p{Ll}{1,4} (?:the |an? )?\p{Lu})\p{Ll}/u.exec(text)?.[1].toLowerCase();
  return (
    first !== undefined &&
    first !== 'march' &&
    (isKnownNoun(singularNoun(first)) || isAdjective(first) || /..(?:ed|ing|al)$/.test(first))
  );
}
