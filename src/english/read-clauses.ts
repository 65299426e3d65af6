import { type Clause, type Gap, type OpenClause, opensWith, readClause } from './clause';
import { AUXILIARIES, COORDINATORS, PREPOSITIONS, RELATIVES } from './function-words';
import type { Token, ValueKind } from './tokens';
import { isParticiple } from './verbs';

/** The tree that a sentence should express: slot `i + 1` hangs from slot `parents[i]`. */
export interface SlotTree {
  readonly parents: readonly number[];
  readonly kinds: readonly ValueKind[];
}

/**
 * Splits a sentence into one clause for each fact, following the attachments that a reader would make.
 * Returns the index of the first fact whose words would be read as being about something else, or as no clause at all.
 * The slots' first mentions must be in order.
 */
export function readClauses(tokens: readonly Token[], tree: SlotTree): Clause[] | number {
  const length = tokens.at(-1) === '.' ? tokens.length - 1 : tokens.length;
  const positions = tree.kinds.map((_, slot) => tokens.indexOf(slot));
  const clauses: OpenClause[] = [];
  let start = 0;
  /** The link that began a series with a comma, until "and" ends it. */
  let series: number | undefined;
  for (const [last, host] of tree.parents.entries()) {
    const at = positions[last + 1];
    const end = last + 2 < positions.length ? endOfTail(tokens, at + 1, positions[last + 2]) : length;
    const tail = tokens.slice(at + 1, end).map((token) => (token === host ? 'its' : token));
    if (tail.some((token) => typeof token === 'number' || token === ',' || token === ';' || token === '.')) return last;
    if (last === 0 && positions[0] === 0 && opensModifier(tokens, tree)) start = 1;
    const joiners: Token[] = [];
    while (COORDINATORS.has(tokens[start] as string) && start > 0) joiners.push(tokens[start++]);
    const gap: Gap = {
      host,
      last,
      comma: joiners.includes(',') || joiners.includes(';'),
      conjoined: joiners.some((joiner) => joiner !== ','),
      body: tokens.slice(start, at),
      start,
      end,
      tail: tail as string[],
      kind: tree.kinds[last + 1],
      isFlag: tree.kinds[last + 1] === 'flag',
    };
    const opensBadly =
      series !== undefined &&
      !tokens.slice(clauses[series].start, clauses[series].end).includes(host) &&
      gap.body.includes(host);
    const clause = gap.body.includes('.') || opensBadly ? undefined : readClause(gap, clauses, tree.kinds[last]);
    if (!clause) return last;
    const isListed = gap.comma && !gap.conjoined && clause.continues && clause.construction !== 'place';
    if (isListed) series ??= last;
    else if (series !== undefined && gap.conjoined && host === tree.parents[series]) {
      // "Has a height of A, a width of B and weighs C" mixes two series.
      if ((clauses[series].construction === 'object') !== (clause.construction === 'object')) return last;
      series = undefined;
    }
    clauses.push(clause);
    start = end;
  }
  return series ?? (clauses.some((clause) => !clause.nested) ? clauses : 0);
}

/** Whether the first slot is followed by ", which", "in" or "founded by", so that its main verb comes later. */
function opensModifier([, first, second]: readonly Token[], { parents }: SlotTree): boolean {
  if (first === ',' || RELATIVES.has(first as string)) return true;
  if (parents.length < 2 || typeof first !== 'string') return false;
  return second === 'by' ? isParticiple(first) : /^(?:in|from)$/.test(first) && (second === 1 || second === 'the');
}

/** Where the words that trail a slot ("248 pages") stop. */
function endOfTail(tokens: readonly Token[], from: number, to: number): number {
  const words = tokens.slice(from, to) as string[];
  // In "where A is spoken and B is the leader", B has a verb of its own too.
  const sharesWhere =
    COORDINATORS.has(tokens[from - 2] as string) && AUXILIARIES.has(words[0]) && tokens.lastIndexOf('where', from) >= 0;
  if (sharesWhere || /^(?:which|whom?|what|where)$/.test(tokens[from - 2] as string))
    return (
      from +
      Math.max(
        words.findIndex((word) => COORDINATORS.has(word)),
        0,
      )
    );
  const hard = words.findIndex(
    (word, index) => COORDINATORS.has(word) || RELATIVES.has(word) || AUXILIARIES.has(word) || opensWith(words, index),
  );
  if (hard >= 0) return from + hard;
  const soft = words.findIndex((word) => typeof word === 'string' && (PREPOSITIONS.has(word) || isParticiple(word)));
  return from + Math.max(soft, 0);
}
