import { readFileSync } from 'node:fs';
import { plantext, scratchFiles } from '../cli/support';

const file = scratchFiles();
const FACT = 'Salt Road | author | Ada Voss\n';

/** The options for a realizer that runs `body` on each request. */
function speaking(body) {
  const script = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, sentences } = JSON.parse(line);
    const reply = (wordsOf) => console.log(JSON.stringify({ id, candidates: sentences.map(wordsOf) }));
    ${body}
  });`;
  return ['--realizer-command', `"${process.execPath}" "${file('realizer.cjs', script)}"`];
}

test('a command is sent each plan, and may answer with names or with slots', async () => {
  const record = `require('node:fs').writeFileSync(${JSON.stringify(file('request'))}, line);`;
  for (const answer of ["slots.join(' is by ')", "'{0} is by {1}.'"]) {
    const result = await plantext(
      ['generate', ...speaking(`${record} reply(({ slots }) => ['No.', ${answer}]);`)],
      FACT,
    );
    expect(result).toEqual({ code: 0, lines: ['Salt Road is by Ada Voss.'], stderr: '' });
  }
  expect(JSON.parse(readFileSync(file('request'), 'utf8'))).toEqual({
    id: 1,
    sentences: [
      {
        plan: 'Salt Road > author [ Ada Voss ]',
        source: '{0} > author [ {1} ]',
        slots: ['Salt Road', 'Ada Voss'],
        facts: [['Salt Road', 'author', 'Ada Voss']],
      },
    ],
  });
});

test.each([
  ['ends', 'process.exit(3);', [], /ended without a reply \(exit code 3\)/],
  ['hangs', 'setInterval(() => {}, 1000);', ['--realizer-timeout', '0.3'], /no answer in 300 ms/],
  ['logs to stdout', "console.log('Loading'); reply(() => ['{0} is by {1}']);", [], /It printed: Loading/],
  ['answers another request', "console.log(JSON.stringify({ id: 9, candidates: [['{0} by {1}']] }));", [], /"id":1/],
])('one that %s is reported, and the grammar takes over unless it is off', async (_, body, options, reason) => {
  const args = ['generate', '--json', ...speaking(body), ...options];
  const { code, lines, stderr } = await plantext(args, FACT);
  expect([code, JSON.parse(lines[0]).sentences[0].realizer, stderr]).toEqual([
    0,
    'grammar',
    expect.stringMatching(reason),
  ]);
  expect(await plantext([...args, '--no-fallback'], FACT)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(reason),
  });
});

test.each([
  [[], '{0} was eaten by {1}', 'command'],
  [[], '{0} is long', 'grammar'],
  [['--verifiers', 'relation'], '{0} was eaten by {1}', 'grammar'],
  [['--verifiers', 'none'], '{0} is long', 'command'],
])('with %j, "%s" leaves the sentence to the %s', async (options, answer, writer) => {
  const { lines } = await plantext(
    ['generate', '--json', ...options, ...speaking(`reply(() => ['${answer}']);`)],
    FACT,
  );
  expect(JSON.parse(lines[0]).sentences[0].realizer).toBe(writer);
});

test('evaluate reports the share that fell back, or with no fallback the examples that failed', async () => {
  const rows = ['Ka', 'Lo'].map((name) => JSON.stringify({ facts: [[name, 'pet', 'Zu']], text: `${name} keeps Zu.` }));
  const command = speaking("reply(({ slots }) => slots[0] === 'Ka' ? ['{0} keeps {1}'] : []);");
  const args = ['evaluate', file('data.jsonl', rows.join('\n')), '--json', ...command];
  const { scores } = JSON.parse((await plantext(args)).lines[0]);
  expect([scores.commandSentences.all.score, scores.grammarSentences.all.score]).toEqual([50, 50]);
  const strict = await plantext([...args, '--no-fallback']);
  expect(JSON.parse(strict.lines[0]).scores.mentionCoverage.all.score).toBe(50);
  expect(strict.stderr).toMatch(/1 of 2 examples gave no text, and are scored as empty. Example 2/);
});

test('--planner exhaustive plans a small graph, and refuses a large one', async () => {
  const star = (length) => Array.from({ length }, (_, index) => `Ka | field ${index} | ${index}\n`).join('');
  expect(await plantext(['plan', '--planner', 'exhaustive'], star(3))).toMatchObject({ code: 0, stderr: '' });
  expect((await plantext(['generate', '--planner', 'exhaustive'], star(11))).stderr).toMatch(/at most 10 facts/);
});

test.each([
  [['--verifiers', 'entities'], /entity or relation/],
  [['--realizer-timeout', '0'], /seconds above 0/],
  [['--realizer-command', 'x', '--jobs', '2'], /cannot be used with/],
])('%j is refused', async (options, message) => {
  expect(await plantext(['generate', ...options], FACT)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
