import { PlantextError } from '../errors';
import type { GraphOptions } from '../graph/graph';
import type { BackendName, TensorBackend } from '../nn/backend';
import type { Planner } from '../plan/plan';
import type { RecordOptions } from '../read/input';
import type { Realizer } from '../realize/realizer';
import type { RegRanker } from '../refer/ranker';
import type { Verifier } from '../verify/verifier';
import type { SavedWordings } from './saved-wordings';

/** Options for one call. They replace the generator's own, key by key. */
export interface CallOptions extends RecordOptions, Omit<GraphOptions, 'lexicon' | 'names'> {
  /** @defaultValue the model's neural planner */
  readonly planner?: Planner;
  /** @defaultValue the model's neural realizer */
  readonly realizer?: Realizer;
  /** Replaces the default list: the entity and relation checks for our realizers, and the entity check for others. */
  readonly verifiers?: readonly Verifier[];
  /** With `false`, a fact that the realizer cannot word fails the call, and does not go to the grammar. @defaultValue true */
  readonly fallback?: boolean;
  /** Milliseconds to wait for a caller's realizer to answer one batch. @defaultValue 60000 */
  readonly realizerTimeout?: number;
  /** @defaultValue a small rule-based ranker */
  readonly regRanker?: RegRanker;
  /** `names` makes every mention the full name, so that each sentence stands alone. @defaultValue `natural` */
  readonly references?: 'natural' | 'names';
  /** `false` turns off the caches of plans and verified sentences. It never changes a text. @defaultValue true */
  readonly cache?: boolean;
  /** Samples the plan with this seed. @defaultValue none, for the best plan */
  readonly seed?: number;
  /** Lists rejected candidates in `diagnostics`. It bypasses the caches. @defaultValue false */
  readonly explain?: boolean;
  readonly signal?: AbortSignal;
  /** In `generateMany`, whether a failed input throws or is yielded with its index. @defaultValue `throw` */
  readonly onError?: 'throw' | 'yield';
}

/** Options for a generator, and for `planText`. */
export interface GeneratorOptions extends CallOptions {
  /** A model's folder or URL. @defaultValue the bundled general model */
  readonly model?: string | URL;
  /** @defaultValue `wasm` */
  readonly backend?: BackendName | TensorBackend;
  /** Wordings from `exportWordings()`. A shape that they cover needs no network. */
  readonly wordings?: SavedWordings;
}

type Check = readonly [test: (value: unknown) => boolean, expected: string];

const oneOf = (...choices: unknown[]): Check => [
  (value) => choices.includes(value),
  `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}`,
];
const hasMethod = (name: string): Check => [
  (value) => typeof (value as Record<string, unknown>)?.[name] === 'function',
  `an object with a ${name}() method`,
];
const listOf = ([test, expected]: Check): Check => [
  (value) => Array.isArray(value) && value.every(test),
  `an array, each item ${expected}`,
];
const TEXT: Check = [(value) => typeof value === 'string' && value.trim() !== '', 'a string that is not empty'];
const FLAG = oneOf(true, false);
const RECORD: Check = [(value) => Object.prototype.toString.call(value) === '[object Object]', 'a plain object'];
/** Checked where it is used. */
const ANY: Check = [() => true, ''];

const OPTIONS: Record<keyof GeneratorOptions, Check> = {
  model: [(value) => TEXT[0](value) || value instanceof URL, 'a folder or a URL'],
  backend: [
    (value) => typeof value === 'string' || hasMethod('dense')[0](value),
    "a back end's name, or a TensorBackend",
  ],
  wordings: ANY,
  planner: hasMethod('plan'),
  realizer: hasMethod('realize'),
  verifiers: listOf(hasMethod('verify')),
  regRanker: hasMethod('score'),
  signal: hasMethod('throwIfAborted'),
  fallback: FLAG,
  cache: FLAG,
  explain: FLAG,
  separators: [
    (value) => FLAG[0](value) || (Number.isInteger(value) && (value as number) > 3),
    'true, false or a whole number above 3',
  ],
  realizerTimeout: [
    (value) => typeof value === 'number' && value > 0 && value < 2 ** 31,
    'a positive number of milliseconds',
  ],
  references: oneOf('natural', 'names'),
  onError: oneOf('throw', 'yield'),
  seed: [Number.isSafeInteger, 'a whole number'],
  entities: RECORD,
  relations: RECORD,
  subject: ANY,
  include: ANY,
  exclude: ANY,
  languages: ANY,
};
const ENTITY: Record<string, Check> = {
  label: TEXT,
  gender: oneOf('male', 'female', 'nonbinary', 'neuter', 'plural'),
  type: TEXT,
  aliases: listOf(TEXT),
  forms: listOf(oneOf('short', 'description', 'alias', 'pronoun')),
};
const RELATION: Record<string, Check> = {
  wording: TEXT,
  label: TEXT,
  unit: TEXT,
  kind: oneOf('code', 'text', 'number', 'date', 'flag', 'epoch-seconds', 'epoch-milliseconds'),
};

function checkFields(given: unknown, checks: Record<string, Check>, place: string): void {
  if (typeof given !== 'object' || given === null)
    throw new PlantextError('INVALID_OPTION', `${place} must be an object.`);
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(checks, key)) {
      throw new PlantextError(
        'INVALID_OPTION',
        `${place} has an unknown key "${key}". The keys are ${Object.keys(checks).join(', ')}.`,
      );
    }
    if (!checks[key][0](value)) throw new PlantextError('INVALID_OPTION', `${place}.${key} must be ${checks[key][1]}.`);
  }
}

/** Large tables of entities are often passed with every call, so each is checked once. */
const checkedTables = new WeakSet<object>();

export function checkOptions(options: GeneratorOptions): void {
  checkFields(options, OPTIONS, 'options');
  for (const name of ['entities', 'relations'] as const) {
    const table = options[name];
    if (!table || checkedTables.has(table)) continue;
    for (const [id, entry] of Object.entries(table)) {
      const fields = name === 'relations' && typeof entry === 'string' ? { wording: entry } : entry;
      checkFields(fields, name === 'entities' ? ENTITY : RELATION, `options.${name}[${JSON.stringify(id)}]`);
    }
    checkedTables.add(table);
  }
}
