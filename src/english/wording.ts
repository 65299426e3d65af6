import type { Construction, Phrase } from './clause';
import { ARTICLES, COPULAS, PREPOSITIONS } from './function-words';
import { indefiniteArticle } from './nouns';
import { readClauses } from './read-clauses';
import { parseTokens, printTokens, type Token } from './tokens';
import { isParticiple, verbIndex } from './verbs';

export type Words = readonly string[];

/** One side of a fact. */
export type Party = 'subject' | 'object';

/** One way to state a relation in a clause. */
export interface Wording extends Phrase {
  /** The side that it names first. */
  readonly lead: Party;
}

/** A wording that is a verb phrase about the subject. */
export const predicate = (words: Words, tail: Words = []): Wording => ({ lead: 'subject', words, tail });

export function otherParty(party: Party): Party {
  return party === 'subject' ? 'object' : 'subject';
}

/** Reads a clause such as `{s} was born in {o}`; `{subject}` and `{object}` work too. Undefined if it is no clause. */
export function parseWording(template: string): Wording | undefined {
  const sides = [...template.matchAll(/\{(s|o)(?:ubject|bject)?\}/g)];
  if (sides.length !== 2 || sides[0][1] === sides[1][1]) return undefined;
  const slotted = template
    .replace(sides[0][0], '{0}')
    .replace(sides[1][0], '{1}')
    .replace(/^\s*The /, 'the ');
  const clauses = readClauses(parseTokens(slotted), { parents: [0], kinds: ['name', 'name'] });
  if (typeof clauses === 'number') return undefined;
  return { lead: sides[0][1] === 's' ? 'subject' : 'object', ...clauses[0].readings[0] };
}

/** The inverse of {@link parseWording}. */
export function printWording(wording: Wording): string {
  const [first, second] = wording.lead === 'subject' ? ['{s}', '{o}'] : ['{o}', '{s}'];
  return printTokens(clauseTokens(wording, wording.noun ? 'noun-of' : 'verb', first, second) as Token[]);
}

/** "The capital of S is O" turned round: "O is the capital of S". */
export function turnedRound(wording: Wording): Wording | undefined {
  const { noun, link = 'of', words, tail } = wording;
  if (!noun || words.length !== 1 || !/^(?:is|was)$/.test(words[0]) || tail.length > 0) return undefined;
  return { lead: otherParty(wording.lead), words: [words[0], 'the', ...noun, link], tail };
}

/** `a NOUN`, with the right article. */
export function withArticle(noun: readonly string[]): string[] {
  return [indefiniteArticle(noun[0]), ...noun];
}

/** Whether a verb phrase still reads well without its "is": "born in", "a novel by", but not "is red". */
function isReducible(words: readonly string[]): boolean {
  const next = words[verbIndex(words, 1)] ?? '';
  return (
    COPULAS.has(words[0]) &&
    (isParticiple(next) || ARTICLES.has(next) || (words.length > 1 && PREPOSITIONS.has(words[words.length - 1])))
  );
}

/** A phrase's tokens in a construction, without the lead's own mention where that comes earlier. Undefined if it does not fit. */
export function clauseTokens(
  phrase: Phrase,
  construction: Construction,
  lead: Token,
  other: Token,
  named = true,
): Token[] | undefined {
  const { noun, link = 'of', words } = phrase;
  const rest = [
    other,
    ...phrase.tail.map((word, index) => (word === 'its' && phrase.tail[index + 1] === "'s" ? lead : word)),
  ];
  if (noun) {
    if (construction === 'noun-of') return ['the', ...noun, link, lead, ...words, ...rest];
    if (link !== 'of') return undefined;
    if (construction === 'possessive') return [lead, "'s", ...noun, ...words, ...rest];
    if (construction === 'whose') return [...noun, ...words, ...rest];
    return construction === 'where' ? ['the', ...noun, ...words, ...rest] : undefined;
  }
  if (construction === 'verb') return [...(named ? [lead] : []), ...words, ...rest];
  if (construction === 'reduced') return isReducible(words) ? [...words.slice(1), ...rest] : undefined;
  if (construction === 'object')
    return words[0] === 'has' && (ARTICLES.has(words[1]) || (words.length === 1 && phrase.tail.length > 0))
      ? [...words.slice(1), ...rest]
      : undefined;
  return undefined;
}

export function wordsOf({ noun = [], words, tail }: Phrase): string[] {
  return [...noun, ...words, ...tail];
}
