import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

function entryLines(entries: object): string {
  if (Array.isArray(entries)) return `${JSON.stringify(entries)}\n`;
  const lines = Object.entries(entries).map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Writes a model's files in order: bytes as they are, and anything else as JSON with an entry a line. */
export async function writeFolder(folder: string, contents: Readonly<Record<string, object>>): Promise<void> {
  for (const [name, content] of Object.entries(contents)) {
    await writeFile(join(folder, name), content instanceof Uint8Array ? content : entryLines(content));
  }
}
