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

/** Whether a pronoun or a demonstrative of an article's second sentence reaches outside it. */
function needsContext(sentence) {
  const { drafts, coreference } = read(`A bakery opened in March. ${sentence}`);
  const { pointsBack, people } = looseEnds(drafts[1], coreference);
  return pointsBack || people.length > 0;
}

test.each([
  'The council will review that decision in June.',
  'Few people in the town had heard of this bakery.',
  'The mill has no use for these ovens.',
  'Nobody has answered those letters.',
  'Bakers rarely survive in such towns.',
  'The mill faces the same problem.',
  'The town tried that for a year, and the queues grew.',
  'The mayor has agreed to that.',
  "According to the mayor, that's the cost of flour.",
  'The mill closed later that day.',
  'The mayor has one.',
  'For example, rye sells well.',
  'The former, a rye loaf, sells well.',
  'Helen Marsh thanked her for the rye.',
  '"David Okafor is a fine baker," he said.',
  '"David Okafor lost his way," he said.',
  'David Okafor was arrested on Monday, he said.',
  'Two bakers were arrested, they said.',
  'The outlook for rye is poor, it warned.',
  'The council says it is the largest order in years.',
  'At the time it seemed like fun.',
  'The mayor told the council, "It was like a dream."',
  '"When customers complain, they have to listen," the mayor said.',
  'The letters were found in the attic of their house.',
  'A victory over Leeds ensured its place in the final.',
])('%j needs the sentence before it', (sentence) => {
  expect(needsContext(sentence)).toBe(true);
});

test.each([
  'The mayor said that the mill will close this year.',
  'The town has a law that bans ovens.',
  'Grains such as rye grow well.',
  'The mill pays those who work late.',
  'The town has rules on flour, but these rules are old.',
  "The mill has closed, and that's a pity.",
  'The mill closed on Monday and reopened later that day.',
  'The mill uses the same flour as the school.',
  'The company will close the mill, it said.',
  'David Okafor said he was arrested on Monday.',
])('%j stands alone', (sentence) => {
  expect(needsContext(sentence)).toBe(false);
});

test('a demonstrative stands after its own sentence, or at the very start', () => {
  const text = 'Rye is king in this town. The mayor is proud of that.';
  expect(summaryOf(text, [0, 1])).toBe(text);
});

test('no name replaces a pronoun past a speaker whose name is also a place', () => {
  const text = 'Paris said the mill was old. David Okafor left the mill to Paris. He was devoted to the work.';
  expect(summaryOf(text, [2])).toBeUndefined();
});

test('a surname that is inside another name gets no first name', () => {
  const text = 'Anna Voss wrote on the Tom Voss Facebook page. Voss was a famous baker.';
  expect(summaryOf(text, [1])).toBe('Voss was a famous baker.');
});
