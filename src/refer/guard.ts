/** The pronouns that a reader might take to mean a referent. */
export type Pronoun = 'he' | 'she' | 'it' | 'they';

/** Anything that a text mentions, as far as ambiguity is concerned. */
export interface Referent {
  /** Every pronoun that might be taken for it. */
  readonly fits: readonly Pronoun[];
  /** Descriptions such as "the city" compete within one family. */
  readonly family?: string;
}

/**
 * The rule that no pronoun or description comes before its referent has been named, or where another referent in
 * reach fits as well. Reach is this sentence and, until the referent has been mentioned in it, the one before.
 */
export class ReferenceGuard<Key> {
  private readonly lastSentence = new Map<Key, number>();
  private previous: Key[] = [];
  private current: Key[] = [];
  private sentence = -1;
  private paragraphStart = 0;

  /** @param rivalOf How `other` might be confused with `target`. */
  constructor(private readonly rivalOf: (other: Key, target: Key) => Referent) {}

  startSentence(opensParagraph: boolean): void {
    this.sentence++;
    this.previous = opensParagraph ? [] : this.current;
    this.current = [];
    if (opensParagraph) this.paragraphStart = this.sentence;
  }

  mention(key: Key): void {
    this.lastSentence.set(key, this.sentence);
    this.current.push(key);
  }

  /** Sentences since the last mention, or undefined before the first. */
  distance(key: Key): number | undefined {
    const last = this.lastSentence.get(key);
    return last === undefined ? undefined : this.sentence - last;
  }

  isInParagraph(key: Key): boolean {
    return (this.lastSentence.get(key) ?? -1) >= this.paragraphStart;
  }

  allowsPronoun(key: Key, pronoun: Pronoun): boolean {
    return (
      this.isInParagraph(key) &&
      (this.distance(key) as number) <= 1 &&
      !this.hasRival(key, (rival) => rival.fits.includes(pronoun))
    );
  }

  allowsDescription(key: Key, family: string): boolean {
    return this.isInParagraph(key) && !this.hasRival(key, (rival) => rival.family === family);
  }

  private hasRival(key: Key, competes: (rival: Referent) => boolean): boolean {
    const isRival = (other: Key): boolean => other !== key && competes(this.rivalOf(other, key));
    return this.current.some(isRival) || (this.distance(key) !== 0 && this.previous.some(isRival));
  }
}
