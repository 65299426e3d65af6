import { printParseErrorCode, visit } from 'jsonc-parser';
import { PlantextError } from '../../errors';
import { LIMITS } from '../../limits';
import { lineError, quoted } from '../options';

/** An object whose keys are not known. */
export type JsonObject = Record<string, unknown>;

/** A top-level JSON value. */
export interface JsonDocument {
  readonly value: unknown;
  readonly line: number;
  /** The line of each element, if the value is an array. */
  readonly elementLines: readonly number[];
}

/** Thrown to stop the parser where the next top-level value starts. */
class NextValue {
  constructor(
    readonly offset: number,
    readonly line: number,
  ) {}
}

/**
 * Parses JSON values that follow one another, as `jq` prints them. Comments and trailing commas are allowed. A number
 * that JavaScript would write differently, such as a 20-digit id or `1.10`, becomes a string of its own digits.
 */
export function* parseJson(text: string, firstLine = 1): Generator<JsonDocument> {
  let [rest, line] = [withoutPythonNumbers(text), firstLine];
  for (;;) {
    const { document, next } = parseFirst(rest, line);
    yield document;
    if (!next) return;
    [rest, line] = [rest.slice(next.offset), next.line];
  }
}

/** Python writes `NaN` for a missing number, and `Infinity`. Strings are matched only to be passed over. */
function withoutPythonNumbers(text: string): string {
  if (!/NaN|Infinity/.test(text)) return text;
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\bNaN\b|-?\bInfinity\b/g, (token) => {
    return token[0] === '"' ? token : token === 'NaN' ? 'null' : `"${token}"`;
  });
}

function parseFirst(text: string, firstLine: number): { document: JsonDocument; next?: NextValue } {
  const document = { value: undefined as unknown, line: firstLine, elementLines: [] as number[] };
  const open: (unknown[] | JsonObject)[] = [];
  let key = '';

  const add = (value: unknown, line: number): void => {
    const parent = open.at(-1);
    if (!parent) Object.assign(document, { value, line: firstLine + line });
    else if (Array.isArray(parent)) {
      parent.push(value);
      if (open.length === 1) document.elementLines.push(firstLine + line);
    } else if (Object.hasOwn(parent, key) && parent[key] !== value) {
      throw lineError('AMBIGUOUS_FILE', firstLine + line, `The key ${quoted(key)} comes twice. Rename or remove one.`);
    } else if (key === '__proto__') Object.defineProperty(parent, key, { value, enumerable: true, writable: true });
    else parent[key] = value;
  };
  const begin = (container: unknown[] | JsonObject, line: number): void => {
    add(container, line);
    // One more than a record may have, for the array that holds the records.
    if (open.push(container) > LIMITS.nesting + 1) {
      throw lineError('LIMIT_EXCEEDED', firstLine + line, `The JSON has more than ${LIMITS.nesting} levels.`);
    }
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line) => begin({}, line),
        onArrayBegin: (_offset, _length, line) => begin([], line),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty: (name) => {
          key = name;
        },
        onLiteralValue: (value, offset, length, line) => {
          const digits = typeof value === 'number' ? text.slice(offset, offset + length) : undefined;
          add(digits === undefined || digits === String(value) ? value : digits, line);
        },
        onError: (code, offset, length, line, column) => {
          const problem = printParseErrorCode(code);
          if (problem === 'EndOfFileExpected' && '{['.includes(text[offset]))
            throw new NextValue(offset, firstLine + line);
          const words = problem.replace(/\B[A-Z]/g, ' $&').toLowerCase();
          const place = length > 0 ? `column ${column + 1}, ${quoted(text.slice(offset, offset + length))}` : 'its end';
          throw new PlantextError(
            'MALFORMED_FILE',
            `Line ${firstLine + line}: The JSON is malformed at ${place}: ${words}.`,
          );
        },
      },
      { allowTrailingComma: true },
    );
  } catch (thrown) {
    if (thrown instanceof NextValue) return { document, next: thrown };
    throw thrown;
  }
  return { document };
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
