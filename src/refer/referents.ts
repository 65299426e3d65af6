import { isThingNoun, looksPersonal, nounInName } from '../english/name-shapes';
import { SITE_NOUNS } from '../english/noun-list';
import { headOf, isPluralNoun } from '../english/nouns';
import type { Gender } from '../graph/entities';
import type { Graph, Node } from '../graph/graph';
import type { Pronoun, Referent } from './guard';

const PRONOUN_OF: Record<Gender, Pronoun> = {
  male: 'he',
  female: 'she',
  nonbinary: 'they',
  plural: 'they',
  neuter: 'it',
};
const NO_RIVAL: Referent = { fits: [] };
const ANY_PERSON: Referent = { fits: ['he', 'she'], family: 'person' };

/** The pronoun that the data supports for a node, if any. A name is never evidence. */
export function pronounOf({ gender, plural, animacy, text }: Node): Pronoun | undefined {
  if (text.length <= 4 && /^(?:it|he|she|her|him|they|them)$/i.test(text)) return undefined;
  if (gender) return PRONOUN_OF[gender];
  if ((animacy === 'person' && !plural) || animacy === 'unknown') return undefined;
  return plural ? 'they' : 'it';
}

/** The family of descriptions that a node's noun belongs to. */
export function familyOf(node: Node): string {
  // A hotel or an airport is not mistaken for the town that it is in.
  const isSite = node.animacy === 'place' && SITE_NOUNS.has(node.noun ?? '');
  return node.animacy === 'unknown' || isSite ? 'thing' : node.animacy;
}

/** How each node of a graph might be confused with another. */
export function rivalsIn(graph: Graph): (other: number, target: number) => Referent {
  let prominent: Set<number> | undefined;
  /** Things that the text is about, or that stand beside their subject as its like. */
  const isProminent = (node: number): boolean => {
    if (!prominent) {
      prominent = new Set();
      for (const { subject, object, relation } of graph.edges) {
        prominent.add(subject);
        if (relation.joinsPeers || graph.nodes[object].unnamed) prominent.add(object);
      }
    }
    return prominent.has(node);
  };
  return (index, targetIndex) => {
    const node = graph.nodes[index];
    const target = graph.nodes[targetIndex];
    if (node.kind !== 'name')
      return target.plural && node.kind === 'term' && isPluralNoun(headOf(node.text)) ? { fits: ['they'] } : NO_RIVAL;
    if (node.plural && node.animacy === 'person') return { fits: ['they'], family: 'person' };
    if (node.animacy === 'person')
      return node.gender ? { fits: [PRONOUN_OF[node.gender]], family: 'person' } : ANY_PERSON;
    if (target.animacy === 'person') {
      const couldBe =
        node.animacy === 'unknown' &&
        looksPersonal(node.text) &&
        !nounInName(node.text) &&
        !isThingNoun(headOf(node.text));
      return couldBe ? ANY_PERSON : node.plural ? { fits: ['they'] } : NO_RIVAL;
    }
    // "It" keeps to the topic past a mere value ("is made by Acme. It weighs"), but not past another thing of its own sort.
    const isAlike =
      (node.animacy === 'place' && familyOf(target) === 'place') ||
      (node.noun !== undefined && node.noun === target.noun);
    if (!isAlike && !isProminent(index)) return NO_RIVAL;
    const isOtherSort = node.noun !== undefined && node.noun !== target.noun;
    return { fits: [node.plural ? 'they' : 'it'], family: isOtherSort ? undefined : familyOf(node) };
  };
}
