import { PlantextError } from '../errors';
import type { Graph } from '../graph/graph';
import type { Branch, PlanNode, SentencePlan } from './plan';

/** Branches in one sentence. It also bounds every recursion over a plan. */
export const MAX_BRANCHES = 64;

/** Throws `INVALID_PLAN` unless the sentences state all and only the given edges, once each and in the right direction. */
export function checkPlan(
  graph: Graph,
  sentences: readonly SentencePlan[],
  edges: readonly number[] = [...graph.edges.keys()],
): void {
  const left = new Set(edges);
  let place = 'The plan';
  let branches = 0;
  const refuse = (problem: string): never => {
    throw new PlantextError('INVALID_PLAN', `${place} ${problem}.`);
  };

  const checkBranch = (parent: PlanNode, { edges: own, direction, child }: Branch): void => {
    if (++branches > MAX_BRANCHES) refuse(`has more than ${MAX_BRANCHES} branches`);
    checkNode(child, false);
    const [subjects, objects] = direction === 'forward' ? [parent.nodes, child.nodes] : [child.nodes, parent.nodes];
    if (
      !Array.isArray(own) ||
      own.length !== subjects.length * objects.length ||
      (subjects.length > 1 && objects.length > 1)
    ) {
      refuse('has a branch without exactly one edge for each member of its list');
    }
    for (const [member, index] of own.entries()) {
      if (!left.delete(index)) refuse(`has edge ${index}, which is repeated or was not asked for`);
      const { subject, object, relation } = graph.edges[index];
      if (subject !== (subjects[member] ?? subjects[0]) || object !== (objects[member] ?? objects[0])) {
        refuse(`joins other nodes than edge ${index} does, or in the other direction`);
      }
      if (relation.key !== graph.edges[own[0]].relation.key) refuse(`lists edge ${index} with another relation`);
      if (relation.phrases && (direction !== 'forward' || own.length > 1))
        refuse(`has the flag of edge ${index} backwards or in a list`);
    }
  };
  const checkNode = (node: PlanNode, isRoot: boolean): void => {
    if (!Array.isArray(node?.nodes) || node.nodes.length === 0 || !Array.isArray(node.branches))
      refuse('has a malformed node');
    if (isRoot && node.branches.length === 0) refuse('states nothing');
    if (node.nodes.length > 1 && node.branches.length > (isRoot ? 1 : 0)) refuse('has a list with branches of its own');
    for (const branch of node.branches) checkBranch(node, branch ?? refuse('has a malformed branch'));
  };

  if (!Array.isArray(sentences)) refuse('is not an array of sentences');
  for (const [index, sentence] of sentences.entries()) {
    place = `Sentence ${index} of the plan`;
    branches = 0;
    checkNode(sentence?.root, true);
  }
  place = 'The plan';
  if (left.size > 0) refuse(`leaves out edge ${[...left][0]}`);
}
