import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { installApp, run, scratch, textsInNode } from './support';

// OTHER_NODE is the path of a second version's binary.
const nodes = [process.execPath, process.env.OTHER_NODE].filter(Boolean);
let expected = [];

beforeAll(async () => {
  expected = await textsInNode();
  await installApp('from-git', [`git+${pathToFileURL('.')}`]);
});

test('the texts that the other tests compare are real ones', () => {
  expect(expected[0]).toMatch(/Salt Road.*248/);
  expect(expected.filter((text) => !text.endsWith('.'))).toEqual(['MALFORMED_FILE']);
  expect(expected).toHaveLength(15);
  expect(existsSync(scratch('app/node_modules/@tensorflow'))).toBe(false);
});

// The git URL installs the last commit, so its texts differ while a change of wording is uncommitted.
describe.each(['app', 'from-git'].flatMap((app) => nodes.map((node) => [app, node])))('%s on %s', (app, node) => {
  const place = { cwd: scratch(app), env: { PATH: dirname(node) + delimiter + process.env.PATH } };

  test('runs as ESM', async () => {
    expect(JSON.parse(await run(node, ['esm.js'], place))).toEqual(expected);
  });

  test('runs as CommonJS', async () => {
    const outfile = scratch(app, 'required.cjs');
    buildSync({ entryPoints: [scratch(app, 'esm.js')], bundle: true, packages: 'external', format: 'cjs', outfile });
    expect(JSON.parse(await run(node, [outfile], place))).toEqual(expected);
  });

  test('exports the same names both ways', async () => {
    const { imported, required } = JSON.parse(await run(node, ['entries.cjs'], place));
    expect(imported[0]).toContain('planText');
    expect(required).toEqual(imported);
  });

  test('runs through npx', async () => {
    writeFileSync(
      scratch(app, 'book.triples'),
      'Salt Road | releaseDate | 2019-05-02\nSalt Road | publisher | Elm Press',
    );
    expect(await run('npx', ['--no', 'plantext', 'generate', 'book.triples'], place)).toBe(`${expected[1]}\n`);
  });
});

test('a server bundled by esbuild runs away from node_modules', async () => {
  const outfile = scratch('server.cjs');
  buildSync({ entryPoints: [scratch('app/esm.js')], bundle: true, platform: 'node', outfile });
  expect(JSON.parse(await run(process.execPath, [outfile], { cwd: scratch() }))).toEqual(expected);
});

test('its types check, as ESM and as CommonJS, with no optional peer', async () => {
  copyFileSync(scratch('from-git/typed.ts'), scratch('from-git/typed.cts'));
  const args = '--noEmit --strict --module nodenext --target es2025 typed.ts typed.cts'.split(' ');
  expect(await run(resolve('node_modules/.bin/tsc'), args, { cwd: scratch('from-git') })).toBe('');
});
