import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadBertRanker } from '../../src/bert';
import { choice } from './choice';
import { emptyFolder, FILES, modelFolder } from './tiny-bert';

const COMMIT = 'c0'.repeat(20);
const model = 'example/tiny-bert';
let served: Record<string, string | Buffer>;
let requests: string[];

function answer(url: string) {
  requests.push(url);
  if (url.includes('/revision/')) return Response.json({ sha: COMMIT });
  if (url.includes('/tree/')) {
    return Response.json(
      Object.keys(served).map((path) => ({ type: 'file', path, size: Buffer.byteLength(FILES[path]) })),
    );
  }
  return new Response(served[url.split('/').at(-1) as string]);
}

beforeEach(() => {
  served = { ...FILES };
  requests = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url) => answer(String(url)));
});
afterEach(() => jest.restoreAllMocks());

const snapshot = (cacheDir) => readdirSync(join(cacheDir, 'models--example--tiny-bert', 'snapshots', COMMIT)).sort();
const failure = (code, message) => ({ code, message: expect.stringMatching(message) });

test('downloads once, silently and with progress, and then needs no network', async () => {
  const printed = ['log', 'debug', 'info', 'warn'].map((method) => jest.spyOn(console, method as 'log'));
  const cacheDir = emptyFolder();
  const onProgress = jest.fn();
  const downloaded = await loadBertRanker({ model, cacheDir, onProgress });
  const total = FILES['model.safetensors'].length;
  expect(onProgress).toHaveBeenLastCalledWith({ file: 'model.safetensors', loaded: total, total });
  expect(snapshot(cacheDir)).toEqual(Object.keys(FILES).sort());
  for (const spy of printed) expect(spy).not.toHaveBeenCalled();

  requests = [];
  for (const options of [{ model, cacheDir }, { model, cacheDir, revision: COMMIT }, { model: modelFolder() }]) {
    expect((await loadBertRanker(options)).score(choice())).toEqual(downloaded.score(choice()));
  }
  expect(requests).toEqual([]);
});

test('asks for a fixed commit of the default model', async () => {
  await loadBertRanker({ cacheDir: emptyFolder() });
  expect(requests.at(-1)).toMatch(/google-bert\/bert-base-uncased\/resolve\/[0-9a-f]{40}\//);
  expect(requests.join()).not.toContain('/revision/');
});

test('two loads can fill one cache at once', async () => {
  const cacheDir = emptyFolder();
  await Promise.all([1, 2].map(() => loadBertRanker({ model, cacheDir })));
  expect(snapshot(cacheDir)).toHaveLength(3);
});

test('a download that is cut short is not cached', async () => {
  const cacheDir = emptyFolder();
  served['model.safetensors'] = FILES['model.safetensors'].subarray(0, 100);
  await expect(loadBertRanker({ model, cacheDir })).rejects.toMatchObject(
    failure('MODEL_NOT_FOUND', /with 100 of its/),
  );
  expect(snapshot(cacheDir)).toEqual(['config.json', 'tokenizer.json']);
});

test('an abort rejects with its reason and leaves no partial file', async () => {
  const cacheDir = emptyFolder();
  const controller = new AbortController();
  const reason = new Error('Enough');
  const onProgress = ({ file }) => file === 'model.safetensors' && controller.abort(reason);
  await expect(loadBertRanker({ model, cacheDir, onProgress, signal: controller.signal })).rejects.toBe(reason);
  expect(snapshot(cacheDir)).toEqual(['config.json', 'tokenizer.json']);
});

test('another architecture is refused before its weights are fetched', async () => {
  served['config.json'] = FILES['config.json'].replace('"bert"', '"gpt2"');
  await expect(loadBertRanker({ model, cacheDir: emptyFolder() })).rejects.toThrow(/model_type/);
  expect(requests.join()).not.toContain('safetensors');
});

test.each([
  [/it has no tokenizer\.json/, () => delete served['tokenizer.json']],
  [/example\/tiny-bert.*404/, () => jest.mocked(fetch).mockResolvedValue(new Response('', { status: 404 }))],
  [/fetch failed/, () => jest.mocked(fetch).mockRejectedValue(new TypeError('fetch failed'))],
])('a hub that cannot supply the model: %s', async (message, arrange) => {
  arrange();
  await expect(loadBertRanker({ model, cacheDir: emptyFolder() })).rejects.toMatchObject(
    failure('MODEL_NOT_FOUND', message),
  );
});

test('a cache that cannot be written is named', async () => {
  const cacheDir = join(modelFolder(), 'config.json');
  await expect(loadBertRanker({ model, cacheDir })).rejects.toMatchObject(
    failure('UNWRITABLE_FILE', /another cacheDir/),
  );
});

test.each([
  ['MODEL_NOT_FOUND', /neither a folder/, { model: './no/such/folder' }],
  ['INVALID_OPTION', /options\.model/, { model: '' }],
  ['INVALID_OPTION', /options\.revision/, { revision: '../main' }],
  ['INVALID_OPTION', /"cachedir"/, { cachedir: 'cache' }],
  ['INVALID_OPTION', /no back end "gpu"/, { backend: 'gpu' }],
  ['INVALID_OPTION', /expected object/, model],
])('%s, without a request: %s', async (code, message, options) => {
  await expect(loadBertRanker(options as never)).rejects.toMatchObject(failure(code, message));
  expect(requests).toEqual([]);
});

test.each(['@huggingface/hub', '@huggingface/tokenizers'])('says what to install without %s', async (name) => {
  jest.resetModules();
  jest.doMock(name, () => {
    throw new Error(`Cannot find module '${name}'`);
  });
  const loading = loadBertRanker({ model, cacheDir: emptyFolder() }).finally(() => jest.dontMock(name));
  await expect(loading).rejects.toMatchObject(failure('BACKEND_UNAVAILABLE', `npm install .*${name}`));
});
