import { PlantextError } from '../../errors';
import { isDate } from '../../graph/facts';
import type { RecordOptions } from '../fact-set';
import { canName, findName, findNameParts, type Name, nameFrom } from '../naming';
import type { Selection } from '../selection';
import { childrenOf, type Field, notExcluded } from './fields';
import { keyedSubject } from './keyed-subject';

/** The name that an object gives itself. */
export function ownName(fields: readonly Field[], selection: Selection): Name<Field> | undefined {
  const usable = notExcluded(fields);
  const whole = usable.find(({ key, value }) => key.role === 'name' && typeof value === 'object');
  return (whole && findNameParts(notExcluded(childrenOf(whole, selection)))) ?? findName(usable);
}

/** The name of a whole record: the caller's choice, or the first that the documented order finds. */
export function recordName(
  record: unknown,
  fields: readonly Field[],
  selection: Selection,
  subject: RecordOptions['subject'],
  textColumn: string | undefined,
): (Name<Field> & { readonly id?: string }) | undefined {
  if (subject === undefined) return ownName(fields, selection) ?? keyedSubject(notExcluded(fields), textColumn);
  if (typeof subject === 'string') return nameAt(subject, fields, selection);
  if (typeof subject !== 'function') throw badSubject('must be a dotted path or a function');

  const chosen = subject(record);
  if (chosen == null || chosen === '') return undefined;
  const { id, label = id } = typeof chosen === 'object' ? chosen : { id: undefined, label: chosen };
  if (!canName(label)) throw badSubject('must return a string, a number or { id, label }');
  const restated = fields.filter(({ key, value }) => key.role && value === label);
  return { id, label: String(label), fields: restated };
}

function nameAt(path: string, fields: readonly Field[], selection: Selection): Name<Field> | undefined {
  const field = fieldAt(path, fields, selection);
  if (!field) {
    const keys = fields.slice(0, 20).map(({ key }) => key.text.slice(0, 50));
    throw badSubject(`is "${path}", which names no field. The fields are: ${keys.join(', ')}`);
  }
  const { value } = field;
  if (canName(value)) return nameFrom(field);
  if (value == null || typeof value === 'string') return undefined;
  if (isDate(value)) return { label: value.toISOString().replace('T00:00:00.000Z', ''), fields: [field] };
  const children = notExcluded(childrenOf(field, selection));
  const name = findNameParts(children) ?? findName(children);
  if (name) return name;
  throw badSubject(`is "${path}", which holds no text or number`);
}

function fieldAt(path: string, fields: readonly Field[], selection: Selection): Field | undefined {
  const exact = fields.find(({ key }) => key.text === path);
  if (exact) return exact;
  const parent = fields.find(({ key }) => path.startsWith(`${key.text}.`));
  if (!parent || parent.value == null) return parent;
  return fieldAt(path.slice(parent.key.text.length + 1), childrenOf(parent, selection), selection);
}

function badSubject(problem: string): PlantextError {
  return new PlantextError('INVALID_OPTION', `The option "subject" ${problem}.`);
}
