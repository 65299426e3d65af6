import { WasmBackend } from '../../src/nn/wasm-backend';
import { loadWasmModule } from '../../src/nn/wasm-module';

test('tensors keep their values, and kernels still run, when the memory grows', async () => {
  const wasm = await loadWasmModule();
  const ops = new WasmBackend(wasm);
  const early = ops.keep(Float32Array.of(1, 2, 3), [3]);
  const rows = wasm.floats.length;
  ops.scope(() => {
    const sum = ops.add(ops.tensor(new Float32Array(3 * rows).fill(10), [rows, 3]), early);
    expect([...ops.read(sum).subarray(-3)]).toEqual([11, 12, 13]);
  });
  expect(wasm.floats.length).toBeGreaterThan(6 * rows);
});
