import { execFile, spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';

/** A path in the temporary folder that holds the tarball and the apps. */
export const scratch = (...path: string[]) => join(process.env.PLANTEXT_SCRATCH as string, ...path);

const environment = (extra = {}) => ({
  ...process.env,
  NODE_ENV: undefined,
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  ...extra,
});

/** Runs a program, and gives what it printed. */
export function run(program: string, args: string[], { cwd = '.', env = {} } = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { cwd, env: environment(env), timeout: 280_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end();
  });
}

export interface Server {
  readonly url: string;
  close(): void;
}

/** Runs a Node script that starts a server, and waits for it to print its address. */
export function startServer(args: string[], { cwd = '.', env = {} } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: environment(env), timeout: 280_000 });
  let printed = '';
  return new Promise<Server>((resolve, reject) => {
    child.stderr.on('data', (chunk) => (printed += chunk));
    child.stdout.on('data', (chunk) => {
      printed += chunk;
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed) ?? [];
      if (url) resolve({ url, close: () => child.kill() });
    });
    child.on('exit', () => reject(new Error(`The server stopped: ${printed}`)));
  });
}

export async function installApp(name: string, packages: string[]) {
  cpSync('test/package/fixtures/app', scratch(name), { recursive: true });
  await run('npm', ['install', '--prefer-offline', ...packages], { cwd: scratch(name) });
}

/** What the app's `texts.js` gives in Node. Every other place must give the same. */
export async function textsInNode() {
  return JSON.parse(await run(process.execPath, ['esm.js'], { cwd: scratch('app') }));
}
