import type { KeyNoun } from '../key-nouns';
import { canName, type Name, type Nameable, nameFrom } from '../naming';

/** A dealing's number may come this many fields in, after its date and its parties. */
const LEADING_FIELDS = 4;

/** Names a record that has no name, title or label, by a key such as `product_name`, its text column or its id. */
export function keyedSubject<Field extends Nameable>(
  fields: readonly Field[],
  textColumn: string | undefined,
): Name<Field> | undefined {
  // `@context`, `@type` and `@id` come first without leading.
  const own = fields.filter(({ key }) => key.text[0] !== '@' && !key.credential);
  const bareId = fields.find(({ key, value }) => key.role === 'id' && canName(value));
  const id = bareId ?? leadingId(own);
  const idNoun = id?.key.noun;
  const named = idNoun ? own.find((field) => isNameOf(field, idNoun)) : leadingName(own, bareId !== undefined);
  if (named) return { ...nameFrom(named), ...(named.key.noun?.person && { person: true }) };
  const cell = fields.find(({ key, value }) => key.text === textColumn && canName(value));
  const field = cell && !(id && isAboutAnother(cell.key.noun, idNoun)) ? cell : id;
  return field && nameFrom(field);
}

/** `emp_id` and `employee_name` speak of one thing. */
function isSame(a: KeyNoun, b: KeyNoun): boolean {
  const abbreviates = (short: KeyNoun, long: KeyNoun) => !short.known && long.known && long.text.startsWith(short.text);
  return a.text === b.text || abbreviates(a, b) || abbreviates(b, a);
}

function isNameOf({ key, value }: Nameable, noun: KeyNoun): boolean {
  if (key.role || key.noun?.gives !== 'name' || !isSame(key.noun, noun)) return false;
  // A `login` may also be a time or an outcome.
  const isEvent =
    key.plain === 'login' && /^(?:\d+[-/:.]\d|(?:true|false|yes|no|ok|success|failed)$)/i.test(`${value}`);
  return typeof value === 'string' && /\p{L}/u.test(value) && !isEvent;
}

function isId({ key, value }: Nameable): boolean {
  return key.noun?.identifies === true && canName(value) && (key.noun.gives === 'id' || /\d/.test(String(value)));
}

/** A dealing's number that only its date and its parties come before, or else an id in the first field. */
function leadingId<Field extends Nameable>(fields: readonly Field[]): Field | undefined {
  const index = fields.slice(0, LEADING_FIELDS).findIndex((field) => field.key.noun?.dealing && isId(field));
  if (index >= 0) {
    const dates = ['date', `${fields[index].key.words[0]}date`];
    if (fields.slice(0, index).every(({ key }) => key.noun?.party || dates.includes(key.plain))) return fields[index];
  }
  const [first] = fields;
  if (!first || !isId(first)) return undefined;
  return first.key.noun?.party && fields.some(({ key }) => key.occasion) ? undefined : first;
}

/** A `<noun>_name` that only codes of the same thing come before, in a record that shows no other topic. */
function leadingName<Field extends Nameable>(fields: readonly Field[], hasId: boolean): Field | undefined {
  const index = fields.findIndex(({ key }) => key.noun?.gives === 'name');
  const field: Field | undefined = fields[index];
  const noun = field?.key.noun;
  // An `id` beside a `customer_name` is usually an order's, and a `job_title` is usually a person's.
  if (!noun?.known || !isNameOf(field, noun) || (hasId && noun.party) || field.key.plain === 'jobtitle')
    return undefined;
  const fits = ({ key }: Field, position: number): boolean => {
    if (key.role === 'id' || key.plain === 'sku' || key.words[0] === noun.text || position === index) return true;
    return position > index && !key.occasion && !(key.noun && !key.role && isRival(key.noun, noun));
  };
  return fields.every(fits) ? field : undefined;
}

/** Whether a later key names something with as good a claim to be the subject: `track_name` after `artist_name`. */
function isRival(other: KeyNoun, noun: KeyNoun): boolean {
  if (!other.known || other.gives === 'mention' || (other.gives === 'number' && !other.identifies)) return false;
  if (isSame(other, noun) || other.text === 'contact') return false;
  if (other.text === 'job' || other.text === 'user') return !noun.person && noun.text !== 'user';
  return !other.attribute || noun.attribute;
}

/** Whether a table's text column holds something other than what the row's id identifies: an order's `customer`. */
function isAboutAnother(column: KeyNoun | undefined, id: KeyNoun | undefined): boolean {
  if (!column?.known) return false;
  return id ? id.known && !isSame(column, id) : column.party && column.gives === 'name';
}
