import fc from 'fast-check';
import { LIMITS, loadBackend } from '../../src';
import { loadSummarizer, summarize } from '../../src/summarize';
import { readArticle } from '../../src/summarize/article';
import { tokenize } from '../../src/summarize/tokens';
import { hasUndefinedPronoun } from '../../src/summarize/train/scores';
import { ARTICLE, resolver, sentencesOf } from './support';

const wordsOf = (text) => tokenize(text).map(({ word }) => word);
const SENTENCES = sentencesOf(readArticle(ARTICLE));

test('a summary is short cased prose, a sentence a line, each with its source', async () => {
  const { text, sentences } = await summarize(ARTICLE);
  expect(text).toMatch(/rescuing nine sailors/);
  expect(text.length).toBeLessThan(ARTICLE.length / 2);
  expect(text.split('\n')).toEqual(sentences.map((sentence) => sentence.text));
  for (const { text: line, source } of sentences) {
    expect(line).toMatch(/^[A-Z].*\.$/);
    expect(SENTENCES).toContain(ARTICLE.slice(source.start, source.end));
  }
});

test.each([1, 2, 5])('gives %i sentences when asked', async (sentences) => {
  expect((await summarize(ARTICLE, { sentences })).sentences).toHaveLength(sentences);
});

test("whatever the sentences' order, it keeps that order, adds no word and leaves no pronoun undefined", async () => {
  const summarizer = await loadSummarizer();
  const shuffles = fc.shuffledSubarray(SENTENCES.slice(1), { minLength: 2 });
  fc.assert(
    fc.property(shuffles, fc.integer({ min: 1, max: 6 }), (rest, count) => {
      const article = [SENTENCES[0], ...rest].join(' ');
      const { text, sentences } = summarizer.summarize(article, { sentences: count });
      const starts = sentences.map(({ source }) => source.start);
      expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b));
      expect(sentences.length).toBeLessThanOrEqual(count);
      expect([...wordsOf(article), "'s"]).toEqual(expect.arrayContaining(wordsOf(text)));
      expect(hasUndefinedPronoun(text, resolver)).toBe(false);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['Windows line ends', ARTICLE.replaceAll('\n', '\r\n')],
  ['old Mac line ends', ARTICLE.replaceAll('\n', '\r')],
  ['a byte-order mark and padding', `\uFEFF  ${ARTICLE}\n\n`],
  ['wrapped lines', ARTICLE.replace(/(.{55,70}) /g, '$1\n')],
  ['one line', ARTICLE.replace(/\s+/g, ' ')],
  ['a headline and a byline', `# Captain honoured\n\nBy Ann Lee\n\n${ARTICLE}`],
])('an article with %s has the same summary', async (_, article) => {
  expect((await summarize(article)).text).toBe((await summarize(ARTICLE)).text);
});

test.each(['Hello', 'It rained.', 'She left before the others did.'])('%j is its own summary', async (text) => {
  expect((await summarize(text)).text).toBe(text);
  expect((await summarize(text, { method: 'pointer' })).text).toBe(text);
});

test.each([
  ['', {}, 'INVALID_INPUT', /no words/],
  [' \n… ', {}, 'INVALID_INPUT', /no words/],
  [undefined, {}, 'INVALID_INPUT', /must be a string/],
  ['<p>The bridge reopened.</p>', {}, 'INVALID_INPUT', /HTML/],
  [
    'Le pont a rouvert lundi après des travaux qui ont duré deux ans, a dit le maire de la ville.',
    {},
    'INVALID_INPUT',
    /not English/,
  ],
  [
    'Die Brücke wurde am Montag nach zwei Jahren wieder geöffnet, was in der Stadt gefeiert wurde.',
    {},
    'INVALID_INPUT',
    /not English/,
  ],
  ['橋は月曜日に再開しました。', {}, 'INVALID_INPUT', /not English/],
  ['a'.repeat(LIMITS.articleLength + 1), {}, 'LIMIT_EXCEEDED', /limit is 1000000/],
  [ARTICLE, { sentences: 0 }, 'INVALID_OPTION', /from 1 to 30/],
  [ARTICLE, { method: 'best' }, 'INVALID_OPTION', /Choose select, pointer/],
  [ARTICLE, { method: 'pointer', model: 'models/summarizer' }, 'INVALID_OPTION', /for the select method/],
  [ARTICLE, { model: 'models/general' }, 'MODEL_DAMAGED', /not a summariser's/],
  [ARTICLE, { model: 'nowhere' }, 'MODEL_NOT_FOUND', /nowhere/],
])('refusal %#', async (article, options, code, message) => {
  await expect(summarize(article, options)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test('any English-looking text gets a summary, and leaks no tensor', async () => {
  const [summarizer, backend] = [await loadSummarizer(), await loadBackend()];
  const live = backend.liveTensors();
  const piece = fc.constantFrom(
    ...'the she it , , . . " ( ) -- - and but who after said was 34 Ann Lee However of on Monday constructor'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      expect(summarizer.summarize(`It is in the way of the ${pieces.join(' ')}`).text).toMatch(/\w/);
    }),
  );
  expect(backend.liveTensors()).toBe(live);
});

test.each(['pointer', 'restore', 'antecedent'])(
  'the %s method copies rare words, and repeats no trigram',
  async (method) => {
    const { text, sentences } = await summarize(ARTICLE, { method });
    const words = wordsOf(text);
    const trigrams = words.slice(2).map((_, at) => words.slice(at, at + 3).join(' '));
    expect(text).toMatch(/trawler/);
    expect(text).not.toMatch(/<unknown>/);
    expect(new Set(trigrams).size).toBe(trigrams.length);
    for (const { source } of sentences) expect(SENTENCES).toContain(ARTICLE.slice(source.start, source.end));
    expect((await summarize(ARTICLE, { method, sentences: 1 })).sentences).toHaveLength(1);
  },
);

test('English that ends in a long list of names is still English', async () => {
  const list = 'Ines Voss, Olga Brandt, Tom Okafor, '.repeat(200);
  expect((await summarize(`${ARTICLE}\nThe guests: ${list}and others.`)).text).toMatch(/nine sailors/);
});
