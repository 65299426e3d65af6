import { readWebNlg } from '../../src/read';
import { read, refusal } from './support';

const entry = (triples, rest = '') =>
  `<entry category="Bridge" eid="Id4"><modifiedtripleset>${triples.map((t) => `<mtriple>${t}</mtriple>`).join('')}</modifiedtripleset>${rest}</entry>`;
const benchmark = (...entries) =>
  `<?xml version="1.0"?>\n<benchmark><entries>${entries.join('')}</entries></benchmark>`;

test.each([
  ['Jo_Fox_(poet)', { id: 'Jo_Fox_(poet)', label: 'Jo Fox' }],
  ['Elm_(town),_Ohio', { id: 'Elm_(town),_Ohio', label: 'Elm, Ohio' }],
  ['(123)_1990_AB', { id: '(123)_1990_AB', label: '(123) 1990 AB' }],
  ['1950_Roadster', { id: '1950_Roadster', label: '1950 Roadster' }],
  ['Tay_(river)', { id: 'Tay_(river)', label: 'Tay (river)' }],
  ['"manual (5-speed)"', 'manual (5-speed)'],
  ['"007"', '007'],
  ['1890-03-04', '1890-03-04'],
  ['"90.0"(minutes)', { value: '90.0', datatype: 'quantity', unit: 'minutes' }],
  ['1.2 (litres)', { value: '1.2', datatype: 'quantity', unit: 'litres' }],
])('the object %s', (written, object) => {
  const [{ facts, rawObjects }] = readWebNlg(benchmark(entry([`Tay_(bridge) | r | ${written}`])));
  expect([facts[0].object, rawObjects]).toEqual([object, [written]]);
});

test.each([
  ['language', 'Welsh_language', 'Welsh'],
  ['language', 'Assembly_language', 'Assembly language'],
  ['topic', 'Welsh_language', 'Welsh language'],
])('the %s %s is "%s"', (relation, id, label) => {
  expect(readWebNlg(benchmark(entry([`A | ${relation} | ${id}`])))[0].facts[0].object).toEqual({ id, label });
});

test('plain and enriched texts', () => {
  const triples = ['A | r | B', 'B | s | "1"'];
  const enriched = `<lex><sortedtripleset><sentence><striple>${triples[1]}</striple></sentence><sentence><striple>${triples[0]}</striple></sentence></sortedtripleset>
    <references><reference entity="B" tag="BRIDGE-1" type="name">Bee</reference></references><text>T</text><template>BRIDGE-1 .</template></lex>
    <entitymap><entity>BRIDGE-1 | B</entity></entitymap>`;
  expect(readWebNlg(benchmark(entry(triples, `<lex>A &amp; B.</lex>${enriched}`)))).toMatchObject([
    {
      id: 'Id4',
      category: 'Bridge',
      rawSubjects: ['A', 'B'],
      tags: { 'BRIDGE-1': 'B' },
      references: [
        { text: 'A & B.' },
        {
          text: 'T',
          template: 'BRIDGE-1 .',
          sentences: [[1], [0]],
          mentions: [{ tag: 'BRIDGE-1', entityId: 'B', text: 'Bee', type: 'name' }],
        },
      ],
    },
  ]);
});

test('a bad entry costs only itself, and bad XML is refused', async () => {
  expect(await read(benchmark(entry(['A | r']), entry(['A | r | B'])))).toEqual([
    expect.stringMatching(/Triple 1 of entry Id4/),
    ['A | r | B'],
  ]);
  await expect(read('<benchmark>\n<entries>')).rejects.toEqual(refusal('MALFORMED_FILE', /line 2/));
  await expect(read('<rdf:RDF/>')).rejects.toEqual(refusal('MALFORMED_FILE', /Turtle/));
});
