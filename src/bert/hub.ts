import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, PlantextError } from '../errors';
import { optionalPeer } from './peers';

/** How far one file's download has come, in bytes. */
export interface DownloadProgress {
  readonly file: string;
  readonly loaded: number;
  readonly total: number;
}

/** How a model is fetched from the Hugging Face hub. */
export interface HubOptions {
  /**
   * A commit, branch or tag. A branch or tag is looked up once, and then read from the cache.
   * @defaultValue a fixed commit for the default model, and `main` for any other
   */
  readonly revision?: string;
  /** @defaultValue the hub's own cache: `HF_HUB_CACHE`, or `~/.cache/huggingface/hub` */
  readonly cacheDir?: string;
  /** Called as each file downloads. Files in the cache are not reported. */
  readonly onProgress?: (progress: DownloadProgress) => void;
  /** Stops the download and the loading. */
  readonly signal?: AbortSignal;
}

/** Gives the path of one of a model's files, after fetching it if need be. */
export type ModelFiles = (file: string) => Promise<string>;

/**
 * A hub model's files, in the cache layout that Hugging Face's clients share. The client's `downloadFileToCacheDir` is
 * not used because it prints, reports no progress, and calls the hub even for a branch that it has cached.
 */
export async function hubFiles(name: string, options: HubOptions): Promise<ModelFiles> {
  const { revision = 'main', cacheDir, onProgress, signal } = options;
  const hub = await optionalPeer(import('@huggingface/hub'));
  const repo = { type: 'model', name } as const;
  const folder = join(cacheDir ?? hub.getHFHubCachePath(), hub.getRepoFolderName(repo));
  const request: typeof fetch = (url, init) => fetch(url, { ...init, signal });

  async function explained(work: () => Promise<string>): Promise<string> {
    try {
      return await work();
    } catch (cause) {
      signal?.throwIfAborted();
      if ((cause as NodeJS.ErrnoException)?.syscall) {
        const message = `The model cache ${folder} cannot be written (${messageOf(cause)}). Choose another cacheDir.`;
        throw new PlantextError('UNWRITABLE_FILE', message, { cause });
      }
      const message = `"${name}" is not a folder, and could not be fetched from the Hugging Face hub at ${revision}: ${messageOf(cause)}`;
      throw new PlantextError('MODEL_NOT_FOUND', message, { cause });
    }
  }

  async function findCommit(): Promise<string> {
    if (hub.REGEX_COMMIT_HASH.test(revision)) return revision;
    const ref = join(folder, 'refs', revision);
    const cached = existsSync(ref);
    const commit = cached
      ? (await readFile(ref, 'utf8')).trim()
      : (await hub.modelInfo({ name, revision, additionalFields: ['sha'], fetch: request })).sha;
    if (!hub.REGEX_COMMIT_HASH.test(commit)) throw new Error(`${cached ? ref : 'its answer'} names no commit.`);
    if (!cached) await writeWhole(ref, commit);
    return commit;
  }

  async function sizeOnHub(file: string, commit: string): Promise<number> {
    for await (const entry of hub.listFiles({ repo, revision: commit, fetch: request })) {
      if (entry.path === file) return entry.size;
    }
    throw new Error(`it has no ${file}.`);
  }

  async function* download(file: string, commit: string): AsyncGenerator<Uint8Array> {
    const total = await sizeOnHub(file, commit);
    // Given these, the client streams the file in one plain request, which mirrors of the hub serve too.
    const downloadInfo = { url: `${hub.HUB_URL}/${name}/resolve/${commit}/${file}`, size: total, etag: commit };
    const blob = (await hub.downloadFile({ repo, path: file, downloadInfo, fetch: request })) as Blob;
    let loaded = 0;
    for await (const chunk of blob.stream() as unknown as AsyncIterable<Uint8Array>) {
      loaded += chunk.length;
      onProgress?.({ file, loaded, total });
      signal?.throwIfAborted();
      yield chunk;
    }
    if (loaded !== total) throw new Error(`${file} came with ${loaded} of its ${total} bytes. Try again.`);
  }

  const commit = await explained(findCommit);
  return (file) =>
    explained(async () => {
      const path = join(folder, 'snapshots', commit, file);
      if (!existsSync(path)) await writeWhole(path, download(file, commit));
      return path;
    });
}

/** The file appears complete or not at all, even if another process is writing it too. */
async function writeWhole(path: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
  const partial = `${path}.${randomUUID()}.incomplete`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, content);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
