import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratchFiles } from './support';

const file = scratchFiles();
const rows = (count) => Array.from({ length: count }, (_, index) => `Part ${index},${index}\n`).join('');
let home = '';
let command = '';

// Worker threads need JavaScript, so the command is built, into a copy of the package's layout.
beforeAll(() => {
  mkdirSync('node_modules/.cache', { recursive: true });
  home = mkdtempSync(resolve('node_modules/.cache/plantext-'));
  cpSync('package.json', `${home}/package.json`);
  symlinkSync(resolve('models'), `${home}/models`, 'junction');
  const options = [
    '--no-config',
    '--external',
    'jsonc-parser',
    '--format',
    'esm',
    '--target',
    'es2025',
    '--out-dir',
    `${home}/dist`,
  ];
  spawnSync(process.execPath, ['node_modules/tsup/dist/cli-default.js', 'src/cli/main.ts', ...options]);
  command = `${home}/dist/main.js`;
  expect(existsSync(command)).toBe(true);
});
afterAll(() => rmSync(home, { recursive: true }));

const runSync = (...args) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, 'generate', ...args], { encoding: 'utf8' });
  return { status, stdout, stderr };
};
const start = (...args) => spawn(process.execPath, [command, 'generate', '-', ...args], { timeout: 60_000 });

test('worker threads give the same output, errors and wordings', () => {
  const table = file('parts.csv', `name,count\n${rows(2500)}bad,1,2\n${rows(2500)}`);
  const alone = runSync(table, '--save-wordings', file('one.json'));
  expect([alone.status, alone.stdout.split('\n').length]).toEqual([1, 5002]);
  expect(runSync(table, '--jobs', '2', '--save-wordings', file('two.json'))).toEqual(alone);
  const shapes = (name) =>
    JSON.parse(readFileSync(file(name), 'utf8'))
      .shapes.map(JSON.stringify)
      .sort();
  expect(shapes('two.json')).toEqual(shapes('one.json'));
  expect(runSync(table, '--jobs', '2', '--model', 'absent')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no model/),
  });
});

test('a line comes out before the input ends, and a closed pipe ends the run quietly', async () => {
  const child = start('--format', 'jsonl');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdin.write('{"name":"Cog","count":2}\n');
  expect(String(await once(child.stdout, 'data'))).toMatch(/Cog/);
  child.stdout.destroy();
  child.stdin.on('error', () => {});
  const feeding = setInterval(() => child.stdin.write('{"name":"Pin","count":3}\n'), 20);
  const [code] = await once(child, 'close');
  clearInterval(feeding);
  expect([code, stderr]).toEqual([0, '']);
});

test('an interrupted run leaves no file behind', async () => {
  const child = start('--format', 'jsonl', '-o', file('out.txt'));
  child.stdin.write('{"name":"Cog","count":2}\n');
  while (!readdirSync(file()).some((name) => readFileSync(file(name)).length > 0)) await setTimeout(20);
  child.kill('SIGINT');
  expect([await once(child, 'close'), readdirSync(file())]).toEqual([[null, 'SIGINT'], []]);
});
