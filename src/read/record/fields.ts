import { isDate } from '../../graph/facts';
import { keyOf } from '../keys';
import type { Scope, Selection } from '../selection';
import type { Measurable } from '../units';

/** One key of an object, with its value as data. */
export interface Field extends Measurable {
  /** The value before `toJSON`, by which cycles are known. */
  readonly raw: unknown;
  readonly scope: Scope;
  /** The value's own fields, once they have been listed. */
  children?: Field[];
}

/** Bytes have no English. */
export function isBinary(value: unknown): boolean {
  const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  return tag === 'Uint8Array' || tag === 'ArrayBuffer' || tag === 'DataView' || tag === 'Blob' || tag === 'File';
}

/** What a value stands for: the result of its `toJSON`, and an array for any collection without keys. */
export function dataOf(raw: unknown): unknown {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) return raw;
  const { toJSON } = raw as { toJSON?: unknown };
  if (typeof toJSON === 'function') return isDate(raw) || isBinary(raw) ? raw : toJSON.call(raw);
  if (raw.constructor === Object) return raw;
  const tag = Object.prototype.toString.call(raw).slice(8, -1);
  if (tag === 'Set' || (ArrayBuffer.isView(raw) && !isBinary(raw))) return Array.from(raw as Set<unknown>);
  if (tag === 'RegExp' || tag === 'Error') return String(raw);
  return tag === 'String' || tag === 'Number' || tag === 'Boolean' ? raw.valueOf() : raw;
}

/** Whether the value, as data, has keys. */
export function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isDate(value) && !isBinary(value);
}

/** The entries of a `Map`, or the own enumerable fields of any other object. */
export function fieldsOf(record: object, scope: Scope, selection: Selection): Field[] {
  const field = (name: string, raw: unknown): Field => ({
    key: keyOf(name),
    value: dataOf(raw),
    raw,
    scope: selection.field(scope, name),
    unit: undefined,
    spent: false,
    children: undefined,
  });
  if ((record as Map<unknown, unknown>)[Symbol.toStringTag] === 'Map') {
    return Array.from(record as Map<unknown, unknown>, ([name, raw]) => field(String(name), raw));
  }
  return Object.keys(record).map((name) => field(name, (record as Record<string, unknown>)[name]));
}

/** The fields of a field's value, listed once so that marks on them last. */
export function childrenOf(field: Field, selection: Selection): Field[] {
  field.children ??= isRecord(field.value) ? fieldsOf(field.value, field.scope, selection) : [];
  return field.children;
}

export function notExcluded(fields: readonly Field[]): readonly Field[] {
  return fields.some(({ scope }) => scope.excluded) ? fields.filter(({ scope }) => !scope.excluded) : fields;
}
