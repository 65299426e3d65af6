import type { KnownName, KnownNames } from '../english/known-names';
import type { Animacy } from '../english/nouns';
import { isFiniteVerb, pluralVerb, singularVerb } from '../english/verbs';
import type { TrainingText } from './texts';

const ANIMACY_OF_WORD = new Map<string, Animacy>([
  ...['he', 'she', 'him', 'his', 'her', 'who'].map((word) => [word, 'person'] as const),
  ...['it', 'its', 'which', 'they', 'their'].map((word) => [word, 'thing'] as const),
  ['where', 'place'],
]);

/** The animacy that at least `majority` of the votes give. */
export function verdictOf(votes: readonly (Animacy | undefined)[], majority: number): Animacy {
  const known = votes.filter((vote) => vote !== undefined && vote !== 'unknown');
  const share = (animacy: Animacy): number => known.filter((vote) => vote === animacy).length / known.length;
  if (share('person') >= majority) return 'person';
  if (share('thing') + share('place') >= majority) return share('place') >= 0.3 ? 'place' : 'thing';
  return 'unknown';
}

/** Every mention of a name, with what it shows. */
function usesOfNames(texts: readonly TrainingText[]): Map<string, (KnownName & { label: string })[]> {
  const uses = texts.flatMap(({ graph, found }) =>
    found.flatMap((items) =>
      items.flatMap((item, index) => {
        const node = typeof item === 'string' ? undefined : graph.nodes[item.nodes[0]];
        if (typeof item === 'string' || (node?.kind !== 'name' && node?.kind !== 'term')) return [];
        const next = items[index + 1] === ',' ? items[index + 2] : items[index + 1];
        const word = item.pronoun ?? (/^wh/.test(next as string) ? (next as string) : '');
        const animacy = ANIMACY_OF_WORD.get(word) ?? node.animacy;
        // "Potatoes are" says nothing of the name "Potato".
        const verb =
          index === 0 && item.definite !== undefined && item.nodes.length === 1 && typeof items[1] === 'string'
            ? items[1]
            : '';
        const plural =
          singularVerb(verb) !== verb ? true : pluralVerb(verb) !== verb && isFiniteVerb([verb]) ? false : undefined;
        return { label: node.label, animacy, definite: item.definite, plural };
      }),
    ),
  );
  return Map.groupBy(uses, ({ label }) => label);
}

/** What the texts show of each name that they mention at least `fewest` times: by its pronouns, article and verbs. */
export function learnNames(texts: readonly TrainingText[], fewest: number): KnownNames {
  const frequent = [...usesOfNames(texts)].filter(([, uses]) => uses.length >= fewest);
  return Object.fromEntries(
    frequent.map(([label, uses]) => {
      const animacy = verdictOf(
        uses.map((use) => use.animacy),
        0.5,
      );
      const usually = (trait: 'definite' | 'plural'): KnownName => {
        const votes = uses.flatMap((use) => use[trait] ?? []);
        return votes.length > 1 ? { [trait]: votes.filter(Boolean).length > votes.length / 2 } : {};
      };
      return [label, { ...(animacy !== 'unknown' && { animacy }), ...usually('definite'), ...usually('plural') }];
    }),
  );
}
