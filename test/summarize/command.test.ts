import { readFileSync } from 'node:fs';
import { summarize } from '../../src/summarize';
import { plantext, scratchFiles } from '../cli/support';
import { ARTICLE } from './support';

const file = scratchFiles();
const QUICK = ['--backend', 'cpu', '--steps', '2', '--batch', '2', '--width', '8'];
const PAIRS = ['Voss', 'Marsh', 'Hall']
  .map((name) => ({
    article: `Sarah ${name}, 40, has opened a bakery in the town. She said that her bread is made by hand.`,
    summary: `Sarah ${name} has opened a bakery\nShe said that her bread is made by hand`,
  }))
  .map((pair) => JSON.stringify(pair))
  .join('\n');

test('summarize reads a file in any marked encoding, or standard input', async () => {
  const summary = await summarize(ARTICLE, { sentences: 2 });
  const utf16 = file('a.txt', Buffer.from(`\uFEFF${ARTICLE}`, 'utf16le'));
  expect((await plantext(['summarize', utf16, '--sentences', '2'])).lines).toEqual(summary.text.split('\n'));
  expect(JSON.parse((await plantext(['summarize', '--json', '--sentences', '2'], ARTICLE)).lines[0])).toEqual(summary);
});

test('summarize names the file and the cause of a failure', async () => {
  expect(await plantext(['summarize', file('empty.txt', '')])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/empty\.txt: The article has no words/),
  });
  expect((await plantext(['summarize', file('old.txt', Buffer.from('Café', 'latin1'))])).stderr).toMatch(/--encoding/);
  expect((await plantext(['summarize', file('old.txt'), '--encoding', 'windows-1252'])).lines).toEqual(['Café']);
  expect((await plantext(['summarize', '--sentences', '99'], ARTICLE)).code).toBe(2);
});

test('evaluate-summarizer scores and saves summaries', async () => {
  const { text } = await summarize(ARTICLE);
  const data = file('data.jsonl', JSON.stringify({ article: ARTICLE, summary: text }));
  const { lines } = await plantext(['evaluate-summarizer', data, '--save', file('out.jsonl')]);
  expect(JSON.parse(lines[0])).toMatchObject({
    rouge1: 100,
    rouge2: 100,
    undefinedPronouns: 0,
    inventedNamesOrNumbers: 0,
  });
  expect(JSON.parse(readFileSync(file('out.jsonl'), 'utf8')).text).toBe(text);
  expect((await plantext(['evaluate-summarizer', file('bad.jsonl', `${PAIRS}\n{}`)])).stderr).toMatch(
    /bad\.jsonl: Line 4/,
  );
});

test('each method trains into a folder that loads, and the variants start from the baseline', async () => {
  const data = file('data.jsonl', PAIRS);
  for (const method of ['select', 'pointer', 'restore', 'antecedent']) {
    const from = method === 'restore' || method === 'antecedent' ? ['--from', file('pointer')] : [];
    const { code, stderr } = await plantext([
      'train-summarizer',
      data,
      '--method',
      method,
      '-o',
      file(method),
      ...from,
      ...QUICK,
    ]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/step 2: loss \d/)]);
    expect((await summarize(ARTICLE, { method, model: file(method) })).text).toMatch(/\S/);
  }
  const mismatch = await plantext(['train-summarizer', data, '-o', file('other'), '--from', file('pointer'), ...QUICK]);
  expect(mismatch.stderr).toMatch(/select cannot start from it/);
});
