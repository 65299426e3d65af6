import type { Description } from '../generate/description';
import { type Fact, isEntityTerm, type JsonTerm, termText } from '../graph/facts';
import { type Score, type ScoreOptions, share } from './score';

/** The share of texts that have a mention of every subject and object of their facts, by id. */
export function mentionCoverage(descriptions: readonly Description[], options: ScoreOptions = {}): Score {
  const rows = descriptions.map(({ facts, mentions }) => {
    const mentioned = new Set(mentions.map(({ entity }) => entity));
    return [Number(termsOf(facts).every((term) => mentioned.has(idOf(term)))), 1];
  });
  return share('entity-coverage|match:exact', rows, options);
}

/** The share of sentences that one realizer, such as `neural` or `grammar`, wrote. */
export function realizerShare(
  descriptions: readonly Description[],
  realizer: string,
  options: ScoreOptions = {},
): Score {
  const rows = descriptions.map(({ sentences }) => [
    sentences.filter((sentence) => sentence.realizer === realizer).length,
    sentences.length,
  ]);
  return share(`sentences|realizer:${realizer}`, rows, options);
}

/** Of the second and later mentions of names of several words, the share that do not repeat the full name. */
export function shortenedMentions(descriptions: readonly Description[], options: ScoreOptions = {}): Score {
  const rows = descriptions.map(({ facts, mentions }) => {
    const longNames = new Set(termsOf(facts).filter(isLongName).map(idOf));
    const met = new Set<string>();
    let [shortened, later] = [0, 0];
    for (const { entity, form } of mentions) {
      if (form === 'value' || !longNames.has(entity)) continue;
      if (met.has(entity)) {
        later++;
        if (form !== 'name') shortened++;
      }
      met.add(entity);
    }
    return [shortened, later];
  });
  return share('shortened-mentions', rows, options);
}

function termsOf(facts: readonly Fact[]): JsonTerm[] {
  return facts.flatMap(({ subject, object }) => [subject, object]);
}

export function idOf(term: JsonTerm): string {
  return isEntityTerm(term) ? term.id : termText(term);
}

function isLongName(term: JsonTerm): boolean {
  return /\S\s+\S/.test(termText(term)) && !(isEntityTerm(term) && term.unnamed);
}
