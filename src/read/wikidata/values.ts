import { writeDate } from '../../english/dates';
import { type JsonTerm, type TypedValue, termText } from '../../graph/facts';
import { numberedOrdinal } from '../terms';
import type { Claim, Snak } from './schema';

/** The label of a property, item or unit, or else its id. */
export type LabelOf = (id: string) => string;

const [START, END, POINT_IN_TIME, END_CAUSE] = ['P580', 'P582', 'P585', 'P1534'];
const JULIAN = 'Q1985786';

/** A snak's value as a term. */
export function termOf({ snaktype, datavalue: data }: Snak, labelOf: LabelOf): JsonTerm {
  switch (data?.type) {
    case undefined:
      return snaktype === 'novalue' ? 'none' : 'unknown';
    case 'string':
      return data.value;
    case 'monolingualtext':
      return { value: data.value.text, datatype: 'string' };
    case 'wikibase-entityid': {
      const id = data.value.id ?? `Q${data.value['numeric-id']}`;
      return { id, label: labelOf(id) };
    }
    case 'time':
      return timeOf(data.value.time, data.value.precision);
    case 'globecoordinate':
      return { value: `${data.value.latitude}, ${data.value.longitude}`, datatype: 'string' };
    case 'quantity': {
      const { amount, unit } = data.value;
      const value = unsigned(amount);
      if (unit === '1') return { value, datatype: 'decimal' };
      return { value, datatype: 'quantity', unit: labelOf(unit.slice(unit.lastIndexOf('/') + 1)) };
    }
  }
}

function unsigned(amount: string): string {
  return amount.replace(/^\+/, '');
}

/** A time, cut to its precision: 11 is a day, 10 a month, 9 a year, 8 a decade, 7 a century and 6 a millennium. */
function timeOf(time: string, precision: number): TypedValue {
  const [digits, month, day] = time.slice(1).split(/[-T]/);
  const year = Number(digits);
  const era = time.startsWith('-') ? ' BC' : '';
  const inWords = (value: string) => ({ value: value + era, datatype: 'gYear' });
  if (precision === 8) return inWords(`the ${year - (year % 10)}s`);
  if (precision === 7) return inWords(`the ${numberedOrdinal(Math.ceil(year / 100))} century`);
  if (precision === 6) return inWords(`the ${numberedOrdinal(Math.ceil(year / 1000))} millennium`);
  if (precision < 6) return inWords(`about ${year}`);
  if (precision === 9 || month === '00') return inWords(String(year));
  const hasDay = precision > 10 && day !== '00';
  const iso = [String(year).padStart(4, '0'), month, ...(hasDay ? [day] : [])].join('-');
  return { value: era ? (writeDate(iso)?.text ?? iso) + era : iso, datatype: hasDay ? 'date' : 'gYearMonth' };
}

/** Whether a claim had ended when the entity was last edited, so that the answer does not depend on today's date. */
export function hasEnded({ qualifiers }: Claim, modified: string | undefined): boolean {
  const [end] = qualifiers[END] ?? [];
  if (!end) return END_CAUSE in qualifiers;
  if (end.datavalue?.type !== 'time') return end.snaktype !== 'novalue';
  const { time } = end.datavalue.value;
  return modified === undefined || time.startsWith('-') || time.slice(1) <= modified;
}

/** A claim's qualifiers in words: "from 1991 to 2001; end cause: divorce". */
export function qualifierOf({ mainsnak, qualifiers }: Claim, labelOf: LabelOf): string {
  const inWords = (snak: Snak): string => {
    const term = termOf(snak, labelOf);
    const { unit } = term as TypedValue;
    if (snak.datavalue?.type === 'time') return writeDate(termText(term))?.text ?? termText(term);
    return unit ? `${termText(term)} ${unit}` : termText(term);
  };
  const timeIn = (property: string): string =>
    (qualifiers[property] ?? [])
      .filter(({ snaktype }) => snaktype !== 'novalue')
      .map((snak) => (snak.datavalue ? inWords(snak) : 'an unknown date'))
      .join(' or ');
  const [start, end, point] = [START, END, POINT_IN_TIME].map(timeIn);
  const period = start && end ? `from ${start} to ${end}` : start ? `from ${start}` : end && `until ${end}`;
  const others = Object.entries(qualifiers)
    .filter(([property]) => ![START, END, POINT_IN_TIME].includes(property))
    .map(([property, snaks]) => `${labelOf(property)}: ${snaks.map(inWords).join(', ')}`);
  const moment = point && `${/\d, \d/.test(point) ? 'on' : 'in'} ${point}`;
  return [caveatOf(mainsnak), period, moment, ...others].filter(Boolean).join('; ');
}

function caveatOf({ datavalue: data }: Snak): string | undefined {
  if (data?.type === 'time' && data.value.precision > 10 && data.value.calendarmodel?.endsWith(JULIAN)) {
    return 'Julian calendar';
  }
  if (data?.type !== 'quantity') return undefined;
  const { lowerBound: low, upperBound: high } = data.value;
  return low && high && low !== high ? `between ${unsigned(low)} and ${unsigned(high)}` : undefined;
}
