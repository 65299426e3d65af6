import { Vocabulary } from '../../src/nn/vocabulary';
import { copiedWords, printed } from '../../src/summarize/draft';
import { sentenceInputs } from '../../src/summarize/selector-input';
import { shorteningFault } from '../../src/summarize/verify';
import { read, resolver } from './support';

function inputOf(sentence) {
  const { article } = read(sentence);
  return { article, input: sentenceInputs(article, new Vocabulary([]), resolver.lexicon)[0] };
}

/** The sentence after each single cut. */
function shortenings(sentence) {
  const { article, input } = inputOf(sentence);
  const left = ({ from, to }) => [...input.words.keys()].filter((at) => at < from || at >= to);
  return input.cuts.map((cut) => printed(copiedWords(article, left(cut)), true));
}

test.each([
  ['Ann Lee, 34, won the race.', 'Ann Lee won the race.'],
  ['Ann Lee, who lives in Leeds, has won the race.', 'Ann Lee has won the race.'],
  ['The driver, Ann Lee, 63, fled.', 'The driver, Ann Lee, fled.'],
  ['Ann Lee (left) won the race.', 'Ann Lee won the race.'],
  ['However, the race was won by a nurse.', 'The race was won by a nurse.'],
  ['Speaking in Leeds, the mayor praised the plan.', 'The mayor praised the plan.'],
  ['The council closed the old bridge on Monday night.', 'The council closed the old bridge.'],
  [
    'The council closed the old bridge after a lorry hit it, police said.',
    'The council closed the old bridge, police said.',
  ],
  ['The storm flooded the whole town, leaving 40 people homeless.', 'The storm flooded the whole town.'],
  ['The council closed the old bridge Monday.', 'The council closed the old bridge.'],
  ['Leeds striker Tom Hall scored twice.', 'Tom Hall scored twice.'],
])('%s can become: %s', (sentence, shorter) => {
  expect(shortenings(sentence)).toContain(shorter);
});

test.each([
  'The mayor did not resign her seat because of the scandal.',
  'The mayor robbed the bank in the town, police said.',
  'A man who was arrested by police after a chase has been charged.',
  'A young man arrested by police after a chase has been charged.',
  'The decision by the town council came after a long debate.',
  'The bridge will close for a year if the council agrees.',
  'Drivers in the town can be fined when they park on the bridge.',
  'She became the first woman to win a race after turning forty.',
  'The mayor described the old bridge as a danger that had grown.',
  '"We closed the old bridge after a lorry hit it," the mayor said.',
  'The mayor was charged with fraud in May, but was cleared in June.',
  'The council closed the old bridge last Monday.',
  'The report is a sign that the works begun when the river flooded the town are nearly over.',
  'The day gave the town a chance to remember -- and to mourn again -- the old bridge.',
  'The mayor referred to the bridge, the oldest in town, as Bess.',
  'In a letter purportedly from the mayor, the council closed the bridge.',
  'The council met the owners of the bridge, but did not agree a price.',
  'The local paper quoted the town council as saying the bridge was safe.',
  'The council closed the old bridge to lorries starting Monday.',
])('nothing may be cut from: %s', (sentence) => {
  expect(shortenings(sentence)).toEqual([]);
});

test.each([
  ['She met Ann Lee there.', 3, 4, 'a name is cut'],
  ['It cost 5 million then.', 3, 4, 'a number is changed'],
  ['It cost nearly 5 pounds.', 2, 3, 'a number is changed'],
  ['She has not left.', 2, 3, 'a negation is lost'],
  ['She never left at night.', 3, 5, 'a negation covers more than it did'],
  ['He lied, police said.', 2, 5, 'a source or a reservation is lost'],
  ['She said "go home now" twice.', 5, 6, 'a quotation is altered'],
  ['She left at night.', 2, 4, undefined],
])('verifying %s less tokens %i to %i', (sentence, from, to, fault) => {
  expect(shorteningFault(inputOf(sentence).input, [{ from, to }])).toBe(fault);
});
