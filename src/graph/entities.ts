import { takesThe } from '../english/definite-names';
import type { KnownName } from '../english/known-names';
import type { Naming } from '../english/label-types';
import type { SubjectType } from '../english/lexicon';
import {
  endsInThing,
  isDescriptiveName,
  isTeamName,
  isThingNoun,
  looksPersonal,
  nounInName,
} from '../english/name-shapes';
import { ORGANISATION_HEADS, WORK_NOUNS } from '../english/noun-list';
import { plainHead } from '../english/noun-phrases';
import { type Animacy, animacyOfNoun, headOf, wordBefore } from '../english/nouns';
import { isPlaceName } from '../english/place-names';
import { measuresThings } from '../english/units';
import { memoizeByIdentity } from '../memoize';
import type { Edge, Node } from './graph';
import { isPeopleNoun, isPlural } from './number';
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
      (!looksPersonal(node.label) || isThingNoun(headOf(node.label))) &&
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

/** Whether a name is a phrase, a question or a company's in capitals, as no person's is. */
function isNobodysName({ label, isEntity }: Node): boolean {
  return (
    isEntity &&
    label.length <= 200 &&
    /\S (?:with|near|for|into|about|vs?\.?) \S|\?$| (?:LTD|LIMITED|LLC|INC|PLC|CORP)\.?$/.test(label) &&
    animacyOfNoun(headOf(label)) !== 'person'
  );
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

/** What a node is known to be, in the lexicon's terms. */
export function typeOf({ isWork, animacy }: Traits): SubjectType | undefined {
  if (isWork && animacy !== 'person') return 'work';
  return animacy === 'unknown' ? undefined : animacy;
}
