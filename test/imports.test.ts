import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** A folder of `src` is one part. So is each file outside a folder, and each entry point, which only gathers exports. */
function partOf(file: string): string {
  return file.endsWith('/index.ts') ? file : file.split('/')[0];
}

const files = readdirSync('src', { recursive: true })
  .map((file) => String(file).replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts'));

/** Every import, of types too, that goes from one part to another. */
const imports = files.flatMap((file) =>
  ts
    .preProcessFile(readFileSync(`src/${file}`, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .map((path) => (files.includes(`${path}.ts`) ? `${path}.ts` : posix.join(path, 'index.ts')))
    .map((target) => ({ from: partOf(file), to: partOf(target), text: `${file} imports ${target}` }))
    .filter(({ from, to }) => from !== to),
);

/** Drops imports from a part that nothing imports, or of one that imports nothing, until only cycles are left. */
function inCycles(all) {
  const rest = all.filter(
    ({ from, to }) => all.some((other) => other.to === from) && all.some((other) => other.from === to),
  );
  return rest.length === all.length ? rest : inCycles(rest);
}

test('imports between the folders of src run one way', () => {
  expect(inCycles(imports).map(({ text }) => text)).toEqual([]);
});

test('an import against the flow would be found', () => {
  const backwards = { from: 'graph', to: 'generate' };
  expect(inCycles([...imports, backwards])).toContain(backwards);
});
