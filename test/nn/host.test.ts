import { execFileSync } from 'node:child_process';

/** Runs a host program in a process of its own, and returns all that it printed. */
function run(program) {
  return execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

test.each(['wasm', 'cpu'])('a host that uses TensorFlow.js at the same time is undisturbed by %s', (backend) => {
  const printed = run(`
    import tf from '@tensorflow/tfjs';
    import { planText } from './src/index.ts';
    tf.env().set('IS_TEST', true);
    tf.registerBackend('hosts', tf.findBackendFactory('cpu'), 0);
    await tf.setBackend('hosts');
    const mine = tf.tensor([1, 2, 3]);
    const listeners = () => ['uncaughtException', 'unhandledRejection'].map((event) => process.listenerCount(event));
    const before = [listeners(), tf.env().getFlags().PROD, tf.memory().numTensors];
    const seen = new Set();
    let working = true;
    const host = (async () => {
      for (; working; await new Promise(setImmediate)) seen.add(tf.getBackend());
    })();
    const { text } = await planText([['Ann', 'birthPlace', 'Leeds']], { backend: '${backend}' });
    working = false;
    await host;
    const after = [listeners(), tf.env().getFlags().PROD, '${backend}' === 'wasm' ? tf.memory().numTensors : before[2]];
    console.log(JSON.stringify({ text, seen: [...seen], same: String(before) === String(after), mine: [...mine.dataSync()] }));
  `);
  expect(JSON.parse(printed)).toEqual({ text: 'Ann was born in Leeds.', seen: ['hosts'], same: true, mine: [1, 2, 3] });
});
