import { mkdtempSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installApp, run, scratch } from './support';

/** Packs the library, and installs the tarball in an app outside the checkout, beside Vite and Next.js. */
export default async function setup() {
  process.env.PLANTEXT_SCRATCH = mkdtempSync(join(tmpdir(), 'plantext-'));
  const packed = await run('npm', ['pack', '--silent', '--pack-destination', scratch()]);
  renameSync(scratch(packed.trim()), scratch('plantext.tgz'));
  await installApp('app', [scratch('plantext.tgz'), 'vite@8.4.6', 'next@16.5.3', 'react@19.3.1', 'react-dom@19.3.1']);
}
