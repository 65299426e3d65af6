import { singularNoun } from '../english/nouns';
import { memoize } from '../memoize';
import { isOccasionKey, type KeyNoun, keyNounOf } from './key-nouns';

/** The part that a field can play in naming its record. */
export type NameRole = 'name' | 'first' | 'middle' | 'last' | 'title' | 'label' | 'id';

/** What a field's key says about it, whatever its spelling. */
export interface Key {
  readonly text: string;
  /** In lower case. */
  readonly words: readonly string[];
  /** The words run together: `first_name` and `First Name` are both `firstname`. */
  readonly plain: string;
  readonly role: NameRole | undefined;
  readonly noun: KeyNoun | undefined;
  /** It belongs to a record of something that happened, such as a sale or a log entry. */
  readonly occasion: boolean;
  readonly credential: boolean;
  /** Set when the field holds another's unit. The stem of `weightUnit` is `weight`. */
  readonly unitOf: { readonly stem: string; readonly kind: 'unit' | 'code' | 'currency' } | undefined;
}

const ROLE_KEYS: Record<NameRole, string[]> = {
  name: ['name', 'fullname', 'displayname'],
  first: ['firstname', 'givenname', 'forename'],
  middle: ['middlename'],
  last: ['lastname', 'familyname', 'surname'],
  title: ['title', 'headline'],
  label: ['label', 'preflabel'],
  id: ['id', 'uuid', 'identifier'],
};
const ROLES = new Map(Object.entries(ROLE_KEYS).flatMap(([role, keys]) => keys.map((key) => [key, role as NameRole])));

// Matched at the end of a key, so that `tokenCount` and `passwordChangedAt` are ordinary fields.
const CREDENTIAL = new RegExp(
  `(?:${[
    '(?:pass ?(?:words?|wd|phrase|code)|secrets?|token|credentials?)(?: ?(?:hash|digest|salt|value|confirm(?:ation)?))?',
    '(?:api|app|private|secret|access|signing|encryption|licen[cs]e|ssh|auth|master|client) ?keys?(?: id| base)?',
    '(?:^| )(?:pwd|pw|jwt|t?otp|cvv|cvc|cookie|bearer|authorization)(?: hash)?',
    '(?:^|(?:db|smtp|user|admin) )pass(?: ?hash)?|^auth|(?:api|access|refresh|auth) tokens',
    'session ?(?:id|key)|connection ?string|(?:recovery|backup|security) codes?',
  ].join('|')})(?: ?\\d)?$`,
);
const UNIT = /^(.*?) ?\b(?:(currency(?: code)?)|(unit code)|units?(?: text| of measure)?|uom)$/;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const NOT_A_NOUN =
  /^(?:\d+|.{2,}[^e]ed|by|of|for|to|in|on|at|with|from|as|about|data|next|previous|first|rest|is|has|knows|contains|includes|uses|requires|owns|likes|follows)$/;

/** Analyses a key, once for all the records that share it. */
export const keyOf = memoize((text): Key => {
  const words = (text.slice(-200).match(WORD) ?? []).map((word) => word.toLowerCase());
  const [plain, spaced] = [words.join(''), words.join(' ')];
  const unit = UNIT.exec(spaced);
  const kind = unit?.[2] ? 'currency' : unit?.[3] ? 'code' : 'unit';
  const unitOf = unit ? ({ stem: unit[1].replaceAll(' ', ''), kind } as const) : undefined;
  const [noun, occasion] = [keyNounOf(words), isOccasionKey(words)];
  return { text, words, plain, role: ROLES.get(plain), noun, occasion, credential: CREDENTIAL.test(spaced), unitOf };
});

/** What one value of the key is called: `lineItems` holds a "line item". Nothing for a key such as `worksFor`. */
export function nounOf({ words }: Key): string | undefined {
  const head = words.at(-1);
  if (head === undefined || NOT_A_NOUN.test(head)) return undefined;
  return [...words.slice(words[0] === 'has' ? 1 : 0, -1), singularNoun(head) || head].join(' ');
}
