import { wordSet } from '../english/function-words';

/** A word or a punctuation mark. */
export interface Token {
  /** In lower case, with one spelling for each quotation mark, dash and bracket. */
  readonly word: string;
  /** As it was typed. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Abbreviations that stand before a name, and so never end a sentence. */
export const SHORT_TITLES = wordSet(
  'mr mrs ms dr prof sen rep gov gen lt col sgt capt cpl maj adm rev det supt insp pfc spc cmdr st mt ft vs',
);
const SHORT_WORDS = 'jr sr inc corp ltd co bros dept ave blvd jan feb aug sept oct nov dec etc approx';

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const CLITIC = `['’](?:s|re|ve|ll|d|m)(?!${LETTER})`;
const TOKEN = new RegExp(
  [
    String.raw`-[lr][rsc]b-|\x60\x60|''|-{2,}|\.{2,}`,
    String.raw`https?://\S*[^\s.,;:!?)"'”’]`,
    String.raw`(?:\p{L}\.){2,}|(?:${[...SHORT_TITLES, ...wordSet(SHORT_WORDS)].join('|')})\.|(?:no|fig)\.(?=\s\d)`,
    String.raw`\p{L}{1,6}(?=n['’]t\b)|n['’]t\b|${CLITIC}`,
    String.raw`${LETTER}+(?:(?:(?<=\d)[.,:/](?=\d)|[&@_]|\.(?=(?:com|org|net|gov|co|uk|js)\b)|(?!${CLITIC})['’])${LETTER}+)*`,
    String.raw`[^\s\p{Cf}]`,
  ].join('|'),
  'giu',
);

const SPELLINGS = new Map(
  Object.entries({
    '"': "“ ” `` ''",
    "'": '‘ `',
    '--': '— – ---',
    '...': '…',
    '(': '[ -lrb- -lsb- -lcb-',
    ')': '] -rrb- -rsb- -rcb-',
  }).flatMap(([word, spellings]) => spellings.split(' ').map((spelling) => [spelling, word] as const)),
);

/** Reads ordinary prose, and the tokenised styles of news corpora, as the same words. */
export function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: typed, index }) => {
    const lower = typed.toLowerCase().replaceAll('’', "'");
    return { word: SPELLINGS.get(lower) ?? lower, text: typed, start: index, end: index + typed.length };
  });
}

export function isWord({ word }: Pick<Token, 'word'>): boolean {
  return /[\p{L}\p{N}]/u.test(word);
}

export function isCapitalised({ text }: Token): boolean {
  return /^\p{Lu}/u.test(text);
}
