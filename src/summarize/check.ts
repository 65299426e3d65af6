import { PlantextError } from '../errors';
import { LIMITS } from '../limits';
import { type Article, readArticle } from './article';
import { type Prose, proseOf } from './markup';
import type { NameLexicon } from './names';
import { isWord, type Token } from './tokens';
import { isGrammarWord } from './words';

/** English prose has far more than these shares of grammar words, and of words that the model knows. */
const [GRAMMAR_SHARE, KNOWN_SHARE] = [0.12, 0.55];
/** Fewer words than this cannot show their language. */
const FEWEST_WORDS = 12;
/** An opening of this many English words is enough, since a list of names may follow. */
const OPENING_WORDS = 40;

/** Reads an article's prose, or says why it cannot be summarised. */
export function checkedArticle(text: unknown, lexicon: NameLexicon): Pick<Prose, 'typedOffset'> & { article: Article } {
  if (typeof text !== 'string') {
    throw new PlantextError(
      'INVALID_INPUT',
      `The article must be a string, but is ${text === null ? 'null' : typeof text}.`,
    );
  }
  if (text.length > LIMITS.articleLength) {
    const advice = 'Summarise it a section at a time.';
    throw new PlantextError(
      'LIMIT_EXCEEDED',
      `The article has ${text.length} characters, and the limit is ${LIMITS.articleLength}. ${advice}`,
    );
  }
  const prose = proseOf(text);
  const article = readArticle(prose.text);
  const words = article.tokens.filter(isWord);
  if (words.length === 0) throw new PlantextError('INVALID_INPUT', 'The article has no words.');
  if (/<(?:!doctype html|\/p|\/div|\/body)>/i.test(prose.text)) {
    throw new PlantextError('INVALID_INPUT', 'The article is HTML. Take out its text first.');
  }
  // Chinese and Japanese have no spaces, so a long text there is few "words".
  const isLong =
    words.length >= FEWEST_WORDS ||
    prose.text.replace(/\s+/g, ' ').trim().length > 10 * FEWEST_WORDS ||
    !/[a-z\d]/i.test(prose.text);
  if (isLong && !isEnglish(words, lexicon) && !isEnglish(words.slice(0, OPENING_WORDS), lexicon))
    throw new PlantextError(
      'INVALID_INPUT',
      'The article is not English prose, which is all that the summariser knows.',
    );
  return { article, typedOffset: prose.typedOffset };
}

function isEnglish(words: readonly Token[], lexicon: NameLexicon): boolean {
  const lower = words.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
  const known = lower.filter(({ word }) => lexicon.ordinary.has(word) || isGrammarWord(word));
  const grammar = words.filter(({ word }) => isGrammarWord(word));
  return grammar.length >= GRAMMAR_SHARE * words.length && known.length >= KNOWN_SHARE * lower.length;
}
