import fc from 'fast-check';
import { readArticle } from '../../src/summarize/article';
import { bodyOf } from '../../src/summarize/body';
import { tokenize } from '../../src/summarize/tokens';
import { read, sentencesOf } from './support';

const wordsOf = (text) => tokenize(text).map(({ word }) => word);

test('prose and both tokenised styles give the same words', () => {
  const words = wordsOf('“It isn’t Ann’s well-known $1,500.50 bike (yet),” Mr. O’Neil said.');
  expect(words.join(' ')).toBe(`" it is n't ann 's well - known $ 1,500.50 bike ( yet ) , " mr. o'neil said .`);
  expect(wordsOf(words.join(' '))).toEqual(words);
  expect(wordsOf("`` it is n't ann 's well-known $ 1,500.50 bike -lrb- yet -rrb- , '' mr. o'neil said .")).toEqual(
    words,
  );
});

test.each([
  [['Dr. Lee met John F. Kennedy at 5 p.m. on Friday.', 'It rained.']],
  [['She moved to the U.S.', 'The move cost $3.5 million.']],
  [['He asked, "Why?" and left.', '"Go home."', 'Nobody did!']],
  [['She is the No. 1 seed.', 'See example.com for more.']],
  [['She drives a Model T.', 'The car is old.']],
  [["he said : ' it is over . '", 'the game ended .']],
])('splits %j', (sentences) => {
  expect(sentencesOf(readArticle(sentences.join(' ')))).toEqual(sentences);
});

test('a heading is a sentence of its own, and a wrapped line is not', () => {
  const text =
    'Bridge reopens\nThe bridge over the river reopened on Monday, said the mayor of\nNorhaven, who cut the ribbon.';
  expect(sentencesOf(readArticle(text))).toEqual(['Bridge reopens', text.slice(15)]);
});

test.each([
  'By Ann Lee\n\nThe bridge reopened.',
  'Bridge news\n\nNORHAVEN, England (Wire) -- The bridge reopened.',
  'NORHAVEN — The bridge reopened. Click here for more.',
])('the body of %j has no byline, dateline or link', (text) => {
  expect(sentencesOf(bodyOf(readArticle(text)))).toEqual(['The bridge reopened.']);
});

test('sentences cover every token once, and tokens are slices of the text', () => {
  const piece = fc.constantFrom(
    'A',
    'word',
    'Mr.',
    '.',
    '?',
    '"',
    "'",
    '(',
    ')',
    ' ',
    ' ',
    '\n',
    'The',
    'É',
    '😀',
    '1.5',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const { text, tokens, sentences } = readArticle(pieces.join(''));
      expect(sentences.flatMap(({ from, to }) => tokens.slice(from, to))).toEqual(tokens);
      expect(tokens.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text.replace(/\s/g, ''));
    }),
  );
});

test('a surname joins its full name, and a title is no part of it', () => {
  const { article, coreference } = read('On Monday President Maria Voss met Tom Hall. Voss thanked Mr. Hall.');
  const textOf = ({ from, to }) => article.text.slice(article.tokens[from].start, article.tokens[to - 1].end);
  expect(coreference.mentions.map(({ entity }) => textOf(entity.name))).toEqual([
    'Maria Voss',
    'Tom Hall',
    'Maria Voss',
    'Tom Hall',
  ]);
});
