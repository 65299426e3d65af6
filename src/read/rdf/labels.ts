import { findName, type Name } from '../naming';
import type { Selection } from '../selection';
import { resourceLabels } from '../terms';
import type { RdfNode, Statement } from './nodes';
import { bestLanguage, localName, prefixedName } from './terms';

/** The name that a node's own statements give it, in the best language. */
export function statedName(
  node: RdfNode,
  languages: readonly string[],
  selection: Selection,
): Name<Statement> | undefined {
  const candidates = node.statements.filter(
    ({ key, predicate, foreign }) =>
      key.role && !foreign && !selection.field(selection.root, key.text, predicate).excluded,
  );
  if (candidates.length === 0) return undefined;
  const tags = candidates.flatMap(({ object }) => object.language || []);
  // An untagged name beats one in a language that was not asked for.
  const best = bestLanguage(['', ...tags], languages);
  const inBest = candidates.filter(({ object }) => (object.language ?? '') === best);
  // `foaf:title` is "Dr" and the like.
  const usable = (list: Statement[]) => list.filter(({ predicate }) => prefixedName(predicate) !== 'foaf:title');
  return findName(usable(inBest)) ?? findName(usable(candidates));
}

/** Labels for IRIs that state none. Two that would read the same keep their namespaces. */
export function derivedLabels(iris: readonly string[], stated: ReadonlySet<string>): Map<string, string> {
  const byName = Map.groupBy(iris, localName);
  const cleaned = resourceLabels(byName.keys());
  const labels = new Map<string, string>();
  for (const [name, group] of byName) {
    const label = cleaned.get(name) as string;
    const isClear = group.length === 1 && !stated.has(label);
    for (const iri of group) labels.set(iri, isClear ? label : prefixedName(iri));
  }
  return labels;
}
