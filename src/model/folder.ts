import { messageOf, PlantextError } from '../errors';
import { importUnbundled } from '../unbundled';

/** The newest model format that this version reads, and the one that it writes. */
export const MODEL_FORMAT = 1;

/** What every model folder's `manifest.json` says about itself. */
export interface ModelCard {
  readonly format: number;
  /** What it learnt from. */
  readonly data: string;
  readonly licence: string;
  /** The command that made it. */
  readonly command: string;
  /** Measured on its dev set when training ended. */
  readonly scores: Readonly<Record<string, number>>;
}

/** A model's files, in a folder or under a URL. */
export class ModelFolder {
  private readonly base: string;

  /** For a model that ships in the package, pass its path from the package's root, and `readAsset`. */
  constructor(
    location: string | URL,
    private readonly read = readLocation,
  ) {
    this.base = String(location).replace(/[\\/]?$/, '/');
  }

  damaged(file: string, problem: string): PlantextError {
    return new PlantextError('MODEL_DAMAGED', `${this.base}${file} ${problem}. Copy the model again, or retrain it.`);
  }

  async bytes(file: string, length?: number): Promise<Uint8Array> {
    const bytes = await this.read(this.base + file).catch((cause) => {
      if (file !== 'manifest.json') throw this.damaged(file, `cannot be read (${messageOf(cause)})`);
      throw new PlantextError(
        'MODEL_NOT_FOUND',
        `There is no model at ${this.base}: its manifest.json cannot be read (${messageOf(cause)}).`,
        { cause },
      );
    });
    if (length !== undefined && bytes.length !== length)
      throw this.damaged(file, `has ${bytes.length} bytes, but should have ${length}`);
    return bytes;
  }

  async json<T>(file: string): Promise<T> {
    const text = new TextDecoder().decode(await this.bytes(file));
    return this.checked(file, () => JSON.parse(text) ?? {});
  }

  async manifest<T extends ModelCard>(): Promise<T> {
    const manifest = await this.json<T>('manifest.json');
    if (!Number.isInteger(manifest.format)) throw this.damaged('manifest.json', 'has no format version');
    if (manifest.format > MODEL_FORMAT) {
      throw new PlantextError(
        'FORMAT_TOO_NEW',
        `The model at ${this.base} has format ${manifest.format}, but this version reads up to ${MODEL_FORMAT}. Upgrade plantext.`,
      );
    }
    return manifest;
  }

  /** Blames a file for whatever goes wrong in making sense of it. */
  checked<T>(file: string, interpret: () => T): T {
    try {
      return interpret();
    } catch (cause) {
      throw this.damaged(file, `is malformed (${messageOf(cause)})`);
    }
  }
}

async function readLocation(location: string): Promise<Uint8Array> {
  if (globalThis.process?.versions?.node && !/^https?:/.test(location)) {
    const { readFileSync } = await importUnbundled<typeof import('node:fs')>('node:fs');
    return readFileSync(location.startsWith('file:') ? new URL(location) : location);
  }
  const response = await fetch(location);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
