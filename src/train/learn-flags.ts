import { readLabel } from '../english/label';
import type { Lexicon } from '../english/lexicon';
import { Graph } from '../graph/graph';
import { commonest } from '../nn/vocabulary';
import type { Example } from '../read/examples';
import { NameFinder, spellings } from '../realize/find-names';

/** A verb, perhaps a negation, and then the flag's own words, which end the phrase. */
const PHRASE = /\b(is|was|has|had|does|can)( not| no)? \{0\}(?=\s*(?:[,.;!]|and\b|but\b|$))/g;
const FEWEST_USES = 2;

/**
 * The verb phrases that texts use for each flag, such as "is family friendly" and "is not family friendly". A flag
 * needs both, in its label's own words, and only the one for false may be negated.
 */
export function learnFlags(examples: readonly Example[], base: Lexicon): Lexicon {
  const seen = new Map<string, [string[], string[]]>();
  for (const { facts, references } of examples) {
    const graph = Graph.from(facts);
    for (const { label, object, relation } of graph.edges.filter((edge) => edge.relation.phrases)) {
      const { key, words } = readLabel(label);
      const isFalse = graph.nodes[object].text === relation.phrases?.[1];
      const finder = new NameFinder([spellings('flag', words.join(' '))]);
      const phrases = seen.get(key) ?? [[], []];
      seen.set(key, phrases);
      for (const { text } of references) {
        for (const [, verb, negation = ''] of finder.replace(text, () => '{0}').matchAll(PHRASE))
          if (isFalse === (negation !== '')) phrases[Number(isFalse)].push(`${verb}${negation} ${words.join(' ')}`);
      }
    }
  }
  const lexicon = new Map(Object.entries(base));
  for (const [key, phrases] of seen) {
    const wordings = phrases.flatMap((uses) => commonest(uses, FEWEST_USES, 1));
    const others = (lexicon.get(key) ?? []).filter((sense) => sense.object !== 'flag');
    if (wordings.length === 2) lexicon.set(key, [...others, { subject: 'any', object: 'flag', wordings }]);
  }
  return Object.fromEntries(lexicon);
}
