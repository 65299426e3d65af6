import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { kernelsSource } from './src/assets';

const libraries = {
  index: 'src/index.ts',
  read: 'src/read/index.ts',
  'read-browser': 'src/read/browser.ts',
  bert: 'src/bert/index.ts',
  train: 'src/train/index.ts',
  evaluate: 'src/evaluate/index.ts',
  summarize: 'src/summarize/index.ts',
  contracts: 'src/contracts/index.ts',
};

const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => `${folder}/${name}`);

/** The files that each folder of `src` may read with `readAsset`. A bundle holds only those of the folders it uses. */
const ASSETS: Record<string, string[]> = {
  nn: ['dist/kernels.wasm'],
  model: filesIn('models/general'),
  summarize: filesIn('models/summarizer'),
};

/**
 * Turns an import of `src/assets.ts` from `src/FOLDER` into one of `#assets/FOLDER`. By the `imports` of package.json,
 * Node then gets that same reader of files, and a bundler gets `dist/embedded/FOLDER.js`.
 */
const assetImports: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'asset-imports',
  setup(build) {
    build.onResolve({ filter: /\.\.\/assets$/ }, ({ importer }) => {
      const [folder] = relative(resolve('src'), importer).split(sep);
      if (!(folder in ASSETS)) throw new Error(`Add the files that src/${folder} reads to ASSETS in tsup.config.ts.`);
      return { path: `#assets/${folder}`, external: true };
    });
  },
};

/** Writes each file as a module, and a `readAsset` that imports them on demand. JSON stays text, to compress well. */
function embed(folder: string, paths: readonly string[]): void {
  mkdirSync(`dist/embedded/${folder}`, { recursive: true });
  const importers = paths.map((path) => {
    const module = `${folder}/${basename(path).replaceAll('.', '-')}.js`;
    const content = readFileSync(path, path.endsWith('.json') ? 'utf8' : 'base64');
    writeFileSync(`dist/embedded/${module}`, `export default ${JSON.stringify(content)};\n`);
    return `  '${path}': () => import('./${module}'),`;
  });
  writeFileSync(
    `dist/embedded/${folder}.js`,
    `const modules = {\n${importers.join('\n')}\n};

export async function readAsset(path) {
  if (!(path in modules)) throw new Error('it is not in the package');
  const { default: content } = await modules[path]();
  return path.endsWith('.json') ? new TextEncoder().encode(content) : Uint8Array.fromBase64(content);
}\n`,
  );
}

// The first `npx plantext` in a checkout links it, which runs `prepare` again just after `npm install` did.
const { npm_command: command, npm_lifecycle_event: script } = process.env;
const isBuilt = command === 'exec' && script === 'prepare' && existsSync('dist/cli.js');

if (!isBuilt) {
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  copyFileSync(kernelsSource(), 'dist/kernels.wasm');
  for (const [folder, paths] of Object.entries(ASSETS)) embed(folder, paths);
}

const shared: Options = {
  target: 'es2025',
  removeNodeProtocol: false,
  // Every entry point then has the same classes, so `instanceof` holds across them.
  splitting: true,
  define: { KERNELS_ARE_COPIED: 'true' },
  esbuildPlugins: [assetImports],
  // jsonc-parser is built in, from its ES module, because its `main` breaks when a user bundles it for Node.
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
};

// `npm run typecheck` checks the types. Doing so here too would double the time of an install.
const declarations: Options = {
  format: ['esm', 'cjs'],
  entry: libraries,
  dts: { only: true, compilerOptions: { noCheck: true, stripInternal: true } },
};

const builds = ({ dts }: Options): Options[] => [
  { ...shared, format: 'esm', entry: { ...libraries, assets: 'src/assets.ts' } },
  // Built apart, since its lazy imports would cut the library into more files, and each slows the start.
  { ...shared, format: 'esm', entry: { cli: 'src/cli/main.ts' } },
  { ...shared, format: 'cjs', entry: libraries },
  // tsup's own stand-in for `import.meta.url` gives a page's address under jsdom.
  {
    ...shared,
    format: 'cjs',
    splitting: false,
    entry: { assets: 'src/assets.ts' },
    define: { ...shared.define, 'import.meta.url': 'moduleUrl' },
    banner: { js: "const moduleUrl = require('node:url').pathToFileURL(__filename);" },
  },
  ...(dts === false ? [] : [declarations]),
];

export default defineConfig((options) => (isBuilt ? [] : builds(options)));
