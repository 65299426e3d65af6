import { FUNCTION_WORDS } from '../english/function-words';
import type { Token } from '../english/tokens';
import { wordsOf } from '../english/wording';
import type { Relation } from '../graph/relations';
import { memoizeByIdentity } from '../memoize';
import type { Guide, Search } from '../nn/beam-search';
import { END, UNKNOWN } from '../nn/pointer-generator';
import { Vocabulary } from '../nn/vocabulary';
import type { Frame } from '../plan/frame';
import { type InputSymbol, SLOT_WORDS } from './symbols';

/** The strings behind the realizer's ids. */
export interface RealizerVocabularies {
  /** The words that it can write, then {@link SLOT_WORDS}, then those that it can only read and copy. */
  readonly words: readonly string[];
  readonly traits: readonly string[];
  readonly details: readonly string[];
}

/** A frame as ids, with the way back. */
export interface EncodedFrame extends Search {
  idOf(token: Token): number;
  tokensOf(ids: readonly number[]): Token[];
}

/** What decoding may not do. */
export interface Constraints {
  /** Slots come in the plan's order, and the sentence cannot end before the last. */
  readonly order: boolean;
  /** Content words come only from the wordings of the facts being told. */
  readonly words: boolean;
}

/** The end mark stands for the full stop, and no fact licenses a contrast. */
const UNSAID = new Set(['.', 'but', 'while']);
const TYPES = { S: 0, E: 1, R: 2 } as const;

/** Turns frames into the pointer-generator's sources and guides. */
export class FrameEncoder {
  private readonly words: Vocabulary;
  private readonly traits: Vocabulary;
  private readonly details: Vocabulary;
  private readonly firstSlot: number;
  private readonly functionWords: readonly number[];

  constructor(
    vocabularies: RealizerVocabularies,
    private readonly constraints: Constraints = { order: true, words: true },
  ) {
    this.words = new Vocabulary(vocabularies.words);
    this.traits = new Vocabulary(vocabularies.traits);
    this.details = new Vocabulary(vocabularies.details);
    this.firstSlot = this.words.idOf(SLOT_WORDS[0]);
    const writable = constraints.words ? [...FUNCTION_WORDS] : vocabularies.words;
    this.functionWords = this.writableIds(writable.filter((word) => !UNSAID.has(word)));
  }

  /** `hidden` words and details are treated as unknown, which only training asks for. */
  encode(frame: Frame, symbols: readonly InputSymbol[], hidden?: ReadonlySet<string>): EncodedFrame {
    const size = this.words.entries.length;
    const own: InputSymbol[] = [];
    const knownId = (token: Token): number => {
      if (typeof token === 'number') return this.firstSlot + token;
      const id = hidden?.has(token) ? UNKNOWN : this.words.idOf(token);
      // A label may hold a word that looks like a slot or like the end mark.
      return id === END || this.slotOf(id) >= 0 ? UNKNOWN : id;
    };
    const idOf = (token: Token): number => {
      const at = own.findIndex((symbol) => symbol.token === token);
      return at >= 0 ? size + at : knownId(token);
    };
    const words = symbols.map((symbol) => knownId(symbol.token));
    const copies = symbols.map((symbol, at) => {
      if (symbol.type === 'S') return -1;
      if (idOf(symbol.token) === UNKNOWN) own.push(symbol);
      return words[at] || idOf(symbol.token);
    });
    // A model that was trained without typing knows no traits.
    const isTyped = this.traits.entries.length > 1;
    const features = [
      words,
      symbols.map((symbol) => (isTyped ? TYPES[symbol.type] : 0)),
      symbols.map((symbol) => this.traits.idOf(symbol.traits)),
      symbols.map((symbol) => (hidden?.has(`detail:${symbol.detail}`) ? UNKNOWN : this.details.idOf(symbol.detail))),
    ];
    const tokensOf = (ids: readonly number[]): Token[] =>
      ids.flatMap((id) => {
        if (id >= size) return own[id - size].chunk ?? own[id - size].token;
        return this.slotOf(id) >= 0 ? this.slotOf(id) : this.words.entries[id];
      });
    return { source: { features, copies }, guide: this.guide(frame, symbols, copies), idOf, tokensOf };
  }

  private slotOf(id: number): number {
    return id >= this.firstSlot && id < this.firstSlot + SLOT_WORDS.length ? id - this.firstSlot : -1;
  }

  private writableIds(words: readonly string[]): number[] {
    return [...new Set(words.map((word) => this.words.idOf(word)))].filter((id) => id > END && id < this.firstSlot);
  }

  private readonly licensedIds = memoizeByIdentity((relation: Relation) =>
    this.writableIds(relation.wordings.flatMap(wordsOf)),
  );

  private guide({ slots, links }: Frame, symbols: readonly InputSymbol[], copies: readonly number[]): Guide {
    const positions = slots.map((_, slot) => symbols.findIndex((symbol) => symbol.token === slot));
    const slotIds = slots.map((_, slot) => this.firstSlot + slot);
    /** The slot that is to be introduced next. */
    const nextSlot = (written: readonly number[]): number => {
      let next = 0;
      for (const id of written) if (id === slotIds[next]) next++;
      return next;
    };
    let words: number[] | undefined;
    return {
      maxLength: symbols.length + 5 * slots.length,
      // The decoder reads the slot that its present words lead up to.
      focus: (written) => positions[Math.max(nextSlot(written), 1)] ?? symbols.length - 1,
      allowed: (written) => {
        const copied = (id: number): boolean => id >= 0 && this.slotOf(id) < 0;
        words ??= [
          ...new Set([
            ...this.functionWords,
            ...copies.filter(copied),
            ...links.flatMap((link) => this.licensedIds(link.relation)),
          ]),
        ];
        if (!this.constraints.order) return [END, ...slotIds, ...words];
        const next = nextSlot(written);
        if (next === slots.length) return [END, ...words];
        const parent = slotIds[links[next - 1]?.parent];
        const mayRepeat = next > 1 && written.lastIndexOf(parent) <= written.indexOf(slotIds[next - 1]);
        return mayRepeat ? [slotIds[next], parent, ...words] : [slotIds[next], ...words];
      },
    };
  }
}
