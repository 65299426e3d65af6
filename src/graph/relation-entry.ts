import { flagPhrases } from '../english/flag-phrases';
import { type Label, readLabel } from '../english/label';
import { type Lexicon, type Sense, type Sort, type SubjectType, sensesOf } from '../english/lexicon';
import { isPluralNoun } from '../english/nouns';
import type { ValueHints } from '../english/values';
import { isParticiple } from '../english/verbs';
import type { RelationOptions } from './relations';
import type { Resolved } from './resolve-relation';

/** What is known of a relation before its value is seen. */
export interface RelationEntry {
  readonly relation: string;
  readonly label: Label;
  readonly lexicon: Lexicon;
  readonly options: RelationOptions;
  readonly hints: ValueHints;
  readonly senses: Partial<Record<Sort, Sense>>;
  /** The sorts of subject that have a sense of their own. */
  readonly conditions: readonly SubjectType[];
  readonly resolved: Resolved[];
}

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
      : !senses.number && !senses.date && CODE_WORDS.test(words) && !words.startsWith('number of');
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
      (!dated &&
        !coded &&
        !CODE_WORDS.test(words) &&
        (AMOUNT_WORDS.test(words) || (senses.number !== undefined && !DATE_WORDS.test(words)))),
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
    conditions: Object.hasOwn(lexicon, label.key)
      ? lexicon[label.key].flatMap((sense) => (sense.conditional ? sense.subject : []))
      : [],
    resolved: [],
  };
}
