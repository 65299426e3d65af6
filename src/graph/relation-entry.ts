import { flagPhrases } from '../english/flag-phrases';
import { PREPOSITIONS } from '../english/function-words';
import { type Label, readLabel } from '../english/label';
import { countedNoun } from '../english/label-wordings';
import { type Lexicon, type Sense, type Sort, type SubjectType, sensesOf } from '../english/lexicon';
import { lookUp } from '../english/look-up';
import { isAdjective, isPluralNoun } from '../english/nouns';
import type { ValueHints } from '../english/values';
import { isParticiple, isPast } from '../english/verbs';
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
  /\b(?:(?:ID|code|zip|SKU|ISBN|issn|ean|gtin\d*|UUID)s?|version|phone|telephone|fax|port|serial|pin|index|key)$|. (?:numbers?|no)$/;
const AMOUNT_WORDS =
  /\b(?:amount|area|balance|bid|budget|capacity|cost|count|distance|duration|fee|GDP|goal|income|length|limit|number of|population|price|principal|profit|quantity|rent|revenue|salary|sales|size|supply|total|volume|weight)\b/;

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
      : !senses.number && !senses.date && CODE_WORDS.test(words) && !/^(?:number|total) /.test(words);
  const isCount = !coded && countedNoun(label.words) !== undefined;
  const isEvent =
    label.words.length <= 2
      ? [isParticiple, isPast].some((isForm) => isForm(label.words[label.words.length - 1])) && !isCount
      : isParticiple(label.words[0]) && label.words[1] === 'by';
  const namesDate = DATE_WORDS.test(words);
  const firstSort = Object.keys(senses).find((sort) => sort === 'date' || sort === 'number');
  const dated = kind
    ? kind === 'date'
    : senses.date
      ? !senses.number || namesDate || (isEvent && firstSort === 'date')
      : !senses.number && (namesDate || isEvent);
  const mayCount = !kind && isEvent && !namesDate && (!senses.date || senses.number !== undefined);
  const asksYesOrNo =
    senses.flag !== undefined || (flagPhrases(label) !== undefined && !(senses.other && isPluralNoun(words)));
  let flags: ValueHints['flags'] = senses.other && !asksYesOrNo ? 0 : 1;
  // NO is Norway too.
  if (asksYesOrNo || (!known && !/\b(?:country|nation|locale|lang|language|region|code|ISO)\b/.test(words))) flags = 2;
  // `manages: Y` names someone.
  if (senses.flag || (asksYesOrNo && label.words.length === 1 && isAdjective(words))) flags = 3;
  if (
    asksYesOrNo &&
    !senses.number &&
    (senses.flag || /^(?:is|has|can) /.test(words)) &&
    !PREPOSITIONS.has(label.words[label.words.length - 1])
  )
    flags = 4;
  // A column that asks a question holds its answer.
  if (relation.trimEnd().endsWith('?') && flagPhrases(label)) flags = 4;
  return {
    dated,
    mayCount,
    coded,
    amount:
      kind === 'number' ||
      ((!dated || mayCount) &&
        !coded &&
        !CODE_WORDS.test(words) &&
        (isCount || AMOUNT_WORDS.test(words) || (senses.number !== undefined && !namesDate))),
    prose: kind ? kind === 'text' : senses.other?.object === 'text',
    classes: /^@type$|^a$|[:#]type$/.test(relation) && !/^dc/.test(relation),
    flags: kind ? (kind === 'flag' ? 4 : 0) : flags,
    unit: options.unit ?? label.measured?.unit,
  };
}

export function relationEntry(
  relation: string,
  lexicon: Lexicon,
  options: RelationOptions = {},
  read = readLabel(options.label ?? relation),
): RelationEntry {
  const senses = sensesOf(lookUp(lexicon, read).senses);
  // The lexicon's wording of `win_pct` has its own unit.
  const label = read.measured && senses.number ? { ...read, measured: undefined } : read;
  return {
    relation,
    label,
    lexicon,
    options,
    senses,
    hints: hintsOf(relation, label, senses, options),
    conditions: lookUp(lexicon, label).senses.flatMap((sense) => (sense.conditional ? sense.subject : [])),
    resolved: [],
  };
}
