import { NAME_HEADS, WORK_NOUNS } from '../english/noun-list';
import { type Animacy, animacyOfNoun, headOf, isPluralNoun } from '../english/nouns';
import type { Edge, Node } from './graph';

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
  plural: boolean;
  gender?: Gender;
  /** A common noun that can follow "the". */
  noun?: string;
}

const OF_A_PERSON =
  /^(?:(?:date|place|year) of (?:birth|death)|(?:birth|death) (?:date|place|year|name)|birthplace|birthday|born(?: in| on)?|spouse|married to|nationality|citizenship|occupation|profession|alma mater|employer|job title|hire date|(?:first|last|given|family) name|surname|resting place|educated at|works (?:at|for)|acted in)$/;
const OF_A_WORK = /^(?:author|artist|composer|starring|cast member|ISBN|number of pages|publication (?:date|year))$/;
const GENDER_LABEL = /^(?:gender|sex|sex or gender|pronouns)$/;
const GENDERS: readonly [RegExp, Gender][] = [
  [/^(?:male|m|man|he\/him)$/i, 'male'],
  [/^(?:female|f|woman|she\/her)$/i, 'female'],
  [/^(?:non-?binary|they\/them)$/i, 'nonbinary'],
];
const RANK: Record<Animacy, number> = { unknown: 0, thing: 1, place: 2, person: 3 };

/** The noun that a name says its bearer is: "Agra Airport", "University of Leeds", "Pump 7". */
export function nounInName(label: string): string | undefined {
  if (label.length > 120 || !label.includes(' ')) return undefined;
  const numbered = /^(\p{L}+) #?[A-Z]{0,3}-?\d[\w-]*$/u.exec(label)?.[1].toLowerCase();
  if (numbered) return animacyOfNoun(numbered) === 'unknown' ? undefined : numbered;
  const head = headOf(label.replace(/,.*| \(.*/, ''));
  // Hall, Park and the like are surnames too.
  const mayBeSurname =
    /^(?:hall|park|church|castle|temple|bank|abbey|tower|bridge)$/.test(head) && label.split(' ').length === 2;
  return NAME_HEADS.has(head) && !mayBeSurname && !/^An? /.test(label) ? head : undefined;
}

/** Works out every node's traits. Any sign of a person outweighs signs of a thing, since "it" for a person is the worse error. */
export function inferTraits(nodes: readonly Node[], edges: readonly Edge[]): void {
  const statedGenders = new Map<number, Gender | undefined>();
  const note = (node: Traits, animacy: string): void => {
    if (RANK[animacy as Animacy] > RANK[node.animacy]) node.animacy = animacy as Animacy;
  };
  for (const { subject, object, relation } of edges) {
    const node: Traits = nodes[subject];
    const { text, kind } = nodes[object];
    const label = relation.words.length === 1 ? relation.words[0] : relation.words.join(' ');
    note(node, OF_A_PERSON.test(label) ? 'person' : relation.subject === 'work' ? 'thing' : relation.subject);
    if (kind === 'name') note(nodes[object], label === 'spouse' ? 'person' : relation.object);
    if (relation.subject === 'work' || OF_A_WORK.test(label)) node.isWork = true;
    if (GENDER_LABEL.test(label)) {
      const gender = GENDERS.find(([pattern]) => pattern.test(text))?.[1];
      statedGenders.set(subject, statedGenders.has(subject) ? undefined : gender);
    }
    if (relation.isType) noteType(node, text, note);
  }
  for (const [index, node] of nodes.entries()) {
    if (!node.isEntity) continue;
    const traits: Traits = node;
    const named = node.unnamed ? headOf(node.label) : nounInName(node.label);
    if (named && (!node.isWork || node.unnamed) && (traits.animacy !== 'person' || animacyOfNoun(named) === 'person')) {
      note(traits, animacyOfNoun(named));
      traits.noun ??= named;
    }
    if (traits.animacy === 'person') traits.gender = statedGenders.get(index);
    traits.plural =
      /^[a-z][a-z ]{0,60}$/.test(node.label) && node.label.includes(' ') && isPluralNoun(headOf(node.label));
    if (node.options) applyOptions(traits, node.options);
  }
}

function noteType(node: Traits, type: string, note: (node: Traits, animacy: Animacy) => void): void {
  const head = headOf(type);
  const animacy = animacyOfNoun(head);
  note(node, animacy);
  if (WORK_NOUNS.has(head)) node.isWork = true;
  if (animacy !== 'unknown' && head !== 'human') node.noun ??= head;
}

function applyOptions(traits: Traits, { type, gender }: EntityOptions): void {
  if (type !== undefined) {
    const animacy = animacyOfNoun(headOf(type));
    if (animacy !== 'unknown' || type === 'thing') traits.animacy = type === 'thing' ? 'thing' : animacy;
    if (WORK_NOUNS.has(headOf(type))) traits.isWork = true;
    if (!/^(?:person|thing|place|human)$/i.test(type)) traits.noun = type;
    if (traits.animacy !== 'person') traits.gender = undefined;
  }
  if (gender === undefined) return;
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
    !/^\p{Ll}.* |(?: |^)(?:FC|Inc|Ltd)\b/u.test(name)
  );
}
