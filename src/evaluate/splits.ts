import { PlantextError } from '../errors';

/** What an example's split is told by. */
export interface Labelled {
  readonly id: string;
  readonly category?: string;
}

const CATEGORIES_OF_2017_TRAINING = new Set<string | undefined>(
  'Airport Astronaut Building City ComicsCharacter Food Monument SportsTeam University WrittenWork'.split(' '),
);

/** The 2020 challenge's names for its three kinds of test entry. */
const NAMES_OF_2020 = new Map([
  ['type1', 'seen'],
  ['type2', 'unseen-entities'],
  ['type3', 'unseen-categories'],
]);

/**
 * Each example's split: the one that `byId` gives it, or else `seen` or `unseen` by the categories of WebNLG's 2017
 * training set. Data with none of those categories is not WebNLG, and has no splits.
 */
export function splitNames(examples: readonly Labelled[], byId?: Readonly<Record<string, unknown>>): string[] {
  if (byId === undefined) {
    const names = examples.map(({ category }) => (CATEGORIES_OF_2017_TRAINING.has(category) ? 'seen' : 'unseen'));
    return names.includes('seen') ? names : [];
  }
  return examples.map(({ id }) => {
    const name = byId?.[id];
    if (typeof name === 'string' && name !== 'all') return NAMES_OF_2020.get(name) ?? name;
    const advice = `Map each id to a name other than "all", as in { "${id}": "seen" }.`;
    throw new PlantextError('INVALID_INPUT', `Example "${id}" has no split. ${advice}`);
  });
}
