import { wordSet } from '../english/function-words';
import { isPluralNoun } from '../english/nouns';
import { type Draft, mentionsOf } from './draft';
import type { Entity } from './names';
import { quotedTokens } from './quotes';
import type { Coreference } from './resolver';
import {
  DETERMINERS,
  FIRST_PERSON,
  IT,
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
  /** It is part of a quotation, and does not say whose or does not close it. */
  readonly isUnattributed: boolean;
}

/** The share of a pronoun's probability that must lie in its own sentence, and the share if that opens with the referent. */
const [LOCAL, LOCAL_SUBJECT] = [0.6, 0.35];
const EMPTY_IT =
  /^it (?:(?:is|was|'s|has|had|can|will|would|may|be|been|not|n't|also|now|later|still|\w+ly) )*(?:(?:believed|thought|understood|emerged|revealed|claimed|alleged|reported|announced|feared|hoped|estimated|unclear|clear|known|seems|appears|comes to|time)\b|(?:too |very )?\w+(?:ble|ant|ult|ard|asy|al|ly) (?:to|that|for)\b)/;
const GROUPS =
  wordSet(`police couple pair family team staff crew jury group gang band side club duo trio council government
  company firm public military army`);
const DEMONSTRATIVES = wordSet('this that these those such both neither');

export function looseEnds(draft: Draft, coreference: Coreference): LooseEnds {
  const words = draft.map(({ word }) => word);
  const mentions = mentionsOf(draft, coreference);
  const quoted = draft.map(({ origin }) => quotedTokens(coreference.article)[origin as number]);
  const isIntroduced = (at: number): boolean => {
    const gender = PRONOUN_GENDER.get(words[at]);
    if (words.slice(0, at).some((word) => PRONOUN_GENDER.get(word) === gender)) return true;
    const earlier = mentions.filter(
      ({ from, entity }) => from < at && coreference.fits(entity).some((fit) => fit === gender),
    );
    const local = coreference
      .readings(draft[at].origin as number)
      .filter(({ entity }) => earlier.some((mention) => mention.entity === entity));
    const isSubject =
      earlier[0]?.lead < 5 && coreference.isPerson(earlier[0].entity) && local[0]?.entity === earlier[0].entity;
    return local.reduce((sum, { probability }) => sum + probability, 0) >= (isSubject ? LOCAL_SUBJECT : LOCAL);
  };
  const namesThing = (at: number): boolean =>
    mentions.some(({ from, entity }) => from < at && !coreference.isPerson(entity));
  const hasThing = (at: number): boolean =>
    namesThing(at) ||
    words
      .slice(0, Math.max(0, at - 1))
      .some((word, from) => DETERMINERS.has(word) && !words.slice(from + 1, from + 3).some(isPersonNoun));
  const hasGroup = (at: number): boolean =>
    mentions.some(
      ({ from, to, lead, entity }) => from < at && (words[to] === 'and' || (lead < 2 && !coreference.isPerson(entity))),
    ) ||
    words
      .slice(0, at)
      .some(
        (word, from) =>
          GROUPS.has(word) ||
          (!isGrammarWord(word) &&
            !isVerb(word) &&
            isPluralNoun(word) &&
            !mentions.some((mention) => mention.from <= from && from < mention.to)),
      );
  const pointsBack = words.some((word, at) => {
    if (IT.has(word)) return !hasThing(at) && !EMPTY_IT.test(words.slice(at, at + 8).join(' '));
    if (THEY.has(word)) return !hasGroup(at);
    const opens = at === 0 || (at === 1 && quoted[0]);
    return (
      opens &&
      DEMONSTRATIVES.has(word) &&
      !/^(?:year|month|week|weekend|season|morning|summer|who)$/.test(words[at + 1])
    );
  });
  const hasSpeaker = words.some((word, at) => SPEECH_VERBS.has(word) && !quoted[at]);
  const isMark = (at: number): boolean => /^["']$/.test(words.at(at) ?? '');
  const isSpeech =
    words.some((word, at) => quoted[at] && FIRST_PERSON.has(word)) || (quoted[0] && quoted.at(-2) === true);
  const isOpen = (quoted[0] && !isMark(0)) || (quoted.at(-1) === true && !isMark(-1));
  return {
    entities: mentions.map(({ entity }) => entity),
    people: [...words.keys()].filter((at) => PRONOUN_GENDER.has(words[at]) && !isIntroduced(at)),
    pointsBack,
    isUnattributed: isOpen || (isSpeech && !hasSpeaker),
  };
}
