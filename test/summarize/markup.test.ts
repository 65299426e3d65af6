import fc from 'fast-check';
import { summarize } from '../../src/summarize';
import { readArticle } from '../../src/summarize/article';
import { proseOf } from '../../src/summarize/markup';
import { sentencesOf } from './support';

const sentencesIn = (typed) => sentencesOf(readArticle(proseOf(typed).text));

test.each([
  '**The mill** is *old*.',
  'The [mill](https://example.com/mill) is `old`.',
  '[![badge](b.svg)](https://example.com)\n\n> The mill is __old__.',
  '---\ntitle: The mill\n---\n# The mill has a story\nThe mill is old.',
  'The mill is old.\n\n```html\n<p>This is code.</p>\n```\n',
  'The mill is old.\r\n\r\n| Year | Owner |\r\n| --- | --- |\r\n',
  'From: Ann Lee\nSubject: The mill is for sale\n\nThe mill is old.\n\nOn Monday, Tom wrote:\n> Is it new?\n> I hope so.',
])('the prose of %j is one plain sentence', (typed) => {
  expect(sentencesIn(typed)).toEqual(['The mill is old.']);
});

test('each item of a list is a sentence', () => {
  expect(sentencesIn('- Grind the rye\n- Bake the loaf')).toEqual(['Grind the rye', 'Bake the loaf']);
});

test.each(['Set max_line_length to 2 * 3 * 4.', "he said `` it is ` old ' and ` cold ' . ''", '# Only a heading'])(
  '%j is left as it is',
  (typed) => expect(proseOf(typed).text).toBe(typed),
);

test('every character of the prose knows where it was typed', () => {
  const piece = fc.constantFrom('a', 'Mill', ' ', '\n', '*', '**', '_', '`', '[', '](x)', '!', '> ', '- ', '# ', '😀');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const typed = pieces.join('');
      const { text, typedOffset } = proseOf(typed);
      for (const { 0: unit, index } of text.matchAll(/\S/g)) expect(typed[typedOffset(index)]).toBe(unit);
    }),
  );
});

test('a source span counts the marks that were typed', async () => {
  const typed = '# News\n\nThe **old** mill has [reopened](https://example.com).';
  expect((await summarize(typed)).sentences).toEqual([
    { text: 'The old mill has reopened.', source: { start: 8, end: typed.length }, shortened: false },
  ]);
});
