import { AUXILIARIES, NEGATIONS, PREPOSITIONS, wordSet } from '../english/function-words';
import { PERSON_NOUNS } from '../english/noun-list';
import { VERBS } from '../english/verb-list';
import { isPast, presentForm } from '../english/verbs';
import { PRONOUNS } from '../refer/referrer';
import { SHORT_TITLES } from './tokens';

/** The pronouns for one person. */
export type Gender = 'he' | 'she';

const formsOf = (pronoun: keyof typeof PRONOUNS): string[] => Object.values(PRONOUNS[pronoun]);

export const PRONOUN_GENDER: ReadonlyMap<string, Gender> = new Map([
  ...formsOf('he').map((form) => [form, 'he'] as const),
  ...[...formsOf('she'), 'hers'].map((form) => [form, 'she'] as const),
]);
export const IT = new Set(formsOf('it'));
export const THEY = new Set([...formsOf('they'), 'theirs']);
export const FIRST_PERSON = wordSet('i me my mine myself we our ours ourselves');

const MALE =
  wordSet(`mr. mr sir lord king prince duke pope sheikh man boy father dad son brother husband boyfriend uncle
  nephew grandfather grandson stepfather fiance businessman chairman spokesman congressman policeman gunman schoolboy
  frenchman dutchman englishman irishman scotsman welshman`);
const FEMALE =
  wordSet(`mrs. mrs ms. ms miss dame lady queen princess duchess baroness woman girl mother mum mom daughter
  sister wife girlfriend aunt niece grandmother granddaughter stepmother fiancee widow actress waitress businesswoman
  chairwoman spokeswoman congresswoman policewoman schoolgirl bride frenchwoman englishwoman`);

/** The pronoun that a title or a noun calls for. */
export function genderOfNoun(word: string): Gender | undefined {
  if (MALE.has(word)) return 'he';
  return FEMALE.has(word) ? 'she' : undefined;
}

const PEOPLE = new Set([
  ...PERSON_NOUNS,
  ...MALE,
  ...FEMALE,
  ...wordSet(`ambassador archbishop attacker baby bishop blogger boss boxer captain champion chancellor chief commander
  commissioner constable coroner councillor couturier defendant defender detective driver executive expert fan firefighter
  founder friend goalkeeper golfer governor headteacher host infant inmate inspector keeper killer leader midfielder millionaire
  minister model mp neighbor neighbour official owner partner passer pastor pensioner photographer presenter prisoner
  prosecutor pupil rapper reporter secretary sergeant sheriff spokesperson star striker suspect teen teenager thief toddler
  tourist veteran victim winger witness worker youngster`),
]);

export function isPersonNoun(word: string): boolean {
  return PEOPLE.has(word);
}

export function isTitle(word: string): boolean {
  return PEOPLE.has(word) || SHORT_TITLES.has(word.replace(/\.$/, ''));
}

export const WEEKDAYS = wordSet('monday tuesday wednesday thursday friday saturday sunday');
export const MONTHS = wordSet('january february march april may june july august september october november december');

export const SPEECH_VERBS =
  wordSet(`said says say told tells added adds wrote writes claimed claims claim insisted insists
  explained explains admitted admits alleged alleges allege argued argues argue warned warns warn reported reports believes
  believe believed suggests suggest suggested denied denies heard tweeted announced asked recalled testified`);

export const DENIALS = new Set([...NEGATIONS, ...wordSet("n't none nobody nothing nowhere hardly barely scarcely")]);

export const SUBORDINATORS =
  wordSet(`after although as because before despite if once since that though unless until when
  whereas whether while whilst`);

export const DETERMINERS = wordSet(
  'a an the this these those his her its their our my your some any each every another',
);

const AUXILIARY_FORMS = new Set([...AUXILIARIES, ...wordSet("'re 've 'll 'd 'm wo ca")]);
const PRESENT_FORMS = new Set([...VERBS].map(presentForm));

export function isAuxiliary(word: string): boolean {
  return AUXILIARY_FORMS.has(word);
}

/** Whether a word can be a clause's main verb. A guess from the word alone. */
export function isVerb(word = ''): boolean {
  return isAuxiliary(word) || isPast(word) || SPEECH_VERBS.has(word) || PRESENT_FORMS.has(word);
}

const GRAMMAR_WORDS = new Set([
  ...PREPOSITIONS,
  ...AUXILIARY_FORMS,
  ...DETERMINERS,
  ...SUBORDINATORS,
  ...DENIALS,
  ...PRONOUN_GENDER.keys(),
  ...IT,
  ...THEY,
  ...FIRST_PERSON,
  ...wordSet("'s and or but so be been being who whom whose which what where why how there you also than then more"),
]);

/** Whether a word belongs to a closed class, and so says little about the topic. */
export function isGrammarWord(word: string): boolean {
  return GRAMMAR_WORDS.has(word);
}
