import { takesThe } from '../english/definite-names';
import type { Graph, Node } from '../graph/graph';
import type { Example } from '../read/examples';
import type { WebNlgEntry } from '../read/webnlg';
import { NameFinder, POSSESSIVE, PRONOUN, spellings, splitSentences } from '../realize/find-names';
import { shortName } from '../refer/short-forms';

/** Words in a text that stand for a node. Equal literals of different facts cannot yet be told apart. */
export interface FoundMention {
  readonly nodes: readonly number[];
  /** The pronoun that it was written as, in lower case. */
  readonly pronoun?: string;
  /** For a name written in full, whether it has "the". */
  readonly definite?: boolean;
  /** It is an adjective made from the name, as "Dutch" is, so the words around it do not fit the name. */
  readonly isAdjective?: boolean;
}

export type FoundSentence = readonly (string | FoundMention)[];
type Reference = Example['references'][number];

const NATIONALITY = /^(?:an? |the )?\p{Lu}\p{Ll}+(?:an|ish|ese|ch|ic)$/u;

/** Collects mentions, and stands a numbered slot in for each. */
class Marker {
  readonly mentions: FoundMention[] = [];

  constructor(private readonly graph: Graph) {}

  mark(nodes: readonly number[], written: string): string {
    const word = written.toLowerCase();
    const name = this.graph.nodes[nodes[0]]?.label.toLowerCase() ?? '';
    const mention = {
      nodes,
      pronoun: PRONOUN.test(word) ? word : undefined,
      definite: word === '' || word === name ? false : word === `the ${name}` || undefined,
      isAdjective: NATIONALITY.test(written) && !name.includes(word.replace(/^(?:an?|the) /, '')),
    };
    const slot = `{${this.mentions.push(mention) - 1}}`;
    if (word === `a ${name}` || word === `an ${name}`) return `a ${slot}`;
    return POSSESSIVE.test(word) ? `${slot}'s` : slot;
  }
}

/** Finds names and values as spelt, and the corpus's `[words|name]` marks. */
function markText(text: string, graph: Graph, marker: Marker): string {
  const finder = new NameFinder(
    graph.nodes.map((node) => [
      ...spellings(node.kind, node.text, node.label),
      node.id.replaceAll('_', ' '),
      shortName(node) ?? node.text,
    ]),
  );
  const marked = text.replace(/\[([^|\]]+)\|([^\]]+)\]/g, (_, words: string, name: string) => {
    const flags = graph.edges.filter((edge) => edge.label === name && edge.relation.phrases).map((edge) => edge.object);
    return marker.mark(flags.length > 0 ? flags : finder.ownersOf(name), words);
  });
  return finder.replace(marked, (nodes) => marker.mark(nodes, ''));
}

/** Follows the tags of the enriched WebNLG corpus. */
function markTemplate(
  { template = '', mentions = [] }: Reference,
  entry: WebNlgEntry,
  graph: Graph,
  marker: Marker,
): string {
  const unused = [...mentions];
  const marked = template.replace(/\b(?:AGENT|PATIENT|BRIDGE)-\d+/g, (tag) => {
    const at = unused.findIndex((mention) => mention.tag === tag);
    const [mention] = at < 0 ? [] : unused.splice(at, 1);
    const raw = entry.tags?.[tag];
    const nodes = graph.edges.flatMap(({ subject, object, facts: [fact] }) => [
      ...(entry.rawSubjects[fact] === raw ? [subject] : []),
      ...(entry.rawObjects[fact] === raw ? [object] : []),
    ]);
    return marker.mark([...new Set(nodes)], mention?.text ?? '');
  });
  return marked.replace(/``|''|["“”]/g, ' ').replace(/\} ' /g, "}'s ");
}

const hasOwnThe = (node?: Node): boolean => node?.known?.definite ?? takesThe(node?.text ?? '');

/** Splits a reference text into sentences of words and mentions. */
export function findMentions(reference: Reference, example: Example, graph: Graph): FoundSentence[] {
  const marker = new Marker(graph);
  const isEnriched = reference.template !== undefined && 'tags' in example;
  const marked = isEnriched
    ? markTemplate(reference, example as unknown as WebNlgEntry, graph, marker)
    : markText(reference.text.replace(/[{}]/g, ''), graph, marker);
  const isEntity = (item: string | FoundMention): item is FoundMention =>
    typeof item !== 'string' && graph.nodes[item.nodes[0]]?.isEntity !== false;
  let topic: FoundMention | undefined;
  return splitSentences(marked).map((tokens) => {
    const items = tokens.flatMap((token, index): (string | FoundMention)[] => {
      if (typeof token === 'number') {
        const mention = marker.mentions[token];
        return [tokens[index - 1] === 'the' && mention.definite === false ? { ...mention, definite: true } : mention];
      }
      // An unmarked pronoun is taken for the topic so far.
      return PRONOUN.test(token) && topic
        ? [{ nodes: topic.nodes, pronoun: token }, ...(POSSESSIVE.test(token) ? ["'s"] : [])]
        : [token];
    });
    topic = items.find(isEntity) ?? topic;
    // The surface stage supplies a name's own "the".
    return items.filter((item, index) => {
      const next = items[index + 1];
      return !(item === 'the' && typeof next === 'object' && (index === 0 || hasOwnThe(graph.nodes[next.nodes[0]])));
    });
  });
}
