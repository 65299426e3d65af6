import { PlantextError } from '../../errors';
import type { FactObject, JsonTerm, Omission } from '../../graph/facts';
import { type FactSet, factSet, languagesOf } from '../fact-set';
import type { ReadOptions, ReadResult } from '../options';
import { bestLanguage } from '../rdf/terms';
import { selectFacts } from '../selection';
import { UNNAMED_RECORD } from '../terms';
import { COMMON_LABELS } from './labels';
import { type Claim, type Entity, entitySchema } from './schema';
import { hasEnded, type LabelOf, qualifierOf, termOf } from './values';

/** Reads Wikidata entity JSON. Each entity with claims gives a text; those without only lend their labels. */
export function readWikidata(document: unknown, options: ReadOptions): ReadResult[] {
  const { entities: byId } = Object(document);
  const entities = (byId ? Object.values(byId) : [document].flat()).map(checkEntity);
  const valid = entities.filter((entity): entity is Entity => !(entity instanceof PlantextError));
  const languages = languagesOf(options);
  const labels = new Map(valid.map(({ id, labels }) => [id, inBestLanguage(labels, languages)?.value]));
  const labelOf: LabelOf = (id) => labels.get(id) ?? COMMON_LABELS.get(id) ?? id;
  const hasClaims = ({ claims }: Entity) => Object.keys(claims).length > 0;
  const someHaveClaims = valid.some(hasClaims);
  return entities.flatMap((entity): ReadResult[] => {
    if (entity instanceof PlantextError) return [entity];
    return hasClaims(entity) || !someHaveClaims ? [readEntity(entity, labelOf, options)] : [];
  });
}

function checkEntity(input: unknown, index: number): Entity | PlantextError {
  const name = `The Wikidata entity ${typeof Object(input).id === 'string' ? Object(input).id : index + 1}`;
  if ('missing' in Object(input)) return new PlantextError('INVALID_INPUT', `${name} is marked as missing.`);
  const { data, error } = entitySchema.safeParse(input);
  if (data) return data;
  const [{ path, message }] = error.issues;
  return new PlantextError('MALFORMED_FILE', `${name} is malformed at "${path.join('.')}": ${message}.`);
}

function inBestLanguage<T>(byLanguage: Record<string, T>, languages: readonly string[]): T | undefined {
  const best = bestLanguage(Object.keys(byLanguage), languages);
  return best === undefined ? undefined : byLanguage[best];
}

function languageOf({ mainsnak: { datavalue } }: Claim): string | undefined {
  return datavalue?.type === 'monolingualtext' ? datavalue.value.language : undefined;
}

function readEntity(entity: Entity, labelOf: LabelOf, options: ReadOptions): FactSet {
  const languages = languagesOf(options);
  const subject = { id: entity.id, label: labelOf(entity.id) };
  const facts: FactObject[] = [];
  const omitted: Omission[] = [];
  const state = (relation: string, object: JsonTerm, path: string, more?: Partial<FactObject>) =>
    facts.push({ subject, relation, object, ...more, source: { path } });

  for (const [property, claims] of Object.entries(entity.claims)) {
    const hasPreferred = claims.some(({ rank }) => rank === 'preferred');
    // A preferred claim supersedes the others, but one that has ended is history and still true.
    const stands = (claim: Claim) =>
      claim.rank === 'preferred' ||
      (claim.rank !== 'deprecated' && (!hasPreferred || hasEnded(claim, entity.modified)));
    const language = bestLanguage(
      claims.filter(stands).flatMap((claim) => languageOf(claim) ?? []),
      languages,
    );
    for (const [index, claim] of claims.entries()) {
      const path = `claims.${property}.${index}`;
      if (!stands(claim)) omitted.push({ path, reason: 'outranked' });
      else if ((languageOf(claim) ?? language) !== language) omitted.push({ path, reason: 'other-language' });
      else {
        const qualifier = qualifierOf(claim, labelOf);
        const more = { ...(hasEnded(claim, entity.modified) && { ended: true }), ...(qualifier && { qualifier }) };
        state(labelOf(property), termOf(claim.mainsnak, labelOf), path, more);
      }
    }
  }
  const description = inBestLanguage(entity.descriptions, languages);
  if (description) state('description', description.value, 'descriptions');
  for (const { value } of inBestLanguage(entity.aliases, languages) ?? []) state('also known as', value, 'aliases');
  if (Object.keys(entity.sitelinks).length > 0) omitted.push({ path: 'sitelinks', reason: 'not-data' });

  const selected = selectFacts(facts, options);
  const nameOnly = { subject: UNNAMED_RECORD, relation: 'name', object: subject.label, source: { path: 'labels' } };
  return factSet(selected.facts.length > 0 ? selected.facts : [nameOnly], [...omitted, ...selected.omitted]);
}
