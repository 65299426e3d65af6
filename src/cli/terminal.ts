import type { Readable, Writable } from 'node:stream';

/** The standard streams. `process` is one. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

/** Control characters, line separators, and the overrides that reorder the text around them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Text that stays on one line and cannot drive a terminal. Line breaks become spaces, and controls are spelled out. */
export function oneLine(text: string): string {
  if (text.search(UNSAFE) < 0) return text;
  const joined = text.replace(/\n\n/g, '\n').replace(LINE_BREAK, ' ');
  return joined.replace(UNSAFE, (character) => (character === '\t' ? ' ' : escaped(character)));
}

/** JSON that is as safe as {@link oneLine}, and still parses to the same value. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, escaped);
}
