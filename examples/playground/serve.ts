// `npm run playground` serves the page. `npm run playground -- FOLDER` writes it there, for any static host.
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, context } from 'esbuild';

const [folder] = process.argv.slice(2);
const options: BuildOptions = {
  entryPoints: ['index.html', 'style.css', 'main.ts', 'worker.ts'].map((name) =>
    fileURLToPath(new URL(name, import.meta.url)),
  ),
  outdir: folder ?? 'playground',
  loader: { '.html': 'copy', '.csv': 'text', '.ttl': 'text', '.txt': 'text' },
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  // esbuild keeps quiet about these when plantext is in node_modules.
  logOverride: { 'ignored-bare-import': 'silent' },
};

if (folder) await build(options);
else {
  const { port } = await (await context({ ...options, write: false })).serve({ host: '127.0.0.1' });
  console.log(`The playground is at http://127.0.0.1:${port}/. Press Ctrl+C to stop it.`);
}
