import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

/** Code that the docs show, with what they say it prints. */
export interface Snippet {
  readonly place: string;
  readonly command: readonly string[];
  readonly shown?: { readonly start: number; readonly end: number; readonly text: string };
  /** Its output as the file would show it. */
  display(output: string): string;
}

const BLOCK = /^```(js|sh)\n([\s\S]*?)^```\n(?:\n*```text\n([\s\S]*?)^```$)?/dgm;
const OUTPUT_COMMENT = /^\/\/ Output:\n([\s\S]*)/dm;
const NODE = [process.execPath, '--import', pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href];
const SHELL_COMMANDS = `plantext() { "${NODE.join('" "')}" "${resolve('src/cli/main.ts')}" "$@"; }; npx() { "$@"; }`;

export function documentedFiles(): string[] {
  const inFolder = (folder: string, extension: string) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(extension))
      .map((name) => `${folder}/${name}`);
  return [...inFolder('.', 'README.md'), ...inFolder('docs', '.md'), ...inFolder('examples', '.mjs')];
}

function shownIn(match: RegExpMatchArray | null, group: number): Snippet['shown'] {
  const span = match?.indices?.[group];
  return span && { start: span[0], end: span[1], text: match[group] };
}

export function snippetsOf(file: string, content = readFileSync(file, 'utf8')): Snippet[] {
  if (file.endsWith('.mjs')) {
    const display = (output: string) => output.replace(/(.*)\n/g, (_, line) => `${`// ${line}`.trimEnd()}\n`);
    return [{ place: file, command: [...NODE, file], shown: shownIn(OUTPUT_COMMENT.exec(content), 1), display }];
  }
  return [...content.matchAll(BLOCK)]
    .filter(([, language, , output]) => language === 'js' || output !== undefined)
    .map((match) => ({
      place: `${file}:${content.slice(0, match.index).split('\n').length}`,
      command:
        match[1] === 'js'
          ? [...NODE, '--input-type=module', '--eval', match[2]]
          : ['sh', '-ec', `${SHELL_COMMANDS}\n${match[2]}`],
      shown: shownIn(match, 3),
      display: (output) => output.replace(/ +$/gm, ''),
    }));
}

/** Runs a snippet against the source. It throws if the snippet fails. */
export async function outputOf({ command: [program, ...args], display }: Snippet): Promise<string> {
  const env = { ...process.env, FORCE_COLOR: '0', TSX_TSCONFIG_PATH: resolve('test/docs/tsconfig.json') };
  const running = promisify(execFile)(program, args, { env, timeout: 55_000 });
  running.child.stdin?.end();
  const { stdout } = await running;
  return display(stdout.replace(/([^\n])$/, '$1\n'));
}
