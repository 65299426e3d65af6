import { readFactsFile } from '../../src/read';
import { read, refusal, results } from './support';

const TWO = [['A | n | 1'], ['B | n | 2']];

test.each([
  ['an array', '[{"name":"A","n":1},\n{"name":"B","n":2}]'],
  ['JSON Lines', '\uFEFF{"name":"A","n":1}\r\n\r\n{"name":"B","n":2}'],
  ['values one after another', '{\n"name":"A","n":1\n}\n{\n"name":"B","n":2\n}\n'],
  ['comments and trailing commas', '[ // parts\n{"name":"A","n":1,}, {"name":"B","n":2},]'],
])('records as %s', async (_, source) => expect(await read(source)).toEqual(TWO));

test('numbers keep their digits, and every key is a field', async () => {
  expect(await read('{"a":12345678901234567890,"b":1.10,"c":1e400,"__proto__":"x","":"y"}')).toEqual([
    ['a | 12345678901234567890', 'b | 1.10', 'c | 1e400', '__proto__ | x', 'unnamed field | y'].map(
      (f) => `the record | ${f}`,
    ),
  ]);
});

test.each([
  '[["A","knows","B"],["B","age",3]]',
  '[{"subject":"A","predicate":"knows","object":"B"},{"subject":"B","relation":"age","object":3}]',
  'A | knows | B\n\n# a note\nB|age|3',
  'subject\tpredicate\tobject\nA\tknows\tB\nB\tage\t3',
])('triples in %j', async (source) => {
  expect(await read(source)).toEqual([['A | knows | B', 'B | age | 3']]);
  expect(await read(source, { perSubject: true })).toEqual([['A | knows | B'], ['B | age | 3']]);
});

test('lines of triples clean resources and nothing else', async () => {
  const lines = [
    'Jo_Fox_(poet)',
    '"a | b"',
    '2.5 (metres)',
    'MAX_SIZE',
    'Report_2.pdf',
    '<http://example.org/New_York>',
  ];
  const objects = ['Jo Fox', 'a | b', '2.5 metres', 'MAX_SIZE', 'Report_2.pdf', 'New York'];
  expect(await read(lines.map((object) => `A | r | ${object}`).join('\n'))).toEqual([
    objects.map((o) => `A | r | ${o}`),
  ]);
});

test("Python's NaN is empty, and its Infinity is a value", async () => {
  expect(await read('{"a":NaN,"b":-Infinity,"c":"\\" NaN"}')).toEqual([
    ['the record | b | -Infinity', 'the record | c | " NaN'],
  ]);
});

test.each([
  '# parts\n{"name":"A","n":1}\n// more\n{"name":"B","n":2}',
  '[\n  {"name":"A","n":1},\n  {"name":"B","n":2}\n]',
])('a file called JSON Lines may hold %j', async (source) =>
  expect(await read(source, { format: 'jsonl' })).toEqual(TWO),
);

test('each line of JSON Lines gives one result', async () => {
  const source =
    '{"name":"A","n":1}\n{"name":\n7\n[["A","r","B"]]\n["A","r","C"]\n[{"a":1},{"a":2}]\n{"name":"B","n":2}';
  expect(await read(source, { format: 'jsonl' })).toEqual([
    TWO[0],
    expect.stringMatching(/^MALFORMED_FILE Line 2: .*its end/),
    expect.stringMatching(/^INVALID_INPUT Line 3: .*a number/),
    ['A | r | B'],
    ['A | r | C'],
    expect.stringMatching(/Line 6: The line holds 2 records/),
    TWO[1],
  ]);
});

test("an array's records know their lines", async () => {
  const [record, error] = await results('[\n{"a":1},\nnull\n]');
  expect([record.facts[0].source, error.message]).toEqual([{ path: 'a', line: 2 }, expect.stringMatching(/^Line 3/)]);
});

test.each([
  ['{\n"a": None}', 'MALFORMED_FILE', /Line 2: .*column 6, "None"/],
  ['{"a":1,\n"a":2}', 'AMBIGUOUS_FILE', /Line 2: The key "a" comes twice/],
  ['['.repeat(100_000), 'LIMIT_EXCEEDED', /levels/],
  ['[["A","r","B"],\n["A","r"]]', 'INVALID_FACT', /Line 2: Item 2/],
  ['A | r | B\nA | r', 'MALFORMED_FILE', /Line 2: "A \| r"/],
  ['hello', 'AMBIGUOUS_FILE', /--format/],
])('refusal %#', (source, code, message) => expect(read(source)).rejects.toEqual(refusal(code, message)));

test('a file is read by its extension', async () => {
  const first = async (path) => (await readFactsFile(path)[Symbol.asyncIterator]().next()).value;
  expect((await first('examples/data/books.csv')).facts[0]).toMatchObject({
    object: 'Mary Shelley',
    source: { line: 2 },
  });
  await expect(first('absent.csv')).rejects.toEqual(refusal('UNREADABLE_FILE', /absent.csv: no such file/));
  await expect(first('book.XLSX')).rejects.toEqual(refusal('UNREADABLE_FILE', /Save it as CSV/));
});
