import { pronounRole } from './antecedent-features';
import type { Article, Range } from './article';
import type { Entity } from './names';
import type { Coreference } from './resolver';
import { isWord } from './tokens';

/** A word or a mark of a summary. */
export interface Word {
  /** As in `Token`. */
  readonly word: string;
  readonly text: string;
  /** Whether a space comes before it. */
  readonly isSpaced: boolean;
  /** The article's token that it was copied from, if any. */
  readonly origin?: number;
}

/** A summary, or one of its sentences, before it is printed. */
export type Draft = readonly Word[];

export function copiedWord({ tokens }: Article, origin: number): Word {
  const { word, text, start } = tokens[origin];
  return { word, text, isSpaced: tokens[origin - 1]?.end !== start, origin };
}

export function newWord(word: string): Word {
  return { word, text: word, isSpaced: !/^(?:[,.;:?!)%]|'\w|n't)/.test(word) };
}

/** The article's tokens at these positions. A word after a gap is set apart from the word before. */
export function copiedWords(article: Article, positions: readonly number[]): Word[] {
  return positions.map((at, index) => {
    const copy = copiedWord(article, at);
    return isWord(copy) && positions[index - 1] !== at - 1 && !copy.word.startsWith("'")
      ? { ...copy, isSpaced: true }
      : copy;
  });
}

export function positionsOf({ from, to }: Range): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** An entity's name, in the case of the pronoun `draft[at]`. Undefined where a name would not do, as in "he'd" or "himself". */
export function nameWords(
  article: Article,
  entity: Entity,
  draft: Draft,
  at: number,
  name = entity.name,
): Word[] | undefined {
  if (!name || /self$|^hers$/.test(draft[at].word) || /^'\w/.test(draft[at + 1]?.word ?? '')) return undefined;
  const role = pronounRole({ tokens: draft }, at);
  if (role === 'possessive' && !(draft[at + 1] && isWord(draft[at + 1]))) return undefined;
  const [first, ...rest] = copiedWords(article, positionsOf(name));
  return [{ ...first, isSpaced: draft[at].isSpaced }, ...rest, ...(role === 'possessive' ? [newWord("'s")] : [])];
}

/** Where a draft names the article's entities. Each range takes in the titles that were copied with the name. */
export function mentionsOf(
  draft: Draft,
  coreference: Coreference,
): (Range & { readonly entity: Entity; readonly lead: number })[] {
  const found: ReturnType<typeof mentionsOf> = [];
  for (let from = 0; from < draft.length; from++) {
    const { origin } = draft[from];
    const mention =
      origin === undefined ? undefined : coreference.mentionsIn(Math.max(0, origin - 8), origin + 1).at(-1);
    if (origin === undefined || !mention || origin >= mention.to) continue;
    const { tokens } = coreference.article;
    let [lead, to] = [from, from + 1];
    while (origin + to - from < mention.to && draft[to]?.word === tokens[origin + to - from].word) to++;
    while (origin + lead - from > mention.lead && draft[lead - 1]?.word === tokens[origin + lead - from - 1].word)
      lead--;
    found.push({ from, to, lead, entity: mention.entity });
    from = to - 1;
  }
  return found;
}

/** A sentence as prose. It starts with a capital unless the article has none, or its first word is like "iPhone". */
export function printed(draft: Draft, isCased: boolean): string {
  const text = draft.map((word, at) => (word.isSpaced && at > 0 ? ' ' : '') + word.text).join('');
  return isCased
    ? text.replace(/^(["'“‘]?)(\p{Ll})(?!\p{Lu})/u, (_, mark, letter) => mark + letter.toUpperCase())
    : text;
}
