import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { drawPlan } from '../../src/cli/plan-tree';
import { Progress } from '../../src/cli/progress';
import { collector, plantext, scratchFiles } from './support';

const file = scratchFiles();
const TABLE = 'name,colour\nCog,red\nPin,blue\n';
const TEXTS = [expect.stringMatching(/Cog.*red/), expect.stringMatching(/Pin.*blue/)];

test.each([
  ['books.csv', 4],
  ['orders.jsonl', 2],
  ['scientists.ttl', 1],
  ['bridge.triples', 1],
])('the example %s gives %i lines', async (name, count) => {
  const lines = Array(count).fill(expect.stringMatching(/^[A-Z].*\.$/));
  expect(await plantext(['generate', `examples/data/${name}`])).toEqual({ code: 0, lines, stderr: '' });
});

test('standard input and several files', async () => {
  expect((await plantext(['generate'], TABLE)).lines).toEqual(TEXTS);
  expect((await plantext(['generate', file('a.csv', TABLE), '-'], TABLE)).lines).toEqual([...TEXTS, ...TEXTS]);
});

test('a bad row keeps its place, and fails the run', async () => {
  const table = TABLE.replace('Pin', 'Nut,1,2\nPin');
  const { code, lines, stderr } = await plantext(['generate', '-'], table);
  expect([code, lines]).toEqual([1, [TEXTS[0], '', TEXTS[1]]]);
  expect(stderr).toMatch(/^plantext: stdin: Line 3: .*\nplantext: 1 of 3 failed\.\n$/);
  expect((await plantext(['generate', '-', '--json'], table)).lines.map((line) => JSON.parse(line))).toMatchObject([
    { text: TEXTS[0], facts: [{ source: { line: 2, path: 'colour' } }] },
    { error: { code: 'MALFORMED_FILE' } },
    { text: TEXTS[1] },
  ]);
});

test('values cannot break a line or drive a terminal', async () => {
  const note = 'a\x1b[2Jb\x9bc\u2028d\x85e\r\nf\vg\u202Eh';
  const input = JSON.stringify({ name: 'Cog', note, 'x\x1b token': 's' });
  const text = await plantext(['generate', '-'], input);
  expect(text.lines).toEqual([expect.stringContaining('a\\u001b[2Jb\\u009bc d e f g\\u202eh')]);
  const [json, plan] = [await plantext(['generate', '-', '--json'], input), await plantext(['plan', '-'], input)];
  expect(JSON.parse(json.lines[0]).text).toContain(note);
  expect([...json.lines, ...plan.lines, text.stderr.trim()].join('')).not.toMatch(/[\p{Cc}\u2028\u202E]/u);
});

test('credentials and idle patterns are reported once', async () => {
  const input = '{"name":"A","n":1,"apiKey":"s3"}\n{"name":"B","n":2,"apiKey":"s4","age":3}\n';
  const { code, lines, stderr } = await plantext(['generate', '-', '--exclude', 'age,emial'], input);
  expect([code, lines.join()]).toEqual([0, expect.not.stringMatching(/s3|s4|age/)]);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('"apiKey"'),
    expect.stringContaining('"emial" names no field'),
  ]);
  expect((await plantext(['generate', '-', '--include', '*,apiKey'], input)).lines[0]).toContain('s3');
});

test('entities, relations and saved wordings come from files', async () => {
  const options = [
    '--entities',
    file('e.json', '\uFEFF{"Q1":{"label":"Cog"}}'),
    '--relations',
    file('r.json', '{"mass":{"unit":"kg"}}'),
  ];
  const generate = (...more) => plantext(['generate', '-', ...options, ...more], 'Q1 | mass | 2');
  expect((await generate('--save-wordings', file('w.json'))).lines).toEqual([expect.stringMatching(/Cog.*2 kg/)]);
  const saved = JSON.parse(readFileSync(file('w.json'), 'utf8'));
  const edited = (text) => {
    saved.shapes[0].sentences[0].text = text;
    return generate('--wordings', file('w.json', JSON.stringify(saved)));
  };
  expect((await edited('{0} has a mass of {1}')).lines).toEqual(['Cog has a mass of 2 kg.']);
  expect((await edited('{0} has a mass')).stderr).toMatch(/A saved wording was not used/);
});

test.each([
  [['generate', 'absent.csv'], 1, /^plantext: Cannot read absent.csv: no such file or directory\.\n$/],
  [['generate', '-', '--entities', 'LICENSE'], 1, /LICENSE: Line 1/],
  [['generate', '-', '--model', 'absent'], 1, /no model/],
  [['generate', '-', '-o', 'absent/out.txt'], 1, /Cannot write absent\/out.txt/],
  [['generate', '-', '--subject', 'nmae'], 2, /name, colour/],
  [['generate', '-', '--format', 'doc'], 2, /csv/],
  [['generate', '-', '--jobs', '0'], 2, /whole number/],
  [['generat'], 2, /generate/],
])('%j', async (args, code, message) => {
  expect(await plantext(args, TABLE)).toEqual({ code, lines: [], stderr: expect.stringMatching(message) });
});

test('every option in the help is in the manual', async () => {
  const { code, lines } = await plantext(['generate', '--help']);
  const options = lines.flatMap((line) => /^ {2}(?:-\w, )?(--[\w-]+)/.exec(line)?.[1] ?? []);
  const manual = readFileSync('docs/command.md', 'utf8');
  expect([code, options.length > 20, options.filter((option) => !manual.includes(option))]).toEqual([0, true, []]);
});

describe('--output', () => {
  test('replaces the file behind a link, and keeps its mode', async () => {
    writeFileSync(file('out.txt'), 'old', { mode: 0o600 });
    symlinkSync(file('out.txt'), file('link'));
    expect(await plantext(['generate', '-', '-o', file('link')], TABLE)).toEqual({ code: 0, lines: [], stderr: '' });
    expect(readFileSync(file('out.txt'), 'utf8').split('\n')).toEqual([...TEXTS, '']);
    expect(statSync(file('out.txt')).mode & 0o777).toBe(0o600);
  });

  test('leaves the file alone when the run fails', async () => {
    const { code } = await plantext(['generate', '-', 'absent.csv', '-o', file('out.txt', 'old')], TABLE);
    expect([code, readFileSync(file('out.txt'), 'utf8'), readdirSync(file())]).toEqual([1, 'old', ['out.txt']]);
  });

  test('will not replace an input', async () => {
    const { code } = await plantext(['generate', file('a.csv', TABLE), '-o', file('a.csv')]);
    expect([code, readFileSync(file('a.csv'), 'utf8')]).toEqual([2, TABLE]);
  });
});

test.each([
  ['EPIPE', 0, /^$/],
  ['ENOSPC', 1, /Cannot write the output/],
])('when writing fails with %s', async (code, exitCode, message) => {
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })) });
  expect(await plantext(['generate', '-'], TABLE, { stdout })).toMatchObject({
    code: exitCode,
    stderr: expect.stringMatching(message),
  });
});

test('a plan is drawn as a tree', () => {
  const node = (nodes, branches = [], type = 'node') => ({ type, nodes, branches });
  const branch = (relation, child, direction = 'forward') => ({ relation, direction, edges: [], child });
  const first = node(
    [0],
    [branch('owner', node([1], [branch('pet', node([0], [], 'again'), 'backward')])), branch('tag', node([2, 3]))],
  );
  const sentences = [
    { root: first, paragraph: 0 },
    { root: node([1], [branch('tag', node([2]))]), paragraph: 1 },
  ];
  expect(drawPlan({ labels: ['A', 'B', 'x', 'y'], sentences }).split('\n')).toEqual([
    '1. A',
    '   ├─ owner → B',
    '   │  └─ ← pet ─ A (again)',
    '   └─ tag → x, y',
    '¶',
    '2. B',
    '   └─ tag → x',
    '',
  ]);
});

test('the progress bar waits, and then shows the share of lines done', async () => {
  jest.useFakeTimers();
  try {
    const terminal = collector({ isTTY: true, columns: 80 });
    const progress = new Progress(terminal, 8);
    for await (const _ of progress.watch([Buffer.from('a\nb\nc\ndd')])) progress.advance(1);
    expect(terminal.text).toBe('');
    jest.advanceTimersByTime(1000);
    progress.advance(2);
    progress.clear();
    expect(terminal.text).toContain('50% | 2 texts');
  } finally {
    jest.useRealTimers();
  }
});
