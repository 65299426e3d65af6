import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';

/** Starts the browser that `CHROMIUM` names, or else `chromium` on the PATH. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to the path of Chromium or Chrome.');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}

/** Opens a page with an empty cache. `faults` collects its errors, and its requests to other origins, which are blocked. */
export async function openPage(browser: Browser, url: string, options = {}) {
  const context = await browser.newContext(options);
  const faults: string[] = [];
  await context.route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      faults.push(`Request to ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  await page.goto(url);
  return { page, faults };
}

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A static host, which compresses with gzip and counts the bytes that it sends. */
export async function serveFolder(folder: string) {
  const sent = { gzipped: 0, plain: 0 };
  const compressed = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url ?? '', 'file:').pathname.replace(/\/$/, '/index.html'));
    if (!existsSync(path)) return response.writeHead(404).end();
    const content = readFileSync(path);
    const body = compressed.get(path) ?? gzipSync(content);
    compressed.set(path, body);
    sent.plain += content.length;
    sent.gzipped += body.length;
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, sent, close };
}
