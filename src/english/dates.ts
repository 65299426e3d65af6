const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const DATE = /^(\d{4})-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/;
const DURATION =
  /^P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const WEEKDAY = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? /;
const TIME_OF_DAY = /(?:,? (?:at )?|(?<=\/\d{4}):)\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m| ?[A-Z]{1,4}| ?[+-][\d:]{4,5})*/;
const DURATION_UNITS = ['year', 'month', 'week', 'day', 'hour', 'minute', 'second'];

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 ? (isLeap ? 29 : 28) : 30 + ((month + (month >> 3)) & 1);
}

/** An ISO 8601 month, date or date and time in words, with its own precision and offset. No `Date` is involved. */
export function writeDate(iso: string): { text: string; hasDay: boolean } | undefined {
  const [, year, month, day, time, offset] = DATE.exec(iso) ?? [];
  const monthName = MONTHS[Number(month) - 1];
  if (monthName === undefined) return undefined;
  if (day === undefined) return { text: `${monthName} ${Number(year)}`, hasDay: false };
  if (Number(day) < 1 || Number(day) > daysIn(Number(year), Number(month))) return undefined;
  let text = `${monthName} ${Number(day)}, ${Number(year)}`;
  if (time) text += ` at ${time}`;
  if (offset) text += /^(?:Z|UTC|\+00:?(?:00)?)$/.test(offset) ? ' UTC' : ` UTC${offset}`;
  return { text, hasDay: true };
}

/** Whether `YYYY-MM` can only be a month: 2011-12 may be a season, and 1234-05 a part number. */
export function isPlainlyMonth(iso: string): boolean {
  const year = Number(iso.slice(0, 4));
  return year >= 1800 && year < 2100 && (year + 1) % 100 !== Number(iso.slice(5));
}

/** An ISO 8601 duration in words: `PT1H30M` is "1 hour 30 minutes". */
export function writeDuration(iso: string): string | undefined {
  return DURATION.exec(iso)
    ?.slice(1)
    .flatMap((amount, index) =>
      amount === undefined ? [] : `${amount} ${DURATION_UNITS[index]}${amount === '1' ? '' : 's'}`,
    )
    .join(' ');
}

/** Whether free text, such as "June 1981" or "03/04/2021", names a day or a longer period. */
export function precisionOfWrittenDate(written: string): 'date' | 'year' | undefined {
  const text = written.replace(WEEKDAY, '').replace(TIME_OF_DAY, '');
  if (/^\d{1,4}[./:-](?:\d{1,2}|[a-z]{3})[./:-]\d{1,4}$/i.test(text)) return 'date';
  const month = /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\b/i;
  if (/^(?:(?:early|late|mid)[- ])?\d\d?(?:st|nd|rd|th) century(?: BCE?| AD)?$/.test(text)) return 'year';
  if (/^\d{4}, [A-Z][a-z]+\. /.test(text)) return 'year';
  if (text.length > 30 || !/\d{4}|\d (?:BC|AD|CE)/.test(text)) return undefined;
  const rest = text
    .replace(month, '')
    .replace(/\d{4}s?|\b(?:BCE?|AD|CE|circa|early|late|mid)\b|^ca?\.|(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, '');
  if (/\p{L}/u.test(rest)) return undefined;
  return month.test(text) && /\d/.test(rest) ? 'date' : 'year';
}
