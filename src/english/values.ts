import { isPlainlyMonth, precisionOfWrittenDate, writeDate, writeDuration } from './dates';
import { localName, splitIdentifier } from './label';
import { singularNoun } from './nouns';
import type { ValueKind } from './tokens';
import { isUnit } from './units';

/** A literal, ready to be written. */
export interface Value {
  readonly kind: ValueKind;
  /** For a flag, `true` or `false`. */
  readonly text: string;
}

/** What a relation says about its values. */
export interface ValueHints {
  /** Its values are dates or years. */
  readonly dated: boolean;
  /** It is a past participle, such as `opened`, whose number may be a count unless it looks like a recent year. */
  readonly mayCount?: boolean;
  /** Its values are identifiers, to be left as they are. */
  readonly coded: boolean;
  /** Its values are amounts, so long ones get separators. */
  readonly amount: boolean;
  /** Its values are free text. */
  readonly prose: boolean;
  /** Its values are names of classes, such as `schema:MusicEvent`. */
  readonly classes: boolean;
  /** Which strings and numbers are flags: none, "true" and "false", also "yes" and "no", also Y, N, T and F, or also 1 and 0. */
  readonly flags: 0 | 1 | 2 | 3 | 4;
  readonly unit?: string;
  /** The fewest digits that gain separators. With `false`, no number does. */
  readonly separators?: boolean | number;
}

const NUMBER = /^[-+−]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;
const YEAR = /^[12]\d{3}$|^[1-9]\d\d$/;
const RECENT_YEAR = /^(?:1[7-9]|20)\d\d$/;
const FLAGS = new Map(['true', 'false', 'yes', 'no', 'y', 'n', '1', '0'].map((word, index) => [word, index]))
  .set('t', 4)
  .set('f', 5);

export function flagValue(holds: boolean): Value {
  return { kind: 'flag', text: String(holds) };
}

/** Gives a literal its kind and its written form. `docs/wording.md` has the rules as a table. */
export function readValue(text: string, hints: ValueHints, datatype = ''): Value {
  if (datatype !== '') {
    const typed = readTyped(text, hints, localName(datatype));
    if (typed) return typed;
  }
  const flag = text.length <= 5 && hints.flags > 0 ? FLAGS.get(text.toLowerCase()) : undefined;
  if (flag !== undefined && flag < 2 * hints.flags) return flagValue(flag % 2 === 0);
  if (NUMBER.test(text)) return readNumber(text, hints);
  if (text.length <= 40 && !hints.coded) {
    const temporal = readTemporal(text, hints);
    if (temporal) return temporal;
  }
  if (hints.classes && /^\S{1,200}$/.test(text) && /^[A-Z][a-z]|^[A-Z]+[a-z]{2}/.test(localName(text)))
    return classValue(text);
  if (/^(?:https?:\/\/)?schema\.org\/[A-Z][A-Za-z]{1,60}$/.test(text))
    return classValue(text.slice(text.lastIndexOf('/') + 1));
  return { kind: kindOfString(text, hints), text };
}

function classValue(name: string): Value {
  return { kind: 'term', text: splitIdentifier(localName(name)).join(' ') };
}

function readTyped(text: string, hints: ValueHints, type: string): Value | undefined {
  if (type === 'boolean')
    return /^(?:true|false|1|0)$/.test(text) ? flagValue(text === 'true' || text === '1') : undefined;
  if (type === 'string') return { kind: kindOfString(text, hints), text };
  if (type === 'gYear') return { kind: 'year', text };
  if (type === 'quantity') return NUMBER.test(text) ? readNumber(text, { ...hints, dated: false }) : undefined;
  return /^(?:date|gYearMonth|time)|uration$/.test(type) ? readTemporal(text, { ...hints, dated: true }) : undefined;
}

function readNumber(digits: string, hints: ValueHints): Value {
  const { unit } = hints;
  if (unit === undefined && hints.coded) return { kind: 'code', text: digits };
  if (unit === undefined && hints.dated && (hints.mayCount ? RECENT_YEAR : YEAR).test(digits))
    return { kind: 'year', text: digits };
  const { separators = true } = hints;
  const fewest = separators === true ? 5 : separators;
  const separated =
    fewest !== false &&
    (hints.amount || unit !== undefined) &&
    digits.length - Number(!/^\d/.test(digits)) >= fewest &&
    digits.length < 100;
  const text = separated
    ? digits.replace(/^[-+−]?\d{4,}$/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','))
    : digits;
  return unit === undefined ? { kind: 'number', text } : { kind: 'quantity', text: withUnit(text, unit) };
}

/** An amount with its unit: "$5", "5%", "5 kg", "1 hour". */
export function withUnit(amount: string, unit: string): string {
  if (/^[$€£¥]$/.test(unit) && /^\d/.test(amount)) return unit + amount;
  if (unit === '%') return amount + unit;
  return `${amount} ${amount === '1' && unit.length > 3 && isUnit(unit) ? singularNoun(unit) : unit}`;
}

function readTemporal(text: string, hints: ValueHints): Value | undefined {
  const first = text.charCodeAt(0);
  const date = first >= 48 && first <= 57 ? writeDate(text) : undefined;
  if (date && (date.hasDay || hints.dated || isPlainlyMonth(text)))
    return { kind: date.hasDay ? 'date' : 'year', text: date.text };
  // Without a hint, P3M may be a part number.
  const duration =
    text.startsWith('PT') || (text[0] === 'P' && (hints.dated || hints.amount)) ? writeDuration(text) : undefined;
  if (duration) return { kind: 'quantity', text: duration };
  if (!hints.amount && /^(?:1[5-9]|20)[1-9]0s$/.test(text)) return { kind: 'year', text };
  if (!hints.dated) return undefined;
  if (/^\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|Z|[+-]\d\d:\d\d)?$/i.test(text)) return { kind: 'time', text };
  const kind = precisionOfWrittenDate(text);
  return kind && { kind, text };
}

function kindOfString(text: string, hints: ValueHints): ValueKind {
  if (!/\s/.test(text)) {
    if (/^(?:[a-z][a-z+.-]*:\/\/|mailto:|www\.)/i.test(text)) return 'link';
    if (!/[\p{L}\p{N}]/u.test(text) || /[!?,;]$/.test(text)) return 'text';
  } else if (isLongText(text, hints.prose)) return 'text';
  if (!hints.coded && text.length <= 120 && /^[-+~]?[$€£¥]?\d/.test(text)) {
    const unit = /^[-+~]?[$€£¥]?[\d,.]+ ?([^\s\d]*)(?: \(.*)?$/.exec(text)?.[1] ?? '';
    // "12 Angry Men" and "7-Eleven" are names under any label.
    if ((hints.amount && !/\p{Lu}\p{Ll}{2}/u.test(text)) || /^[$€£¥]/.test(text) || isUnit(unit)) return 'quantity';
  }
  if (!text.includes(' ') && /[\d_/:@=^]|\.\w/.test(text)) return 'code';
  return /^\p{Ll}/u.test(text) && !/^\p{Ll}\p{Lu}/u.test(text) ? 'term' : 'name';
}

/** Whether a string with spaces needs quotation marks to be told from the sentence around it. */
function isLongText(text: string, prose: boolean): boolean {
  if (
    (prose && /(?:^| )(?!the |and )\p{Ll}{3}/u.test(text)) ||
    text.length > 120 ||
    /^\s|\s$|[\n\r\t]|\p{Ll}{3}[.!?] \p{Lu}\p{Ll}* \p{Ll}|[!?]$/u.test(text)
  )
    return true;
  const enoughWords = text.endsWith('.') && /\p{Ll}{3}\.$/u.test(text) ? 2 : 6;
  return text.length >= 4 * enoughWords && (text.match(/ \p{Ll}{3}/gu)?.length ?? 0) >= enoughWords;
}
