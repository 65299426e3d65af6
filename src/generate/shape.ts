import { mayBePerson } from '../graph/entities';
import type { Graph } from '../graph/graph';

/** Everything that planning and wording can see of a graph: no value, and no name that the model has not learnt. One line for each node, then for each edge. */
export function shapeOf({ nodes, edges }: Graph): string {
  let shape = '';
  for (const node of nodes) {
    shape += node.isEntity ? (node.unnamed ? 'unnamed' : 'entity') : node.kind;
    if (node.animacy !== 'unknown') shape += ` ${node.animacy}`;
    else if (mayBePerson(node)) shape += ' maybe-person';
    if (node.gender) shape += ' gendered';
    if (node.plural || node.text === '1') shape += node.plural ? ' plural' : ' one';
    if (node.known) shape += ` known ${JSON.stringify(node.label)}`;
    shape += node.noun ? ` ${JSON.stringify(node.noun)}\n` : '\n';
  }
  for (const { subject, object, relation, qualifier } of edges) {
    shape += `${subject} > ${object} ${relation.name}${qualifier ? ' qualified' : ''}\n`;
  }
  return shape;
}
