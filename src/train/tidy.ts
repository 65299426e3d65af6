import { COPULAS } from '../english/function-words';
import { isNumeric } from '../english/tokens';
import { isUnit } from '../english/units';
import type { Graph } from '../graph/graph';
import type { FoundSentence } from './find-mentions';

/** Brackets as commas, without marks that say nothing. */
function withPlainMarks(sentence: FoundSentence): FoundSentence {
  const items = sentence.flatMap(
    (item): FoundSentence =>
      typeof item === 'string'
        ? item
            .replace(/[()]/g, ' , ')
            .replace(/^[:@]$/, '')
            .split(' ')
            .filter(Boolean)
        : [item],
  );
  return items.filter((item, at) => item !== ',' || (at > 0 && items[at + 1] !== ',' && at < items.length - 1));
}

/** A writer's sentence without what a realizer must not learn: brackets, units of its own, "both" and "is lead by". */
export function tidied(sentence: FoundSentence, graph: Graph): FoundSentence {
  const items = withPlainMarks(sentence);
  return items.flatMap((item, at) => {
    const before = items[at - 1];
    if (typeof item !== 'string') return item;
    const followsNumber = typeof before === 'object' && isNumeric(graph.nodes[before.nodes[0]]?.kind);
    const isCounted =
      followsNumber &&
      graph.edges.some(({ object, relation }) => object === before.nodes[0] && relation.words.includes(item));
    if (item === 'both' || (followsNumber && !isCounted && (item === 'm' || isUnit(item)))) return [];
    return item === 'lead' && items[at + 1] === 'by' && (COPULAS.has(before as string) || before === ',')
      ? 'led'
      : item;
  });
}
