import type { Construction } from '../english/clause';
import { ARTICLES, AUXILIARIES, COORDINATORS, PREPOSITIONS } from '../english/function-words';
import { safeWording } from '../english/label-wordings';
import type { Token } from '../english/tokens';
import { isParticiple } from '../english/verbs';
import { clauseTokens, turnedRound, type Wording } from '../english/wording';
import { callerSentence, enclosesLast, type Frame, type Link, leadingWording } from '../plan/frame';
import type { Candidate, Realizer } from './realizer';

const FLAG: Wording = { lead: 'subject', words: [], tail: [] };

/** How the grammar chooses its words. */
export interface GrammarOptions {
  /** Use the lexicon's best wording where there is one. @defaultValue false, for the label's own words */
  readonly useLexicon?: boolean;
}

/** Words any sentence plan by rule. It is the floor under every other realizer. */
export class GrammarRealizer implements Realizer {
  readonly name = 'grammar';
  readonly cacheable = true;

  constructor(private readonly options: GrammarOptions = {}) {}

  realize(frames: readonly Frame[]): Candidate[][] {
    return frames.map((frame) => [
      {
        tokens:
          callerSentence(frame) ??
          compose(
            frame,
            frame.links.map((link) => this.wordingOf(link)),
          ),
      },
    ]);
  }

  /** A wording that starts from the link's parent. */
  private wordingOf({ relation, direction }: Link): Wording {
    if (relation.phrases) return FLAG;
    const wordings = this.options.useLexicon ? relation.wordings : relation.own;
    const found = leadingWording(
      [...wordings, ...wordings.flatMap((wording) => turnedRound(wording) ?? [])],
      direction,
    );
    if (found) return found;
    const safe = safeWording(relation.words);
    const [{ noun, words, tail } = safe] = wordings;
    const inverts =
      !noun &&
      tail.length === 0 &&
      !words.some((word) => COORDINATORS.has(word)) &&
      !ARTICLES.has(words[words.length - 1]);
    if (inverts) return { ...FLAG, words: ['is', 'what'], tail: words };
    return direction === 'forward' ? safe : (turnedRound(safe) as Wording);
  }
}

/** Whether "is in A and is in B" can be "is in A, B". */
function isWithinLast(frame: Frame, link: number, before: Wording, { words, tail }: Wording): boolean {
  const isPlain = words.length === 2 && words[1] === 'in' && words[0] === before.words[0];
  const isLocative =
    /^(?:in|at|from)$/.test(before.words[before.words.length - 1]) && before.tail.length + tail.length === 0;
  return isLocative && (isPlain || words.join() === before.words.join()) && enclosesLast(frame, link);
}

/** Joins one clause for each link: as a relative clause, a further verb phrase, or a new main clause. */
function compose(frame: Frame, wordings: readonly Wording[]): Token[] {
  const { slots, links } = frame;
  const tokens: Token[] = [];
  let nested = false;
  /** Where the "and" of a series of verb phrases stands, to become a comma if the series goes on. */
  let seriesAt = -1;
  for (const [index, wording] of wordings.entries()) {
    const { parent } = links[index];
    const before = wordings[index - 1];
    const add = (joiners: readonly Token[], construction: Construction, named: boolean): void => {
      const clause = clauseTokens(wording, construction, parent, index + 1, named);
      tokens.push(...joiners, ...(clause ?? (clauseTokens(wording, 'noun-of', parent, index + 1) as Token[])));
    };
    const possessable = wording.link === 'of';
    const isRelative =
      index > 0 &&
      parent === index &&
      before.tail.length === 0 &&
      (wording.noun !== undefined || slots[parent].animacy !== 'maybe-person');
    const sharesSubject =
      index > 0 && links[index - 1].parent === parent && !before.noun && before.words[1] !== 'what' && !wording.noun;
    if (sharesSubject && isWithinLast(frame, index, before, wording)) {
      tokens.push(',', index + 1);
    } else if (isRelative && (possessable || !wording.noun)) {
      add([',', wording.noun ? 'whose' : 'which'], wording.noun ? 'whose' : 'verb', false);
      [nested, seriesAt] = [true, -1];
    } else if (sharesSubject) {
      const startsPlainly =
        AUXILIARIES.has(tokens[seriesAt + 1] as string) || !isParticiple(String(tokens[seriesAt + 1]));
      const extendsSeries = seriesAt >= 0 && !nested && startsPlainly;
      if (extendsSeries) tokens[seriesAt] = ',';
      seriesAt = tokens.length;
      add(['and'], 'verb', false);
    } else {
      const isLong = wording.noun?.some((word) => PREPOSITIONS.has(word));
      const nounForm =
        (index > 0 || isLong || slots[parent].mentioned) && slots[parent].number !== 'list' ? 'possessive' : 'noun-of';
      add(index > 0 ? [',', 'and'] : [], wording.noun ? nounForm : 'verb', true);
      [nested, seriesAt] = [false, -1];
    }
  }
  return tokens;
}
