import { ARTICLES, COPULAS, PREPOSITIONS } from '../english/function-words';
import type { Token } from '../english/tokens';
import type { Frame } from '../plan/frame';
import { namesClass } from './distance';

/** The most words that may say what a value is: "the record label X". */
const LONGEST_CLASS = 3;

/** Without the words beside each value that only say what it is: "the architect X", "the X ground", "the band, X". */
function withoutClasses(sentence: readonly Token[], { links }: Frame): Token[] {
  const tokens = [...sentence];
  for (const [link, { relation, direction, parent }] of links.entries()) {
    const at = tokens.indexOf(direction === 'forward' ? link + 1 : parent);
    const run = (from: number, step: number): number => {
      let length = 0;
      const isClass = (token?: Token): boolean => typeof token === 'string' && namesClass(relation, token);
      while (length < LONGEST_CLASS && isClass(tokens[from + step * length])) length++;
      return length;
    };
    // A number's noun is its unit, and "is the architect X" makes another claim than "is X".
    if (relation.kind !== 'name' && relation.kind !== 'term' && relation.kind !== 'code') continue;
    const after = run(at + 1, 1);
    const before = run(at - 1, -1);
    const opener = tokens[at - before - 1] as string;
    if (before > 0 && (opener === 'the' || PREPOSITIONS.has(opener)) && !COPULAS.has(tokens[at - before - 2] as string))
      tokens.splice(at - before, before);
    else if (
      after > 0 &&
      (at + after === tokens.length - 1
        ? !/^an?$/.test(tokens[at - 1] as string)
        : COPULAS.has(tokens[at + after + 1] as string) &&
          !relation.own[0]?.noun?.includes(tokens[at + after] as string))
    )
      tokens.splice(at + 1, after);
  }
  return tokens;
}

/** "In X, the language is Y" as "the language in X is Y". */
function unfronted(tokens: Token[]): Token[] {
  const from = tokens[2] === ',' ? 3 : 2;
  const verb = tokens.findIndex((token) => COPULAS.has(token as string));
  if (!/^(?:in|at|for)$/.test(tokens[0] as string) || tokens[1] !== 0 || !ARTICLES.has(tokens[from] as string))
    return tokens;
  const noun = tokens.slice(from, verb);
  return verb > from && noun.every((token) => typeof token === 'string')
    ? [...noun, ...tokens.slice(0, 2), ...tokens.slice(verb)]
    : tokens;
}

/** The same sentence without the turns that change no claim. Undefined if it has none. */
export function plainer(sentence: readonly Token[], frame: Frame): Token[] | undefined {
  const words = sentence.at(-1) === '.' ? sentence.slice(0, -1) : sentence;
  const isBeforeSlot = (at: number): boolean => typeof words[at + 1] === 'number';
  const tokens = words.flatMap((token, at) => {
    if (token === 'got' && /^ha(?:s|ve)$/.test(words[at - 1] as string)) return [];
    if (at === 0 && /^an?$/.test(token as string) && isBeforeSlot(at)) return [];
    // "One language of X is Y" and "one of X's languages is Y".
    if (at < 2 && words[0] === 'one' && words[1] === 'of' && words[2] === 0 && words[3] === "'s") return [];
    if (token === 'one' && at === 0 && words[1] !== 'of') return 'a';
    // "Has the name, X".
    if (token === ',' && at === words.length - 2 && frame.links.length === 1 && typeof words[at - 1] === 'string')
      return [];
    if (token === 'The' && isBeforeSlot(at)) return 'the';
    return token === 'whilst' ? 'while' : token;
  });
  const plain = withoutClasses(unfronted(tokens), frame);
  return plain.length === words.length && plain.every((token, at) => token === words[at]) ? undefined : plain;
}
