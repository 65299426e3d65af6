/**
 * Checks that a planner or a realizer keeps its side of the interface. They suit any test framework.
 * @module plantext/contracts
 */
export type { ContractCheck, Factory } from './check';
export { type PlannerContractOptions, plannerContract } from './planner';
export { realizerContract } from './realizer';
