import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { run, scratch } from './support';

const tarball = scratch('plantext.tgz');
const installed = (...path) => scratch('app/node_modules/plantext', ...path);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('it is at most 12 MB', () => {
  expect(statSync(tarball).size).toBeLessThanOrEqual(12_000_000);
});

test('it holds only the two default models, and neither learnt from WebNLG', () => {
  expect(readdirSync(installed('models'))).toEqual(['general', 'summarizer']);
  for (const model of ['general', 'summarizer']) {
    const { data, command, licence } = readJson(installed('models', model, 'manifest.json'));
    expect(`${data} ${command} ${licence}`).not.toMatch(/webnlg|\bNC\b/i);
  }
});

test.each([
  ['npx', 'publint', 'run', '--strict', tarball],
  ['npx', 'attw', '--profile', 'node16', tarball],
  ['npm', 'publish', '--dry-run', tarball],
])('%s %s passes', async (program, ...args) => {
  await expect(run(program, args)).resolves.toContain('plantext');
});

test('it imports every dependency, and no package that it does not declare', () => {
  const { dependencies, peerDependencies } = readJson(installed('package.json'));
  const imported = readdirSync(installed('dist'))
    .filter((name) => /\.(?:js|d\.ts)$/.test(name))
    .flatMap((name) => [
      ...readFileSync(installed('dist', name), 'utf8').matchAll(
        /(?:^(?:import .*|\}) from |\bimport\()["']((?:@[\w-]+\/)?\w[\w:-]*)/gm,
      ),
    ])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name) && !(name in peerDependencies));
  expect([...new Set(imported)].sort()).toEqual(Object.keys(dependencies).sort());
});

test('nothing that it brings has an install script', async () => {
  const found = await run('npm', ['query', '#plantext *'], { cwd: scratch('app') });
  const { packages } = readJson(scratch('app/package-lock.json'));
  const locations = JSON.parse(found).map(({ location }) => location);
  expect(locations).toContain('node_modules/n3');
  expect(locations.filter((location) => packages[location].hasInstallScript)).toEqual([]);
});
