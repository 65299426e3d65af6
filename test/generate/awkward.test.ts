import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { planText } from '../../src';

const file = `${__dirname}/awkward.jsonl`;
const cases = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$id', async ({ facts, options, must, never }) => {
  const { text } = await planText(facts, options);
  for (const pattern of must) expect(text).toMatch(new RegExp(pattern));
  for (const pattern of never) expect(text).not.toMatch(new RegExp(pattern));
});

test.each([
  ['Pacific/Kiritimati', 'tr_TR.UTF-8'],
  ['America/Los_Angeles', 'de_DE.UTF-8'],
])('the texts are the same in %s and %s', async (TZ, LC_ALL) => {
  const inputs = [...cases, { facts: [['Launch', 'startTime', '2020-01-01T23:30:00Z']] }];
  const script = `import('./src/index.ts').then(async ({ planText }) => {
    for (const { facts, options } of ${JSON.stringify(inputs)}) console.log(JSON.stringify((await planText(facts, options)).text));
  })`;
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '-e', script], {
    env: { ...process.env, TZ, LC_ALL },
    encoding: 'utf8',
  });
  const here = await Promise.all(inputs.map(async ({ facts, options }) => (await planText(facts, options)).text));
  expect(
    printed
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(here);
});
