import { loadEngine } from '../../src/nn/load-backend';
import { Resolver } from '../../src/summarize/resolver';
import { learnNames } from '../../src/summarize/train/learn-names';
import { readPronounExamples } from '../../src/summarize/train/read-data';
import { resolverF1, trainResolver } from '../../src/summarize/train/resolver-task';
import { scratchFiles } from '../cli/support';

const file = scratchFiles();

test('names are classed by the pronouns that follow them', () => {
  const names = learnNames(new Array(10).fill('Then Ines Voss said she left the town. The town of Norhaven grew.'));
  expect(names).toMatchObject({ she: ['ines'], he: [], person: ['voss'], thing: ['norhaven'] });
  expect(names.ordinary).toContain('town');
});

test.each([
  ['subject', 'TRUE', 'FALSE'],
  ['object', 'FALSE', 'TRUE'],
])('the resolver learns that a pronoun means the %s', async (_, a, b) => {
  const header = 'Text\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref';
  const row = `Ines met Olga because she asked.\t22\tInes\t0\t${a}\tOlga\t9\t${b}`;
  const examples = await readPronounExamples(file('gap.tsv', [header, row, row, row].join('\n')));
  const data = await trainResolver(await loadEngine('cpu'), learnNames([]), examples, 20);
  expect(resolverF1(new Resolver(data), examples)).toBe(100);
});
