import { DETERMINERS, wordSet } from '../english/function-words';
import { MASS_NOUNS, THING_NOUNS } from '../english/noun-list';
import { headOf, indefiniteArticle, isPluralNoun, wordBefore } from '../english/nouns';
import { isTeamName } from '../graph/entities';
import type { Node } from '../graph/graph';
import type { SlotUse } from './script';

const NAMES_WITH_THE =
  wordSet(`Alps Andes Antarctic Arctic Atlantic Bahamas Balkans Bronx Caribbean Comoros EU Gambia Himalayas
  Maldives Mediterranean Netherlands Pacific Philippines Seychelles UAE UK UN US USA USSR U.S. U.K. U.S.A. Vatican BBC
  Colosseum Danube Euphrates Ganges Kremlin Louvre Mekong Moon Nile Pentagon Pyrenees Rhine Rockies Sahara Seine Sun Thames Tigris Volga Yangtze`);
/** As the last word of a name: "the Labour Party". */
const HEADS_WITH_THE =
  wordSet(`Academy Administration Agency Alliance Army Assembly Association Authority Award Band Board Canal
  Championship Coast Commission Committee Company Confederation Congress Corporation Corps Council Cross Cup Desert Dynasty
  Emirates Empire Federation Festival Force Forces Foundation Gallery Government Institute Islands Isles Journal
  Kingdom League Library Medal Memorial Monument Mountains Museum Nations Navy Observatory Ocean Olympics Orchestra
  Organisation Organization Parliament Party Peninsula Prize Republic Revolution River Sea Senate Society States Strait
  Trophy Union War Act Awards Basin Brigade Campaign Championships Conference Division Fleet Front Fund Guard
  Movement Offensive Plateau Railway Regiment Region Territory Treaty Trust Valley Conquest Expedition Exchange Legislature Rebellion Uprising crisis disaster earthquake franc massacre scandal dollar dynasty krone language people pound rupee`);
/** Before "of": "the University of Leeds". */
const HEADS_BEFORE_OF = new Set([
  ...HEADS_WITH_THE,
  ...wordSet(`Bank Battle Bay Bureau Cabinet Center Centre Church City College County Court Department Diocese District Duchy
  Archdiocese Basilica Cathedral Commonwealth department Mosque Palace Statue Temple Tower Faculty Gulf House Invasion Isle Ministry Office Order Port Principality Province School Siege State Treaty University`),
]);

/** Whether English puts "the" before this name. */
export function takesThe(name: string): boolean {
  const last = wordBefore(name);
  if (last.length === name.length) return NAMES_WITH_THE.has(name);
  if (name.length > 120) return false;
  if (
    /^(?:(?:Middle|Far|Near) East|Milky Way|Solar System)$|(?:(?:lympic|Commonwealth|Asian|Summer|Winter) Games|(?:Central|National|Reserve|World) Bank|(?:Inner|Outer) Hebrides)$|^\d{4} .*(?:Tour|Prix|Open|Marathon|election|season)\b/.test(
      name,
    )
  )
    return !name.startsWith('The ');
  const joint = name.search(/ (?:of|for|in(?<=(?:Prize|Award|Medal) in)) /);
  const isMatch = joint < 0 ? HEADS_WITH_THE.has(last) : HEADS_BEFORE_OF.has(wordBefore(name, joint));
  return (
    isMatch &&
    !/^(?:The|the|An?|an?|My|Our) |^\S+(?: \S+)?['’]s |[:,]| in | (?:&|and) Company$/.test(
      joint < 0 ? name : name.slice(0, joint + 1),
    )
  );
}

function endsInCountNoun(text: string): boolean {
  const last = wordBefore(text);
  return (
    THING_NOUNS.has(last) &&
    !DETERMINERS.has(text.split(' ', 1)[0].toLowerCase()) &&
    !MASS_NOUNS.has(last) &&
    !/ (?:of|in|for|and|with|to|by|the|an?) |[,(]/.test(text)
  );
}

function isDefinite({ text, naming, isWork, known }: Node): boolean {
  if (known?.definite !== undefined) return known.definite;
  if (naming === 'title' || isWork) return / Journal$|(?:Journal|Treaty) of |^\d{4} /.test(text) && takesThe(text);
  if (takesThe(text)) return true;
  if (naming === undefined && !THING_NOUNS.has(wordBefore(text))) return false;
  // Not "the Serie A", "the World War II" or "the La Liga".
  if (
    /^\d{1,3} |^(?:The|An?|L[ae]|Operation|Major|Lake) |^\S+['’]s | (?:[A-Z]|[IVX]+|\d+|One|Two)$|[:,]|^(?:East|West|North|South)(?:ern)?$/.test(
      text,
    )
  )
    return false;
  return naming === 'definite' || (naming === 'team' && isTeamName(text)) || endsInCountNoun(text);
}

/** The article before a full name or a value, with its space, or the empty string. */
export function articleFor(node: Node, { article: wanted, modifies }: SlotUse, isIntroduced: boolean): string {
  const { text, kind, animacy, unnamed } = node;
  if (unnamed) return isIntroduced ? indefinite(text) : 'the ';
  if (wanted === 'any' || wanted === 'predicate') {
    if (kind === 'name')
      return animacy !== 'person' && !(wanted === 'any' && modifies) && isDefinite(node) ? 'the ' : '';
    return kind === 'term' && wanted === 'any' && text.includes(' ') && endsInCountNoun(text) ? indefinite(text) : '';
  }
  if (wanted === 'none' || /^(?:the|an?) /i.test(text)) return '';
  if (wanted === 'the' && !modifies && node.known?.definite === false) return '';
  if (wanted === 'the') return animacy === 'person' || /^World War (?:I|II|One|Two|1|2)$/.test(text) ? '' : 'the ';
  return kind === 'term' ? indefinite(text) : `${indefiniteArticle(text)} `;
}

function indefinite(noun: string): string {
  const head = headOf(noun);
  return isPluralNoun(head) || MASS_NOUNS.has(head) ? '' : `${indefiniteArticle(noun)} `;
}
