import { documentedFiles, outputOf, snippetsOf } from './snippets';

const snippets = documentedFiles().flatMap((file) => snippetsOf(file));

// After a change of model or wording, `npm run docs:update` rewrites what is shown.
test.each(snippets)('$place runs, and prints what it shows', async (snippet) => {
  const output = outputOf(snippet);
  await expect(output).resolves.toEqual(snippet.shown?.text ?? expect.any(String));
});

test('a block is paired only with the text block right after it', async () => {
  const fence = (language, body) => `\`\`\`${language}\n${body}\n\`\`\`\n`;
  const blocks = [
    fence('ts', 'never()'),
    fence('sh', 'never'),
    fence('js', 'console.log(1)'),
    'Prose.\n',
    fence('text', 'a diagram'),
    fence('sh', 'npx plantext --version | wc -l | tr -d " "'),
    fence('text', '1'),
  ];
  const found = snippetsOf('page.md', blocks.join('\n'));
  expect(found.map(({ shown }) => shown?.text)).toEqual([undefined, '1\n']);
  expect(await Promise.all(found.map(outputOf))).toEqual(['1\n', '1\n']);
});
