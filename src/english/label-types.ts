import { PREPOSITIONS, wordSet } from './function-words';
import type { ObjectType, SubjectType } from './lexicon';
import { animacyOfNoun, headIndex, singularNoun } from './nouns';

const OF_A_PERSON =
  /^(?:(?:date|place|year) of (?:birth|death)|(?:birth|death) (?:date|place|year|name|cause)|birthplace|birthday|born(?: in| on)?|spouse|married to|nationality|citizenship|occupation|profession|alma mater|employer|job title|hire date|(?:first|last|given|family) name|surname|resting place|educated at|works (?:at|for)|acted in)$/;
const OF_A_WORK =
  /^(?:author|artist|composer|starring|cast member|ISBN(?: number)?|number of pages|publication (?:date|year))$/;
/** Heads of labels whose subject is a place, and of those whose subject is at least no person. */
const OF_A_PLACE = wordSet('anthem capital demonym elevation floors inhabitants mayor population');
const OF_A_THING =
  wordSet(`architect builder capacity circulation density depth developer diameter discoverer displacement engine
  firmware founder headquarters ingredient inventor manufacturer material operator orbit publisher
  radius resolution runway subsidiary thickness tonnage torque transmission velocity voltage wattage wheelbase width`);
/** Agents that may be organisations, though their nouns also name people. */
const MAY_BE_ORGANISATION =
  wordSet(`administrator applicant architect artist author contractor customer designer developer
  member operator owner participant subscriber tenant user`);
const LEADERS = wordSet(
  'captain ceo chair chairman commander dean father governor husband leader minister mother spouse wife',
);

const OFTEN_OF_A_PERSON =
  wordSet(`age avatar bio department education email gender hobbies interests login manager mobile phone
  position pronouns role salary sex skills team telephone title username`);

/** Whether people often have this relation, though other things may too. */
export function isOftenPersonal(words: readonly string[]): boolean {
  return words.some((word) => OFTEN_OF_A_PERSON.has(word));
}

/** How a relation's objects are named: like "the Ganges", like "the Houston Texans", with a title that takes no "the", or in words that are only quoted. */
export type Naming = 'definite' | 'team' | 'title' | 'verbatim';

const DEFINITE =
  wordSet(`award battle championship competition conference conflict honor honour inflow league medal mouth outflow
  prize river tributary war`);
const TITLES = wordSet(
  'album book episode film headline label movie novel prequel sequel series single song summary title track work',
);

export function namingInLabel(words: readonly string[]): Naming | undefined {
  const head = singularNoun(words[words.at(-1) === 'received' ? 0 : headIndex(words)].toLowerCase());
  if (words.at(-1) === 'of' || (PREPOSITIONS.has(words[words.length - 1]) && words.length > 2 && words.at(-1) !== 'as'))
    return undefined;
  if (head === 'team') return 'team';
  if (words.join(' ').endsWith('body of water')) return 'definite';
  if (
    /^(?:abbreviation|alias|category|code|continent|genre|id|keyword|mode|name|state|status|symbol|tag|term|ticker|topic|type)$/.test(
      head,
    ) ||
    /(?:known|to|abbreviated|described|translated) as$/.test(words.join(' '))
  )
    return 'verbatim';
  if (DEFINITE.has(head)) return 'definite';
  return TITLES.has(head) || /^(?:acted in|directed|wrote|starred in|(?:followed|preceded) by)$/.test(words.join(' '))
    ? 'title'
    : undefined;
}

/** Only a river has a tributary, and only a team a home arena. */
export function subjectNamingInLabel(words: readonly string[]): Naming | undefined {
  const label = words.join(' ');
  if (
    /\btributar|^(?:river mouth|mouth(?: of the watercourse| place)?|(?:flows|empties) (?:into|through))$/.test(label)
  )
    return 'definite';
  return /^(?:(?:home )?(?:arena|ballpark|stadium)|mascot|band members?|former (?:band )?members?)$/.test(label)
    ? 'team'
    : undefined;
}

/** What a label's own words say of its subject and object, for a relation that no lexicon has. */
export function typesInLabel(words: readonly string[]): { subject: SubjectType; object: ObjectType } {
  const label = words.join(' ');
  const noun = words.at(-1) === 'name' && words.length > 1 ? words.slice(0, -1) : words;
  const written = noun[headIndex(noun)].toLowerCase();
  const head = singularNoun(written);
  // "Member of" and "capital of" describe the subject, and not the object.
  const isInverse = headIndex(words) === words.length - 2 && words.at(-1) !== 'name';
  let subject: SubjectType = 'any';
  if (OF_A_PERSON.test(label)) subject = 'person';
  else if (OF_A_WORK.test(label)) subject = 'work';
  else if (!isInverse && OF_A_PLACE.has(written)) subject = 'place';
  else if (!isInverse && OF_A_THING.has(head)) subject = 'thing';
  const animacy = LEADERS.has(head) ? 'person' : head === 'location' ? 'place' : animacyOfNoun(head);
  return { subject, object: isInverse || animacy === 'unknown' || MAY_BE_ORGANISATION.has(head) ? 'any' : animacy };
}

/** Whether a relation's object is often the same sort of thing as its subject. */
export function joinsPeers(words: readonly string[]): boolean {
  return /follow|preced|succe|predecess|[sp]re?equel|sequel|\bpart\b|parent|subsidiar|based on|relat|similar|variant|previous|next|subsequent|replac|acquir|\bown|partner|compet|depend|same|broader|narrower|affiliat|member|contain|rival|merge|version|includ/.test(
    words.join(' '),
  );
}
