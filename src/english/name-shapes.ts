import { NAME_HEADS, SITE_NOUNS, SURNAME_NOUNS } from './noun-list';
import { needsArticle } from './noun-phrases';
import { animacyOfNoun, headOf, isAdjective, wordBefore } from './nouns';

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

/** Whether a name ends in a noun that is nobody's surname: "Pro Plan", "Cordless Drill 18V". */
export function endsInThing(label: string): boolean {
  if (label.length > 120 || !label.includes(' ')) return false;
  return isThingNoun(wordBefore(label.replace(/ \S*\d\S*$/, '')).toLowerCase()) && !/ (?:the|of) /.test(label);
}

/** An adjective and a count noun in capitals, "Analytical Engine", which prose gives "the". */
export function isDescriptiveName(label: string): boolean {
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

/** Whether a noun is for things or places, and is nobody's name. */
export function isThingNoun(noun: string): boolean {
  const animacy = animacyOfNoun(noun);
  return (animacy === 'thing' || animacy === 'place') && !SURNAME_NOUNS.has(noun);
}

/** Whether a name has the shape of a person's. This only ever rules wordings out. */
export function looksPersonal(name: string): boolean {
  return (
    name.length < 60 &&
    /^(?![A-Z]+$|The |An? )\p{L}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,3}$/u.test(name) &&
    !/^\p{Lu}.* \p{Ll}{4,}$|^\p{Ll}.* .* |(?: |^)(?:FC|Inc|Ltd)\b/u.test(name)
  );
}

/** Whether a team is named after its members, as "Houston Texans" is, and so is plural and takes "the". */
export function isTeamName(name: string): boolean {
  return (
    /^(?:\p{Lu}[\p{L}.]* ){1,3}(?:\p{Lu}\p{Ll}+[^sui]|\d+er)s$/u.test(name) &&
    !/ (?:Rovers|Wanderers|Sales|Services|Operations|Systems|Relations|Resources)$/.test(name)
  );
}
