import { takesThe } from '../english/definite-names';
import type { KnownName } from '../english/known-names';
import type { Naming } from '../english/label-types';
import type { SubjectType } from '../english/lexicon';
import { NAME_HEADS, ORGANISATION_HEADS, SITE_NOUNS, SURNAME_NOUNS, WORK_NOUNS } from '../english/noun-list';
import { isKnownPlural, needsArticle, plainHead, withoutNote } from '../english/noun-phrases';
import {
  type Animacy,
  animacyOfNoun,
  headOf,
  isAdjective,
  isPluralNoun,
  singularNoun,
  wordBefore,
} from '../english/nouns';
import { isPlaceName } from '../english/place-names';
import { measuresThings } from '../english/units';
import { memoizeByIdentity } from '../memoize';
import type { Edge, Node } from './graph';
import type { Relation } from './relations';

/** What the caller knows of an entity. */
export interface EntityOptions {
  /** Its full name in the text. */
  readonly label?: string;
  /** `male` and `female` give "he" and "she", `nonbinary` and `plural` give "they", and `neuter` gives "it". */
  readonly gender?: Gender;
  /** A common noun for it, such as `person`, `city` or `novel`. It may be used as "the novel". */
  readonly type?: string;
  /** Other names, for later mentions. */
  readonly aliases?: readonly string[];
  /** The forms that later mentions may take, beside the full name. @defaultValue all */
  readonly forms?: readonly ('short' | 'description' | 'alias' | 'pronoun')[];
}

/** What decides an entity's pronouns. */
export type Gender = 'male' | 'female' | 'nonbinary' | 'neuter' | 'plural';

/** What the facts and the options say about a node. */
export interface Traits {
  animacy: Animacy;
  /** It is a book, film, song or the like. */
  isWork?: boolean;
  /** What a relation says about "the" before its name. */
  naming?: Naming;
  plural: boolean;
  gender?: Gender;
  /** A common noun that can follow "the". */
  noun?: string;
  /** What the model has learnt of its name. */
  known?: KnownName;
}

const statesGender = memoizeByIdentity(({ words }: Relation) =>
  /^(?:gender|sex|sex or gender|pronouns)$/.test(words.join(' ')),
);
const GENDERS: readonly [RegExp, Gender][] = [
  [/^(?:male|m|man|he\/him)$/i, 'male'],
  [/^(?:female|f|woman|she\/her)$/i, 'female'],
  [/^(?:non-?binary|they\/them)$/i, 'nonbinary'],
];

const hasPluralObjects = memoizeByIdentity(({ wordings }: Relation) =>
  wordings.some(({ lead, words }) => lead === 'object' && words[0] === 'are'),
);
const PLURAL_NAME = /^(?:The )?(?:Alps|Andes|Himalayas|Pyrenees|Rockies|\S+ Mountains)$|(?:Olympics|lympic Games)$/;
const RANK: Record<Animacy, number> = { unknown: 0, thing: 1, place: 2, person: 3 };

/** The noun that a name says its bearer is: "Agra Airport", "University of Leeds", "Pump 7". */
export function nounInName(label: string): string | undefined {
  if (label.length > 120 || !label.includes(' ')) return undefined;
  const numbered = /^(\p{L}+) (?:#?[A-Z]{0,3}-?\d[\w-]*|[A-Z])$/u.exec(label)?.[1].toLowerCase();
  if (numbered) return animacyOfNoun(numbered) === 'unknown' ? undefined : numbered;
  const head = headOf(label.replace(/,.*| \(.*/, ''));
  // Hall, Park and the like are surnames too.
  const mayBeSurname =
    /^(?:hall|park|church|castle|temple|bank|abbey|tower|bridge)$/.test(head) && label.split(' ').length === 2;
  return NAME_HEADS.has(head) && !mayBeSurname && !/^An? /.test(label) ? head : undefined;
}

/** Works out every node's traits. Any sign of a person outweighs signs of a thing, since "it" for a person is the worse error. */
export function inferTraits(nodes: readonly Node[], edges: readonly Edge[], isProse: boolean): void {
  const statedGenders = new Map<number, Gender | undefined>();
  const verbNumbers: Relation['number'][] = [];
  const isMortal: boolean[] = [];
  const signs = nodes.map(() => ({ person: 0, thing: 0 }));
  const types: [Traits, string][] = [];
  const note = (node: Traits, animacy: string): void => {
    if (RANK[animacy as Animacy] > RANK[node.animacy]) node.animacy = animacy as Animacy;
  };
  for (const { subject, object, relation } of edges) {
    const node: Traits = nodes[subject];
    const { text, kind } = nodes[object];
    note(node, relation.subject === 'work' ? 'thing' : relation.subject);
    if (
      relation.naming === 'verbatim'
        ? !nodes[object].isEntity
        : relation.naming && (kind === 'name' || (relation.naming === 'title' && !nodes[object].isEntity))
    )
      (nodes[object] as Traits).naming ??= relation.naming;
    if (verbNumbers[subject] !== 'plural') verbNumbers[subject] = relation.number ?? verbNumbers[subject];
    if (hasPluralObjects(relation)) verbNumbers[object] = 'plural';
    if (relation.subjectNaming) node.naming ??= relation.subjectNaming;
    if (kind === 'quantity' && measuresThings(text.slice(text.indexOf(' ') + 1))) signs[subject].thing++;
    else if (relation.leaning) signs[subject][relation.leaning]++;
    if (kind === 'name' && relation.object === 'thing' && nodes[object].isEntity) signs[object].thing++;
    else if (kind === 'name') note(nodes[object], relation.object);
    if (relation.subject === 'work') node.isWork = true;
    if (relation.sequence?.family === 'life' || statesGender(relation)) isMortal[subject] = true;
    if (statesGender(relation)) {
      const gender = GENDERS.find(([pattern]) => pattern.test(text))?.[1];
      statedGenders.set(subject, statedGenders.has(subject) ? undefined : gender);
    }
    if (relation.isType) types.push([node, headOf(text)]);
  }
  // A stated type settles it, and of several the one for a person does.
  const known = types.filter(([, noun]) => animacyOfNoun(noun) !== 'unknown');
  const typed = new Set(known.map(([node]) => node));
  for (const node of typed) node.animacy = 'unknown';
  for (const [node, noun] of known) {
    note(node, animacyOfNoun(noun));
    if (WORK_NOUNS.has(noun)) node.isWork = true;
    if (noun !== 'human') node.noun ??= noun;
  }
  for (const [index, node] of nodes.entries()) {
    if (isProse && node.animacy !== 'person' && isDescriptiveName(node.label)) (node as Traits).naming ??= 'definite';
    if (!node.isEntity) continue;
    const traits: Traits = node;
    const named = node.unnamed ? headOf(node.label) : nounInName(node.label);
    // A record about a person is not one.
    if (named === 'record') traits.animacy = 'thing';
    if (named && (!node.isWork || node.unnamed) && (traits.animacy !== 'person' || animacyOfNoun(named) === 'person')) {
      note(traits, animacyOfNoun(named));
      traits.noun ??= named;
    }
    if (!node.isWork && !traits.noun && traits.animacy !== 'person' && isPlaceName(node.label))
      traits.animacy = 'place';
    if (traits.animacy === 'unknown' && ORGANISATION_HEADS.has(wordBefore(node.label))) traits.animacy = 'thing';
    if (traits.animacy === 'unknown' && signs[index].person === 0 && (endsInThing(node.label) || isNobodysName(node)))
      traits.animacy = 'thing';
    if (traits.animacy === 'unknown' && isThingBySigns(node.label, signs[index])) traits.animacy = 'thing';
    // A wrong relation cannot make a person of "the World Cup".
    if (
      traits.animacy === 'person' &&
      !typed.has(node) &&
      !node.unnamed &&
      takesThe(node.label) &&
      animacyOfNoun(headOf(node.label)) !== 'person' &&
      !isMortal[index]
    )
      traits.animacy = 'thing';
    if (node.known?.animacy && !typed.has(node)) traits.animacy = node.known.animacy;
    if (node.options?.type) applyType(traits, node.options.type);
    if (traits.animacy === 'person') traits.gender = statedGenders.get(index);
    const isPeople = isProse && isPeopleNoun(plainHead(node.label) ?? '');
    traits.plural =
      (!node.isWork &&
        (traits.animacy !== 'person' || isPeople) &&
        !isPlaceName(node.label) &&
        isPlural(node.label, verbNumbers[index], isProse)) ||
      (node.naming === 'team' && isTeamName(node.label) && !typed.has(node)) ||
      (!node.isWork && PLURAL_NAME.test(node.label));
    if (isPeople && traits.plural) traits.animacy = 'person';
    if (node.known?.plural && traits.animacy !== 'person') traits.plural = true;
    if (node.options?.gender) applyGender(traits, node.options.gender);
  }
}

/** Whether a name ends in a noun that is nobody's surname: "Pro Plan", "Cordless Drill 18V". */
export function endsInThing(label: string): boolean {
  if (label.length > 120 || !label.includes(' ')) return false;
  return isThingNoun(wordBefore(label.replace(/ \S*\d\S*$/, '')).toLowerCase()) && !/ (?:the|of) /.test(label);
}

/** Whether a name is a phrase, a question or a company's in capitals, as no person's is. */
function isNobodysName({ label, isEntity }: Node): boolean {
  return (
    isEntity &&
    label.length <= 200 &&
    /\S (?:with|near|for|into|about|vs?\.?) \S|\?$| (?:LTD|LIMITED|LLC|INC|PLC|CORP)\.?$/.test(label) &&
    animacyOfNoun(headOf(label)) !== 'person'
  );
}

/** An adjective and a count noun in capitals, "Analytical Engine", which prose gives "the". */
function isDescriptiveName(label: string): boolean {
  const words = /^(?:\p{Lu}\p{Ll}+ ){1,3}\p{Lu}\p{Ll}+$/u.test(label) ? label.toLowerCase().split(' ') : [''];
  const head = words[words.length - 1];
  const isQuality = isAdjective(words[0]) || /..(?:ical|ern)$|^great$/.test(words[0]);
  return (
    isQuality &&
    needsArticle(head) &&
    !SITE_NOUNS.has(head) &&
    !/^(?:avenue|city|island|road|square|street)$/.test(head) &&
    animacyOfNoun(head) !== 'person'
  );
}

const isPeopleNoun = (word: string): boolean =>
  isKnownPlural(word.toLowerCase()) && animacyOfNoun(singularNoun(word.toLowerCase())) === 'person';

/** Whether a label takes a plural verb, by its own words and by the number of the verbs that its relations have. */
function isPlural(label: string, verbs: Relation['number'], isProse: boolean): boolean {
  if (verbs === 'plural')
    return isPluralNoun(headOf(withoutNote(label))) || / and |(?:^| )(?:police|cattle|people)$/.test(label);
  // A capital on the last word makes a name, and prose alone has "Birds" and "eggs" for subjects.
  if (!isProse && !/^\S+ \p{Ll}/u.test(label)) return false;
  const head = plainHead(label.replace(/^\p{Ll}+s and (?=\p{Ll})/u, '')) ?? '';
  if (/^\p{Lu}/u.test(head)) return head === label && verbs !== 'singular' && isKnownPlural(head.toLowerCase());
  return /^\p{Ll}.* /u.test(label) ? isPluralNoun(head) : isKnownPlural(head);
}

/** Whether a noun is for things or places, and is nobody's name. */
export function isThingNoun(noun: string): boolean {
  const animacy = animacyOfNoun(noun);
  return (animacy === 'thing' || animacy === 'place') && !SURNAME_NOUNS.has(noun);
}

/** Whether relations that things usually have are enough. For a name that could be a person's, it takes two and nothing against. */
function isThingBySigns(label: string, { person, thing }: { person: number; thing: number }): boolean {
  if (thing === 0) return false;
  if (!looksPersonal(label) || isThingNoun(headOf(label))) return thing > person;
  return thing >= 2 && person === 0;
}

function applyType(traits: Traits, type: string): void {
  const head = headOf(type);
  const animacy = head === 'thing' ? 'thing' : animacyOfNoun(head);
  if (animacy !== 'unknown') traits.animacy = animacy;
  if (WORK_NOUNS.has(head)) traits.isWork = true;
  if (!/^(?:person|thing|place|human)$/i.test(type)) traits.noun = type;
}

function applyGender(traits: Traits, gender: Gender): void {
  traits.gender = gender;
  if (gender === 'plural') traits.plural = true;
  else if (gender !== 'neuter') traits.animacy = 'person';
  else if (traits.animacy !== 'place') traits.animacy = 'thing';
}

/** Whether a node of unknown animacy has a name that could be a person's. Neither "who" nor "which" is safe for it. */
export function mayBePerson({ animacy, isEntity, label }: Node): boolean {
  return isEntity && animacy === 'unknown' && looksPersonal(label);
}

/** Whether a name has the shape of a person's. This only ever rules wordings out. */
export function looksPersonal(name: string): boolean {
  return (
    name.length < 60 &&
    /^(?![A-Z]+$|The |An? )\p{L}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}$/u.test(name) &&
    !/^\p{Lu}.* \p{Ll}{4,}$|^\p{Ll}.* .* |(?: |^)(?:FC|Inc|Ltd)\b/u.test(name)
  );
}

/** What a node is known to be, in the lexicon's terms. */
export function typeOf({ isWork, animacy }: Traits): SubjectType | undefined {
  if (isWork && animacy !== 'person') return 'work';
  return animacy === 'unknown' ? undefined : animacy;
}

/** Whether a team is named after its members, as "Houston Texans" is, and so is plural and takes "the". */
export function isTeamName(name: string): boolean {
  return (
    /^(?:\p{Lu}[\p{L}.]* ){1,3}(?:\p{Lu}\p{Ll}+[^sui]|\d+er)s$/u.test(name) &&
    !/ (?:Rovers|Wanderers|Sales|Services|Operations|Systems|Relations|Resources)$/.test(name)
  );
}
