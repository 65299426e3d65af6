import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { run } from '../../src/cli/program';

export function collector(extras = {}) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: '' }, extras);
}

/** Runs the command in this process. */
export async function plantext(args, input = '', streams = {}) {
  const all = { stdin: Readable.from([Buffer.from(input)]), stdout: collector(), stderr: collector(), ...streams };
  const code = await run(args, all, new URL('file:///unused'));
  return { code, lines: all.stdout.text?.split('\n').slice(0, -1), stderr: all.stderr.text };
}

/** A fresh folder for each test. The function gives a path in it, and writes any content there. */
export function scratchFiles() {
  let folder = '';
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'plantext-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  return (name = '', content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
