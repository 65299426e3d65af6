import { copiedWords, type Draft, mentionsOf, nameWords, positionsOf } from './draft';
import type { LooseEnds } from './loose-ends';
import type { Entity } from './names';
import { quotedTokens } from './quotes';
import type { Coreference } from './resolver';
import { referenceGuard } from './restore';
import { DETERMINERS, type Gender, PRONOUN_GENDER } from './words';

/** One way to put one of the article's sentences into a summary. */
export interface Version extends LooseEnds {
  /** The sentence's number in the article. */
  readonly sentence: number;
  readonly draft: Draft;
  readonly isShortened: boolean;
}

/** The probability at which a name may replace a pronoun, and at which the sentence before is taken to explain it. */
const [SURE, EXPLAINED] = [0.85, 0.5];

/**
 * Words a summary so that every pronoun has its referent: in its own sentence, in the one before, or by a name in its
 * place. Undefined if one has none, since a wrong name is worse than another choice of sentences.
 */
export function settle(versions: readonly Version[], coreference: Coreference): Draft[] | undefined {
  const guard = referenceGuard(coreference);
  const drafts: Draft[] = [];
  for (const [index, version] of versions.entries()) {
    const previous = versions[index - 1]?.sentence === version.sentence - 1 ? versions[index - 1] : undefined;
    if (!canFollow(version, versions.slice(0, index), previous, coreference)) return undefined;
    guard.startSentence(index === 0);
    let { draft } = version;
    // From the last, so that a longer name does not move the others.
    for (const at of version.people.toReversed()) {
      const origin = draft[at].origin as number;
      const gender = PRONOUN_GENDER.get(draft[at].word) as Gender;
      const entity = sureReferent(coreference, origin, gender);
      const isClear =
        (previous && explains(previous, origin, gender, coreference)) ||
        (entity && at === 0 && guard.allowsPronoun(entity, gender));
      if (!isClear) {
        // A quotation is never reworded, and "Lee said Lee left" would read as two people.
        if (!entity || quotedTokens(coreference.article)[origin] || version.entities.includes(entity)) return undefined;
        const name = nameWords(coreference.article, entity, draft, at);
        if (!name) return undefined;
        draft = draft.toSpliced(at, 1, ...name);
      }
      if (entity) guard.mention(entity);
    }
    for (const entity of version.entities) guard.mention(entity);
    drafts.push(draft);
  }
  return drafts;
}

/** Whether all but a sentence's "he" and "she" can be understood after the `earlier` ones. */
function canFollow(
  version: Version,
  earlier: readonly Version[],
  previous: Version | undefined,
  coreference: Coreference,
): boolean {
  if (version.isUnattributed || (version.pointsBack && (!previous || previous.isShortened))) return false;
  const { presumes } = version;
  if (version.sentence === 0 || !presumes) return true;
  if (typeof presumes === 'object') return earlier.some(({ entities }) => entities.includes(presumes));
  const hasPerson = ({ entities }: Version): boolean => entities.some((entity) => coreference.fits(entity).length > 0);
  return presumes === 'person' ? earlier.some(hasPerson) : earlier.length > 0;
}

/** Gives the full name where a summary first mentions someone by a surname that nobody else in the article has. */
export function introduceNames(drafts: readonly Draft[], coreference: Coreference): Draft[] {
  const { article } = coreference;
  const seen = new Set<Entity>();
  return drafts.map((draft) => {
    let result = draft;
    for (const { from, to, lead, entity } of mentionsOf(draft, coreference)) {
      const origin = draft[from].origin as number;
      const { name } = entity;
      const isFirst = seen.size < seen.add(entity).size;
      if (!isFirst || !name || lead < from || to - from > 1 || origin < name.to || name.to - name.from < 2) continue;
      const isSurname =
        article.tokens[name.to - 1].word === draft[from].word && isOnlyBearer(entity, draft[from].word, coreference);
      const isModified = DETERMINERS.has(draft[from - 1]?.word) || /^(?:in|at|-)$/.test(draft[from - 1]?.word);
      if (!isSurname || isModified || quotedTokens(article)[origin] || !coreference.isFullName(entity)) continue;
      const [first, ...rest] = copiedWords(article, positionsOf(name));
      result = result.toSpliced(result.indexOf(draft[from]), 1, { ...first, isSpaced: draft[from].isSpaced }, ...rest);
    }
    return result;
  });
}

/** Whether no other name has this word of an entity's name, even inside it, as "the Tom Voss Trust" does. */
function isOnlyBearer(entity: Entity, word: string, { article, mentions }: Coreference): boolean {
  return mentions.every((mention) =>
    mention.entity === entity
      ? !mention.isShared
      : positionsOf(mention).every((at) => article.tokens[at].word !== word),
  );
}

/** Whether the article's own sentence before a pronoun, as the summary has it, holds the referent. */
function explains(
  { draft, entities, isShortened }: Version,
  origin: number,
  gender: Gender,
  coreference: Coreference,
): boolean {
  const kept = coreference
    .readings(origin)
    .filter(({ entity }) => entities.includes(entity) && coreference.fits(entity).includes(gender));
  const continues = !isShortened && draft.some(({ word }) => PRONOUN_GENDER.get(word) === gender);
  return continues || kept.reduce((sum, { probability }) => sum + probability, 0) >= EXPLAINED;
}

/** The named person whom a pronoun means, if the resolver is sure and nobody else who fits comes between them. */
function sureReferent(coreference: Coreference, at: number, gender: Gender): Entity | undefined {
  const [best] = coreference.readings(at);
  if (!best?.entity.name || best.probability < SURE || !coreference.isPerson(best.entity)) return undefined;
  const { entity, mention } = best;
  const since = coreference.mentionsIn(mention.from, at);
  const isRival = (other: Entity): boolean => {
    const fits = coreference.fits(other);
    return fits.length > 0 ? fits.includes(gender) : coreference.speaks(other);
  };
  const isContested = since.some((other) => (other.entity === entity ? other.isShared : isRival(other.entity)));
  return mention.from < at && !isContested && coreference.fits(entity).includes(gender) ? entity : undefined;
}
