import { wordSet } from './function-words';

/** Units that are unmistakable as a label's last word, by their lower-case spelling. */
const SUFFIX_UNITS = new Map([
  ...[
    ...wordSet(`kg g mg lb lbs oz km cm mm nm m ft mi ml kcal ms mph kph kmh km2 m2 m3 sqm sqft rpm psi ppm hp bpm dpi px cc
    ha grams kilograms tonnes tons ounces pounds metres meters kilometres kilometers centimetres centimeters millimetres
    millimeters miles feet inches litres liters gallons acres hectares knots watts volts bytes dollars euros cents degrees
    milliseconds USD EUR GBP JPY CHF CAD AUD INR CNY SEK KB MB GB TB Hz kHz MHz GHz kW MW kWh MWh mAh Mbps Gbps kPa hPa MPa
    dB dBm mmHg ppb lpm gpm ly masl TEU GWh GW Wh KiB MiB GiB TiB kbps fps mcg kJ lux lumens Celsius Fahrenheit $ € £ %`),
  ].map((unit) => [unit.toLowerCase(), unit] as const),
  ['pct', '%'] as const,
  ['percent', '%'] as const,
]);
/** Units of time, which may instead be what a label counts: `working_hours`. */
const TIME_UNITS = wordSet('s sec secs seconds mins minutes h hrs hours days weeks months years yrs');
const SPANS = wordSet(
  'age delay duration interval latency length life lifespan lifetime period runtime term time timeout uptime warranty',
);
const MILLIONS = wordSet(
  'amount assets budget cap cost debt earnings ebitda funding gross income population price profit revenue sales users valuation value viewers',
);
const COUNTING_WORDS = wordSet('of number total per average maximum minimum square cubic nautical');

/** Whether a word is a unit, which no wording may add to a value. */
export function isUnit(word: string): boolean {
  return SUFFIX_UNITS.has(word.toLowerCase()) || TIME_UNITS.has(word);
}

/** Takes the unit off a label's words, given what its brackets held. */
export function splitUnit(words: readonly string[], bracket?: string): { words: string[]; unit: string } | undefined {
  if (bracket !== undefined) {
    const unit = bracket.replace(/^in (?=\S)/, '').trim();
    const isSymbol = /^(?:[A-Z]|min|in|bar|Nm|l|t|yr)$|^\S{0,8}[/°²³µ]\S{0,8}$/.test(unit);
    return words.length > 0 && (isSymbol || unit.split(' ').some(isUnit)) ? { words: [...words], unit } : undefined;
  }
  const last = words[words.length - 1] ?? '';
  const spelledOut = words.at(-2) === 'in';
  const rest = words.slice(0, spelledOut ? -2 : -1);
  const measure = rest.at(-1);
  if (
    measure === undefined ||
    (COUNTING_WORDS.has(measure) && !(measure === 'total' && /^(?:[$€£]|usd|eur|gbp)$/i.test(last)))
  )
    return undefined;
  if (/^temp(?:erature)?$/.test(measure) && /^[cf]$/.test(last)) return { words: rest, unit: `°${last.toUpperCase()}` };
  if (TIME_UNITS.has(last) || (last === 'min' && /^(?:duration|runtime|time)$/.test(measure))) {
    // `ships_in_days` keeps its "in".
    if (spelledOut && /^(?:arrives|delivers|delivered|due|ends|expires|ready|ships|starts)$/.test(measure))
      return { words: words.slice(0, -1), unit: last };
    return spelledOut || SPANS.has(measure) ? { words: rest, unit: last } : undefined;
  }
  // After an amount of money or people, `m` is millions.
  if (last === 'm' && MILLIONS.has(measure)) return undefined;
  const unit = SUFFIX_UNITS.get(last.toLowerCase());
  return unit === undefined ? undefined : { words: rest, unit };
}

/** Whether a unit is one that no person is measured in. */
export function measuresThings(unit = ''): boolean {
  return /^(?:[KMGT]i?B|[kMG]?Wh?|mAh|volts|watts|[kMG]?Hz|[kMG]bps|rpm|psi|hp|dpi|px|sq(?:m|ft)|km2|m[23]|ha|acres|hectares|tonnes|knots|kelvins?|(?:square|cubic) \w+|\w+ per (?:second|cubic \w+))$/.test(
    unit,
  );
}
