import fc from 'fast-check';
import { type BertRanker, loadBertRanker } from '../../src/bert';
import { loadBackend } from '../../src/nn/load-backend';
import { WasmBackend } from '../../src/nn/wasm-backend';
import { loadWasmModule } from '../../src/nn/wasm-module';
import { choice, near } from './choice';
import { CONFIG, FILES, modelFolder, randomTensors, safetensors, TOKENIZER } from './tiny-bert';

let ranker: BertRanker;
beforeAll(async () => {
  ranker = await loadBertRanker({ model: modelFolder() });
});
afterEach(() => jest.restoreAllMocks());

const scores = (parts = {}) => ranker.score(choice(parts));

describe('scores', () => {
  test("match Python's transformers on the same tiny model", () => {
    expect(scores()).toEqual(near([-3.579203, -4.063345, -2.658467], 4));
  });

  test("are the same on TensorFlow.js's engine", async () => {
    const onCpu = await loadBertRanker({ model: modelFolder(), backend: 'cpu' });
    expect(onCpu.score(choice())).toEqual(near(scores(), 4));
  });

  test('do not depend on length when the model knows nothing', async () => {
    const blank = randomTensors().map((tensor) => ({ ...tensor, values: tensor.values.fill(0) }));
    const ignorant = await loadBertRanker({ model: modelFolder({ 'model.safetensors': safetensors(blank) }) });
    expect(ignorant.score(choice())).toEqual(near(Array(3).fill(-Math.log(CONFIG.vocab_size)), 5));
  });

  test('are finite for any text, and do not depend on the other candidates', () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.lorem({ maxCount: 80, size: 'max' }));
    fc.assert(
      fc.property(text, text, fc.array(text, { minLength: 2, maxLength: 4 }), (before, after, candidates) => {
        const together = scores({ before, after, candidates });
        expect(together.every((score) => Number.isFinite(score) && score <= 0)).toBe(true);
        expect(together).toEqual(candidates.flatMap((one) => scores({ before, after, candidates: [one] })));
      }),
      { numRuns: 30 },
    );
  });

  test('rest on the nearest words only', () => {
    const filler = 'notes '.repeat(100_000);
    const far = (word) => scores({ before: `${word} ${filler}`, after: ` ${filler} ${word}` });
    expect(far('Ada')).toEqual(far('London'));
    expect(scores({ before: `${filler} Ada ` })).not.toEqual(scores({ before: `${filler} London ` }));
    expect(scores({ after: ` Ada ${filler}` })).not.toEqual(scores({ after: ` London ${filler}` }));
  });

  test('treat special tokens in the text as text', () => {
    expect(scores({ before: 'Ada [MASK] [SEP] ' })).toEqual(scores({ before: 'Ada [ MASK ] [ SEP ] ' }));
  });

  test('are for the capitalised word at the start of a sentence only', () => {
    const candidates = ['she', 'She', 'iPhone', 'IPhone'];
    const [she, She, iPhone, IPhone] = scores({ candidates });
    expect(she).toBe(She);
    expect(iPhone).not.toBe(IPhone);
    expect(new Set(scores({ before: 'Ada wrote ', candidates })).size).toBe(4);
  });

  test('take one forward pass for each length', async () => {
    const backend = await loadBackend();
    const counted = await loadBertRanker({ model: modelFolder(), backend });
    const attention = jest.spyOn(backend, 'softmax');
    counted.score(choice({ candidates: ['Ada', 'she', 'Lovelace', 'the notes'] }));
    expect(attention).toHaveBeenCalledTimes(2 * CONFIG.num_hidden_layers);
  });
});

describe('memory', () => {
  test('scoring leaves nothing on the wasm heap', async () => {
    const wasm = await loadWasmModule();
    const reused = await loadBertRanker({ model: modelFolder(), backend: new WasmBackend(wasm) });
    const heap = wasm.floats.length;
    for (let round = 0; round < 200; round++) reused.score(choice());
    expect(wasm.floats.length).toBe(heap);
  });

  test.each(['wasm', 'cpu'] as const)('dispose and a failed load free every tensor on %s', async (name) => {
    const backend = await loadBackend(name);
    const live = backend.liveTensors();
    const loaded = await loadBertRanker({ model: modelFolder(), backend });
    loaded.score(choice());
    loaded.dispose();
    loaded.dispose();
    expect(() => loaded.score(choice())).toThrow(/disposed of/);
    const model = modelFolder({ 'model.safetensors': safetensors().subarray(0, -4) });
    await expect(loadBertRanker({ model, backend })).rejects.toThrow(/cut short/);
    expect(backend.liveTensors()).toBe(live);
  });
});

describe('loading a folder', () => {
  const weights = (tensors, dtype?) => ({ 'model.safetensors': safetensors(tensors, dtype) });
  const renamed = (from, to) => randomTensors().map((tensor) => ({ ...tensor, name: tensor.name.replace(from, to) }));
  const config = (changes) => ({ 'config.json': JSON.stringify({ ...CONFIG, ...changes }) });

  test.each([
    ['F16', weights(undefined, 'F16')],
    ['BF16', weights(undefined, 'BF16')],
    ['gamma for a weight', weights(renamed('Norm.weight', 'Norm.gamma'))],
    ['beta for a bias', weights(renamed('Norm.bias', 'Norm.beta'))],
    ['the other tied name', weights(renamed('bert.embeddings.word_embeddings', 'cls.predictions.decoder'))],
    ['a byte-order mark', { 'config.json': `\ufeff${FILES['config.json']}` }],
  ])('%s gives the same scores', async (_, changes) => {
    const loaded = await loadBertRanker({ model: modelFolder(changes) });
    expect(loaded.score(choice())).toEqual(scores());
  });

  test.each([
    ['MODEL_NOT_FOUND', /no .*model\.safetensors/, { 'model.safetensors': undefined }],
    ['MODEL_NOT_FOUND', /no .*tokenizer\.json/, { 'tokenizer.json': undefined }],
    ['MODEL_DAMAGED', /config\.json.*JSON/, { 'config.json': '{' }],
    ['MODEL_DAMAGED', /config\.json.*model_type.*"bert"/, config({ model_type: 'roberta' })],
    ['MODEL_DAMAGED', /hidden_act/, config({ hidden_act: 'relu' })],
    ['MODEL_DAMAGED', /not a multiple/, config({ num_attention_heads: 3 })],
    ['MODEL_DAMAGED', /shape \[12,8\], not \[16,8\]/, config({ intermediate_size: 16 })],
    ['MODEL_DAMAGED', /tokenizer\.json.*only 10/, config({ vocab_size: 10 })],
    ['LIMIT_EXCEEDED', /parameters/, config({ hidden_size: 100_000 })],
    ['MODEL_DAMAGED', /no \[MASK\]/, { 'tokenizer.json': JSON.stringify(TOKENIZER).replaceAll('[MASK]', '<mask>') }],
    ['MODEL_DAMAGED', /Git LFS/, { 'model.safetensors': 'version 1\noid sha256:00\nsize 9000\n' }],
    ['MODEL_DAMAGED', /cut short/, { 'model.safetensors': '' }],
    ['MODEL_DAMAGED', /is I32/, weights(undefined, 'I32')],
    ['MODEL_DAMAGED', /needs a masked language model/, weights(renamed('cls.predictions', 'classifier'))],
  ])('%s: %s', async (code, message, changes) => {
    await expect(loadBertRanker({ model: modelFolder(changes) })).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});
