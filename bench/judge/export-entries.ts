// Prints a data set as the JSON that entailment.py reads.
// Usage: npx tsx bench/judge/export-entries.ts DATA [SPLITS_FILE] > entries.json
import { splitNames } from '../../src/evaluate/splits';
import { checkFacts, type JsonTerm, termText } from '../../src/graph/facts';
import { parseFile, readExamples } from '../../src/read/examples';

const [data, splitsFile] = process.argv.slice(2);
if (!data) {
  console.error('Usage: npx tsx bench/judge/export-entries.ts DATA [SPLITS_FILE] > entries.json');
  process.exit(2);
}

function withUnit(term: JsonTerm): string {
  return typeof term === 'object' && 'unit' in term ? `${term.value} ${term.unit}` : termText(term);
}

const examples = await readExamples(data);
const splits = splitNames(examples, splitsFile ? await parseFile(splitsFile, JSON.parse) : undefined);
const entries = examples.map(({ id, facts, references }, index) => ({
  id,
  split: splits[index],
  facts: checkFacts(facts).map(({ subject, relation, object }) => [termText(subject), relation, withUnit(object)]),
  reference: references[0]?.text,
}));
console.log(JSON.stringify(entries));
