import fc from 'fast-check';
import { PlantextError, planText } from '../../src';
import { isFactSet } from '../../src/read';
import { results } from './support';

/** Each leaf of a JSON value that is not empty, with its dotted path. */
function leaves(value, path = []) {
  if (typeof value === 'object')
    return Object.entries(value ?? {}).flatMap(([key, inner]) => leaves(inner, [...path, key]));
  return String(value).trim() === '' ? [] : [{ path: path.join('.'), value }];
}

/** Runs a check on the text, unless the input is refused with a code. */
async function unlessRefused(input, check) {
  const result = await planText(input).catch((error) => error);
  if (result instanceof Error) expect(result).toBeInstanceOf(PlantextError);
  else check(result);
}

function expectEveryValue(record, { text, omitted }) {
  for (const { path, value } of leaves(record)) {
    const isWithheld = omitted.some((omission) => omission.reason === 'credential' && path.startsWith(omission.path));
    // A flag is stated by its verb, and a long number may gain separators.
    if (typeof value === 'string' && !isWithheld) expect(text).toContain(value.trim());
    if (typeof value === 'number' && !isWithheld) expect(text.replaceAll(',', '')).toContain(String(value));
  }
}

test('any JSON value gives a text with every value, or a coded error', () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue({ maxDepth: 3 }), async (value) => {
      await unlessRefused(value, (description) => Array.isArray(value) || expectEveryValue(value, description));
      expectEveryValue({ detail: value }, await planText({ name: 'Sample', detail: value }));
    }),
  ));

test('any Unicode string, as a name, key or value, arrives whole or gives a coded error', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), (text) => {
      const record = { name: text, note: text, [text]: 'Elm' };
      return unlessRefused(record, (description) => expectEveryValue(record, description));
    }),
  ));

test.each(['json', 'jsonl', 'csv', 'turtle', 'jsonld', 'sparql', 'wikidata', 'webnlg', 'triples', undefined])(
  'any content read as %s gives facts or coded errors',
  (format) => {
    const marks = fc.string({ unit: fc.constantFrom(...'a1 ,;|"\n\t{}[]:<>.#@') });
    return fc.assert(
      fc.asyncProperty(fc.oneof(marks, fc.json(), fc.uint8Array()), async (source) => {
        const found = await results(source, { format }).catch((error) => [error]);
        expect(found.filter((item) => !isFactSet(item) && !(item instanceof PlantextError))).toEqual([]);
      }),
    );
  },
);
