import type { MentionChoice } from '../../src/refer/ranker';

/** A choice with the parts that the BERT ranker reads. */
export function choice({
  before = 'Ada Lovelace was born in London. ',
  after = ' wrote notes.',
  candidates = ['Ada Lovelace', 'she', 'Lovelace'],
} = {}) {
  return {
    candidates: candidates.map((text) => ({ text, form: 'name' })),
    context: () => ({ before, after }),
  } as unknown as MentionChoice;
}

/** Matches numbers to within half a unit of the given decimal place. */
export const near = (values: readonly number[], digits: number) => values.map((value) => expect.closeTo(value, digits));
