import type { Key, NameRole } from './keys';
import { isAmount } from './units';

/** A field that may name its owner. */
export interface Nameable {
  readonly key: Key;
  readonly value: unknown;
}

/** A name, and the fields that it already states. */
export interface Name<Field> {
  readonly label: string;
  /** It is made of a first and a last name, or its key is such as `employee_name`. */
  readonly person?: true;
  readonly fields: readonly Field[];
}

export function canName(value: unknown): value is string | number | bigint {
  return typeof value === 'string' ? value.trim() !== '' : typeof value === 'bigint' || Number.isFinite(value);
}

function withRole<Field extends Nameable>(fields: readonly Field[], role: NameRole): Field | undefined {
  for (const field of fields) if (field.key.role === role && canName(field.value)) return field;
  return undefined;
}

function joined<Field extends Nameable>(parts: readonly (Field | undefined)[]): Name<Field> {
  const fields = parts.filter((part) => part !== undefined);
  return { label: fields.map(({ value }) => String(value).trim()).join(' '), fields, person: true };
}

/** Looks for a name, then a first and a last name, then a title, then a label. */
export function findName<Field extends Nameable>(fields: readonly Field[]): Name<Field> | undefined {
  const name = withRole(fields, 'name');
  if (name) return nameFrom(name);
  const keyed = (plain: string) => fields.find(({ key, value }) => key.plain === plain && canName(value));
  const [first, last] = [withRole(fields, 'first') ?? keyed('given'), withRole(fields, 'last') ?? keyed('family')];
  if (first && last) return joined([first, withRole(fields, 'middle'), last]);
  const other = withRole(fields, 'title') ?? withRole(fields, 'label');
  return other && nameFrom(other);
}

/** Reads the inside of `name: { first, last }`. */
export function findNameParts<Field extends Nameable>(fields: readonly Field[]): Name<Field> | undefined {
  const part = (role: NameRole, ...keys: string[]) =>
    withRole(fields, role) ?? fields.find(({ key, value }) => keys.includes(key.plain) && canName(value));
  const [first, last] = [part('first', 'first', 'given'), part('last', 'last', 'family')];
  return first && last && joined([first, part('middle', 'middle'), last]);
}

/** A bare number or code is no name, so it takes its key's noun: "Order 1042", "Record 7". */
export function nameFrom<Field extends Nameable>(field: Field): Name<Field> {
  const { key } = field;
  const text = String(field.value).trim();
  if (key.noun?.identifies && key.noun.gives === 'number') {
    const hasNoun = text.toLowerCase().startsWith(`${key.noun.text} `);
    return { label: hasNoun ? text : numbered(key.noun.text, text), fields: [field] };
  }
  const isId = key.role === 'id' || key.words.at(-1) === 'id';
  const isBare = isId ? !/\s|^\p{Lu}\p{Ll}+$/u.test(text) : !key.role && isAmount(text);
  if (!isBare) return { label: text, fields: [field] };
  const noun = key.words.slice(0, isId ? -1 : undefined).join(' ') || 'record';
  return { label: numbered(noun, text), fields: [field] };
}

function numbered(noun: string, code: string): string {
  return `${noun[0].toUpperCase()}${noun.slice(1)} ${code}`;
}
