import type { FactInput, FactObject, Omission } from '../graph/facts';
import { memoize } from '../memoize';
import { type FactSet, factSet, type RecordOptions, stringsOption } from './fact-set';
import type { Key } from './keys';

interface Pattern {
  readonly text: string;
  readonly includes: boolean;
  /** Each step of the path, split at its stars. `undefined` stands for `**`. */
  readonly steps: readonly (readonly string[] | undefined)[];
}

/** A pattern, and how many of its steps the path so far has matched. */
type Cursor = readonly [pattern: Pattern, matched: number];

/** What `include` and `exclude` say about one field. */
export interface Scope {
  readonly cursors: readonly Cursor[];
  readonly excluded: boolean;
  readonly included: boolean;
  /** An `include` pattern spells out this field, rather than sweeping it in. */
  readonly named: boolean;
}

const EVERYTHING: Scope = { cursors: [], excluded: false, included: true, named: false };

const stepsOf = memoize((pattern) => {
  const path = pattern.replace(/\[\]/g, '').replace(/\[(\d+|\*)\]/g, '.$1');
  return path.split('.').map((step) => (step === '**' ? undefined : step.split('*')));
});

function compile(text: string, includes: boolean): Pattern {
  return { text, includes, steps: stepsOf(text) };
}

function matches(parts: readonly string[], name: string): boolean {
  if (parts.length === 1) return parts[0] === name;
  if (!name.startsWith(parts[0])) return false;
  let from = parts[0].length;
  for (const part of parts.slice(1, -1)) {
    const found = name.indexOf(part, from);
    if (found < 0) return false;
    from = found + part.length;
  }
  const last = parts[parts.length - 1];
  return name.length - last.length >= from && name.endsWith(last);
}

function advance(cursors: readonly Cursor[], name: string): Cursor[] {
  const next: Cursor[] = [];
  for (const [pattern, matched] of cursors) {
    for (let at = matched; at < pattern.steps.length; at++) {
      const step = pattern.steps[at];
      if (step) {
        if (matches(step, name)) addCursor(next, [pattern, at + 1]);
        break;
      }
      addCursor(next, [pattern, at]);
      if (at === pattern.steps.length - 1) addCursor(next, [pattern, at + 1]);
    }
  }
  return next;
}

function addCursor(cursors: Cursor[], cursor: Cursor): void {
  if (!cursors.some(([pattern, matched]) => pattern === cursor[0] && matched === cursor[1])) cursors.push(cursor);
}

/** Follows `include` and `exclude` down one input, and remembers which patterns have named a field. */
export class Selection {
  readonly root: Scope = EVERYTHING;
  private readonly unused: Set<Pattern> | undefined;

  constructor({ include, exclude }: RecordOptions) {
    if (include === undefined && exclude === undefined) return;
    const included = stringsOption('include', include).map((text) => compile(text, true));
    this.unused = new Set([...included, ...stringsOption('exclude', exclude).map((text) => compile(text, false))]);
    const cursors = [...this.unused].map((pattern): Cursor => [pattern, 0]);
    this.root = { ...EVERYTHING, cursors, included: included.length === 0 };
  }

  /** The scope of a field, which may also go by an alias such as its IRI. */
  field(parent: Scope, key: string, alias = key): Scope {
    if (parent === EVERYTHING) return parent;
    let scope = parent;
    for (const name of key.split('.')) scope = this.settle(scope, advance(scope.cursors, name));
    if (alias === key) return scope;
    const cursors = [...scope.cursors];
    for (const cursor of alias.split('.').reduce(advance, parent.cursors)) addCursor(cursors, cursor);
    return this.settle(scope, cursors);
  }

  /** The scope of an array's element. A pattern may give the index or pass over it. */
  element(parent: Scope, index: number): Scope {
    if (parent === EVERYTHING) return parent;
    const cursors = advance(parent.cursors, String(index));
    for (const cursor of parent.cursors) addCursor(cursors, cursor);
    return this.settle(parent, cursors);
  }

  /** Adds the patterns that named no field. */
  report(omitted: Omission[]): Omission[] {
    if (this.unused) for (const { text } of this.unused) omitted.push({ path: text, reason: 'unmatched-pattern' });
    return omitted;
  }

  private settle(parent: Scope, cursors: readonly Cursor[]): Scope {
    let { excluded, included } = parent;
    let named = false;
    for (const [pattern, matched] of cursors) {
      if (matched < pattern.steps.length) continue;
      this.unused?.delete(pattern);
      if (pattern.includes) included = true;
      else excluded = true;
      named ||= pattern.includes && Boolean(pattern.steps[matched - 1]?.some(Boolean));
    }
    // Nothing inside an excluded field is visited, so a pattern that leads into it gets the benefit of the doubt.
    if (excluded) for (const [pattern, matched] of cursors) if (matched > 0) this.unused?.delete(pattern);
    return { cursors, excluded, included, named };
  }
}

/** Whether the field, or something inside it, may be stated. */
export function isOpen(scope: Scope): boolean {
  return !scope.excluded && (scope.included || scope.cursors.some(([pattern]) => pattern.includes));
}

/** Whether the field is a credential that no `include` pattern asks for. */
export function isWithheld(key: Key, scope: Scope): boolean {
  if (!key.credential || scope.named) return false;
  return !scope.cursors.some(([{ includes, steps }, matched]) => includes && steps[matched - 1]?.[0] === key.text);
}

/** Applies `include` and `exclude` to the relations of ready-made facts. What is not a fact is left for the checks. */
export function selectFacts(inputs: readonly FactInput[], options: RecordOptions): FactSet {
  if (!options.include && !options.exclude) return factSet(inputs);
  const selection = new Selection(options);
  const excluded = new Set<string>();
  const facts = inputs.flatMap((input, index): FactInput[] => {
    const isTriple = Array.isArray(input) && input.length === 3;
    const fact = (isTriple ? { subject: input[0], relation: input[1], object: input[2] } : input) as FactObject | null;
    if (typeof fact?.relation !== 'string') return [input];
    const scope = selection.field(selection.root, fact.relation);
    if (scope.included && !scope.excluded) return [{ source: { index }, ...fact }];
    excluded.add(fact.relation);
    return [];
  });
  return factSet(facts, selection.report([...excluded].map((path) => ({ path, reason: 'excluded' }))));
}
