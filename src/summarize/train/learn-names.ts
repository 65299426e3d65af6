import { type Article, readArticle } from '../article';
import { tally } from '../features';
import { NameLexicon, type NameLists, nameRuns } from '../names';
import { isCapitalised } from '../tokens';
import { type Gender, PRONOUN_GENDER } from '../words';

const NO_CLASSES = { he: [], she: [], person: [], thing: [] };
/** How far after a name a pronoun counts as following it. */
const REACH = 14;

/** Learns which words are ordinary from the cased articles, and which pronouns follow each name from all of them. */
export function learnNames(texts: readonly string[]): NameLists {
  const ordinary = ordinaryWords(texts.filter((text) => /\p{Lu}/u.test(text)));
  const lexicon = new NameLexicon({ ...NO_CLASSES, ordinary });
  const counts = new Map<string, { all: number; first: number; he: number; she: number }>();
  for (const text of texts) {
    for (const [word, { isFirst, pronouns }] of namesIn(readArticle(text), lexicon)) {
      const count = counts.get(word) ?? { all: 0, first: 0, he: 0, she: 0 };
      count.all++;
      count.first += Number(isFirst);
      if (pronouns.length > 0) count[pronouns[0]]++;
      counts.set(word, count);
    }
  }
  const lists: Record<keyof typeof NO_CLASSES, string[]> = { he: [], she: [], person: [], thing: [] };
  for (const [word, { all, first, he, she }] of counts) {
    const followed = he + she;
    const isFirstName =
      first >= 0.55 * all && followed >= 3 && followed >= 0.2 * all && !(lexicon.ordinary.has(word) && all < 15);
    if (isFirstName && Math.max(he, she) >= 0.75 * followed) lists[he > she ? 'he' : 'she'].push(word);
    else if (followed >= 3 && followed >= 0.36 * all) lists.person.push(word);
    else if (all >= 10 && followed < 0.25 * all) lists.thing.push(word);
  }
  for (const list of Object.values(lists)) list.sort();
  return { ordinary, ...lists };
}

function ordinaryWords(texts: readonly string[]): string[] {
  const counts = tally(spellings(texts));
  return [...counts]
    .filter(([word, count]) => /^\p{Ll}+$/u.test(word) && count >= 2 && count >= (counts.get(`^${word}`) ?? 0) / 2)
    .map(([word]) => word)
    .sort();
}

/** The words inside sentences, with a caret before those that have a capital. */
function* spellings(texts: readonly string[]): Generator<string> {
  for (const text of texts) {
    const { tokens, sentences } = readArticle(text);
    for (const { from, to } of sentences) {
      for (const token of tokens.slice(from + 1, to)) yield isCapitalised(token) ? `^${token.word}` : token.word;
    }
  }
}

/** Each word that starts or ends a name, with the pronouns that follow its names before any other name does. */
function namesIn(article: Article, lexicon: NameLexicon): Map<string, { isFirst: boolean; pronouns: Gender[] }> {
  const { tokens } = article;
  const runs = nameRuns(article, lexicon);
  const found = new Map<string, { isFirst: boolean; pronouns: Gender[] }>();
  const firstWords = new Map<string, string>();
  for (const [index, { from, to }] of runs.entries()) {
    const [first, last] = [tokens[from].word, tokens[to - 1].word];
    if (first !== last) firstWords.set(last, first);
    const following = tokens.slice(to, Math.min(to + REACH, runs[index + 1]?.from ?? tokens.length));
    const pronouns = following.flatMap(({ word }) => PRONOUN_GENDER.get(word) ?? []);
    for (const word of new Set([firstWords.get(last) ?? first, last])) {
      const entry = found.get(word) ?? { isFirst: word !== last, pronouns: [] };
      entry.pronouns.push(...pronouns);
      found.set(word, entry);
    }
  }
  return found;
}
