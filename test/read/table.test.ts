import fc from 'fast-check';
import Papa from 'papaparse';
import { readFacts } from '../../src/read';
import { read, refusal, results } from './support';

const CLEAN = 'part,code,mass\n"Cog, small",007,1.5\nPédale,012,20.25\n';
const FACTS = [
  ['Cog, small | code | 007', 'Cog, small | mass | 1.5'],
  ['Pédale | code | 012', 'Pédale | mass | 20.25'],
];
const csv = (source, options?) => read(source, { format: 'csv', ...options });

async function* byteByByte(bytes) {
  for (const byte of bytes) yield Uint8Array.of(byte);
}

test.each([
  ['clean', CLEAN],
  ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
  ['UTF-16, little-endian', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['a byte at a time', byteByByte(Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le'))],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['no final line break', CLEAN.trim()],
  ['decimal commas', 'part;code;mass\nCog, small;007;1,5\nPédale;012;20,25\n'],
  ['tabs', 'part\tcode\tmass\nCog, small\t007\t1.5\nPédale\t012\t20.25\n'],
  ['a sep line', 'sep=:\npart:code:mass\nCog, small:007:1.5\nPédale:012:20.25\n'],
  ['a title', `Parts list\n${CLEAN}`],
  ['a padded title', `Parts list,,\n,,\n${CLEAN}`],
  ['notes above', `Exported by,Bo\nOn,2024-01-01\n\n${CLEAN}`],
  ['a comment', `# parts, by mass\n${CLEAN}# the end\n`],
  ['empty rows', CLEAN.replaceAll('\n', '\n\n , ,\n')],
  ['padded cells', ' part , code , mass \n "Cog, small" , 007 , "1.5" \n Pédale , 012 , 20.25 \n'],
  ['a repeated header', CLEAN.replace('Pédale', 'part,code,mass\nPédale')],
  ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ['trailing delimiters', CLEAN.replaceAll('\n', ',\n')],
  ['Markdown', '| part | code | mass |\n|---|---|---|\n| Cog, small | 007 | 1.5 |\n| Pédale | 012 | 20.25 |\n'],
])('a table with %s', async (_, source) => expect(await csv(source)).toEqual(FACTS));

test('another encoding is refused until it is named', async () => {
  const bytes = Buffer.from('name,price\nPédale,\x805\n', 'latin1');
  await expect(csv(bytes)).rejects.toEqual(refusal('MALFORMED_FILE', /--encoding/));
  expect(await csv(bytes, { encoding: 'windows-1252' })).toEqual([['Pédale | price | €5']]);
  await expect(csv(bytes, { encoding: 'klingon' })).rejects.toEqual(refusal('INVALID_OPTION', /klingon/));
  await expect(csv(Buffer.from(CLEAN.replace('é', 'e'), 'utf16le'))).rejects.toEqual(
    refusal('MALFORMED_FILE', /utf-16/),
  );
});

test('a bad row costs only itself, and gives its line', async () => {
  const found = await csv('name,n\nA,"two\nlines"\nB,1,2\nC\n"D,4\nE,5\n"F" x,6\n"G",7\n"H,8\nI,9');
  expect(found).toEqual([
    ['A | n | two\nlines'],
    expect.stringMatching(/^MALFORMED_FILE Line 4: The header has 2 cells, but this row has 3/),
    expect.stringMatching(/Line 5: .* has 1/),
    expect.stringMatching(/Line 6: .*never closed/),
    ['E | n | 5'],
    expect.stringMatching(/Line 8: .*after its closing mark/),
    ['G | n | 7'],
    expect.stringMatching(/Line 10: .*never closed/),
    ['I | n | 9'],
  ]);
});

test.each([
  ['name;a;b\nX;1.234,5;2,500', ['X | a | 1234.5', 'X | b | 2.500']],
  ['name;a;b\nX;1.5;2,500', ['X | a | 1.5', 'X | b | 2,500']],
  ['name;a;b\nX;-0,5 %;192.168.100.200', ['X | a | -0.5 %', 'X | b | 192.168.100.200']],
  ['name;a;b\nX;1,2,3;03.04.2021', ['X | a | 1,2,3', 'X | b | 03.04.2021']],
  ['name,a,b\nX,"1,5",03/04/2021', ['X | a | 1,5', 'X | b | 03/04/2021']],
  ['name,tag,tag\nX,a,b', ['X | tag | a', 'X | tag | b']],
  [',name,2020,1990\n0,X,1.5,2', ['X | column 1 | 0', 'X | 2020 | 1.5', 'X | 1990 | 2']],
  ['name,mass\n,kg\nX,2', ['X | mass (kg) | 2']],
  ['name,mass (kg)\n,kg\nX,2', ['X | mass (kg) | 2']],
  ['name,year\n,-\nX,1818', ['X | year | 1818']],
  ['name\tborn\n"Big Al" Jones\t1959', ['"Big Al" Jones | born | 1959']],
  ['id,city,size\n7,Cork,2', ['Cork | id | 7', 'Cork | size | 2']],
  ['id,sex\n7,male', ['Record 7 | sex | male']],
  ['token,size\nabc,2', ['the record | size | 2']],
  ['name\nX', ['the record | name | X']],
])('%j', async (source, facts) => expect(await csv(source)).toEqual([facts]));

test('a number that could be read two ways is refused until the mark is named', async () => {
  const source = 'name;a\nX;1,234';
  expect(await csv(source)).toEqual([expect.stringMatching(/^AMBIGUOUS_FILE Line 2: "1,234".*--decimal/)]);
  expect(await csv(source, { decimal: 'comma' })).toEqual([['X | a | 1.234']]);
  expect(await csv(source, { decimal: 'point' })).toEqual([['X | a | 1,234']]);
});

test.each([
  ['Dune,1965\nEmma,1815', /"1965" looks like a value/],
  ['Cog,1.5\nPin,2', /"1.5" looks like a value/],
  ['A,knows,B\nB,knows,C', /subject,predicate,object/],
  ['name,size,,price\n,width,height,\nX,1,2,3', /two rows/],
  ['Details,,Values,,\ntitle,author,year,genre,language\nEmma,Austen,1815,novel,English', /two rows/],
])('%j has no clear header', async (source, message) => {
  await expect(csv(source)).rejects.toEqual(refusal('AMBIGUOUS_FILE', message));
  expect(await csv(source, { headerLine: 1 })).toHaveLength(source.split('\n').length - 1);
});

test('an empty naming cell does not pass the name to another column', async () => {
  expect(await csv('city,region\nCork,south\n,north')).toEqual([
    ['Cork | region | south'],
    ['the record | region | north'],
  ]);
});

test('the subject option is checked once, and a function gets an object', async () => {
  await expect(csv(CLEAN, { subject: 'prat' })).rejects.toEqual(refusal('INVALID_OPTION', /part, code, mass/));
  expect(await csv('a\nx', { subject: ({ a }) => `Bay ${a}` })).toEqual([['Bay x | a | x']]);
});

test('subject, predicate and object columns are triples', async () => {
  const source = 'Subject,Predicate,Object,since\nAda_King,knows,Bo,2020\nBo,file,a_b.txt,';
  const facts = ['Ada King | knows | Bo (since: 2020)', 'Bo | file | a_b.txt'];
  expect(await csv(source)).toEqual([facts]);
  expect(await csv(source, { perSubject: true })).toEqual(facts.map((fact) => [fact]));
  await expect(csv('s,p,o\nA,,B')).rejects.toEqual(refusal('INVALID_FACT', /Line 2: The "p" cell/));
});

test('rows are read as they arrive, and the source is closed when the reader stops', async () => {
  let [served, closed] = [0, false];
  async function* endless() {
    try {
      for (yield 'name,n\n'; ; served++) yield `X${served},1\n`;
    } finally {
      closed = true;
    }
  }
  const stop = new AbortController();
  const reading = async () => {
    for await (const { facts } of readFacts(endless(), { signal: stop.signal }))
      if (facts[0].source.line === 500) stop.abort();
  };
  await expect(reading()).rejects.toMatchObject({ name: 'AbortError' });
  expect([served < 510, closed]).toEqual([true, true]);
});

test('any cells survive being written as CSV', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,";\n|\té') }).map((text) => `x${text}x`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1 }), async (rows) => {
      const found = await results(Papa.unparse([['name', 'note'], ...rows]), { format: 'csv', delimiter: ',' });
      expect(found.map(({ facts }) => [facts[0].subject.label, facts[0].object])).toEqual(rows);
    }),
  );
});
