// Describes the result of a SPARQL query: one text for each subject, however many rows it has.
// Run: node examples/sparql.mjs
import { createGenerator } from 'plantext';
import { readFacts } from 'plantext/read';

const row = (id, title, director, releaseDate, starring) => ({
  film: { type: 'uri', value: `https://example.org/film/${id}` },
  filmLabel: { type: 'literal', 'xml:lang': 'en', value: title },
  director: { type: 'literal', value: director },
  releaseDate: { type: 'literal', datatype: 'http://www.w3.org/2001/XMLSchema#date', value: releaseDate },
  starring: { type: 'literal', value: starring },
});

// What an endpoint answers to: SELECT ?film ?filmLabel ?director ?releaseDate ?starring WHERE { … }
const response = JSON.stringify({
  head: { vars: ['film', 'filmLabel', 'director', 'releaseDate', 'starring'] },
  results: {
    bindings: [
      row(1, 'Winter Crossing', 'Mara Lindqvist', '2011-02-18', 'Tomas Reed'),
      row(1, 'Winter Crossing', 'Mara Lindqvist', '2011-02-18', 'Noor Haddad'),
      row(2, 'Paper Harbour', 'Kenji Arai', '2019-09-06', 'Lucia Ferro'),
    ],
  },
});

const generator = await createGenerator();
for await (const { text } of generator.generateMany(readFacts(response))) console.log(text);

// Output:
// Winter Crossing stars Tomas Reed and Noor Haddad. It was directed by Mara Lindqvist and was released on February 18, 2011.
// Paper Harbour stars Lucia Ferro, was directed by Kenji Arai and was released on September 6, 2019.
