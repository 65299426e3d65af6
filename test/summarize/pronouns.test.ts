import { printed } from '../../src/summarize/draft';
import { looseEnds } from '../../src/summarize/loose-ends';
import { restorePronouns } from '../../src/summarize/restore';
import { introduceNames, settle } from '../../src/summarize/settle';
import { hasUndefinedPronoun } from '../../src/summarize/train/scores';
import { read, resolver } from './support';

const textOf = (drafts) => drafts.map((draft) => printed(draft, true)).join(' ');

/** The summary that has these sentences of the text, or undefined if it is refused. */
function summaryOf(text, chosen) {
  const { drafts, coreference } = read(text);
  const versions = chosen.map((sentence) => ({
    ...looseEnds(drafts[sentence], coreference),
    sentence,
    draft: drafts[sentence],
    isShortened: false,
  }));
  const settled = settle(versions, coreference);
  return settled && textOf(introduceNames(settled, coreference));
}

const SARAH = 'Sarah Voss opened a bakery in March.';

test.each([
  [`${SARAH} She sells rye bread.`, [1], 'Sarah Voss sells rye bread.'],
  ['Helen May opened a bakery in May. She sells rye bread.', [1], 'Helen May sells rye bread.'],
  [`${SARAH} Her bread is famous.`, [1], "Sarah Voss's bread is famous."],
  [`${SARAH} She sells rye bread.`, [0, 1], `${SARAH} She sells rye bread.`],
  [`${SARAH} Voss said she sells rye bread.`, [1], 'Sarah Voss said she sells rye bread.'],
  [`${SARAH} It sells rye bread.`, [0, 1], `${SARAH} It sells rye bread.`],
  [`${SARAH} It is thought that rye sells best.`, [1], 'It is thought that rye sells best.'],
  [`${SARAH} David Voss helps. Voss sells rye bread.`, [2], 'Voss sells rye bread.'],
])('%s %j gives: %s', (text, chosen, summary) => {
  expect(summaryOf(text, chosen)).toBe(summary);
});

test.each([
  ['two people fit', 'Sarah Voss met Helen Marsh in March. She sells rye bread.'],
  ['the referent has no name', 'A woman opened a bakery in March. She sells rye bread.'],
  ['nobody fits', `${SARAH} He sells rye bread.`],
  ['the pronoun is quoted', `${SARAH} "She sells good bread," a neighbour said.`],
  ['"it" points back', `${SARAH} It sells rye bread.`],
  ['"they" points back', 'Two bakers opened a shop. They sell rye bread.'],
  ['"this" points back', `${SARAH} This surprised the town.`],
  ['a description comes before the name', `${SARAH} The 40-year-old sells rye bread.`],
  ['"one" points back', 'Two bakers opened a shop. One sells rye bread.'],
  ['"it" follows an opening phrase', 'The school closed. In a statement, it said the roof leaks.'],
  ['"them" is not the subject', 'Two bakers died. Neighbours remembered them fondly.'],
  ['"their" follows only things', 'Two bakers died. The shoes still stand outside their home.'],
  ['"it" is not the subject', 'The club played well. A late goal lifted it to second place.'],
  ['a quotation has no speaker', `${SARAH} "I love rye bread."`],
])('the second sentence cannot stand alone when %s', (_, text) => {
  expect(summaryOf(text, [1])).toBeUndefined();
});

function restored(summary, evidence) {
  const { drafts, coreference } = read(`${evidence} ${summary}`);
  return textOf(restorePronouns(drafts.slice(1), coreference));
}

test('pronouns are restored from the second mention on, each in its case', () => {
  const summary = "Sarah Voss won. Voss thanked Voss's team. The town cheered for Voss.";
  expect(restored(summary, 'Sarah Voss said she would run.')).toBe(
    'Sarah Voss won. She thanked her team. The town cheered for her.',
  );
});

test('no pronoun is restored on the strength of a name, or beside a rival', () => {
  expect(restored('Sarah Voss won. Voss left.', 'Sarah Voss ran.')).toBe('Sarah Voss won. Voss left.');
  const rivals = 'Sarah Voss beat Helen Marsh. Voss left.';
  expect(restored(rivals, 'Sarah Voss said she would run.')).toBe(rivals);
});

test.each([
  ['She won.\nSarah Voss left.', true],
  ['Mr. Hall lost.\nShe won.', true],
  ['Sarah Voss won.\nShe left.', false],
  ['A nurse won.\nHe left.', false],
])('%j has an undefined pronoun: %s', (summary, expected) => {
  expect(hasUndefinedPronoun(summary, resolver)).toBe(expected);
});

test('a description needs the very person whom it describes', () => {
  const text = `${SARAH} Oil magnate David Hall paid for it. The magnate owns six ships.`;
  expect(summaryOf(text, [0, 2])).toBeUndefined();
  expect(summaryOf(text, [0, 1, 2])).toBe(text);
});

test('"I" stands only in an article that opens in the first person', () => {
  const [middle, last] = ['The town has a mill. '.repeat(5), 'I bake every day.'];
  expect(summaryOf(`I own a bakery. ${middle}${last}`, [6])).toBe(last);
  expect(summaryOf(`${SARAH} ${middle}${last}`, [6])).toBeUndefined();
});
