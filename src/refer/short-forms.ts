import { MODALS, PREPOSITIONS } from '../english/function-words';
import { endsInThing } from '../english/name-shapes';
import { VERBS } from '../english/verb-list';
import type { Node } from '../graph/graph';

const PERSONAL_NAME =
  /^(?:(?:Dr|Mr|Mrs|Ms|Prof)\.? )?(?:\p{Lu}[\p{L}.'’-]* ){1,3}?((?:(?:[Vv]an|[Vv]on|[Dd]e[lr]?|[Dd]en|[Dd][aiu]|[Dd]os|[Ll][ae]|al|bin|ibn|ter|St\.?) )*\p{Lu}[\p{L}'’-]*\p{Ll})$/u;
const TITLED =
  /^(?:King|Queen|Prince|Princess|Pope|Saint|Emperor|Empress|Lord|Lady|Sir|The|Captain|Doctor) |(?: |^)(?:Jr|Sr|Junior|Senior)$/;
const COMPANY_SUFFIX = /^(.{3,}?),? (?:Inc|Ltd|LLC|GmbH|Corp|PLC|plc|AG|S\.p\.A|S\.A|Limited|Incorporated|F\.?C)\.?$/;

/** A shorter name that still means the same entity: a surname, "Punjab" for "Punjab, Pakistan", "Acme" for "Acme Inc.". */
export function shortName({ text, animacy, unnamed }: Node): string | undefined {
  if (unnamed || text.length > 100) return undefined;
  if (animacy === 'person') {
    const surname = TITLED.test(text) || endsInThing(text) ? undefined : PERSONAL_NAME.exec(text)?.[1];
    // "See was born" and "May lives in" would open like other sentences.
    const word = surname?.toLowerCase() ?? '';
    return VERBS.has(word) || MODALS.has(word) || PREPOSITIONS.has(word) || word.length < 3 ? undefined : surname;
  }
  if (animacy === 'place') return /^(\p{Lu}[^,]{2,}), \p{Lu}[^\d]*$/u.exec(text)?.[1];
  return COMPANY_SUFFIX.exec(text)?.[1];
}

/** Says whether words could be taken for another of the text's names. */
export class NameIndex {
  private readonly holders = new Map<string, number | 'several'>();

  constructor(names: Iterable<readonly [node: number, name: string]>) {
    for (const [node, name] of names) {
      for (const word of wordsIn(name))
        this.holders.set(word, (this.holders.get(word) ?? node) === node ? node : 'several');
    }
  }

  /** Whether some word of `phrase` occurs in no other node's name. */
  singlesOut(phrase: string, node: number): boolean {
    return wordsIn(phrase).some(
      (word) => (this.holders.get(word) ?? node) === node && !/^(?:the|of|van|von|de)$/.test(word),
    );
  }
}

function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
