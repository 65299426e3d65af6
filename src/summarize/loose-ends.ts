import { PREPOSITIONS, wordSet } from '../english/function-words';
import { isPluralNoun, singularNoun } from '../english/nouns';
import { pronounRole } from './antecedent-features';
import { finiteVerbs, REPORTING } from './clauses';
import { hasLooseDemonstrative } from './demonstratives';
import { type Draft, mentionsOf, positionsOf } from './draft';
import type { Entity } from './names';
import { quotedTokens } from './quotes';
import type { Coreference } from './resolver';
import { isWord } from './tokens';
import {
  DETERMINERS,
  FIRST_PERSON,
  type Gender,
  IT,
  isGrammarWord,
  isPersonNoun,
  isVerb,
  PRONOUN_GENDER,
  SPEECH_VERBS,
  SUBORDINATORS,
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
  readonly presumes?: Entity | 'person' | 'thing';
  /** It is someone's own words, and does not say whose or does not close the quotation. */
  readonly isUnattributed: boolean;
}

/** A draft, with where it mentions whom. */
interface Sentence {
  readonly draft: Draft;
  readonly words: readonly string[];
  readonly quoted: readonly boolean[];
  /** It opens the article, so nothing in it can point back. */
  readonly isFirst: boolean;
  readonly mentions: ReturnType<typeof mentionsOf>;
  readonly coreference: Coreference;
}

/**
 * The share of a pronoun's probability that must lie in its own sentence: in general, when the sentence opens with the
 * referent, and where it is often someone else's: deep inside reported speech, or after a mere "Ann's".
 */
const LOCAL = { plain: 0.6, subject: 0.35, doubtful: 0.9 };
/** How many sentences open an article, and how far back a description reaches. */
const OPENING = 4;
const EMPTY_IT =
  /^it (?:(?:is|was|'s|has|had|can|will|would|may|be|been|not|n't|also|now|later|still|\w+ly) )*(?:(?:believed|thought|understood|emerged|revealed|claimed|alleged|reported|announced|feared|hoped|estimated|unclear|clear|known|(?:seems|appears) that|comes to|time)\b|(?:too |very )?(?!meant)\w+(?:ble|ant|ult|ard|asy|al|ly) (?:to|that|for)\b)/;
const GROUPS = wordSet(`police couple pair family team staff crew jury group gang band side club duo trio council
  government company firm public military army authorities people children parents
  troops forces rebels families couples teams companies kids women men`);
/** Plurals that end as if they were people. */
const PLURAL_THINGS =
  /(?:ments|^(?:ev|incid|accid|cont|pat)ents|^(?:pl|gr|warr|restaur)ants|^(?:lett|numb|pap|ord|matt|bord|wat|pow|answ|comput|met|quart|riv|flow|chapt|disast|murd|helicopt|cent)ers|^(?:do|flo|err|col|fact|rum|sect)ors|^(?:pl|lo|b|me|v|oce|org)ans|^lists)$/;
/** Nouns of a phrase that sets the scene, such as "at the time", and that no "it" means. */
const SCENERY = wordSet('time moment end past meantime day week month year morning night');
/** A subject that happens to someone else, as in "A win over Leeds kept its hopes alive". */
const RESULT = /^(?:an?|the) (?:[\w-]+ ){0,4}(?:victory|win|defeat|draw|loss|goal|result)\b/;
const DEMONSTRATIVES = wordSet('this that these those such both neither which or');
const NOT_DEMONSTRATED = wordSet('year month week weekend season morning summer who');
/** Before a verb, these stand for a noun that came earlier. */
const ELLIPSIS =
  /^(?:one|some|many|others|another|the (?:first|second|third|other|latter|former))(?: ,| and| \w+ly)? (\S+)/;

export function looseEnds(draft: Draft, coreference: Coreference): LooseEnds {
  const words = draft.map(({ word }) => word);
  const { article } = coreference;
  const quoted = draft.map(({ origin }) => quotedTokens(article)[origin as number]);
  const isFirst = article.sentenceOf[draft[0].origin as number] === 0;
  const sentence = { draft, words, quoted, isFirst, mentions: mentionsOf(draft, coreference), coreference };
  const isElliptical = isVerb(ELLIPSIS.exec(words.slice(0, 4).join(' '))?.[1]);
  return {
    entities: sentence.mentions.map(({ entity }) => entity),
    people: [...words.keys()].filter((at) => PRONOUN_GENDER.has(words[at]) && !hasPerson(sentence, at)),
    pointsBack:
      isElliptical || words.some((_, at) => pointsBack(sentence, at)) || (!isFirst && hasLooseDemonstrative(words)),
    presumes: presumed(sentence),
    isUnattributed: isUnattributed(sentence) || isStrayVoice(sentence),
  };
}

/** Whether the "he" or "she" at `at` means someone earlier in its sentence. */
function hasPerson(sentence: Sentence, at: number): boolean {
  const { draft, words, quoted, mentions, coreference } = sentence;
  const gender = PRONOUN_GENDER.get(words[at]) as Gender;
  // In '"Tom is brave," he said', the speaker is nobody whom the quotation mentions.
  const isSpeaker = !quoted[at] && words.slice(at + 1, at + 3).some((word) => SPEECH_VERBS.has(word));
  const isInReach = (from: number): boolean => from < at && !(isSpeaker && quoted[from]);
  if (words.some((word, from) => isInReach(from) && PRONOUN_GENDER.get(word) === gender)) return true;
  if (isSource(sentence, at) || isFirstObject(sentence, at)) return false;
  const earlier = mentions.filter(({ from, entity }) => isInReach(from) && coreference.fits(entity).includes(gender));
  const local = coreference
    .readings(draft[at].origin as number)
    .filter(({ entity }) => earlier.some((mention) => mention.entity === entity));
  if (local.length === 0) return false;
  const speech = words.slice(0, at).findLastIndex((word) => SPEECH_VERBS.has(word));
  const isReported = speech >= 0 && at - speech > 3 && earlier.every(({ from }) => from < speech);
  const isSubject =
    earlier[0].lead < 5 && earlier[0].entity === local[0].entity && coreference.isPerson(local[0].entity);
  const share = local.reduce((sum, { probability }) => sum + probability, 0);
  const isOnlyOwner = /^s?he$/.test(words[at]) && earlier.every(({ to }) => words[to] === "'s");
  if (isReported || isOnlyOwner) return share >= LOCAL.doubtful;
  return share >= (isSubject ? LOCAL.subject : LOCAL.plain);
}

/** Whether a pronoun gives the source, as in "Lee was arrested, he said". That is seldom whom the statement is about. */
function isSource({ words, quoted, isFirst }: Sentence, at: number): boolean {
  return (
    !isFirst &&
    !quoted[at] &&
    /^(?:,|")$/.test(words[at - 1]) &&
    SPEECH_VERBS.has(words[at + 1]) &&
    finiteVerbs(words.slice(0, at)).length > 0 &&
    !SUBORDINATORS.has(words[0])
  );
}

/** Whether a pronoun is the object of the first verb, as in "Ann asked her", and so is not its subject. */
function isFirstObject({ draft, words }: Sentence, at: number): boolean {
  const isPlain = !words.slice(0, at).some((word) => /^(?:,|'s|who)$/.test(word));
  const isObject = /^(?:him|her)$/.test(words[at]) && pronounRole({ tokens: draft }, at) === 'object';
  return isObject && isPlain && finiteVerbs(words.slice(0, at))[0] === at - 1;
}

/** Where the words that an "it" could mean start. */
function reachOfIt({ words, quoted }: Sentence, at: number): number {
  const opening = quoted.lastIndexOf(false, at);
  // Someone's own words did not have the reporter's before them.
  if (quoted[at] && /^[,:]$/.test(words[opening])) return opening;
  // In "The bank says it is the largest fraud", the source is not what its claim is about.
  const isClaim = /^it (?:'s|is|was) (?:an?|the)$/.test(words.slice(at, at + 3).join(' '));
  return isClaim ? words.slice(0, at).findLastIndex((word) => REPORTING.has(word)) + 1 : 0;
}

/** How many things before `at` could be an "it". */
function thingCount(sentence: Sentence, at: number): number {
  const { words, mentions, coreference } = sentence;
  const start = reachOfIt(sentence, at);
  const isThing = (noun: string): boolean => isWord({ word: noun }) && !SCENERY.has(noun);
  const startsThing = (word: string, from: number): boolean =>
    start <= from &&
    from < at - 1 &&
    DETERMINERS.has(word) &&
    isThing(words[from + 1]) &&
    !words.slice(from + 1, from + 3).some(isPersonNoun);
  const isNamedThing = ({ from, lead, entity }: Sentence['mentions'][number]): boolean =>
    start <= from && from < at && !DETERMINERS.has(words[lead - 1]) && !coreference.isPerson(entity);
  return words.filter(startsThing).length + mentions.filter(isNamedThing).length;
}

/**
 * How many before `at` could be a "they": people, groups, pairs of names, and a subject such as a club. Other plurals
 * count only after "that" or the like, since "The shoes stand outside their home" is about someone else.
 */
function groupCount({ words, mentions, coreference }: Sentence, at: number): number {
  const earlier = mentions.filter(({ from }) => from < at);
  const takesThings = words[at] === 'they' && SUBORDINATORS.has(words[at - 1]);
  const isGroup = (word: string, index: number): boolean => {
    const isName = earlier.some(({ from, to, entity }) => entity.name && from <= index && index < to);
    if (GROUPS.has(word)) return words[index + 1] !== 'of';
    if (isGrammarWord(word) || !isPluralNoun(word)) return false;
    const soundsHuman = /(?:[eo]rs|ists|[ae]nts|ans)$/.test(word) && !PLURAL_THINGS.test(word);
    return !isName && (takesThings || isPersonNoun(singularNoun(word)) || soundsHuman);
  };
  const isNamedGroup = ({ to, lead, entity }: Sentence['mentions'][number]): boolean =>
    words[to] === 'and' || (lead < 2 && !coreference.isPerson(entity) && !coreference.pronounFor(entity));
  return earlier.filter(isNamedGroup).length + words.slice(0, at).filter(isGroup).length;
}

function pointsBack(sentence: Sentence, at: number): boolean {
  const { words, quoted, isFirst } = sentence;
  const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
  if (IT.has(word) || THEY.has(word)) {
    if (EMPTY_IT.test(words.slice(at, at + 8).join(' '))) return false;
    const verbs = finiteVerbs(words.slice(0, at)).length;
    // In "In a statement, it said", the subject is not what the opening phrase names.
    if (verbs === 0 && before === ',' && PREPOSITIONS.has(words[0])) return true;
    if (isSource(sentence, at)) return word === 'they' || groupCount(sentence, at) === 0;
    // A speaker's "they" mostly answers a question that the sentence does not have.
    if (!isFirst && quoted[at] && (word === 'they' || word === 'them')) return true;
    if (!isFirst && verbs <= 1 && RESULT.test(words.slice(0, 7).join(' '))) return true;
    // In "Voters remembered them", the object is not the subject.
    const isObject = word === 'them' || (word === 'it' && !isVerb(next) && next !== "'s");
    return (IT.has(word) ? thingCount : groupCount)(sentence, at) <= Number(isObject && verbs === 1);
  }
  const opens = at === 0 || (at === 1 && isQuoteMark(words[0]));
  if (opens) return (DEMONSTRATIVES.has(word) && !NOT_DEMONSTRATED.has(next)) || (word === 'another' && next === ',');
  return word === 'one' && before === 'another';
}

function isQuoteMark(word: string | undefined): boolean {
  return word === '"' || word === "'";
}

function isUnattributed({ words, quoted }: Sentence): boolean {
  if ([0, -1].some((end) => quoted.at(end) && !isQuoteMark(words.at(end)))) return true;
  const isSpeech =
    (quoted[0] && quoted.at(-2) === true) || words.some((word, at) => quoted[at] && FIRST_PERSON.has(word));
  return isSpeech && !words.some((word, at) => SPEECH_VERBS.has(word) && !quoted[at]);
}

/** An "I" outside quotation marks is the author only if the article opens that way. Elsewhere it is often an interviewee. */
function isStrayVoice({ draft, coreference: { article } }: Sentence): boolean {
  const speaks = (at: number): boolean => /^(?:i|me|my)$/.test(article.tokens[at].word) && !quotedTokens(article)[at];
  const opening = { from: 0, to: (article.sentences[OPENING] ?? article.sentences.at(-1)).to };
  return draft.some(({ origin }) => speaks(origin as number)) && !positionsOf(opening).some(speaks);
}

function presumed({ draft, words, mentions, coreference }: Sentence): LooseEnds['presumes'] {
  if (words[0] !== 'the') return undefined;
  const end = words.findIndex((word, at) => at > 1 && (isVerb(word) || isGrammarWord(word) || word === ','));
  if (!isVerb(words[end]) && !/^(?:'s|, who)\b/.test(words.slice(end, end + 2).join(' '))) return undefined;
  const { article } = coreference;
  const origin = draft[0].origin as number;
  const from = article.sentences[Math.max(0, article.sentenceOf[origin] - OPENING)].from;
  const people = coreference
    .mentionsIn(from, origin)
    .filter(({ entity }) => entity.name && coreference.isPerson(entity));
  // As in "Oil magnate Ann Lee ... The magnate".
  const titled = people.findLast((mention) => article.tokens[mention.from - 1]?.word === words[end - 1]);
  if (titled) return titled.entity;
  if (!mentions.some(({ entity, to }) => !entity.name && to === end))
    return end === 2 && mentions[0]?.from !== 1 ? 'thing' : undefined;
  const latest = article.sentenceOf[people.at(-1)?.from ?? origin];
  return people.find((mention) => article.sentenceOf[mention.from] === latest)?.entity ?? 'person';
}
