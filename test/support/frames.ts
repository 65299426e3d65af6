import { frameOf, Graph } from '../../src';

/**
 * The frame of one sentence that tells facts in the order given. A fact hangs from the latest slot that it touches,
 * and goes backwards if that is its object.
 */
export function frameFor(facts, options = {}, root = facts[0][0]) {
  const graph = Graph.from(facts, options);
  const nodes = [{ type: 'node', nodes: [graph.nodes.findIndex((node) => node.label === String(root))], branches: [] }];
  for (const [index, { subject, object, label }] of graph.edges.entries()) {
    const parent =
      nodes.findLast((node) => node.nodes[0] === subject) ?? nodes.findLast((node) => node.nodes[0] === object);
    const direction = parent.nodes[0] === subject ? 'forward' : 'backward';
    const child = { type: 'node', nodes: [direction === 'forward' ? object : subject], branches: [] };
    parent.branches.push({ relation: label, direction, edges: [index], child });
    nodes.push(child);
  }
  return frameOf(graph, { root: nodes[0] });
}
