import { memoize } from '../memoize';
import { FUNCTION_WORDS, PREPOSITIONS, wordMap, wordSet } from './function-words';
import { isPluralNoun, singularNoun } from './nouns';
import { isUnit, splitUnit } from './units';
import { isParticiple } from './verbs';

/** A relation's label, read as words. */
export interface Label {
  readonly words: readonly string[];
  /** Equal for all spellings of the same words. */
  readonly key: string;
  /** The same label without the unit that it names, for numeric values: `weight_kg`. */
  readonly measured?: { readonly label: Label; readonly unit: string };
  /** The first part of a dotted path, or the empty string. */
  readonly group: string;
  /** It is a verb if it can be one: a property graph's `ACTED_IN`, or a label of a graph extracted from prose. */
  readonly isVerbal: boolean;
}

const ABBREVIATIONS =
  wordMap(`addr:address txt:text amt:amount avg:average cnt:count dept:department desc:description id:ID ids:IDs ip:IP lat:latitude
  lng:longitude lon:longitude max:maximum mfr:manufacturer nbr:number num:number qty:quantity src:source tel:telephone
  uri:URI url:URL urls:URLs uuid:UUID api:API cpu:CPU gpu:GPU sku:SKU isbn:ISBN iata:IATA icao:ICAO iso:ISO http:HTTP
  dns:DNS os:OS vin:VIN gdp:GDP ceo:CEO arn:ARN ssl:SSL tls:TLS vat:VAT gps:GPS usb:USB eps:EPS eta:ETA
  etd:ETD imo:IMO roi:ROI ytd:YTD`);
/** Path segments that only wrap what they hold. */
const WRAPPERS = wordSet(
  'amenities attributes data details dimensions features fields flags info measurements meta metadata metrics properties props settings spec specifications specs statistics stats vitals',
);
/** Path segments whose keys are themselves data: `dependencies.left-pad`. */
const DICTIONARIES = /(?:^|\s)(?:dependencies|labels|annotations|scripts|engines|headers|tags|variables)$/;
const SHORT_WORDS = wordSet(
  'age area body city code cost date day end home job kind name rank role sex size tag team time type unit year zone',
);

/** Splits `camelCase`, `snake_case` and the like into words, in lower case apart from acronyms. */
export function splitIdentifier(identifier: string): string[] {
  const parts = identifier
    .replace(
      /(?<=\p{Ll})(?=\p{Lu})|(?<=^has|^is)(?=\d)|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll}{2})|(?<=\p{Lu})(?=(?:Of|In|By|To|At|On)(?!\p{Ll}))/gu,
      ' ',
    )
    .split(/[\s_]|\d-|-\d/.test(identifier) ? /[\s_]+/ : /[\s-]+/)
    .map((part) => part.replace(/^[@$:]+(?=\p{L})|[:?*,;]+$/gu, ''))
    .filter((part) => part !== '');
  // In "shared Nobel Prize with", a capital marks a name.
  const isProse = /^\p{Ll}+ /u.test(identifier) && !/\p{Ll}\p{Lu}/u.test(identifier);
  const allCapitals = !/\p{Ll}/u.test(identifier);
  return parts.map((part) => {
    const lower = part.toLowerCase();
    const isWord = FUNCTION_WORDS.has(lower) || PREPOSITIONS.has(lower) || SHORT_WORDS.has(lower);
    const isAcronym = allCapitals
      ? /\d/.test(part) || (parts.length === 1 && part.length <= 4 && !isWord && !/(?:S|ED|ON|AN)$/.test(part))
      : /\p{Lu}.*[\p{Lu}\d]|\d\p{Lu}/u.test(part) && !isWord;
    return isAcronym || (isProse && /^\p{Lu}/u.test(part)) ? part : lower;
  });
}

/** The part of an IRI or prefixed name after its namespace. */
export function localName(name: string): string {
  if (/^[a-z]+:\/\/\S+$/i.test(name)) return /[^#/]*$/.exec(name.replace(/[#/]$/, ''))?.[0] || name;
  return name.replace(/^[a-z][\w-]{0,20}:(?=\p{L}\S*$)/u, '');
}

/** How an English word can begin. */
const ONSET =
  /^(?:[^aeiouy]|[bcfgkps]l|[bcdfgkptw]r|[cgprstw]h|s[ckmnpqtw]|[dt]w|[gk]n|ps|s[cpt]r|spl|[cst]hr|sch)?[aeiouy]/;

/** Whether a short word can only be spelt out: `mfa`, `rbi`. */
function isInitialism(word: string): boolean {
  return /^[a-z]{2,4}$/.test(word) && !ONSET.test(word) && !isUnit(word) && word !== 'vs';
}

function spelledOut(words: readonly string[]): string[] {
  const full = words.map((word, index) =>
    word === 'min' && index === 0
      ? 'minimum'
      : (ABBREVIATIONS.get(word) ?? (isInitialism(word) ? word.toUpperCase() : word)),
  );
  const last = full[full.length - 1];
  const isBound =
    last === 'maximum' ||
    words.at(-1) === 'avg' ||
    (/^(?:total|average)$/.test(last) && isPluralNoun(full.at(-2) ?? ''));
  return full.length > 1 && isBound ? [last, ...full.slice(0, -1)] : full;
}

/** A path as a compound noun: `offers.priceCurrency` is "offer price currency". */
function pathWords(segments: readonly string[]): string[] {
  let words: string[] = [];
  let inDictionary = false;
  for (const [index, segment] of segments.entries()) {
    const isLast = index === segments.length - 1;
    if (inDictionary) return [segments.slice(index).join('.'), ...words];
    const own = spelledOut(splitIdentifier(segment));
    // `features.type` is the type of a feature, and not of the subject.
    const isOwner =
      segment.endsWith('s') &&
      /^(?:type|kind|name|value|default)$/.test(segments[index + 1]) &&
      !/^(?:attributes|details|properties|props)$/.test(segment);
    if (!isLast && (own.length === 0 || (WRAPPERS.has(own.join(' ')) && !isOwner))) continue;
    inDictionary = DICTIONARIES.test(own.join(' '));
    if (!isLast && own.length > 1 && PREPOSITIONS.has(own[own.length - 1])) own.pop();
    // `budget.planned` is the planned budget, and `replicas.desired` a count of replicas.
    const isState = index === segments.length - 2 && isParticiple(segments[index + 1]);
    if (!isLast && !isState) own.push(singularNoun(own.pop() as string));
    const owners = words.filter((word) => !own.includes(word));
    words =
      index > 0 &&
      own.length === 1 &&
      /^(?:current|default|main|total|maximum|minimum|average|previous|planned|estimated|expected|actual)$/.test(own[0])
        ? [...own, ...owners]
        : [...owners, ...own];
  }
  return words;
}

export function labelKey(words: readonly string[]): string {
  return words
    .join('')
    .toLowerCase()
    .replace(/[-'’()]/g, '');
}

function labelOf(words: readonly string[], group: string, isVerbal: boolean): Label {
  return { words, key: labelKey(words), group, isVerbal };
}

/** Reads a relation as its author spelt it: `birthPlace`, `ACTED_IN`, `dct:title`, `offers.price`, `price (USD)`. */
export const readLabel = memoize((relation: string): Label => {
  const name = localName(relation.trim());
  const bracket = /^(.{1,200}?)[\s_]*[([]([^()[\]]{1,40})[)\]]$/.exec(name);
  const segments = (bracket?.[1] ?? name).split(/(?<=[\p{L}\d_\]])\.(?=[\p{L}@_$])/u);
  const group = segments.length > 1 ? segments[0] : '';
  const isVerbal = /^[A-Z]{3,}(?:_[A-Z]+)*$/.test(name);
  const words = pathWords(segments);
  const note = bracket?.[2].replaceAll('_', ' ');
  const whole = labelOf([...(words.length > 0 ? words : [name]), ...(note ? [`(${note})`] : [])], group, isVerbal);
  const measured = splitUnit(words, note);
  return measured
    ? { ...whole, measured: { label: labelOf(measured.words, group, isVerbal), unit: measured.unit } }
    : whole;
});
