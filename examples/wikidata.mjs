// Describes a Wikidata entity. This one is made up, in the JSON that Special:EntityData serves.
// Run: node examples/wikidata.mjs
import { planText } from 'plantext';
import { readFacts } from 'plantext/read';

const claim = (type, value, rank = 'normal') => ({ mainsnak: { snaktype: 'value', datavalue: { type, value } }, rank });
const item = (id) => claim('wikibase-entityid', { id });
const metres = (amount, rank) => claim('quantity', { amount, unit: 'http://www.wikidata.org/entity/Q11573' }, rank);
const labelled = (id, value) => ({ id, labels: { en: { language: 'en', value } } });

const entities = {
  Q901: {
    ...labelled('Q901', 'Skerry Point Lighthouse'),
    claims: {
      P31: [item('Q902')],
      P17: [item('Q903')],
      P84: [item('Q904')],
      // Precision 9 is a year, so the month and the day are not told.
      P571: [claim('time', { time: '+1874-00-00T00:00:00Z', precision: 9 })],
      P2048: [metres('+37'), metres('+35', 'deprecated')],
    },
  },
  // An entity's JSON has only the ids of what it points to, so ask for their labels too.
  Q902: labelled('Q902', 'lighthouse'),
  Q903: labelled('Q903', 'Norway'),
  Q904: labelled('Q904', 'Ingrid Solberg'),
};

for await (const facts of readFacts(JSON.stringify({ entities }))) {
  const { text, omitted } = await planText(facts);
  console.log(text);
  for (const { path, reason } of omitted) console.log(`Left out: ${path} (${reason})`);
}

// Output:
// Skerry Point Lighthouse is a lighthouse in Norway and was designed by Ingrid Solberg. It dates from 1874 and has a height of 37 m.
// Left out: claims.P2048.1 (outranked)
