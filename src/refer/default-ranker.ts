import type { MentionChoice, MentionForm, RegRanker } from './ranker';

const PREFERENCE: Record<MentionForm, number> = { pronoun: 4, short: 3, alias: 2.5, description: 2, name: 1, value: 0 };

/** The bundled ranker: the shortest safe form, with the name again at a new paragraph or after a long gap, and no long run of pronouns. */
export const defaultRanker: RegRanker = {
  score({ candidates, pronounRun, distance, opensParagraph }: MentionChoice): number[] {
    return candidates.map(({ form }) => {
      if (form === 'name' && (opensParagraph || distance > 4)) return 5;
      return form === 'pronoun' && distance > 0 && pronounRun >= 2 ? 0 : PREFERENCE[form];
    });
  },
};
