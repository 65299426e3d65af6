import { copyFileSync, cpSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { buildSync } from 'esbuild';
import type { Browser } from 'playwright-core';
import { launchChromium, openPage, serveFolder } from './chromium';
import { run, type Server, scratch, startServer, textsInNode } from './support';

const app = { cwd: scratch('app') };
let browser: Browser;
let expected = [];
let server: Server;

beforeAll(async () => {
  [browser, expected] = await Promise.all([launchChromium(), textsInNode()]);
});
afterEach(() => server?.close());
afterAll(() => browser?.close());

async function expectSameTexts({ page, faults }) {
  expect(await page.evaluate('app.inPage()')).toEqual(expected);
  expect(await page.evaluate('app.inWorker()')).toEqual(expected);
  expect(faults).toEqual([]);
}

function esbuild(outdir, options) {
  const entryPoints = ['page.js', 'worker.js'];
  buildSync({ absWorkingDir: app.cwd, entryPoints, outdir, bundle: true, minify: true, format: 'esm', ...options });
  copyFileSync(scratch('app/index.html'), `${outdir}/index.html`);
}

test.each([
  ['Vite', (folder) => run('npx', ['vite', 'build', '--outDir', folder], app)],
  ['esbuild', (folder) => esbuild(folder, { splitting: true })],
])("%s: a page and a worker give Node's texts, the first within 2 MB", async (name, build) => {
  await build(scratch(name));
  const { sent, ...host } = await serveFolder(scratch(name));
  server = host;
  const opened = await openPage(browser, server.url);
  expect(await opened.page.evaluate('app.firstText()')).toBe(expected[0]);
  process.stderr.write(`${name}, first text: ${sent.gzipped} bytes, or ${sent.plain} uncompressed\n`);
  expect(sent.gzipped).toBeLessThanOrEqual(2_000_000);
  expect(sent.plain).toBeLessThanOrEqual(5_000_000);
  await expectSameTexts(opened);
});

test("esbuild without splitting gives Node's texts", async () => {
  esbuild(scratch('whole'), {});
  server = await serveFolder(scratch('whole'));
  await expectSameTexts(await openPage(browser, server.url));
});

test("the summariser's weights are bundled only with its entry point", () => {
  const inputsOf = (entry) => {
    const options = { absWorkingDir: app.cwd, entryPoints: [entry], bundle: true, write: false, metafile: true };
    return Object.keys(buildSync(options).metafile.inputs).join();
  };
  expect(inputsOf('texts.js')).toContain('embedded/summarize');
  expect(inputsOf('first.js')).not.toContain('embedded/summarize');
});

test("Vite's development server gives Node's texts", async () => {
  server = await startServer(['node_modules/vite/bin/vite.js', '--host', '127.0.0.1'], app);
  await expectSameTexts(await openPage(browser, server.url));
});

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(String(port)));
    });
  });
}

test("a Next.js standalone build gives Node's texts, on the server and in the page", async () => {
  await run('npx', ['next', 'build'], app);
  // Moved away from the app, so that it cannot reach the app's node_modules.
  cpSync(scratch('app/.next/standalone'), scratch('standalone'), { recursive: true });
  cpSync(scratch('app/.next/static'), scratch('standalone/.next/static'), { recursive: true });
  expect(readdirSync(scratch('standalone/node_modules'))).not.toContain('@tensorflow');
  const env = { HOSTNAME: '127.0.0.1', PORT: await freePort() };
  server = await startServer(['server.js'], { cwd: scratch('standalone'), env });
  const { page, faults } = await openPage(browser, `${server.url}/client`);
  expect(JSON.parse(await page.textContent('output'))).toEqual(expected);
  expect(await (await fetch(`${server.url}/api`)).json()).toEqual(expected);
  expect(faults).toEqual([]);
});
