import fc from 'fast-check';
import { createGenerator, loadBackend, planText } from '../../src';
import { beamSearch } from '../../src/nn/beam-search';
import { decode, END, encode, pointerGeneratorShapes } from '../../src/nn/pointer-generator';
import { dequantise, initialWeights, quantise, uploadWeights } from '../../src/nn/weights';
import { seededRandom } from '../../src/random';

const config = {
  features: [
    [40, 12],
    [3, 4],
  ],
  outputs: 30,
  width: 24,
  encoder: 'bilstm',
  layers: 2,
};
const shapes = pointerGeneratorShapes(config);
const values = initialWeights(shapes, seededRandom(1));
const networkOn = (ops) => ({ ops, config, weights: uploadWeights(ops, shapes, values) });
const sourceOf = (ids) => ({ features: [ids, ids.map((id) => id % 3)], copies: ids });
const sources = fc.array(fc.integer({ min: 2, max: 39 }), { minLength: 1, maxLength: 60 }).map(sourceOf);

/** One row's distributions after two steps. */
function predict(network, batch, row) {
  return network.ops.scope(() => {
    const [memory, start] = encode(network, batch);
    const step = (state, word) =>
      decode(
        network,
        memory,
        state,
        batch.map(() => word),
        batch.map(() => 0),
      );
    const { vocabulary, attention, gate } = step(step(start, 1).state, 5);
    const rowOf = (x, length) => [...network.ops.read(x).subarray(row * x.shape.at(-1), row * x.shape.at(-1) + length)];
    return [...rowOf(vocabulary, config.outputs), ...rowOf(attention, batch[row].copies.length), ...rowOf(gate, 1)];
  });
}

test("a row's outputs on wasm are bit-equal in any batch", async () => {
  const network = networkOn(await loadBackend());
  fc.assert(
    fc.property(fc.array(sources, { minLength: 1, maxLength: 20, size: 'max' }), fc.nat(), (batch, index) => {
      const row = index % batch.length;
      expect(predict(network, batch, row)).toEqual(predict(network, [batch[row]], 0));
    }),
  );
});

test('wasm and the engine compute the same network', async () => {
  const batch = [sourceOf([4, 9, 33, 2]), sourceOf([7])];
  const expected = predict(networkOn(await loadBackend('cpu')), batch, 0);
  for (const [index, value] of predict(networkOn(await loadBackend()), batch, 0).entries())
    expect(value).toBeCloseTo(expected[index], 5);
});

test('a wide enough beam finds every allowed sequence, best first', async () => {
  const guide = { focus: () => 0, maxLength: 5, allowed: (written) => (written.length < 2 ? [3, 35] : [END]) };
  const [found] = beamSearch(networkOn(await loadBackend()), [{ source: sourceOf([35, 8]), guide }], 4);
  expect(found.map(({ ids }) => ids.join()).sort()).toEqual(['3,3', '3,35', '35,3', '35,35']);
  expect(found.map(({ score }) => score)).toEqual(found.map(({ score }) => score).sort((a, b) => b - a));
});

test('quantising loses under half a percent of the largest weight', () => {
  const restored = dequantise(shapes, quantise(shapes, values));
  for (const [name, original] of Object.entries(values)) {
    const error = Math.max(...original.map((value, index) => Math.abs(value - restored[name][index])));
    expect(error).toBeLessThanOrEqual(Math.max(...original.map(Math.abs)) / 250);
  }
});

test('generating leaves no tensor behind', async () => {
  const generator = await createGenerator({ cache: false });
  const facts = [
    ['Ann', 'birthPlace', 'Leeds'],
    ['Ann', 'fooScore', 3],
  ];
  await generator.generate(facts);
  const before = (await loadBackend()).liveTensors();
  for (let call = 0; call < 20; call++) await generator.generate(facts);
  expect((await loadBackend()).liveTensors()).toBe(before);
});

test('a missing back end says what to install', async () => {
  await expect(planText([['a', 'b', 'c']], { backend: 'webgpu' })).rejects.toMatchObject({
    code: 'BACKEND_UNAVAILABLE',
    message: expect.stringContaining('npm install @tensorflow/tfjs @tensorflow/tfjs-backend-webgpu'),
  });
});
