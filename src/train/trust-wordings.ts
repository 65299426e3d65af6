import type { SubjectType } from '../english/lexicon';
import { headIndex, isPluralNoun } from '../english/nouns';
import { signatureOf } from '../english/signature';
import type { ValueKind } from '../english/tokens';
import { isParticiple, stem } from '../english/verbs';
import { parseWording, type Wording } from '../english/wording';
import { commonest } from '../nn/vocabulary';

/** One text's wording of one fact. */
export interface Use {
  readonly template: string;
  /** What the subject was known to be. */
  readonly subject?: SubjectType;
  readonly subjectLabel: string;
  readonly object: string;
  readonly kind: ValueKind;
}

/** A wording that only one text has is as likely a misreading as a paraphrase. */
const FEWEST_USES = 2;
/** Among hundreds of texts, a slip is made twice. */
const RARE_SHARE = 0.005;
const MINOR_SHARE = 0.05;
const COMMON_SHARE = 0.15;
/** A relation with this many objects has shown whether a wording suits more than one. */
const VARIED = 5;
/** With fewer uses, "is" may suit only the values that happened to occur. */
const FEWEST_BARE_USES = 10;

const objectCount = (uses: readonly Use[]): number => new Set(uses.map(({ object }) => object)).size;

/** A wording with no word of its own. */
const isBare = (template: string): boolean => /^\{.\} (?:is|was|has|are|were|(?:is|was) \w+ed) \{.\}$/.test(template);

/** "Is lead by", "the languages of it is", "has 8812 in the register", a stray mark or capital, or a word left hanging. */
function isFaulty({ template, kind }: Use): boolean {
  const { noun = [''], words } = parseWording(template) as Wording;
  const isHead = (at: number): boolean => at === headIndex(noun) || isParticiple(noun[at + 1] ?? '');
  return (
    (words[0] === 'is' && noun.some((word, at) => isHead(at) && isPluralNoun(word) && word !== 'headquarters')) ||
    (kind === 'code' && template.startsWith('{s} has {o} in ')) ||
    /`| its$| (?:By|In|Of) | from in /.test(template) ||
    !isParticiple(/ (?:is|was|are|were) (\w+) by /.exec(template)?.[1] ?? 'made')
  );
}

/** "S is the advisor of O", for the label `advisor`. */
function reversesLabel(template: string, label: readonly string[]): boolean {
  const wording = parseWording(template) as Wording;
  const { frame, stems } = signatureOf(wording, wording.lead, false);
  return frame === 'noun:object' && stems.join(' ') === label.map(stem).join(' ');
}

/** A relation's uses, less those that look like slips. `everywhere` has every relation's uses, by template. */
export function plausible(
  uses: readonly Use[],
  label: readonly string[],
  everywhere: ReadonlyMap<string, readonly Use[]>,
): Use[] {
  const isVaried = objectCount(uses) >= VARIED;
  const general = [...Map.groupBy(uses, ({ template }) => template)].flatMap(([template, same]) => {
    // "Is 3 m below sea level" suits one value, and "died in" belongs to another relation than `nationality`.
    const isNarrow =
      (isVaried && objectCount(same) === 1 && new Set(same.map((use) => use.subjectLabel)).size < VARIED) ||
      (isBare(template) && objectCount(same) < 3 && same.length < FEWEST_BARE_USES);
    const isBorrowed = same.length < MINOR_SHARE * Math.min(uses.length, everywhere.get(template)?.length ?? 0);
    return isNarrow || isBorrowed || same.some(isFaulty) ? [] : same;
  });
  const forward = general.filter(({ template }) => !reversesLabel(template, label));
  return forward.length > general.length / 2 ? forward : general;
}

/** The wordings that are used often enough, commonest first. A bare one must be among the commonest. */
export function trusted(uses: readonly Use[]): string[] {
  const templates = uses.map(({ template }) => template);
  const atLeast = (share: number): string[] => commonest(templates, Math.max(FEWEST_USES, uses.length * share));
  const usesOf = (template: string): number => templates.filter((use) => use === template).length;
  // Some texts have their fact the wrong way round.
  const isReversed = (template: string): boolean =>
    usesOf(template.replace(/\{([so])\}/g, (_, side) => (side === 's' ? '{o}' : '{s}'))) > 2 * usesOf(template);
  // "Made of" is a shortened "is made of".
  const isClipped = (template: string): boolean =>
    /^\{.\} \w+ (?:by|of|from|to|in) /.test(template) &&
    [' is ', ' was '].some((verb) => usesOf(template.replace(' ', verb)) > usesOf(template));
  const common = atLeast(COMMON_SHARE);
  return atLeast(RARE_SHARE).filter(
    (template) => (!isBare(template) || common.includes(template)) && !isReversed(template) && !isClipped(template),
  );
}
