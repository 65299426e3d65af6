import { defineConfig } from 'tsup';

const libraries = {
  index: 'src/index.ts',
  read: 'src/read/index.ts',
  bert: 'src/bert/index.ts',
  train: 'src/train/index.ts',
  evaluate: 'src/evaluate/index.ts',
};

// Splitting gives every entry point the same classes, so `instanceof` holds across them.
const shared = { target: 'es2022', splitting: true, shims: true, dts: { entry: libraries } };

export default defineConfig([
  { ...shared, format: 'esm', entry: { ...libraries, cli: 'src/cli/main.ts' } },
  { ...shared, format: 'cjs', entry: libraries },
]);
