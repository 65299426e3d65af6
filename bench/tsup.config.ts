import { defineConfig } from 'tsup';

// The benchmark is compiled too, so that no TypeScript loader adds to its times and memory. `plantext` is `dist`.
export default defineConfig({
  entry: ['bench/speed.ts', 'bench/probe.ts', 'bench/first-text.ts'],
  outDir: 'bench/.cache',
  format: 'esm',
  target: 'es2025',
  external: [/^plantext/],
  silent: true,
});
