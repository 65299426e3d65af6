/** A relation's place in a natural order: town before country, birth before death, start before end. */
export interface Sequence {
  readonly family: string;
  readonly rank: number;
}

const FAMILIES: Record<string, readonly RegExp[]> = {
  place: [
    /^(?:address|street address|address street|location|located (?:in|at)|headquarters)$/,
    /(?:^|address |location )(?:city|town|locality)$/,
    /^(?:county|district)$/,
    /(?:^|address |location )(?:state|region|province)$/,
    /(?:^|address |location )country$/,
  ],
  life: [/\b(?:birth|birthplace|born)\b/, /\b(?:death|died)\b/, /\b(?:resting|burial|buried)\b/],
  span: [
    /\b(?:start|started|created|opened|founded|departure)\b/,
    /\b(?:end|ended|updated|modified|closed|dissolved|arrival)\b/,
  ],
};

/** The rank of the outermost place. */
export const COUNTRY = FAMILIES.place.length - 1;

export function sequenceOf(words: readonly string[]): Sequence | undefined {
  const label = words.join(' ');
  for (const [family, patterns] of Object.entries(FAMILIES)) {
    const rank = patterns.findIndex((pattern) => pattern.test(label));
    if (rank >= 0) return { family, rank };
  }
  return undefined;
}
