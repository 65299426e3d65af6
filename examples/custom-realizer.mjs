// Plugs in a realizer of your own. plantext plans, verifies, replans and chooses the pronouns.
// Run: node examples/custom-realizer.mjs
import { planText, promptRealizer } from 'plantext';
import { realizerContract } from 'plantext/contracts';

const facts = [
  ['Salt Road', 'author', 'Ada Voss'],
  ['Salt Road', 'publisher', 'Elm Press'],
  ['Salt Road', 'numberOfPages', 248],
];

// Stands in for a language model, and has the faults of one: it knows two relations and drops the rest.
const PHRASES = { author: 'is the work of', publisher: 'was brought out by' };
async function complete(prompt) {
  const lines = prompt.split('\n').slice(1);
  const triples = lines.map((line) => line.split(' | '));
  const known = triples.filter(([, relation]) => relation in PHRASES);
  return [`${triples[0][0]} ${known.map(([, relation, object]) => `${PHRASES[relation]} ${object}`).join(' and ')}.`];
}

const realizer = promptRealizer(complete, { name: 'toy' });
for (const { run } of realizerContract(() => realizer)) await run();

console.log(`Unverified: ${(await planText(facts, { realizer, verifiers: [] })).text}`);
const { text, sentences } = await planText(facts, { realizer });
console.log(`Verified: ${text}`);
console.log(`Written by: ${sentences.map((sentence) => sentence.realizer).join(', ')}`);

// Output:
// Unverified: Salt Road is the work of Ada Voss and was brought out by Elm Press.
// Verified: Salt Road is the work of Ada Voss. It was brought out by Elm Press. It has 248 pages.
// Written by: toy, toy, grammar
