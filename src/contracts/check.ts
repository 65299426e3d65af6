import type { FactInput } from '../graph/facts';

/** One promise of an interface: `for (const { name, run } of checks) test(name, run)`. */
export interface ContractCheck {
  readonly name: string;
  /** Rejects with an error that says how the promise was broken. */
  run(): Promise<void>;
}

/** Makes the stage afresh for each check. */
export type Factory<Stage> = () => Stage | Promise<Stage>;

export function checksOf<Stage>(
  create: Factory<Stage>,
  promises: Record<string, (stage: Stage) => Promise<void>>,
): ContractCheck[] {
  return Object.entries(promises).map(([name, check]) => ({ name, run: async () => check(await create()) }));
}

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

export function demandEqual(first: unknown, second: unknown, problem: string): void {
  const [one, other] = [first, second].map((value) => JSON.stringify(value));
  demand(one === other, `${problem}\n${one}\n${other}`);
}

export type Triple = readonly [subject: string, relation: string, object: string | number | boolean];

/** The same facts about other names, and with other numbers. */
export function renamed(facts: readonly Triple[]): FactInput[] {
  const other = (term: Triple[2]): Triple[2] =>
    typeof term === 'number' ? term + 1 : typeof term === 'string' ? term.replace(/^[A-Z]/, 'Zh') : term;
  return facts.map(([subject, relation, object]) => [other(subject), relation, other(object)]);
}
