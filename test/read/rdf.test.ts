import { Parser, Store } from 'n3';
import { readInput } from '../../src/read';
import { read, refusal, results, tell } from './support';

const PREFIXES = `@prefix : <http://example.org/> . @prefix s: <http://schema.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n`;
const quads = (turtle) => new Parser().parse(PREFIXES + turtle);

describe('quads', () => {
  test.each([
    [':a rdfs:label "Ada"; s:name "Ada"; :P1 :b . :b s:name "Bo" . :P1 rdfs:label "mentor" .', ['Ada | mentor | Bo']],
    [
      ':Jo_Fox a :Poet; :home <http://example.org/S%C3%A8te_(town)> .',
      ['Jo Fox | rdf:type | Poet', 'Jo Fox | home | Sète'],
    ],
    ['<http://example.org/person/7> :knows <http://example.org/bo#me> .', ['person 7 | knows | bo']],
    [
      ':a :is <http://one.example/Cat>, <http://two.example/Cat> .',
      ['a | is | http://one.example/Cat', 'a | is | http://two.example/Cat'],
    ],
    [
      ':a :homepage <http://example.org/~a>; :mbox <mailto:a@b.c> .',
      ['a | homepage | http://example.org/~a', 'a | mbox | a@b.c'],
    ],
    [':a :step ("mix" "bake"); :none () .', ['a | step | mix', 'a | step | bake']],
    [
      ':a :row ((1) (2)) .',
      ['a | row | the first row', 'a | row | the second row', 'the first row | item | 1', 'the second row | item | 2'],
    ],
    [':a :address [ :city "Cork" ] .', ['the address | city | Cork', 'a | address | the address']],
    ['[ a :Person; :knows [ s:name "Bo" ] ] .', ['the person | knows | Bo']],
    [
      '_:x :next _:y . _:y :next _:x .',
      ['the first item | next | the second item', 'the second item | next | the first item'],
    ],
    [':a s:price 5; s:priceCurrency "EUR"; :password "x" .', ['a | price | 5 EUR']],
    [':a :mass [ a s:QuantitativeValue; s:value 2; s:unitCode "KGM" ] .', ['a | mass | 2 kg']],
    [':a :part [ a s:PropertyValue; s:name "flour"; s:value 2; s:unitText "cups" ] .', ['a | part | flour (2 cups)']],
    [':a rdfs:label "Ada" .', ['the record | name | Ada']],
    [':g { :a :n 1 } :h { :a :n 1 }', ['a | n | 1']],
  ])('%s', (turtle, facts) => expect(tell(quads(turtle)).sort()).toEqual(facts.sort()));

  test('a dataset works as it is, and datatypes are passed on', () => {
    const { facts } = readInput(new Store(quads(':a :born "1815"^^xsd:gYear .')));
    expect(facts).toMatchObject([
      { subject: { id: 'http://example.org/a' }, object: { value: '1815', datatype: 'xsd:gYear' } },
    ]);
  });

  test('languages go by preference, and then any', () => {
    const graph = quads(':a rdfs:label "Wien"@de, "Vienna"@en-GB; :note "alt"@de, "vieux"@fr .');
    expect(tell(graph)).toEqual(['Vienna | note | alt']);
    expect(tell(graph, { languages: ['fr', 'de'] })).toEqual(['Wien | note | vieux']);
    expect(readInput(graph).omitted).toContainEqual({ path: 'note', reason: 'other-language' });
  });

  test('patterns take local names, IRIs and paths through blank nodes', () => {
    const graph = quads(':a :age 3; :address [ :city "Cork"; :street "Elm" ] .');
    expect(tell(graph, { exclude: ['address'] })).toEqual(['a | age | 3']);
    expect(tell(graph, { include: ['http://example.org/age'] })).toEqual(['a | age | 3']);
    expect(tell(graph, { include: ['address.city'] }).sort()).toEqual([
      'a | address | the address',
      'the address | city | Cork',
    ]);
  });

  test('long lists and chains do not exhaust the stack', () => {
    const numbers = Array.from({ length: 20_000 }, (_, index) => index);
    const graph = quads(
      `:a :n (${numbers.join(' ')}) . ${numbers.map((n) => `_:b${n} :next _:b${n + 1} .`).join('\n')}`,
    );
    expect(readInput(graph).facts).toHaveLength(40_000);
  });
});

describe('Turtle and its relatives', () => {
  const triple = '<http://example.org/a> <http://example.org/n> "1"';
  test.each([
    `${triple} .`,
    `${triple} <http://example.org/g> .`,
    `${PREFIXES}:g { :a :n 1 }`,
    '# note\nPREFIX : <http://example.org/>\n:a :n 1 .',
  ])('are known by their content: %#', async (source) => expect(await read(source)).toEqual([['a | n | 1']]));

  test('give a text for each subject, by option', async () => {
    const found = await read(
      `${PREFIXES}:a :knows :b . :b rdfs:label "Bo"; :pet [ :age 2 ] . :c rdfs:label "Cy". :a :knows :c .`,
      { perSubject: true },
    );
    expect(found.map((facts) => facts.sort())).toEqual([
      ['a | knows | Bo', 'a | knows | Cy'],
      ['Bo | pet | the pet', 'the pet | age | 2'],
    ]);
  });

  test('are refused before a huge graph is parsed to its end', () =>
    expect(read(`${PREFIXES}:a :n ${'1,'.repeat(1_100_000)} oops`)).rejects.toEqual(
      refusal('LIMIT_EXCEEDED', /--per-subject/),
    ));

  test('are refused when cut short', () =>
    expect(read(`${PREFIXES}:a :n`)).rejects.toEqual(refusal('MALFORMED_FILE', /Line 4/)));

  test('name the line of an error', () =>
    expect(read(`${PREFIXES}:a x:n 1 .`)).rejects.toEqual(refusal('MALFORMED_FILE', /Line 4: .*"x:"/)));
});

describe('JSON-LD', () => {
  const jsonld = (document) => read(JSON.stringify(document));

  test("works offline with schema.org's context", async () => {
    const offers = { '@type': 'Offer', price: 9.5, priceCurrency: 'EUR' };
    expect(
      await jsonld({ '@context': 'https://schema.org', type: 'Product', name: 'Lamp', color: ['red', 'blue'], offers }),
    ).toEqual([
      [
        'Lamp | rdf:type | Product',
        'Lamp | color | red',
        'Lamp | color | blue',
        'Lamp | offers | the offer',
        'the offer | price | 9.5 EUR',
      ],
    ]);
  });

  test('keeps undefined keys, relative ids, lists and reversed properties', async () => {
    const context = {
      parent: { '@reverse': 'http://example.org/child' },
      steps: { '@id': 'http://example.org/step', '@container': '@list' },
    };
    const [facts] = await jsonld({
      '@context': context,
      '@graph': [{ '@id': '#Ada', 'shoe size': 5, steps: ['b', 'a'], parent: { '@id': '#Bo' } }],
    });
    expect(facts).toEqual(['Bo | child | Ada', 'Ada | shoe_size | 5', 'Ada | step | b', 'Ada | step | a']);
  });

  test('lists a context that it did not fetch, and a key that is mapped to nothing', async () => {
    const [{ facts, omitted }] = await results(
      '{"@context":["https://context.invalid/c",{"x":null}],"name":"A","n":1,"x":2}',
    );
    expect(facts).toHaveLength(1);
    expect(omitted.map(({ path }) => path)).toEqual(['@context https://context.invalid/c', 'x']);
  });

  test('refuses a bad document', () =>
    expect(jsonld({ '@context': 7 })).rejects.toEqual(refusal('MALFORMED_FILE', /JSON-LD/)));
});

describe('SPARQL results', () => {
  const uri = (name) => ({ type: 'uri', value: `http://example.org/${name}` });
  const text = (value, datatype?) => ({ type: 'literal', value, datatype });
  const select = (vars, rows, options?) => {
    const bindings = rows.map((row) => Object.fromEntries(row.map((cell, index) => [vars[index], cell])));
    return read(JSON.stringify({ head: { vars }, results: { bindings } }), options);
  };

  test('labels name their variables, and rows of one subject merge', async () => {
    const day = text('2001-02-03T00:00:00Z', 'http://www.w3.org/2001/XMLSchema#dateTime');
    const rows = [
      [text('Ferry'), uri('Q1'), uri('Q2'), text('drama'), day],
      [text('Ferry'), uri('Q9'), uri('Q2'), text('drama')],
      [text('Ferry'), uri('Q1'), uri('Q3'), text('comedy'), day],
    ];
    expect(await select(['filmLabel', 'film', 'genre', 'genreLabel', 'date'], rows)).toEqual([
      ['Ferry | genre | drama', 'Ferry | date | 2001-02-03', 'Ferry | genre | comedy'],
      ['Ferry | genre | drama'],
    ]);
  });

  test('labels stand in for variables that were not selected', async () => {
    const rows = [
      [text('Ferry'), text('drama')],
      [text('Ferry'), text('comedy')],
    ];
    expect(await select(['filmLabel', 'genreLabel'], rows)).toEqual([
      ['Ferry | genre | drama', 'Ferry | genre | comedy'],
    ]);
  });

  test('other shapes', async () => {
    expect(await select(['s', 'p', 'o'], [[uri('a'), uri('n'), text('1')]])).toEqual([['a | n | 1']]);
    expect(await select(['count'], [[text('4')], [text('4')]])).toEqual([
      ['the record | count | 4'],
      ['the record | count | 4'],
    ]);
    expect(await select(['n', 'city'], [[text('4'), text('Cork')]], { subject: 'city' })).toEqual([['Cork | n | 4']]);
    expect(await read('{"head":{},"boolean":false}')).toEqual([['the record | answer | false']]);
    await expect(select(['a'], [[{ value: 1 }]])).rejects.toEqual(refusal('MALFORMED_FILE', /\?a in row 1/));
  });
});
