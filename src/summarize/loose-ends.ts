import { wordSet } from '../english/function-words';
import { isPluralNoun } from '../english/nouns';
import { type Draft, mentionsOf } from './draft';
import type { Entity } from './names';
import { quotedTokens } from './quotes';
import type { Coreference } from './resolver';
import {
  DETERMINERS,
  FIRST_PERSON,
  type Gender,
  IT,
  isAuxiliary,
  isGrammarWord,
  isPersonNoun,
  isVerb,
  PRONOUN_GENDER,
  SPEECH_VERBS,
  THEY,
} from './words';

/** What a sentence leaves for its context to explain. */
export interface LooseEnds {
  /** Whom and what it mentions. */
  readonly entities: readonly Entity[];
  /** Where it has a "he" or a "she", in any case, for someone whom it has not mentioned. */
  readonly people: readonly number[];
  /** It has an "it", a "they" or a "this" that points back. */
  readonly pointsBack: boolean;
  /** It opens with a bare description, such as "The singer" or "The move", of what the reader should already know. */
  readonly presumes?: 'person' | 'thing';
  /** It is part of a quotation, and does not say whose or does not close it. */
  readonly isUnattributed: boolean;
}

/** A draft, with where it mentions whom. */
interface Sentence {
  readonly draft: Draft;
  readonly words: readonly string[];
  readonly mentions: ReturnType<typeof mentionsOf>;
  readonly coreference: Coreference;
}

/**
 * The share of a pronoun's probability that must lie in its own sentence: in general, when the sentence opens with the
 * referent, and deep inside reported speech, which is often about someone else.
 */
const LOCAL = { plain: 0.6, subject: 0.35, reported: 0.9 };
const EMPTY_IT =
  /^it (?:(?:is|was|'s|has|had|can|will|would|may|be|been|not|n't|also|now|later|still|\w+ly) )*(?:(?:believed|thought|understood|emerged|revealed|claimed|alleged|reported|announced|feared|hoped|estimated|unclear|clear|known|(?:seems|appears) that|comes to|time)\b|(?:too |very )?\w+(?:ble|ant|ult|ard|asy|al|ly) (?:to|that|for)\b)/;
const GROUPS = wordSet(`police couple pair family team staff crew jury group gang band side club duo trio council
  government company firm public military army`);
const DEMONSTRATIVES = wordSet('this that these those such both neither');
const NOT_DEMONSTRATED = wordSet('year month week weekend season morning summer who');
/** Before a verb, these stand for a noun that came earlier. */
const ELLIPSIS =
  /^(?:one|some|many|others|another|the (?:first|second|third|other|latter|former))(?: ,| and| \w+ly)? (\S+)/;

export function looseEnds(draft: Draft, coreference: Coreference): LooseEnds {
  const words = draft.map(({ word }) => word);
  const sentence = { draft, words, mentions: mentionsOf(draft, coreference), coreference };
  const isElliptical = isVerb(ELLIPSIS.exec(words.slice(0, 4).join(' '))?.[1]);
  return {
    entities: sentence.mentions.map(({ entity }) => entity),
    people: [...words.keys()].filter((at) => PRONOUN_GENDER.has(words[at]) && !hasPerson(sentence, at)),
    pointsBack: isElliptical || words.some((_, at) => pointsBack(sentence, at)),
    presumes: presumed(sentence),
    isUnattributed: isUnattributed(sentence),
  };
}

/** Whether the "he" or "she" at `at` means someone earlier in its sentence. */
function hasPerson({ draft, words, mentions, coreference }: Sentence, at: number): boolean {
  const gender = PRONOUN_GENDER.get(words[at]) as Gender;
  if (words.slice(0, at).some((word) => PRONOUN_GENDER.get(word) === gender)) return true;
  const earlier = mentions.filter(({ from, entity }) => from < at && coreference.fits(entity).includes(gender));
  const local = coreference
    .readings(draft[at].origin as number)
    .filter(({ entity }) => earlier.some((mention) => mention.entity === entity));
  if (local.length === 0) return false;
  const speech = words.slice(0, at).findLastIndex((word) => SPEECH_VERBS.has(word));
  const isReported = speech >= 0 && at - speech > 3 && earlier.every(({ from }) => from < speech);
  const isSubject =
    earlier[0].lead < 5 && earlier[0].entity === local[0].entity && coreference.isPerson(local[0].entity);
  const share = local.reduce((sum, { probability }) => sum + probability, 0);
  if (isReported) return share >= LOCAL.reported;
  return share >= (isSubject ? LOCAL.subject : LOCAL.plain);
}

/** Whether anything before `at` could be an "it". */
function hasThing({ words, mentions, coreference }: Sentence, at: number): boolean {
  const startsThing = (word: string, from: number): boolean =>
    from < at - 1 && DETERMINERS.has(word) && !words.slice(from + 1, from + 3).some(isPersonNoun);
  return words.some(startsThing) || mentions.some(({ from, entity }) => from < at && !coreference.isPerson(entity));
}

/** Whether anything before `at` could be a "they": a plural, a group, two names, or a subject such as a club. */
function hasGroup({ words, mentions, coreference }: Sentence, at: number): boolean {
  const earlier = mentions.filter(({ from }) => from < at);
  const isPlural = (word: string, index: number): boolean =>
    !isGrammarWord(word) &&
    !isVerb(word) &&
    isPluralNoun(word) &&
    !earlier.some(({ from, to }) => from <= index && index < to);
  return (
    earlier.some(({ to, lead, entity }) => words[to] === 'and' || (lead < 2 && !coreference.isPerson(entity))) ||
    words.slice(0, at).some((word, index) => GROUPS.has(word) || isPlural(word, index))
  );
}

function pointsBack(sentence: Sentence, at: number): boolean {
  const { words } = sentence;
  const [word, next] = [words[at], words[at + 1]];
  if (IT.has(word)) return !hasThing(sentence, at) && !EMPTY_IT.test(words.slice(at, at + 8).join(' '));
  if (THEY.has(word)) return !hasGroup(sentence, at);
  const opens = at === 0 || (at === 1 && isQuoteMark(words[0]));
  if (opens) return DEMONSTRATIVES.has(word) && !NOT_DEMONSTRATED.has(next);
  return word === 'this' && isAuxiliary(next) && !hasThing(sentence, at);
}

function isQuoteMark(word: string | undefined): boolean {
  return word === '"' || word === "'";
}

function isUnattributed({ draft, words, coreference }: Sentence): boolean {
  const quoted = draft.map(({ origin }) => quotedTokens(coreference.article)[origin as number]);
  if ([0, -1].some((end) => quoted.at(end) && !isQuoteMark(words.at(end)))) return true;
  const isSpeech =
    (quoted[0] && quoted.at(-2) === true) || words.some((word, at) => quoted[at] && FIRST_PERSON.has(word));
  return isSpeech && !words.some((word, at) => SPEECH_VERBS.has(word) && !quoted[at]);
}

function presumed({ words, mentions }: Sentence): LooseEnds['presumes'] {
  if (words[0] !== 'the') return undefined;
  const description = mentions.find(({ entity }) => !entity.name);
  const isBare = (end: number): boolean => isVerb(words[end]) || (words[end] === ',' && words[end + 1] === 'who');
  if (description?.lead === 0 && isBare(description.to)) return 'person';
  return isBare(2) && mentions[0]?.from !== 1 ? 'thing' : undefined;
}
