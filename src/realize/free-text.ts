import type { Token } from '../english/tokens';
import type { Frame } from '../plan/frame';
import { walkFrame } from '../plan/linearize';
import { LIST_JOINER, NameFinder, POSSESSIVE, PRONOUN, spellings, splitSentences } from './find-names';

/** A sentence plan as strings, for realizers that read and write text. It is plain JSON. */
export interface SentenceBrief {
  /** The plan in brackets: `John > residence [ London < capital [ England ] ]`. */
  readonly plan: string;
  /** The same with slots: `{0} > residence [ {1} < capital [ {2} ] ]`. */
  readonly source: string;
  /** What each slot stands for. A list is joined by commas and "and", and a flag is its whole verb phrase. */
  readonly slots: readonly string[];
  /** `[subject, relation, object]` in the plan's order, or `[subject, verb phrase]` for a flag. */
  readonly facts: readonly (readonly string[])[];
}

/** Describes a frame in strings. */
export function briefOf(frame: Frame): SentenceBrief {
  const slots = frame.slots.map(({ texts }) =>
    texts.length > 1 ? `${texts.slice(0, -1).join(', ')} and ${texts.at(-1)}` : texts[0],
  );
  const bracketed = (names: readonly string[]): string => {
    const parts = [names[0]];
    walkFrame(
      frame,
      ({ direction, relation }, slot) =>
        parts.push(direction === 'forward' ? '>' : '<', ...relation.words, '[', names[slot]),
      () => parts.push(']'),
    );
    return parts.join(' ');
  };
  const facts = frame.links.map(({ parent, direction, relation }, link) => {
    const [subject, object] = direction === 'forward' ? [parent, link + 1] : [link + 1, parent];
    return [slots[subject], ...(relation.phrases ? [] : [relation.words.join(' ')]), slots[object]];
  });
  return { plan: bracketed(slots), source: bracketed(slots.map((_, slot) => `{${slot}}`)), slots, facts };
}

/** A name that touches anything else, as in "-5", "$5" or "5%", may no longer mean what the data does. */
const TOUCHED = /\S\{\d+\}|\{\d+\}(?![,;]|['’]s?(?:\s|$)|[.!?]?(?:\s|$))/;
const LONGEST_TEXT = 10_000;

/**
 * Turns a sentence in free text into a candidate's tokens. Names, values, pronouns and `{0}` marks become slots, so the
 * final text takes them from the data. Several sentences are joined by semicolons. It gives no tokens for a text that
 * cannot be read, and whether the slots are the right ones is left to the verifiers.
 */
export function tokensOfText(text: string, { slots, links }: Frame): Token[] {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) return [];
  const members = slots.flatMap(({ kind, texts }, slot) => texts.map((name) => ({ slot, kind, name })));
  const finder = new NameFinder(members.map(({ kind, name }) => spellings(kind, name)));
  // A found name is numbered after the slots until its slot is known.
  const found: number[][] = [];
  const marked = finder.replace(text, (owners) => `{${slots.length + found.push(owners) - 1}}`);
  const isForeign = ([, slot]: readonly string[]): boolean => Number(slot) >= slots.length;
  if (TOUCHED.test(marked) || [...text.matchAll(/\{(\d+)\}/g)].some(isForeign)) return [];
  const items = splitSentences(marked).flatMap((sentence, index) => (index > 0 ? [';', ...sentence] : sentence));
  const ownersAt = (at: number): number[] =>
    typeof items[at] === 'number' ? (found[items[at] - slots.length] ?? []) : [];

  /** Where the slot's members end, if they all stand together from `at`, in any order. */
  const endOf = (slot: number, at: number): number | undefined => {
    const left = new Set(members.flatMap((member, index) => (member.slot === slot ? index : [])));
    for (let next = at; left.delete(ownersAt(next).find((member) => left.has(member)) ?? -1);) {
      if (left.size === 0) return next;
      const from = next + 1;
      next = items.findIndex((item, index) => index >= from && typeof item === 'number');
      if (!LIST_JOINER.test(items.slice(from, next).join(' '))) break;
    }
    return undefined;
  };

  const tokens: Token[] = [];
  const placed = new Set<number>();
  const place = (slot: number): void => {
    tokens.push(slot);
    placed.add(slot);
  };
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (typeof item === 'string' && PRONOUN.test(item)) {
      // It can only stand for the entity whose fact is being told. Whether it stays a pronoun is decided later.
      place(placed.size === 0 ? 0 : links[Math.min(placed.size, links.length) - 1].parent);
      if (POSSESSIVE.test(item)) tokens.push("'s");
    } else if (typeof item === 'string') tokens.push(item);
    else if (item < slots.length) place(item);
    else {
      // Equal values go to their slots in order.
      const fitting = ownersAt(at)
        .map((member) => members[member].slot)
        .filter((slot) => endOf(slot, at) !== undefined);
      const slot = fitting.find((one) => !placed.has(one)) ?? fitting[0];
      if (slot === undefined) return [];
      place(slot);
      at = endOf(slot, at) as number;
    }
  }
  return tokens;
}
