import { PREPOSITIONS } from '../english/function-words';
import { ReferenceGuard } from '../refer/guard';
import type { Role } from '../refer/ranker';
import { PRONOUNS } from '../refer/referrer';
import { type Draft, mentionsOf, newWord, type Word } from './draft';
import type { Entity } from './names';
import type { Coreference } from './resolver';
import { isVerb, SUBORDINATORS } from './words';

/** The rule that a pronoun follows its referent closely, with no rival between. */
export function referenceGuard(coreference: Coreference): ReferenceGuard<Entity> {
  return new ReferenceGuard((other) => ({ fits: coreference.fits(other) }));
}

/** Puts a pronoun for each later mention of a person, where it is unambiguous and the article itself uses one for them. */
export function restorePronouns(sentences: readonly Draft[], coreference: Coreference): Draft[] {
  const guard = referenceGuard(coreference);
  return sentences.map((sentence, index) => {
    guard.startSentence(index === 0);
    const words: Word[] = [];
    let copied = 0;
    for (const { lead, to, entity } of mentionsOf(sentence, coreference)) {
      const role = roleOf(sentence, lead, to);
      const gender = role && guard.distance(entity) !== undefined && coreference.pronounFor(entity);
      const isReflexive = role === 'object' && guard.distance(entity) === 0;
      if (gender && !isReflexive && lead >= copied && guard.allowsPronoun(entity, gender)) {
        words.push(...sentence.slice(copied, lead), newWord(PRONOUNS[gender][role]));
        copied = role === 'possessive' ? to + 1 : to;
      }
      guard.mention(entity);
    }
    return [...words, ...sentence.slice(copied)];
  });
}

/** The case that a pronoun would take. Undefined if something hangs on the name, or it is in a list. */
function roleOf(sentence: Draft, from: number, to: number): Role | undefined {
  const [before, after] = [sentence[from - 1]?.word, sentence[to]?.word];
  const opensClause = before === undefined || SUBORDINATORS.has(before) || before === 'but';
  const isGoverned = PREPOSITIONS.has(before) || isVerb(before);
  if (after === "'s") return opensClause || isGoverned || before === 'and' ? 'possessive' : undefined;
  if (isVerb(after)) return opensClause || /^(?:said|says)$/.test(before) ? 'subject' : undefined;
  return isGoverned && !/^(?:said|says)$/.test(before) && (after === '.' || PREPOSITIONS.has(after))
    ? 'object'
    : undefined;
}
