import type { Clause } from '../english/clause';
import { ARTICLES, COPULAS, HAVE, PREPOSITIONS } from '../english/function-words';
import { MASS_NOUNS } from '../english/noun-list';
import { headIndex, isPluralNoun, pluralNoun, singularNoun } from '../english/nouns';
import { readClauses } from '../english/read-clauses';
import { isNumeric, type Token, type ValueKind } from '../english/tokens';
import { isParticiple, pluralVerb, verbIndex } from '../english/verbs';
import { withArticle } from '../english/wording';
import type { Relation } from '../graph/relations';
import { type Frame, type Slot, treeOf } from '../plan/frame';

const TIME_PREPOSITIONS: Partial<Record<ValueKind, string>> = { year: 'in', date: 'on', time: 'at' };

const isPlural = (slot: Slot): boolean => slot.number === 'plural' || slot.number === 'list';

/** Makes verbs, nouns, relative pronouns and the prepositions of dates agree with their slots. Realizers may write in the singular. */
export function agree(sentence: readonly Token[], frame: Frame): Token[] {
  const tokens = [...sentence];
  const isOrdered = frame.slots.every((_, slot) => tokens.indexOf(slot) > (slot === 0 ? -1 : tokens.indexOf(slot - 1)));
  const clauses = isOrdered ? readClauses(tokens, treeOf(frame)) : 0;
  if (typeof clauses === 'number') return tokens;
  for (const [link, clause] of clauses.entries()) {
    const host = frame.slots[frame.links[link].parent];
    const slot = frame.slots[link + 1];
    const at = tokens.indexOf(link + 1);
    const pronounAt = clause.construction === 'inverse' ? at - 1 : clause.start - 1;
    if (/^(?:who|which)$/.test(tokens[pronounAt] as string) && host.animacy !== 'maybe-person') {
      tokens[pronounAt] = host.animacy === 'person' ? 'who' : 'which';
    } else if (tokens[pronounAt] === 'that' && host.animacy === 'person') tokens[pronounAt] = 'who';
    else if (tokens[pronounAt] === 'what' && host.animacy.endsWith('person')) tokens[pronounAt] = 'the one that';
    if (/^(?:in|on|at)$/.test(tokens[at - 1] as string))
      tokens[at - 1] = TIME_PREPOSITIONS[slot.kind] ?? tokens[at - 1];
    agreeInNumber(tokens, clause, host, slot, at);
    if (!isPlural(clause.construction === 'inverse' ? slot : host))
      inSingular(tokens, clause, frame.links[link].relation);
  }
  return withPairedCommas(tokens, clauses, frame).filter((token) => token !== '');
}

/** A learnt wording may be in the plural, as "{o} are ingredients in {s}" is. */
function inSingular(tokens: Token[], { verbAt, nounAt }: Clause, { wordings }: Relation): void {
  if (nounAt >= 0 || tokens[verbAt] !== 'are' || !wordings.some(({ noun, words }) => !noun && words[0] === 'are'))
    return;
  const next = tokens[verbAt + 1];
  tokens[verbAt] = 'is';
  if (typeof next === 'string' && isPluralNoun(next)) tokens[verbAt + 1] = withArticle([singularNoun(next)]).join(' ');
}

/** Words between the subject and its verb have a comma on both sides, or on neither. */
function withPairedCommas(tokens: Token[], clauses: readonly Clause[], { links }: Frame): Token[] {
  const main = clauses.find(({ nested }) => !nested);
  if (
    tokens[0] !== 0 ||
    main?.construction !== 'verb' ||
    main === clauses[0] ||
    links[clauses.indexOf(main)].parent !== 0
  )
    return tokens;
  const isClosed = tokens[main.start - 1] === ',';
  if (tokens[1] === ',' && !isClosed) return tokens.toSpliced(main.start, 0, ',');
  return isClosed && tokens.indexOf(',') === main.start - 1 ? tokens.toSpliced(main.start - 1, 1) : tokens;
}

/** Whether a wording ends by saying what its value is: "in the field of". */
const namesValue = (words: readonly string[]): boolean =>
  (PREPOSITIONS.has(words.at(-4) ?? '') || /^(?:voice|role)$/.test(words.at(-2) ?? '')) &&
  words.at(-3) === 'the' &&
  /^(?:field|region|city|county|state|district|province|order|category|discipline|style|language|voice|role)$/.test(
    words.at(-2) ?? '',
  );

/** Changes words in place, and empties the articles that a plural loses. */
function agreeInNumber(tokens: Token[], clause: Clause, host: Slot, slot: Slot, at: number): void {
  const { construction, verbAt, nounAt } = clause;
  const { noun, tail } = clause.readings[0];
  const inflect = (index: number, change: (word: string) => string): void => {
    if (typeof tokens[index] === 'string') tokens[index] = change(tokens[index]);
  };
  /** Pluralises the noun phrase that an article opens, if it runs up to `end`. */
  const pluraliseBefore = (end: number): void => {
    const article = tokens.findLastIndex(
      (token, index) => index < end && index >= clause.start && ARTICLES.has(token as string),
    );
    const words = tokens.slice(article + 1, end).map((token) => (typeof token === 'string' ? token : ''));
    const head = words[headIndex(words)];
    if (article < 0 || !head || MASS_NOUNS.has(head) || isParticiple(head) || head === 'same') return;
    inflect(article + 1 + headIndex(words), pluralNoun);
    if (tokens[article] !== 'the') tokens[article] = '';
  };

  if (slot.number === 'one' && construction !== 'inverse' && tail.length > 0) {
    const counted = tail.findIndex(isPluralNoun);
    if (counted >= 0) inflect(at + 1 + counted, singularNoun);
  }
  if (noun && nounAt >= 0) {
    // One crew includes several people.
    if (slot.number !== 'list' || MASS_NOUNS.has(noun[headIndex(noun)]) || !COPULAS.has(clause.readings[0].words[0]))
      return;
    inflect(nounAt + headIndex(noun), pluralNoun);
    inflect(verbAt, pluralVerb);
    if (/^an?$/.test(tokens[nounAt - 1] as string)) tokens[nounAt - 1] = '';
    if (tokens[nounAt - 3] === 'one' && tokens[nounAt - 2] === 'of') tokens.fill('', nounAt - 3, nounAt - 1);
    return;
  }
  if (construction === 'inverse') {
    if (isPlural(slot)) inflect(verbIndex(tokens, verbAt), pluralVerb);
    if (isPlural(host) && tokens[at - 2] === 'is') tokens[at - 2] = 'are';
    return;
  }
  const [verb] = clause.readings[0].words;
  const beforeSlot = tokens[at - 1] as string;
  if (isPlural(host)) {
    if (verbAt >= 0) inflect(verbIndex(tokens, verbAt), pluralVerb);
    // "The Inuit are an ethnic group" was written for a plural, and needs no change.
    const isOne = verb === 'are' && host.number === 'plural';
    if (!isOne && COPULAS.has(verb) && PREPOSITIONS.has(beforeSlot) && ARTICLES.has(clause.readings[0].words[1]))
      pluraliseBefore(at - 1);
  }
  if (slot.number === 'list') {
    if (beforeSlot === 'the' && tail.length > 0 && !PREPOSITIONS.has(tail[0]))
      inflect(at + 1 + headIndex(tail), pluralNoun);
    else if (tail[0] === 'as' && /^an?$/.test(tail[1]) && !MASS_NOUNS.has(tail[tail.length - 1])) {
      tokens[at + 2] = '';
      inflect(at + 3 + headIndex(tail.slice(2)), pluralNoun);
    } else if (
      beforeSlot === 'of' &&
      ((HAVE.has(verb) && isNumeric(slot.kind)) || namesValue(clause.readings[0].words))
    )
      pluraliseBefore(at - 1);
    else if (!PREPOSITIONS.has(beforeSlot) && !ARTICLES.has(beforeSlot)) pluraliseBefore(at);
  }
}
