import { parseTokens } from '../english/tokens';
import type { Graph, Node } from '../graph/graph';
import type { Example } from '../read/examples';
import type { WebNlgEntry } from '../read/webnlg';
import { shortName } from '../refer/short-forms';
import { takesThe } from '../surface/articles';

/** Words in a text that stand for a node. Equal literals of different facts cannot yet be told apart. */
export interface FoundMention {
  readonly nodes: readonly number[];
  /** The pronoun that it was written as, in lower case. */
  readonly pronoun?: string;
}

export type FoundSentence = readonly (string | FoundMention)[];
type Reference = Example['references'][number];

const POSSESSIVE = /^(?:his|her|its|their)$/;
const PRONOUN = /^(?:he|she|it|they|him|his|her|its|their)$/;

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The ways that a text may spell a node. */
function spellings(node: Node): string[] {
  const { text, label, kind } = node;
  const found = [text, label, folded(text), text.replace(/^the /i, ''), shortName(node) ?? text];
  if (kind === 'number' || kind === 'quantity')
    found.push(text.replace(/\.0\b/, ''), label.replace(/\.0$/, ''), label.replace(/\B(?=(?:\d{3})+$)/g, ','));
  const [, month, day, year] = (kind === 'date' && /^(\w+) (\d+), (\d+)$/.exec(text)) || [];
  for (const suffix of year ? ['', 'st', 'nd', 'rd', 'th'] : []) {
    found.push(
      `${month} ${day}${suffix}, ${year}`,
      `${month} ${day}${suffix} ${year}`,
      `${day}${suffix} ${month} ${year}`,
      `${day}${suffix} of ${month} ${year}`,
    );
  }
  return found;
}

/** Collects mentions, and stands a numbered slot in for each. */
class Marker {
  readonly mentions: FoundMention[] = [];

  mark(nodes: readonly number[], written: string): string {
    const word = written.toLowerCase();
    const slot = `{${this.mentions.push({ nodes, pronoun: PRONOUN.test(word) ? word : undefined }) - 1}}`;
    return POSSESSIVE.test(word) ? `${slot}'s` : slot;
  }
}

/** Finds names and values as spelt, and the corpus's `[words|name]` marks. */
function markText(text: string, graph: Graph, marker: Marker): string {
  const nodesOf = new Map<string, Set<number>>();
  for (const [index, node] of graph.nodes.entries()) {
    for (const spelling of spellings(node))
      nodesOf.set(spelling.toLowerCase(), (nodesOf.get(spelling.toLowerCase()) ?? new Set()).add(index));
  }
  nodesOf.delete('');
  const alternatives = [...nodesOf.keys()]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const pattern = new RegExp(
    `\\[([^|\\]]+)\\|([^\\]]+)\\]|["“]?(?<![\\p{L}\\p{N}])(${alternatives.join('|')})(?![\\p{L}\\p{N}]|[.,]\\d)([.,]?)["”]?`,
    'giu',
  );
  return text.replace(
    pattern,
    (whole: string, words: string | undefined, name: string, spelt: string, stop: string, at: number) => {
      if (words === undefined) {
        const endsSentence =
          !stop && spelt.endsWith('.') && /^ [[\p{Lu}]/u.test(text.slice(at + whole.length, at + whole.length + 2));
        return marker.mark([...(nodesOf.get(spelt.toLowerCase()) ?? [])], '') + (endsSentence ? '.' : stop);
      }
      const flags = graph.edges
        .filter((edge) => edge.label === name && edge.relation.phrases)
        .map((edge) => edge.object);
      return marker.mark(flags.length > 0 ? flags : [...(nodesOf.get(name.toLowerCase()) ?? [])], words);
    },
  );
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

/** Splits a reference text into sentences of words and mentions. */
export function findMentions(reference: Reference, example: Example, graph: Graph): FoundSentence[] {
  const marker = new Marker();
  const isEnriched = reference.template !== undefined && 'tags' in example;
  const marked = isEnriched
    ? markTemplate(reference, example as unknown as WebNlgEntry, graph, marker)
    : markText(reference.text.replace(/[{}]/g, ''), graph, marker);
  let topic: FoundMention | undefined;
  return marked
    .replace(/\}['’](?= )/g, "}'s")
    .split(/[.!?](?:\s+(?=[\p{Lu}{])|\s*$)/u)
    .filter((sentence) => sentence.trim() !== '')
    .map((sentence) => {
      const tokens = parseTokens(sentence.trim().replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase()));
      const items = tokens.flatMap((token): (string | FoundMention)[] => {
        if (typeof token === 'number') return [marker.mentions[token]];
        // An unmarked pronoun is taken for the topic so far.
        return PRONOUN.test(token) && topic
          ? [{ nodes: topic.nodes, pronoun: token }, ...(POSSESSIVE.test(token) ? ["'s"] : [])]
          : [token];
      });
      topic = items.find((item) => typeof item !== 'string') ?? topic;
      // The surface stage supplies a name's own "the".
      return items.filter((item, index) => {
        const next = items[index + 1];
        return !(
          item === 'the' &&
          typeof next === 'object' &&
          (index === 0 || takesThe(graph.nodes[next.nodes[0]]?.text ?? ''))
        );
      });
    });
}
