import { flagPhrases, safeFlagPhrases } from '../english/flag-phrases';
import { ARTICLES, PREPOSITIONS } from '../english/function-words';
import type { Label } from '../english/label';
import { isOftenPersonal, joinsPeers, namingInLabel, subjectNamingInLabel, typesInLabel } from '../english/label-types';
import { labelWordings, safeWording } from '../english/label-wordings';
import { type Sense, type SubjectType, sensesOf } from '../english/lexicon';
import { lookUp } from '../english/look-up';
import { isNounPhrase } from '../english/noun-phrases';
import { headIndex, isPluralNoun } from '../english/nouns';
import { sequenceOf } from '../english/sequences';
import { isNumeric, isTemporal, type ValueKind } from '../english/tokens';
import { measuresThings } from '../english/units';
import type { Value } from '../english/values';
import { baseForm, inPastTense, isListedVerb, presentForm, singularVerb } from '../english/verbs';
import { otherParty, parseWording, printWording, turnedRound, type Wording, withArticle } from '../english/wording';
import { callerPhrases, joinableWording, wholeSentence } from './caller-wordings';
import type { RelationEntry } from './relation-entry';
import type { Relation } from './relations';
import { nounIn, TYPE_KEYS, type Variant, variantOf } from './variants';

/** What the rest of the graph says about a fact. */
export interface Context {
  /** Its object is an entity with a common noun for a label. */
  readonly unnamed?: boolean;
  readonly isEntity?: boolean;
  /** `ended` is stated by the fact; `late` follows from its subject's death. */
  readonly past?: 'ended' | 'late';
  /** Its subject has other numbers for this relation, so none of them is a count. */
  readonly several?: boolean;
  readonly subject?: SubjectType;
  /** Its object is known to be a place. */
  readonly toPlace?: boolean;
}

/** A relation, and everything that it was chosen by. */
export interface Resolved extends Pick<Context, 'past' | 'subject' | 'toPlace'> {
  readonly kind: ValueKind;
  readonly variant: Variant;
  readonly relation: Relation;
}

/** The relation of one fact. */
export function resolveRelation(entry: RelationEntry, value: Value, context: Context = {}): Relation {
  const { past, subject, toPlace } = context;
  const variant = variantOf(entry, value, context);
  const { kind } = value;
  for (const known of entry.resolved) {
    const isSameValue = known.kind === kind && known.variant === variant;
    if (isSameValue && known.past === past && known.subject === subject && known.toPlace === toPlace)
      return known.relation;
  }
  const relation = buildRelation(entry, kind, variant, context);
  entry.resolved.push({ kind, variant, past, subject, toPlace, relation });
  return relation;
}

function senseFor(senses: RelationEntry['senses'], kind: ValueKind): Sense | undefined {
  if (kind === 'flag') return senses.flag;
  const open = senses.other && /^(?:code|text)$/.test(senses.other.object) ? senses.other : undefined;
  if (isTemporal(kind)) return senses.date ?? open;
  if (isNumeric(kind)) return senses.number ?? open;
  // A link or a paragraph in place of a name would make "was born in" read oddly.
  return kind === 'text' || kind === 'link' ? open : senses.other;
}

/** The sense for this sort of subject, if the value suits it. */
function specialSense(
  senses: readonly Sense[],
  kind: ValueKind,
  general: Sense | undefined,
  { subject, toPlace }: Context,
): Sense | undefined {
  const sense = subject && senseFor(sensesOf(senses, subject), kind);
  // The state of a building is a place when it is "Texas", but not when it is "closed".
  if (!sense || (kind !== 'name' && /^(?:person|place|agent)$/.test(sense.object))) return undefined;
  // A nationality is a place when it is "Canada", but not when it is "Canadian".
  return sense.object === 'place' && subject === 'person' && general?.object !== 'place' && !toPlace
    ? undefined
    : sense;
}

function buildRelation(entry: RelationEntry, kind: ValueKind, variant: Variant, context: Context): Relation {
  const { options } = entry;
  const { past } = context;
  const label = (kind === 'quantity' && entry.label.measured?.label) || entry.label;
  const { knownAs, senses } = lookUp(entry.lexicon, label);
  const sense = senseFor(sensesOf(senses), kind);
  const special = specialSense(senses, kind, sense, context);
  const guessed = typesInLabel(label.words);
  const marks = [
    variant !== 'plain' && variant,
    label.isVerbal && 'verbal',
    past,
    context.subject && `${special ? 'of' : 'about'} a ${context.subject}`,
    Object.keys(options).length > 0 && JSON.stringify(options),
  ];
  const common = {
    name: [JSON.stringify(entry.relation), ...marks.filter(Boolean)].join(' '),
    key: label.words.join(' '),
    words: label.words,
    knownAs,
    group: label.group,
    fixed: options.wording !== undefined,
    kind,
    naming:
      label.isVerbal && label.words.length === 1 && isListedVerb(baseForm(label.words[0]))
        ? undefined
        : (namingInLabel(label.words) ?? (label.group !== '' && kind === 'term' ? 'verbatim' : undefined)),
    subjectNaming: subjectNamingInLabel(label.words),
    sequence: sequenceOf(label.words),
    joinsPeers: joinsPeers(label.words),
    isType: variant === 'type',
    subject:
      !sense || sense.subject === 'any' || sense.subject === 'thing' || guessed.subject === 'person'
        ? guessed.subject
        : sense.subject,
    leaning:
      sense?.subject === 'thing' || measuresThings(entry.hints.unit)
        ? ('thing' as const)
        : isOftenPersonal(label.words)
          ? ('person' as const)
          : undefined,
    object: !sense || sense.object === 'any' ? guessed.object : sense.object,
    wordings: [],
    own: [],
    paraphrases: [],
  };
  if (kind === 'flag') {
    const given = options.wording ? callerPhrases(options.wording) : (sense?.wordings as [string, string] | undefined);
    return { ...common, phrases: given ?? flagPhrases(label) ?? safeFlagPhrases(label.words) };
  }
  if (options.wording !== undefined) {
    const clause = joinableWording(options.wording);
    return clause
      ? { ...common, wordings: [clause], own: [clause] }
      : { ...common, sentence: wholeSentence(options.wording) };
  }
  const [known, own] = wordingsOf(
    label,
    kind,
    variant,
    [special, sense].flatMap((one) => one ?? []),
  );
  const inTense = (wording: Wording): Wording => (past ? { ...wording, words: inPastTense(wording.words) } : wording);
  const direct = [...[...known, ...own].map(inTense), ...(past === 'late' ? [...known, ...own] : [])];
  const wordings = [...direct, ...direct.flatMap((wording) => turnedRound(wording) ?? [])];
  // Another writer may know what sort of thing the subject is, where the facts do not say.
  const possible = context.subject
    ? []
    : entry.conditions.flatMap((subject) => senseFor(sensesOf(senses, subject), kind) ?? []);
  const paraphrases =
    (variant !== 'plain' && known.length === 0) || past === 'ended'
      ? []
      : [
          // "Is 5 long" is right, though not ours to write.
          ...[...possible, ...(kind === 'number' && variant !== 'several' && sense ? [sense] : [])].flatMap(
            ({ wordings }) => wordings,
          ),
          ...[special, sense, ...possible].flatMap((one) => one?.paraphrases ?? []),
        ];
  return {
    ...common,
    key: `${common.key}|${printWording(direct[0])}`,
    wordings,
    paraphrases,
    own: own.map(inTense),
    number: numberOf(label, own[0]),
  };
}

/** Wordings are in the singular, so a label whose verb they changed has a plural one. */
function numberOf({ words: [verb] }: Label, { words: [worded, next], noun }: Wording): Relation['number'] {
  if (noun) return undefined;
  if (worded !== verb && (worded === singularVerb(verb) || worded === presentForm(verb))) return 'plural';
  return (worded === verb && verb.endsWith('s')) || (worded === 'is' && ARTICLES.has(next)) ? 'singular' : undefined;
}

/** The lexicon's wordings that suit the value, and those made of the label's own words. */
function wordingsOf(
  label: Label,
  kind: ValueKind,
  variant: Variant,
  senses: readonly Sense[],
): [known: Wording[], own: Wording[]] {
  if (variant === 'type' || variant === 'unique' || variant === 'same-noun') {
    const words =
      variant === 'same-noun' ? ['has'] : [label.key === 'was' ? 'was' : 'is', variant === 'type' ? 'a' : 'the'];
    return [[], [{ lead: 'subject', words, tail: [] }]];
  }
  const nominal: Wording = { lead: 'subject', noun: nounIn(label), link: 'of', words: ['is'], tail: [] };
  if (variant === 'upcoming' && isNounPhrase(label.words))
    return [[], [{ lead: 'subject', words: ['has', ...withArticle(label.words), 'of'], tail: [] }, nominal]];
  if (variant === 'placeholder') {
    const isPlural = isPluralNoun(label.words[headIndex(label.words)]);
    return [[], [isPlural ? { ...nominal, words: ['are'] } : nominal]];
  }
  // "Has 5 floors" needs one bare number, and "is 5 m long" needs a unit.
  const suitsNumber = ({ tail: [word] }: Wording): boolean => {
    if (word === undefined) return true;
    const isMeasure = /^(?:long|tall|high|wide|deep|thick|old)$/.test(word);
    return kind === 'number'
      ? variant !== 'several' && !isMeasure && word !== 'of'
      : isMeasure || PREPOSITIONS.has(word) || ARTICLES.has(word);
  };
  const known = (TYPE_KEYS.test(label.key) ? [] : senses).flatMap(({ object, wordings }) =>
    wordings
      .flatMap((template) => parseWording(template) ?? [])
      .filter(({ words, noun, tail }) => variant !== 'place' || noun || words.length + tail.length > 1)
      .filter((wording) => object !== 'number' || suitsNumber(wording))
      .filter(({ words, tail }) => variant !== 'echo' || ![words.at(-1), ...tail].includes(label.words.at(-1))),
  );
  // The lexicon knows better than a guess whether a label is a verb, and who does it.
  const own = labelWordings(label, kind, variant === 'whole-number').filter((wording) => isSafeBeside(wording, known));
  return [known, own.length > 0 ? own : [safeWording(label.words)]];
}

/** False for a guessed verb that the lexicon uses the other way round. */
function isSafeBeside(guess: Wording, known: readonly Wording[]): boolean {
  const text = guess.words.join(' ');
  const uses = (lead: Wording['lead']): boolean =>
    known.some((wording) => wording.lead === lead && !wording.noun && wording.words.join(' ') === text);
  return guess.noun !== undefined || uses(guess.lead) || !uses(otherParty(guess.lead));
}
