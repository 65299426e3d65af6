import {
  ARTICLES,
  AUXILIARIES,
  COORDINATORS,
  COPULAS,
  FUNCTION_WORDS,
  PARTICLES,
  PREPOSITIONS,
  RELATIVES,
} from '../english/function-words';
import { clings, type Token } from '../english/tokens';
import { isFiniteVerb, isListedVerb, isParticiple, singularVerb } from '../english/verbs';
import { callerSentence, type Frame } from '../plan/frame';
import type { Role } from '../refer/ranker';
import { agree } from './agree';

/** One mention of a slot. */
export interface SlotUse {
  readonly slot: number;
  readonly role: Role;
  /** The article that the sentence puts before it. `none` follows a noun, as in "the code X", `predicate` follows "is", and `means` follows "by". */
  readonly article: 'a' | 'the' | 'none' | 'predicate' | 'means' | 'any';
  /** It cannot be a pronoun: a relative clause or an apposition hangs on it, it follows "is", or its verb would disagree. */
  readonly isModified: boolean;
  /** It is the slot's first use in the sentence. */
  readonly isFirst: boolean;
  /** A noun follows it, as in "the Jalisco region". */
  readonly modifies?: boolean;
}

/** A verified sentence, ready for names and values: finished text between slots, without the full stop. */
export type Script = readonly (string | SlotUse)[];

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A slot's role, from the words around it. */
export function roleAt(tokens: readonly Token[], index: number): Role {
  if (tokens[index + 1] === "'s") return 'possessive';
  const before = tokens[index - 1] as string;
  const opensClause =
    index === 0 || COORDINATORS.has(before) || RELATIVES.has(before) || /^(?:what|the one that)$/.test(before);
  const after = tokens[index + 1];
  return opensClause && after !== undefined && (index === 0 || !COORDINATORS.has(after as string))
    ? 'subject'
    : 'object';
}

function articleAt(tokens: readonly Token[], index: number): SlotUse['article'] {
  const before = tokens[index - 1];
  if (before === 'a' || before === 'an') return 'a';
  if (before === 'the') return 'the';
  if (/^(?:tagged|titled|labell?ed|named|called|nicknamed|per)$/.test(before as string)) return 'none';
  if (COPULAS.has(before as string) || before === 'include' || index === 0) return 'predicate';
  if (
    before === 'of' &&
    /^(?:(?:type|kind|sort|form|breed|brand)s?|species|genus|variety|(?:sub)?class(?:es)?)$/.test(
      tokens[index - 2] as string,
    ) &&
    tokens[index - 3] !== 'the'
  )
    return 'none';
  if (before === 'by' || before === 'via') return 'means';
  if (before === ',' && roleAt(tokens, index) === 'object') return 'none';
  const opener = tokens.findLast(
    (token, at) =>
      at < index &&
      (typeof token === 'number' ||
        [ARTICLES, PREPOSITIONS, AUXILIARIES, COORDINATORS].some((words) => words.has(token))),
  );
  // "Is of type X" and "uses API version X".
  return ARTICLES.has(opener as string) || (mayBeNoun(before) && !isListedVerb(before as string)) ? 'none' : 'any';
}

function mayBeNoun(token: Token | undefined): boolean {
  if (typeof token !== 'string' || !/^\p{Ll}+$/u.test(token)) return false;
  const isVerb = isFiniteVerb([token]) || isParticiple(token) || token.endsWith('ing');
  return !isVerb && !FUNCTION_WORDS.has(token) && !PREPOSITIONS.has(token) && !PARTICLES.has(token);
}

export function scriptOf(sentence: readonly Token[], frame: Frame): Script {
  if (sentence === callerSentence(frame)) return verbatimScript(sentence);
  const tokens = agree(sentence.at(-1) === '.' ? sentence.slice(0, -1) : sentence, frame);
  const script: (string | SlotUse)[] = [];
  let text = '';
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const previous = tokens[index - 1];
    // The mention writes its own article and "'s".
    if (token === "'s" && typeof previous === 'number') continue;
    const afterArticle = typeof token === 'number' && ARTICLES.has(previous as string);
    if (index > 0 && !clings(token) && !afterArticle) text += ' ';
    if (typeof token === 'string') {
      if (!(ARTICLES.has(token) && typeof next === 'number')) text += index === 0 ? capitalised(token) : token;
      continue;
    }
    const isFirst = tokens.indexOf(token) === index;
    const role = roleAt(tokens, index);
    const isModified =
      (role === 'object' && COPULAS.has(previous as string)) ||
      RELATIVES.has(next as string) ||
      (role === 'subject' &&
        typeof next === 'string' &&
        singularVerb(next) !== next &&
        frame.slots[token].number === 'singular') ||
      (next === ',' && tokens[index + 2] !== 'and') ||
      (role === 'object' && isFirst && token > 0 && frame.links[token]?.parent === token);
    script.push(...(text ? [text] : []), {
      slot: token,
      role,
      article: articleAt(tokens, index),
      isModified,
      isFirst,
      modifies: role === 'object' && mayBeNoun(next),
    });
    text = '';
  }
  return text ? [...script, text] : script;
}

function verbatimScript(tokens: readonly Token[]): Script {
  return tokens.map((token, index) => {
    if (typeof token === 'number')
      return { slot: token, role: 'object', article: 'none', isModified: true, isFirst: true };
    const text = index === tokens.length - 1 ? token.replace(/\.$/, '') : token;
    return index === 0 ? capitalised(text) : text;
  });
}
