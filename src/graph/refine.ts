import type { SubjectType } from '../english/lexicon';
import { isPlaceName } from '../english/place-names';
import { isTemporal } from '../english/tokens';
import { isParticiple } from '../english/verbs';
import { memoizeByIdentity } from '../memoize';
import { mayBePerson, typeOf } from './entities';
import type { Fact } from './facts';
import type { Edge, Node } from './graph';
import type { RelationEntry } from './relation-entry';
import type { Relation } from './relations';
import { resolveRelation } from './resolve-relation';

/** The edges whose subject has another number for the same relation. */
function severalNumbers(nodes: readonly Node[], edges: readonly Edge[]): Set<Edge> | undefined {
  const numbers = edges.filter((edge) => nodes[edge.object].kind === 'number');
  if (numbers.length < 2) return undefined;
  const first = new Map<string, Edge>();
  const several = new Set<Edge>();
  for (const edge of numbers) {
    const key = `${edge.subject} ${edge.label}`;
    const earlier = first.get(key);
    if (earlier) several.add(earlier).add(edge);
    else first.set(key, edge);
  }
  return several;
}

/** A marriage or a job is told in the past after a death. A grave or an archive is not. */
function endsWithLife({ relation }: Edge, entry: RelationEntry, { kind, animacy }: Node): boolean {
  const [best] = relation.wordings;
  const isActive = best !== undefined && (best.noun ? animacy === 'person' : !best.words.some(isParticiple));
  const isPersonal =
    relation.isType || relation.subject === 'person' || entry.conditions.includes('person') || isActive;
  return (
    isPersonal &&
    relation.sequence?.rank !== 2 &&
    relation.words.at(-1) !== 'status' &&
    kind !== 'link' &&
    kind !== 'code'
  );
}

/** Whether a fact says that a country, company or building is no more. */
const statesEnd = memoizeByIdentity(
  ({ words, kind }: Relation) =>
    isTemporal(kind) &&
    /^(?:date of )?(?:dissol(?:ved|ution)|demoli(?:shed|tion)|abolished|defunct|disbanded|scrapped)\b/.test(
      words.join(' '),
    ),
);

function subjectType(node: Node, entry: RelationEntry): SubjectType | undefined {
  const known = typeOf(node);
  if (known) return known;
  // A full name with a `club` or an `instrument` is worded as a person's, though it is not treated as one.
  return entry.conditions.length === 1 &&
    entry.conditions[0] === 'person' &&
    node.label.includes(' ') &&
    mayBePerson(node)
    ? 'person'
    : undefined;
}

/** Settles the wordings that depend on other facts: what the subject is, whether it has died, and whether a number is one of several. */
export function refineRelations(
  facts: readonly Fact[],
  nodes: readonly Node[],
  edges: Edge[],
  entries: readonly RelationEntry[],
): void {
  const numbers = severalNumbers(nodes, edges);
  const deaths = edges.filter(
    ({ relation: { sequence }, subject }) =>
      sequence?.family === 'life' && sequence.rank > 0 && nodes[subject].animacy === 'person',
  );
  const dead =
    deaths.length > 0
      ? new Set(
          deaths.flatMap((edge) =>
            /^(?:date|year|name)$/.test(nodes[edge.object].kind) ||
            (nodes[edge.object].kind === 'term' && edge.relation.words.includes('cause'))
              ? edge.subject
              : [],
          ),
        )
      : undefined;
  const gone = edges.filter((edge) => statesEnd(edge.relation)).map((edge) => edge.subject);
  const ended = gone.length > 0 ? new Set(gone) : undefined;
  for (const [index, edge] of edges.entries()) {
    const entry = entries[index];
    const object = nodes[edge.object];
    const several = numbers?.has(edge);
    const isLate = dead?.has(edge.subject)
      ? endsWithLife(edge, entry, object)
      : ended?.has(edge.subject) && object.kind !== 'link' && object.kind !== 'code';
    if (object.kind === 'flag' || (!several && !isLate && entry.conditions.length === 0)) continue;
    const past = facts[edge.facts[0]].ended ? 'ended' : isLate ? 'late' : undefined;
    const subject = entry.conditions.length > 0 ? subjectType(nodes[edge.subject], entry) : undefined;
    const toPlace = subject === 'person' && (object.animacy === 'place' || isPlaceName(object.text));
    edges[index] = {
      ...edge,
      relation: resolveRelation(entry, object, {
        unnamed: object.unnamed,
        isEntity: object.isEntity,
        past,
        several,
        subject,
        toPlace,
      }),
    };
  }
}
