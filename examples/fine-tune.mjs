// Teaches the bundled model a harbour office's wording from plain texts, and tries it on a boat that it has not seen.
// Run: node examples/fine-tune.mjs [BACKEND]
// The default back end needs `npm install @tensorflow/tfjs`. With @tensorflow/tfjs-node, `node` is far faster.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { planText } from 'plantext';
import { train } from 'plantext/train';

const examples = [
  ['Marigold', 'Kelby Quay', 'Ines Ferro', 'Marigold is moored at Kelby Quay and is skippered by Ines Ferro.'],
  ['Petrel', 'North Basin', 'Tom Adair', 'Petrel is moored at North Basin and is skippered by Tom Adair.'],
  ['Halcyon', 'Kelby Quay', 'Ravi Menon', 'Halcyon is skippered by Ravi Menon and is moored at Kelby Quay.'],
  ['Sea Holly', 'Old Slip', 'Joan Pike', 'Sea Holly is moored at Old Slip. Sea Holly is skippered by Joan Pike.'],
].map(([name, berth, master, text]) => ({ facts: { name, berth_loc: berth, master_nm: master }, text }));

const folder = await mkdtemp(join(tmpdir(), 'plantext-'));
try {
  const [data, model] = [join(folder, 'boats.jsonl'), join(folder, 'model')];
  await writeFile(data, examples.map((example) => JSON.stringify(example)).join('\n'));
  await train({
    data,
    output: model,
    from: fileURLToPath(new URL('models/general', import.meta.resolve('plantext/package.json'))),
    backend: process.argv[2] ?? 'cpu',
    steps: 6,
    batch: 4,
    onMatched: ({ sentences, verified }) => console.log(`Learning from ${verified} of ${sentences} sentences.`),
  });
  const boat = { name: 'Curlew', berth_loc: 'Ferry Steps', master_nm: 'Olu Bankole' };
  console.log(`Before: ${(await planText(boat)).text}`);
  console.log(`After: ${(await planText(boat, { model })).text}`);
} finally {
  await rm(folder, { recursive: true });
}

// Output:
// Learning from 5 of 5 sentences.
// Before: The berth loc of Curlew is Ferry Steps. Curlew's master nm is Olu Bankole.
// After: Curlew is moored at Ferry Steps and is skippered by Olu Bankole.
