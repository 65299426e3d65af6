import type { Article, Range } from './article';
import { isWord } from './tokens';
import { isVerb } from './words';

const BOILERPLATE =
  /^(?:scroll down|click here|follow @|(?:published|updated|last updated)(?: :| at \d)|editor 's note|©|copyright ©|(?:read|watch|see|related|video|photos?)(?: more| also)? :|e - mail to a friend)|contributed to this (?:report|story)|all rights reserved/;
/** Such as "LONDON, England (Reuters) --". */
const DATELINE = /^(?:[^()]{0,40}\( [\p{L}. ]{2,30} \) (?:--|-)|(?:[^()]{0,40} )?\( cnn \)) /u;
const SHOUTED_DATELINE = /^\p{Lu}[\p{Lu}. ]{3,24}(?:, \p{Lu}[\p{L}. ]{1,20})? (?:--|[-—–]) /u;
/** The most words in a byline or a date before the article starts. */
const BYLINE_WORDS = 8;

/** The article without its bylines, datelines and links. */
export function bodyOf(article: Article): Article {
  const kept: Range[] = [];
  for (const { from, to } of article.sentences) {
    const tokens = article.tokens.slice(from, to);
    const line = tokens.map((token) => token.word).join(' ');
    const words = tokens.filter(isWord);
    const isByline =
      kept.length === 0 &&
      words.length <= BYLINE_WORDS &&
      (words[0]?.word === 'by' || words.length < 3 || !words.some(({ word }) => isVerb(word)));
    if (
      BOILERPLATE.test(line) ||
      (isByline && (tokens.at(-1)?.word !== '.' || !article.isCased || words[0]?.word === 'by'))
    )
      continue;
    const dateline =
      kept.length < 3 ? (DATELINE.exec(line) ?? SHOUTED_DATELINE.exec(tokens.map(({ text }) => text).join(' '))) : null;
    const skipped = dateline && !dateline[0].split(' ').some(isVerb) ? dateline[0].split(' ').length - 1 : 0;
    kept.push({ from: from + skipped, to });
  }
  return kept.length > 0 ? excerpt(article, kept) : article;
}

/** An article of only these sentences. Tokens keep their offsets in the text. */
export function excerpt(article: Article, ranges: readonly Range[]): Article {
  let length = 0;
  const sentences = ranges.map(({ from, to }) => {
    length += to - from;
    return { from: length - (to - from), to: length };
  });
  return {
    ...article,
    sentences,
    tokens: ranges.flatMap(({ from, to }) => article.tokens.slice(from, to)),
    sentenceOf: ranges.flatMap(({ from, to }, index) => new Array<number>(to - from).fill(index)),
  };
}
