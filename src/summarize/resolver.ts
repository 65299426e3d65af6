import { entityFeatures, pairFeatures } from './antecedent-features';
import type { Article } from './article';
import { type Entity, findMentions, likelyGender, type Mention, NameLexicon, type NameLists } from './names';
import { type Gender, PRONOUN_GENDER } from './words';

/** `resolver.json`: what is known of names, and the weight of each feature of a candidate antecedent. */
export interface ResolverData {
  readonly names: NameLists;
  readonly weights: Readonly<Record<string, number>>;
}

/** A mention that a pronoun might refer to. */
export interface Candidate {
  readonly mention: Mention;
  readonly features: readonly string[];
}

/** Whom a pronoun might mean. */
export interface Reading {
  readonly entity: Entity;
  /** Its likeliest mention. */
  readonly mention: Mention;
  readonly probability: number;
}

/** The feature of the choice that none of the candidates is meant. */
export const NOBODY = 'nobody';
const [SENTENCES_BACK, MOST_BEFORE, MOST_AFTER] = [4, 20, 2];

/** The probability above which a reading is likely, and how many tokens after a name are searched for its pronoun. */
const [LIKELY, FOLLOWING] = [0.4, 40];

/** Finds whom "he" and "she" refer to: a log-linear ranker over the names and descriptions in reach. */
export class Resolver {
  readonly lexicon: NameLexicon;
  readonly weights: ReadonlyMap<string, number>;

  constructor({ names, weights }: ResolverData) {
    this.lexicon = new NameLexicon(names);
    this.weights = new Map(Object.entries(weights));
  }

  read(article: Article): Coreference {
    return new Coreference(article, this);
  }
}

/** One text's mentions. Its pronouns are resolved when they are asked about. */
export class Coreference {
  readonly mentions: readonly Mention[];
  /** For each token, how many mentions start before it. */
  private readonly countBefore: number[] = [];
  private readonly described = new Map<Entity, string[]>();
  private readonly resolved = new Map<number, Reading[]>();

  constructor(
    readonly article: Article,
    private readonly resolver: Resolver,
  ) {
    this.mentions = findMentions(article, resolver.lexicon);
    for (let at = 0, count = 0; at <= article.tokens.length; at++) {
      while (this.mentions[count]?.from < at) count++;
      this.countBefore.push(count);
    }
  }

  /** The mentions that start among these tokens. */
  mentionsIn(from: number, to: number): Mention[] {
    return this.mentions.slice(this.countBefore[from], this.countBefore[to]);
  }

  candidates(at: number, withDescriptions: boolean): Candidate[] {
    const { article } = this;
    const sentence = article.sentenceOf[at];
    const isWanted = (mention: Mention): boolean => withDescriptions || mention.entity.name !== undefined;
    const from = article.sentences[Math.max(0, sentence - SENTENCES_BACK)].from;
    const before = this.mentionsIn(from, at).filter(isWanted).slice(-MOST_BEFORE);
    const after = this.mentionsIn(at, article.sentences[sentence].to).filter(isWanted).slice(0, MOST_AFTER);
    return [...before, ...after].map((mention, index) => ({
      mention,
      features: [
        ...this.traits(mention.entity),
        ...pairFeatures(article, this.resolver.lexicon, at, mention, before.slice(index + 1)),
      ],
    }));
  }

  /** The entities that the pronoun at `at` might mean, likeliest first. What is left of the probability is nobody's. */
  readings(at: number): Reading[] {
    const known = this.resolved.get(at);
    if (known) return known;
    const gender = PRONOUN_GENDER.get(this.article.tokens[at].word);
    const scored = this.candidates(at, true)
      .filter(({ mention }) => (mention.entity.gender ?? gender) === gender)
      .map(({ mention, features }) => ({ mention, odds: this.odds(features) }))
      .sort((a, b) => b.odds - a.odds);
    const total = scored.reduce((sum, { odds }) => sum + odds, this.odds([NOBODY]));
    const byEntity = new Map<Entity, Reading>();
    for (const { mention, odds } of scored) {
      const { entity } = mention;
      const best = byEntity.get(entity) ?? { entity, mention, probability: 0 };
      byEntity.set(entity, { ...best, probability: best.probability + odds / total });
    }
    const readings = [...byEntity.values()].sort((a, b) => b.probability - a.probability);
    this.resolved.set(at, readings);
    return readings;
  }

  /** The named person whom the token at `at` most likely means, if it is "he" or "she" in any case. */
  named(at: number): Entity | undefined {
    if (!PRONOUN_GENDER.has(this.article.tokens[at].word)) return undefined;
    const [best] = this.readings(at);
    return best?.entity.name && best.probability > LIKELY ? best.entity : undefined;
  }

  /** The pronoun that the article uses for someone, shortly after naming them, or that their title calls for. */
  pronounFor(entity: Entity): Gender | undefined {
    const { tokens } = this.article;
    const used = entity.mentions
      .slice(0, MOST_BEFORE)
      .flatMap(({ to }) =>
        tokens
          .slice(to, to + FOLLOWING)
          .map(({ word }, offset) => this.named(to + offset) === entity && PRONOUN_GENDER.get(word)),
      )
      .filter((gender) => gender !== false);
    return entity.gender ?? (new Set(used).size === 1 ? used[0] : undefined);
  }

  /** Whether the article or the lexicon shows that an entity is a person. */
  isPerson(entity: Entity): boolean {
    const traits = this.traits(entity);
    const isInstitution = traits.includes('institution') && !traits.includes('first:person');
    const isThing = isInstitution || (traits.includes('article') && !traits.includes('titled'));
    return !isThing && ['first:person', 'last:person', 'titled', 'who'].some((trait) => traits.includes(trait));
  }

  /** Whether a bare name says something, as a person does, whatever the lexicon makes of it. */
  speaks(entity: Entity): boolean {
    const traits = this.traits(entity);
    return traits.includes('speaks') && !traits.includes('institution') && !traits.includes('article');
  }

  /** Whether a name reads as a first name and a surname, and not as a place's or a thing's. */
  isFullName(entity: Entity): boolean {
    const has = (trait: string): boolean => this.traits(entity).some((other) => other.startsWith(trait));
    const startsWell = has('first:person') || (has('first:undefined') && has('ordinary:false'));
    return startsWell && !has('institution') && !has('last:thing');
  }

  /** The pronouns that a reader might take to mean an entity. */
  fits(entity: Entity): Gender[] {
    const gender = likelyGender(this.article, entity, this.resolver.lexicon);
    if (gender) return [gender];
    const traits = this.traits(entity);
    const isThing = ['first:thing', 'last:thing', 'institution', 'article', 'located'].some((trait) =>
      traits.includes(trait),
    );
    return this.isPerson(entity) || !isThing ? ['he', 'she'] : [];
  }

  private traits(entity: Entity): string[] {
    if (!this.described.has(entity))
      this.described.set(entity, entityFeatures(this.article, entity, this.resolver.lexicon));
    return this.described.get(entity) as string[];
  }

  private odds(features: readonly string[]): number {
    return Math.exp(features.reduce((sum, feature) => sum + (this.resolver.weights.get(feature) ?? 0), 0));
  }
}
