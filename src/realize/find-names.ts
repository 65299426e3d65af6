import { FUNCTION_WORDS } from '../english/function-words';
import { isNumeric, parseTokens, type Token, type ValueKind } from '../english/tokens';

/** What may stand between two members of a list. */
export const LIST_JOINER = /^(?:,|;|(?:[,;] )?(?:and|as well as))(?: an?| the)?$/;
export const PRONOUN = /^(?:he|she|it|they|him|his|her|its|their)$/;
export const POSSESSIVE = /^(?:his|her|its|their)$/;

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

/** The ways that a text may spell a name or a value, which plantext writes as `text` and the data has as `label`. */
export function spellings(kind: ValueKind, text: string, label = text): string[] {
  const found = [text, label, folded(text), text.replace(/^the /i, '')];
  // "Austin Texas" and "Acme Inc".
  if (kind === 'name') found.push(text.replaceAll(',', ''), text.replace(/(?<=\p{Ll}{2})\.$/u, ''));
  // "Is family-friendly" for "is family friendly".
  if (kind === 'flag') found.push(text.replace(/ (?=\S+$)/, '-'));
  if (isNumeric(kind))
    found.push(text.replace(/\.0\b/, ''), label.replace(/\.0$/, ''), label.replace(/\B(?=(?:\d{3})+$)/g, ','));
  const [, month, day, year] = (kind === 'date' && /^(\w+) (\d+), (\d+)$/.exec(text)) || [];
  for (const suffix of year ? ['', 'st', 'nd', 'rd', 'th'] : []) {
    found.push(
      `${month} ${day}${suffix}, ${year}`,
      `${month} ${day}${suffix} ${year}`,
      `${day}${suffix} ${month} ${year}`,
      `${day}${suffix} of ${month} ${year}`,
    );
  }
  return found;
}

/** Finds names and values in free text: whole words, in any case, the longest first. */
export class NameFinder {
  private readonly owners = new Map<string, Set<number>>();
  private readonly exact: ReadonlySet<string>;
  private readonly pattern: RegExp;

  /** Takes the spellings of each thing that is sought. */
  constructor(sought: readonly (readonly string[])[]) {
    this.exact = new Set(sought.flat());
    for (const [index, all] of sought.entries()) {
      for (const spelling of all.map((one) => one.toLowerCase()).filter(Boolean))
        this.owners.set(spelling, (this.owners.get(spelling) ?? new Set()).add(index));
    }
    const alternatives = [...this.owners.keys()].sort((a, b) => b.length - a.length).map(RegExp.escape);
    this.pattern = new RegExp(
      `\\{\\d+\\}|["“]?(?<![\\p{L}\\p{N}])(${alternatives.join('|')})(?![\\p{L}\\p{N}]|[.,]\\d)([.,]?)["”]?`,
      'giu',
    );
  }

  /** The things that are spelt this way. */
  ownersOf(spelling: string): number[] {
    return [...(this.owners.get(spelling.toLowerCase()) ?? [])];
  }

  /** Replaces each name, and any quotation marks around it. Slots such as `{0}` stay as they are. */
  replace(text: string, mark: (owners: number[]) => string): string {
    return text.replace(this.pattern, (whole: string, spelt: string | undefined, stop: string, at: number) => {
      // The article "a" is not the grade "A", nor "in" the state "IN".
      if (!spelt || (FUNCTION_WORDS.has(spelt) && !this.exact.has(spelt))) return whole;
      const end = at + whole.length;
      const endsSentence = !stop && spelt.endsWith('.') && /^ [{\p{Lu}]/u.test(text.slice(end, end + 2));
      return mark(this.ownersOf(spelt)) + (endsSentence ? '.' : stop);
    });
  }
}

/** The sentences of a text with slots, without their opening capitals and full stops. */
export function splitSentences(marked: string): Token[][] {
  return marked
    .replace(/\}['’](?= )/g, "}'s")
    .split(/[.!?](?:\s+(?=[\p{Lu}{])|\s*$)/u)
    .filter((sentence) => sentence.trim() !== '')
    .map((sentence) => parseTokens(sentence.trim().replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())));
}
