import type { Article, Range } from './article';
import { isWord, type Token } from './tokens';
import { isVerb } from './words';

const BOILERPLATE =
  /^(?:scroll down|click here|follow @|(?:published|updated|last updated)(?: :| at \d)|©|copyright ©|(?:read|watch|see|related|more|video|photos?)(?: more| also)? :|e - mail to a friend)|editor 's note [:(-]|contributed to this (?:report|story)|all rights reserved/;
/** Such as "LONDON, England (Reuters) --". */
const DATELINE = /^(?:[^()]{0,40}\( [\p{L}. ]{2,30} \) (?:--|-)|(?:[^()]{0,40} )?\( cnn \)|\( [\p{L}. ]{2,30} \)) /u;
const SHOUTED_DATELINE = /^\p{Lu}[\p{Lu}. ]{3,24}(?:, \p{Lu}[\p{L}. ]{1,20})? (?:--|[-—–]) /u;
const LIST_MARK = /^[-*•>] /;
/** The most words in a byline or a date before the article starts. */
const BYLINE_WORDS = 8;

/** The article without its headline, bylines, datelines, links and list marks. */
export function bodyOf(article: Article): Article {
  const kept: Range[] = [];
  for (const { from, to } of article.sentences) {
    const tokens = article.tokens.slice(from, to);
    const line = tokens.map((token) => token.word).join(' ');
    if (BOILERPLATE.test(line) || (kept.length === 0 && isHeading(tokens, article.isCased))) continue;
    const typed = tokens.map(({ text }) => text).join(' ');
    const dateline = kept.length < 3 ? (DATELINE.exec(line) ?? SHOUTED_DATELINE.exec(typed)) : null;
    const label = (dateline ?? LIST_MARK.exec(line))?.[0].trim().split(' ') ?? [];
    kept.push({ from: from + (label.some(isVerb) ? 0 : label.length), to });
  }
  return kept.length > 0 ? excerpt(article, kept) : article;
}

/** A few words with no verb, such as a byline or a date. Tokenised corpora give those a full stop too. */
function isHeading(tokens: readonly Token[], isCased: boolean): boolean {
  const words = tokens.filter(isWord).map(({ word }) => word);
  const hasNoVerb = words.length < 3 || (words.length <= BYLINE_WORDS && !words.some(isVerb));
  return hasNoVerb && (tokens.at(-1)?.word !== '.' || !isCased || words[0] === 'by');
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
