// Answers a question from a knowledge graph, and cites the facts behind each sentence.
// Run: node examples/cited-answer.mjs
import { planText } from 'plantext';

// What a search of the graph found for "Who is behind Tidewater Labs?", with the source of each fact.
const found = [
  { fact: ['Tidewater Labs', 'founder', 'Amara Osei'], source: 'Company register' },
  { fact: ['Tidewater Labs', 'foundingYear', 2016], source: 'Company register' },
  { fact: ['Tidewater Labs', 'headquarters', 'Lisbon'], source: 'Annual report, page 2' },
  { fact: ['Amara Osei', 'almaMater', 'University of Ghana'], source: 'Staff directory' },
  { fact: ['Amara Osei', 'birthPlace', 'Kumasi'], source: 'Staff directory' },
];

const { text, sentences } = await planText(
  found.map(({ fact }) => fact),
  { entities: { 'Amara Osei': { gender: 'female' } } },
);

// A sentence has its span in the text, and the indexes of the facts that it states.
for (const { start, end, facts } of sentences) {
  console.log(`${text.slice(start, end)} [${facts.map((index) => index + 1).join(', ')}]`);
}
console.log();
for (const [index, { fact, source }] of found.entries()) console.log(`[${index + 1}] ${fact.join(' | ')} (${source})`);

// Output:
// Tidewater Labs was founded by Amara Osei, who was born in Kumasi and studied at the University of Ghana. [1, 4, 5]
// It was founded in 2016 and is headquartered in Lisbon. [2, 3]
//
// [1] Tidewater Labs | founder | Amara Osei (Company register)
// [2] Tidewater Labs | foundingYear | 2016 (Company register)
// [3] Tidewater Labs | headquarters | Lisbon (Annual report, page 2)
// [4] Amara Osei | almaMater | University of Ghana (Staff directory)
// [5] Amara Osei | birthPlace | Kumasi (Staff directory)
