import { PREPOSITIONS, wordSet } from '../english/function-words';
import type { Article, Range } from './article';
import { isCapitalised } from './tokens';
import { type Gender, genderOfNoun, isGrammarWord, isPersonNoun, isTitle, isVerb, MONTHS, WEEKDAYS } from './words';

/** What a corpus shows about words. `he` and `she` are first names that those pronouns tend to follow. */
export interface NameLists {
  /** Words that are mostly written in lower case. */
  readonly ordinary: readonly string[];
  readonly he: readonly string[];
  readonly she: readonly string[];
  readonly person: readonly string[];
  readonly thing: readonly string[];
}

export type NameClass = Gender | 'person' | 'thing';

/** {@link NameLists}, for look-up. */
export class NameLexicon {
  readonly ordinary: ReadonlySet<string>;
  private readonly classes: ReadonlyMap<string, NameClass>;

  constructor(lists: NameLists) {
    this.ordinary = new Set(lists.ordinary);
    const classes = ['thing', 'person', 'he', 'she'] as const;
    this.classes = new Map(classes.flatMap((name) => lists[name].map((word) => [word, name] as const)));
  }

  classOf(word: string): NameClass | undefined {
    return this.classes.get(word);
  }

  isFirstName(word: string): boolean {
    return this.classOf(word) === 'he' || this.classOf(word) === 'she';
  }
}

/** Someone or something that an article names, or a person whom it only describes. */
export interface Entity {
  readonly mentions: Mention[];
  /** Its first full mention. Absent for a description. */
  readonly name?: Range;
  /** From a title or a noun, never from the name. */
  gender?: Gender;
}

/** A name without its title, or the noun of a description. */
export interface Mention extends Range {
  readonly entity: Entity;
  /** Where its titles start. */
  readonly lead: number;
  /** It is a part of a name that several entities have. */
  readonly isShared: boolean;
}

const LINKS = wordSet('- de del della da di du van von der den bin al el la le');
const LONGEST_NAME = 8;

/** For each token, whether it is a word of a name. */
export function nameTokens({ tokens, sentences, sentenceOf, isCased }: Article, lexicon: NameLexicon): boolean[] {
  const isOpening = (at: number): boolean =>
    at === sentences[sentenceOf[at]].from || /^["':]$/.test(tokens[at - 1].word);
  const seenInside = new Set(
    tokens.filter((token, at) => isCapitalised(token) && !isOpening(at)).map(({ word }) => word),
  );
  // As in "Helen May".
  const surnames = new Set(
    tokens
      .filter((_, at) => at > 0 && isCapitalised(tokens[at - 1]) && lexicon.isFirstName(tokens[at - 1].word))
      .map(({ word }) => word),
  );
  return tokens.map((token, at) => {
    const { word } = token;
    const [before = '', after = ''] = [tokens[at - 1]?.word, tokens[at + 1]?.word];
    if (!/^\p{L}/u.test(word) || WEEKDAYS.has(word)) return false;
    if (MONTHS.has(word))
      return isCapitalised(token) && surnames.has(word) && !PREPOSITIONS.has(before) && !/^\d/.test(after);
    if (isGrammarWord(word)) return isCased && word === 'will' && token.text === 'Will' && !isOpening(at);
    if (isCased) {
      const isKnown = seenInside.has(word) || !lexicon.ordinary.has(word) || lexicon.isFirstName(word);
      return isCapitalised(token) && (isKnown || !isOpening(at));
    }
    const endsName = lexicon.isFirstName(before) && !isVerb(word) && (after === ',' || after === "'s" || isVerb(after));
    return !lexicon.ordinary.has(word) || endsName || /^(?:mrs?|ms|dr)\.?$/.test(before);
  });
}

/** Runs of name words, each without the titles or the other name before it. */
export function nameRuns(article: Article, lexicon: NameLexicon): Range[] {
  const { tokens, sentenceOf } = article;
  const isName = nameTokens(article, lexicon);
  const runs: Range[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (!isName[from]) continue;
    let to = from + 1;
    const goesOn = (at: number): boolean => isName[at] && sentenceOf[at] === sentenceOf[from];
    const isLink = (at: number): boolean =>
      LINKS.has(tokens[at]?.word) || (tokens[at]?.word === '.' && tokens[at - 1].word.length === 1);
    while (
      to - from < LONGEST_NAME &&
      (goesOn(to) || (isLink(to) && (goesOn(to + 1) || (isLink(to + 1) && goesOn(to + 2)))))
    )
      to++;
    const start = from;
    for (let at = start + 1; at < to; at++) {
      const [before, word] = [tokens[at - 1].word, tokens[at].word];
      const followsThing = lexicon.classOf(before) === 'thing' && lexicon.isFirstName(word) && at < to - 1;
      if (followsThing || (isTitle(before) && isName[at] && !/^[js]r\b/.test(word))) from = at;
    }
    if (to - from > 1 || !isTitle(tokens[from].word) || isName[to]) runs.push({ from, to });
    from = to - 1;
  }
  return runs;
}

/** The article's names, grouped by whom they name, and its descriptions of people. In order. */
export function findMentions(article: Article, lexicon: NameLexicon): Mention[] {
  const { tokens } = article;
  const runs = nameRuns(article, lexicon);
  const keyOf = ({ from, to }: Range): string => `${tokens[from].word} ${tokens[to - 1].word}`;
  const entities = new Map<string, Entity>();
  const bearers = new Map<string, Entity[]>();
  for (const run of runs) {
    if (run.to - run.from === 1 || entities.has(keyOf(run))) continue;
    const entity: Entity = { mentions: [], name: run };
    entities.set(keyOf(run), entity);
    for (const word of new Set(keyOf(run).split(' '))) {
      const others = bearers.get(word) ?? [];
      if (others.length < LONGEST_NAME) bearers.set(word, [...others, entity]);
    }
  }
  const lastSeen = (entity: Entity): number => entity.mentions.at(-1)?.from ?? -1;
  const names = runs.map((run): Mention => {
    let lead = run.from;
    while (lead > Math.max(0, run.from - 3) && isTitle(tokens[lead - 1].word)) lead--;
    const gender = lead < run.from ? genderOfNoun(tokens[run.from - 1].word) : undefined;
    const sharing = run.to - run.from > 1 ? [] : (bearers.get(tokens[run.from].word) ?? []);
    const fitting = sharing.filter(
      (entity) => !gender || (likelyGender(article, entity, lexicon) ?? gender) === gender,
    );
    const entity = fitting.sort((a, b) => lastSeen(b) - lastSeen(a))[0] ??
      entities.get(keyOf(run)) ?? { mentions: [], name: run };
    if (fitting.length === 0) entities.set(keyOf(run), entity);
    entity.gender ??= gender;
    const mention = {
      ...run,
      entity,
      lead,
      isShared: fitting.length > 1 || (sharing.length > 0 && fitting.length === 0),
    };
    entity.mentions.push(mention);
    return mention;
  });
  return [...names, ...descriptions(article, names)].sort((a, b) => a.from - b.from);
}

/** What the article says, or else what the first name suggests. It helps to find a referent, and never words a pronoun. */
export function likelyGender({ tokens }: Article, { gender, name }: Entity, lexicon: NameLexicon): Gender | undefined {
  const first = name && tokens[name.from].word;
  return gender ?? (first && lexicon.isFirstName(first) ? (lexicon.classOf(first) as Gender) : undefined);
}

/** Nouns for a person that are not a title before a name, nor said of the name just before them. */
function descriptions({ tokens, sentenceOf }: Article, names: readonly Mention[]): Mention[] {
  const taken = new Uint8Array(tokens.length);
  for (const { lead, from, to } of names) {
    taken.fill(1, lead, to);
    if (tokens[from - 1]?.word === ',' && from > 1) taken[from - 2] = 1;
    if (!/^(?:,|is|was)$/.test(tokens[to]?.word) || !/^(?:an?|the|\d+)$/.test(tokens[to + 1]?.word)) continue;
    for (let at = to + 1; at < to + 9 && sentenceOf[at] === sentenceOf[from] && !isVerb(tokens[at].word); at++)
      taken[at] = 1;
  }
  const isAge = (at: number): boolean => tokens[at]?.word === 'old' && tokens[at - 2]?.word === 'year';
  return tokens.flatMap(({ word }, at) => {
    const isHead =
      (isPersonNoun(word) || isAge(at)) && !taken[at] && !taken[at + 1] && !isPersonNoun(tokens[at + 1]?.word);
    if (!isHead) return [];
    const entity: Entity = { mentions: [], gender: genderOfNoun(word) };
    let lead = at;
    while (lead > at - 7 && sentenceOf[lead - 1] === sentenceOf[at] && isModifier(tokens[lead - 1].word)) lead--;
    entity.mentions.push({ from: at, to: at + 1, lead, entity, isShared: false });
    return entity.mentions;
  });
}

function isModifier(word: string): boolean {
  return /^(?:an?|the|-)$/.test(word) || (/^[\p{L}\p{N}]/u.test(word) && !isGrammarWord(word) && !isVerb(word));
}
