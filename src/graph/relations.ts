import { ARTICLES, PREPOSITIONS } from '../english/function-words';
import { type Label, readLabel } from '../english/label';
import { typesInLabel } from '../english/label-types';
import { flagPhrases, labelWordings, safeFlagPhrases, safeWording } from '../english/label-wordings';
import { type Lexicon, type ObjectType, type Sense, type Sort, type SubjectType, sensesOf } from '../english/lexicon';
import { animacyOfNoun, headOf, isPluralNoun, singularNoun } from '../english/nouns';
import { type Sequence, sequenceOf } from '../english/sequences';
import { isNumeric, isTemporal, type Token, type ValueKind } from '../english/tokens';
import type { Value, ValueHints } from '../english/values';
import { inPastTense, isParticiple } from '../english/verbs';
import { otherParty, type Party, parseWording, printWording, turnedRound, type Wording } from '../english/wording';
import { PlantextError } from '../errors';

/** How to tell one relation. */
export interface RelationOptions {
  /** A clause such as `{subject} is sold under the code {object}`. For a flag: `{subject} is open / {subject} is shut`. */
  readonly wording?: string;
  /** Words to read in place of the relation's own. */
  readonly label?: string;
  /** Written after each numeric value. */
  readonly unit?: string;
  /** What its values are, where that cannot be seen from them. */
  readonly kind?: 'code' | 'text' | 'number' | 'date' | 'flag' | 'epoch-seconds' | 'epoch-milliseconds';
}

/** A relation as it applies to one sort of value. */
export interface Relation {
  /** Equal for two facts whose objects can share a list. */
  readonly key: string;
  /** The label as spelt, with whatever else chose this wording. With the value's kind, it settles everything else. */
  readonly name: string;
  /** The label's words. */
  readonly words: readonly string[];
  /** The first part of a dotted path, or the empty string. */
  readonly group: string;
  /** Every accepted wording, best first. A flag has none: its value is its verb phrase. */
  readonly wordings: readonly Wording[];
  /** The wordings made of the label's own words, or the caller's. */
  readonly own: readonly Wording[];
  /** For a flag, the verb phrases for true and for false. */
  readonly phrases?: readonly [string, string];
  /** The caller's wording when it cannot be joined to other clauses: text and slots, with their own spacing. */
  readonly sentence?: { readonly lead: Party; readonly tokens: readonly Token[] };
  /** The caller gave its wording, which is then the only one. */
  readonly fixed: boolean;
  readonly sequence?: Sequence;
  /** It says what its subject is. */
  readonly isType: boolean;
  readonly subject: SubjectType;
  readonly object: ObjectType;
}

/** What is known of a relation before its value is seen. */
export interface RelationEntry {
  readonly relation: string;
  readonly label: Label;
  readonly lexicon: Lexicon;
  readonly options: RelationOptions;
  readonly hints: ValueHints;
  readonly senses: Partial<Record<Sort, Sense>>;
  /** Some of its senses depend on the subject. */
  readonly isConditional: boolean;
  readonly resolved: Map<string, Relation>;
}

const TYPE_KEYS = /^(?:type|kind|a|isa|isan|instanceof|isinstanceof)$/;
const DATE_WORDS =
  /\b(?:date|year|time|month|day|born|died|since|until|timestamp|start|end|epoch|deadline|expiry|founded)\b|ed (?:at|on|in)$/;
const CODE_WORDS =
  /\b(?:ID|code|zip|SKU|ISBN|issn|ean|gtin\d*|UUID|version|phone|telephone|fax|port|serial|pin|index|key)$|. (?:number|no)$/;
const AMOUNT_WORDS =
  /\b(?:amount|area|balance|budget|capacity|cost|count|distance|duration|fee|GDP|income|length|number of|population|price|profit|quantity|revenue|salary|sales|size|total|volume|weight)\b/;

function hintsOf(
  relation: string,
  label: Label,
  senses: RelationEntry['senses'],
  options: RelationOptions,
): ValueHints {
  const { kind } = options;
  const words = label.words.join(' ');
  const known = Object.keys(senses).length > 0;
  const coded = kind
    ? kind === 'code'
    : senses.other?.object === 'code'
      ? !senses.number && !senses.date
      : !known && CODE_WORDS.test(words);
  const isEvent =
    label.words.length <= 2
      ? isParticiple(label.words[label.words.length - 1])
      : isParticiple(label.words[0]) && label.words[1] === 'by';
  const dated = kind
    ? kind === 'date'
    : senses.date
      ? !senses.number || DATE_WORDS.test(words)
      : !senses.number && (DATE_WORDS.test(words) || isEvent);
  const asksYesOrNo =
    senses.flag !== undefined || (flagPhrases(label) !== undefined && !(senses.other && isPluralNoun(words)));
  let flags: ValueHints['flags'] = senses.other && !asksYesOrNo ? 0 : 1;
  if (asksYesOrNo || !known) flags = 2;
  if (asksYesOrNo && !senses.number && (senses.flag || /^(?:is|has|can) /.test(words))) flags = 3;
  return {
    dated,
    coded,
    amount:
      kind === 'number' ||
      (!dated && !coded && (AMOUNT_WORDS.test(words) || (senses.number !== undefined && !DATE_WORDS.test(words)))),
    prose: kind ? kind === 'text' : senses.other?.object === 'text',
    classes: /^@type$|^a$|[:#]type$/.test(relation) && !/^dc/.test(relation),
    flags: kind ? (kind === 'flag' ? 3 : 0) : flags,
    unit: options.unit ?? label.measured?.unit,
  };
}

export function relationEntry(relation: string, lexicon: Lexicon, options: RelationOptions = {}): RelationEntry {
  const label = readLabel(options.label ?? relation);
  const senses = sensesOf(lexicon, label.key);
  return {
    relation,
    label,
    lexicon,
    options,
    senses,
    hints: hintsOf(relation, label, senses, options),
    isConditional: Object.hasOwn(lexicon, label.key) && lexicon[label.key].some((sense) => sense.conditional),
    resolved: new Map(),
  };
}

/** What about a fact, beside its label and its value's kind, changes the wording. */
type Variant = 'plain' | 'whole-number' | 'several' | 'type' | 'same-noun';

/** What the rest of the graph says about a fact. */
export interface Context {
  /** Its object is an entity with a common noun for a label. */
  readonly unnamed?: boolean;
  readonly ended?: boolean;
  /** Its subject has other numbers for this relation, so none of them is a count. */
  readonly several?: boolean;
  readonly subject?: SubjectType;
}

function variantOf({ label, hints }: RelationEntry, { kind, text }: Value, { unnamed, several }: Context): Variant {
  if (several) return 'several';
  if (kind === 'number') return /^\d[\d,]*(?:\.0)?$/.test(text) ? 'whole-number' : 'plain';
  if (unnamed && headOf(text) === singularNoun(label.words[label.words.length - 1])) return 'same-noun';
  if (!TYPE_KEYS.test(label.key) || (kind !== 'name' && kind !== 'term' && kind !== 'code')) return 'plain';
  // A bare `type` may hold anything ("premium", "IPS LCD"), so it needs a noun that we know.
  const isClass = hints.classes || (label.key !== 'type' && label.key !== 'kind');
  return isClass || animacyOfNoun(headOf(text)) !== 'unknown' ? 'type' : 'plain';
}

/** The relation of one fact. */
export function resolveRelation(entry: RelationEntry, value: Value, context: Context = {}): Relation {
  const { ended = false, subject } = context;
  const variant = variantOf(entry, value, context);
  const id = variant === 'plain' && !ended && !subject ? value.kind : `${value.kind} ${variant} ${ended} ${subject}`;
  let relation = entry.resolved.get(id);
  if (!relation) {
    relation = buildRelation(entry, value.kind, variant, ended, subject);
    entry.resolved.set(id, relation);
  }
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

function buildRelation(
  entry: RelationEntry,
  kind: ValueKind,
  variant: Variant,
  ended: boolean,
  subject?: SubjectType,
): Relation {
  const { options } = entry;
  const label = (kind === 'quantity' && entry.label.measured?.label) || entry.label;
  const sense = senseFor(sensesOf(entry.lexicon, label.key), kind);
  const narrower = subject && senseFor(sensesOf(entry.lexicon, label.key, subject), kind);
  // The state of a building is a place when it is "Texas", but not when it is "closed".
  const special =
    narrower && (kind === 'name' || !/^(?:person|place|agent)$/.test(narrower.object)) ? narrower : undefined;
  const guessed = typesInLabel(label.words);
  const fixed = options.wording !== undefined;
  const marks = [
    ...(variant === 'plain' ? [] : [variant]),
    ...(ended ? ['ended'] : []),
    ...(special ? [`of a ${subject}`] : []),
    ...(Object.keys(options).length > 0 ? [JSON.stringify(options)] : []),
  ];
  const common = {
    name: [JSON.stringify(entry.relation), ...marks].join(' '),
    words: label.words,
    group: label.group,
    fixed,
    sequence: sequenceOf(label.words),
    isType: variant === 'type',
    subject:
      guessed.subject === 'person' || (sense?.subject ?? 'any') === 'any' ? guessed.subject : (sense as Sense).subject,
    object: (sense?.object ?? 'any') === 'any' ? guessed.object : (sense?.object ?? 'any'),
  };
  if (kind === 'flag') {
    const given = options.wording ? callerPhrases(options.wording) : (sense?.wordings as [string, string] | undefined);
    const phrases = given ?? flagPhrases(label) ?? safeFlagPhrases(label.words);
    return { ...common, key: `${label.words.join(' ')}|flag`, wordings: [], own: [], phrases };
  }
  let own = labelWordings(label, kind, variant === 'whole-number');
  let known = [...(special?.wordings ?? []), ...(sense?.wordings ?? [])].flatMap(
    (template) => parseWording(template) ?? [],
  );
  // "Has 5 floors" needs one bare number, and "is 5 m long" needs a unit.
  const isMeasure = ({ tail }: Wording): boolean => /^(?:long|tall|high|wide|deep|thick|old)$/.test(tail[0]);
  const suitsValue = (wording: Wording): boolean =>
    kind === 'number'
      ? variant !== 'several' && !isMeasure(wording)
      : isMeasure(wording) || PREPOSITIONS.has(wording.tail[0]) || ARTICLES.has(wording.tail[0]);
  if (sense?.object === 'number') known = known.filter((wording) => wording.tail.length === 0 || suitsValue(wording));
  if (variant === 'type') [own, known] = [[{ lead: 'subject', words: ['is', 'a'], tail: [] }], []];
  else if (TYPE_KEYS.test(label.key)) known = [];
  if (variant === 'same-noun') [own, known] = [[{ lead: 'subject', words: ['has'], tail: [] }], []];
  if (options.wording !== undefined) {
    const clause = joinableWording(options.wording);
    const key = `${label.words.join(' ')}|${options.wording}`;
    if (!clause) return { ...common, key, wordings: [], own: [], sentence: wholeSentence(options.wording) };
    [own, known] = [[clause], []];
  }
  // The lexicon knows better than a guess whether a label is a verb, and who does it.
  const trusted = known.length > 0 ? own.filter((wording) => isSafeBeside(wording, known)) : own;
  own = trusted.length > 0 ? trusted : [safeWording(label.words)];
  const inTense = (wording: Wording): Wording => (ended ? { ...wording, words: inPastTense(wording.words) } : wording);
  const direct = [...known, ...own].map(inTense);
  const wordings = fixed ? direct : [...direct, ...direct.flatMap((wording) => turnedRound(wording) ?? [])];
  const key = `${label.words.join(' ')}|${printWording(direct[0])}`;
  return { ...common, key, wordings, own: own.map(inTense) };
}

/** False for a guessed verb that the lexicon uses the other way round. */
function isSafeBeside(guess: Wording, known: readonly Wording[]): boolean {
  const text = guess.words.join(' ');
  const uses = (lead: Wording['lead']): boolean =>
    known.some((wording) => wording.lead === lead && !wording.noun && wording.words.join(' ') === text);
  return guess.noun !== undefined || uses(guess.lead) || !uses(otherParty(guess.lead));
}

/** A caller's wording as a verb phrase about the subject, if it is one. */
function joinableWording(template: string): Wording | undefined {
  const wording = /^\{s(?:ubject)?\} [^{}]+ \{o(?:bject)?\}(?: [^{}]+|\.)?$/.test(template)
    ? parseWording(template)
    : undefined;
  return wording?.noun ? undefined : wording;
}

function wholeSentence(template: string): Relation['sentence'] {
  const [before, first, between, second, after, extra] = template.trim().split(/\{(s|o)(?:ubject|bject)?\}/);
  if (second === undefined || first === second || extra !== undefined) {
    throw new PlantextError('INVALID_OPTION', `The wording "${template}" must have {subject} and {object}, once each.`);
  }
  return {
    lead: first === 's' ? 'subject' : 'object',
    tokens: [before, 0, between, 1, after].filter((token) => token !== ''),
  };
}

function callerPhrases(template: string): [string, string] {
  const match = /^\{s(?:ubject)?\} ([^{}]+?)\.? \/ \{s(?:ubject)?\} ([^{}]+?)\.?$/.exec(template.trim());
  if (match) return [match[1], match[2]];
  const example = '"{subject} is open / {subject} is shut"';
  throw new PlantextError(
    'INVALID_OPTION',
    `The wording "${template}" is for a true-or-false value, so write it like ${example}.`,
  );
}
