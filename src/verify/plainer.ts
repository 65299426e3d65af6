import { COPULAS, PREPOSITIONS } from '../english/function-words';
import { parseTokens, printTokens, type Token } from '../english/tokens';
import type { Frame } from '../plan/frame';
import { CLASS_NOUNS, namesClass } from './distance';

/** The most words that may say what a value is: "the record label X". */
const LONGEST_CLASS = 4;
/** In characters. It bounds the time that the patterns take. */
const LONGEST_SENTENCE = 400;

/** Turns of phrase that change no claim, each with its plainer form. What is left must still be a known wording. */
const TURNS: readonly (readonly [RegExp, string])[] = [
  [/^an? (?=\{0\})|(?<=\bha(?:s|ve) )got |\bThe (?=\{)/g, ''],
  [/\bwhilst\b/g, 'while'],
  // "One of X's languages" and "one language of X".
  [/^one of (?=\{0\}'s)/, ''],
  [/^one (?!of )/, 'a '],
  // "Has the name, X".
  [/^([^,]*\p{L}), (\{1\})$/u, '$1 $2'],
  // "In X, the language is Y".
  [/^(in|at|for) \{0\},? ((?:the|an?) [^{,]+?) (?=is |are |was |were )/, '$2 $1 {0} '],
  // "Is the format used by X", "has a pilot called X" and "has an area equal to X".
  [/(\b(?:the|an?) [^{,]+?) (?:used|held|employed|followed|practi[cs]ed) (?:by|in|for|at) (?=(?:the )?\{)/g, '$1 of '],
  [/(\b(?:the|an?) [^{,]+?) (?:by the name of|known as|called|named) (?=(?:the )?\{)/g, '$1 '],
  [/(\b(?:the|an?) [^{,]+?) equal to (?=\{)/g, '$1 of '],
  // "The type of licence" and "has a total of 3 rooms".
  [/\b(the|an?) (?:type|kind|level|amount|value) of (?=\p{Ll})(?!the )/gu, '$1 '],
  [/ a total of (?=\{\d+\} \p{Ll})/gu, ' '],
  // "Uses the port X" and "holds a rating of X" say no more than "has".
  [
    /(?<=\} )(?:ha[sd] )?(?:use|carrie|feature|possesse|achieve|hold|bear|report|record|show|maintain|sustain|offer|contain)(?:s|d|ed) (?=(?:the|an?) \p{Ll}|(?!in |on |for |by |as |to |at |the |an? )\p{Ll}+ |(?:the |an? )?\{\d+\} (?!and )\p{Ll})/gu,
    'has ',
  ],
  // "Has 5 m depth" and "has 3 g of fat".
  [/\b(has|had) (?:the |an? )?(\{\d+\}) (?:of |type of )?((?!as |in |for |and )[\p{L} -]+)$/u, '$1 a $3 of $2'],
];

/** Without the words beside each value that only say what it is: "the architect X", "the X ground", "the class of X". */
function withoutClasses(sentence: readonly Token[], { links }: Frame): Token[] {
  const tokens = [...sentence];
  for (const [link, { relation, direction, parent }] of links.entries()) {
    // A number's noun is its unit.
    if (relation.kind !== 'name' && relation.kind !== 'term' && relation.kind !== 'code') continue;
    const at = tokens.indexOf(direction === 'forward' ? link + 1 : parent);
    const word = (index: number): string => (typeof tokens[index] === 'string' ? tokens[index] : '');
    const run = (from: number, step: number): number => {
      let length = 0;
      while (length < LONGEST_CLASS && namesClass(relation, word(from + step * length))) length++;
      return length;
    };
    const end = word(at - 1) === 'of' && CLASS_NOUNS.has(word(at - 2)) ? at - 1 : at;
    const start = end - run(end - 1, -1);
    // "Is the architect X" and "is an X architect" make other claims than "is X".
    if (
      start < end &&
      (word(start - 1) === 'the' || PREPOSITIONS.has(word(start - 1))) &&
      !COPULAS.has(word(start - 2))
    ) {
      tokens.splice(start, at - start);
      continue;
    }
    const after = run(at + 1, 1);
    const isClosing = at + after === tokens.length - 1 && !/^an?$/.test(word(at - 1));
    const isSubject = direction === 'backward' && at === 0 && COPULAS.has(word(after + 1));
    if (isClosing || isSubject) tokens.splice(at + 1, after);
  }
  return tokens;
}

/** The same sentence in ever plainer words. */
export function* plainer(sentence: readonly Token[], frame: Frame): Generator<readonly Token[]> {
  const words = sentence.at(-1) === '.' ? sentence.slice(0, -1) : sentence;
  function* withAndWithoutClasses(tokens: readonly Token[]): Generator<readonly Token[]> {
    if (tokens !== words) yield tokens;
    const bare = withoutClasses(tokens, frame);
    if (bare.length < tokens.length) yield bare;
  }
  yield* withAndWithoutClasses(words);
  let text = printTokens(words);
  // A label's words may look like marks or slots, and would not survive being read again.
  if (text.length > LONGEST_SENTENCE || parseTokens(text).some((token, at) => token !== words[at])) return;
  for (const [pattern, plain] of TURNS) {
    const next = text.replace(pattern, plain);
    if (next !== text) yield* withAndWithoutClasses(parseTokens(next));
    text = next;
  }
}
