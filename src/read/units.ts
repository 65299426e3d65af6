import { wordSet } from '../english/function-words';
import type { Key } from './keys';

/** A field that may be an amount, or the unit of one. */
export interface Measurable {
  readonly key: Key;
  readonly value: unknown;
  /** The unit that a neighbouring field gives this one. */
  unit?: string;
  /** The field is stated as part of another, or as the subject's name. */
  spent?: boolean;
}

/** The common codes of UN/CEFACT Recommendation 20, which schema.org's `unitCode` uses. */
const UNIT_CODES = new Map(
  Object.entries({
    ...{ MGM: 'mg', GRM: 'g', KGM: 'kg', TNE: 't', ONZ: 'oz', LBR: 'lb', MLT: 'mL', LTR: 'L', CEL: '°C', FAH: '°F' },
    ...{ MMT: 'mm', CMT: 'cm', MTR: 'm', KMT: 'km', INH: 'in', FOT: 'ft', SMI: 'mi', MTK: 'm²', FTK: 'sq ft' },
    ...{ SEC: 's', MIN: 'min', HUR: 'h', KMH: 'km/h', WTT: 'W', KWT: 'kW', KWH: 'kWh', VLT: 'V' },
    ...{ G21: 'cup', G24: 'tbsp', G25: 'tsp' },
  }),
);

const AMOUNT = /^[-+]?(?:\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?|\.\d+|\d+\/\d+)$/i;
const MONEY = /(?:price|cost|fee|salary|subtotal|balance)$|^(?:amount|total|(?:min|max)?value)$/;
const MEASURE = /^(?:amount|quantity|qty|(?:min|max)?value)$/;

const LENGTH = {
  keys: wordSet('breadth circumference depth diameter height length radius thickness width'),
  units: wordSet(`mm cm m km in ft yd px pt inch inches foot feet metres meters centimetres centimeters millimetres
    millimeters`),
};
/** Kinds of measure: the last words of their keys, and their units in lower case. */
const MEASURE_KINDS = [
  LENGTH,
  { keys: wordSet('gross mass net tare weight'), units: wordSet('mg g kg t oz lb lbs grams kilograms ounces tonnes') },
  { keys: wordSet('temp temperature'), units: wordSet('c f k °c °f celsius fahrenheit kelvin') },
  { keys: wordSet('diastolic pressure systolic'), units: wordSet('mmhg pa hpa kpa bar mbar psi') },
];
/** Figures of one measure, whatever it is. */
const FIGURES = wordSet('average avg high low max maximum mean median min minimum value');

export function isAmount(value: unknown): boolean {
  return typeof value === 'string' ? AMOUNT.test(value) : typeof value === 'bigint' || Number.isFinite(value);
}

/**
 * Joins each `unit` or `currency` field to the amounts beside it that it plainly belongs to. `all` also has the fields
 * that will not be stated, since the unit may be theirs.
 */
export function attachUnits(fields: readonly Measurable[], all = fields): void {
  const units = fields.filter(({ key, value }) => key.unitOf && typeof value === 'string' && !isAmount(value));
  // A wide record of nothing but units would take quadratic time; past this many they stay fields of their own.
  if (units.length === 0 || units.length > 100) return;
  const amounts = fields.filter(({ value, spent }) => !spent && isAmount(value));
  // `weightUnit` chooses before `currency`, and `currency` before `unit`.
  const rank = ({ key }: Measurable) => (key.unitOf?.stem ? 0 : key.unitOf?.kind === 'currency' ? 1 : 2);
  for (const field of units.sort((a, b) => rank(a) - rank(b))) {
    const text = (field.value as string).trim();
    const unit = field.key.unitOf?.kind === 'code' ? UNIT_CODES.get(text) : text;
    if (!unit || units.some((other) => other !== field && other.key.plain === field.key.plain)) continue;
    const free = amounts.filter((amount) => !amount.unit);
    const shared = sharing(field, unit, all).filter((amount) => fields.includes(amount));
    for (const amount of shared.length > 0 ? shared : measuredBy(field.key, free)) {
      amount.unit = unit;
      field.spent = true;
    }
  }
}

/** The amounts of `{ width, height, unit }` or `{ min, max, unit }`, if nothing else could own the unit. */
function sharing(field: Measurable, unit: string, all: readonly Measurable[]): Measurable[] {
  const { stem, kind } = field.key.unitOf ?? {};
  if (kind === 'currency' || all.length > 100) return [];
  const amounts = all.filter(({ key, value, spent, unit }) => !spent && !unit && !key.role && isAmount(value));
  const measure = MEASURE_KINDS.find(({ units }) => units.has(unit.toLowerCase()));
  const isOfKind = ({ key }: Measurable) => measure?.keys.has(key.words.at(-1) ?? '');
  if (stem) return measure === LENGTH && /^dimensions?$/.test(stem) ? amounts.filter(isOfKind) : [];
  // Beside a price, `unit` may be what the goods are sold by.
  if (all.some(({ key }) => key.plain !== 'value' && MONEY.test(key.plain))) return [];
  const areFigures = amounts.length > 1 && amounts.every(({ key }) => FIGURES.has(key.plain));
  return areFigures || amounts.every(isOfKind) ? amounts : [];
}

function measuredBy({ unitOf }: Key, amounts: Measurable[]): Measurable[] {
  const stem = unitOf?.stem;
  if (stem) {
    const keys = [stem, `${stem}value`, `${stem}amount`, ...['min', 'max', 'low', 'high'].map((end) => end + stem)];
    return amounts.filter(({ key }) => keys.includes(key.plain));
  }
  if (unitOf?.kind === 'currency') return amounts.filter(({ key }) => MONEY.test(key.plain));
  const measures = amounts.filter(({ key }) => MEASURE.test(key.plain));
  // Beside both a quantity and an amount, `unit` could belong to either.
  return measures.length === 1 || measures.every(({ key }) => key.plain.endsWith('value')) ? measures : [];
}
