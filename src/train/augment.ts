import type { Clause } from '../english/clause';
import { ARTICLES, COPULAS, HAVE } from '../english/function-words';
import type { Lexicon, ObjectType } from '../english/lexicon';
import type { Token, ValueKind } from '../english/tokens';
import { isParticiple } from '../english/verbs';
import { clauseTokens, type Wording } from '../english/wording';
import { relationEntry } from '../graph/relation-entry';
import type { Relation } from '../graph/relations';
import { resolveRelation } from '../graph/resolve-relation';
import { type Frame, type Link, leadingWording, partyOf, type Slot } from '../plan/frame';
import type { Direction } from '../plan/plan';
import { pick, type Random } from '../random';
import { GrammarRealizer } from '../realize/grammar-realizer';
import type { MatchedSentence } from './match';

/** A frame with a sentence for it. */
export interface WordedFrame {
  readonly frame: Frame;
  readonly tokens: readonly Token[];
}

/** A relation with one wording chosen, ready to stand in for another. */
interface Substitute {
  readonly relation: Relation;
  readonly wording: Wording;
  readonly kind: ValueKind;
}

const KINDS: Partial<Record<ObjectType, ValueKind[]>> = {
  date: ['date', 'year'],
  number: ['number', 'quantity'],
  code: ['code', 'link', 'name'],
  text: ['text', 'term', 'name'],
  term: ['term', 'name'],
};
const ALL_KINDS: ValueKind[] = ['name', 'term', 'code', 'link', 'text', 'number', 'quantity', 'year', 'date', 'time'];
const ANIMACIES: Slot['animacy'][] = ['person', 'thing', 'thing', 'place', 'unknown', 'maybe-person'];

/** Wordings of one class fit the same places in a sentence. */
function classOf({ noun, words, tail }: Pick<Wording, 'noun' | 'words' | 'tail'>, direction: Direction): string {
  const [verb] = words;
  const form = COPULAS.has(verb)
    ? words.length === 2 && ARTICLES.has(words[1])
      ? 'type'
      : 'be'
    : HAVE.has(verb)
      ? 'have'
      : 'verb';
  return `${direction} ${noun ? 'noun' : form}${tail.length > 0 ? ' tail' : ''}`;
}

/** A sentence whose relations have just the wordings that it uses, so that it teaches joining and never rewording. */
export function asWritten(sentence: MatchedSentence): MatchedSentence {
  const links = sentence.frame.links.map((link, index) => {
    const reading = sentence.clauses?.[index].readings.at(-1);
    if (!reading || link.relation.phrases) return link;
    return { ...link, relation: { ...link.relation, wordings: [{ ...reading, lead: partyOf(link.direction) }] } };
  });
  return { ...sentence, frame: { ...sentence.frame, links } };
}

/** Multiplies sentences by putting other relations of the same grammatical class in place of theirs. */
export class Augmenter {
  private readonly byClass = new Map<string, Substitute[]>();
  private readonly forward: Substitute[] = [];
  private readonly places: Substitute[] = [];
  private readonly grammar = new GrammarRealizer({ useLexicon: true });

  /** Each label is used as the lexicon words it, and as if the lexicon lacked it. */
  constructor(
    labels: readonly string[],
    lexicon: Lexicon,
    private readonly random: Random,
  ) {
    for (const label of labels) {
      const known = relationEntry(label, lexicon);
      const kinds = Object.values(known.senses).flatMap((sense) =>
        sense.object === 'flag' ? [] : pick<ValueKind>(KINDS[sense.object] ?? ['name'], random),
      );
      const subject = pick([undefined, 'person', 'place', 'work'] as const, random);
      for (const kind of kinds) this.add(resolveRelation(known, { kind, text: '2' }, { subject }), kind);
      const kind = random() < 0.5 && kinds.length > 0 ? kinds[0] : pick(ALL_KINDS, random);
      this.add(resolveRelation(relationEntry(label, {}), { kind, text: pick(['2', '2.5'], random) }), kind);
    }
  }

  private add(relation: Relation, kind: ValueKind): void {
    for (const direction of kind === 'name' ? (['forward', 'backward'] as const) : (['forward'] as const)) {
      const best = leadingWording(relation.wordings, direction);
      const other = pick(relation.wordings, this.random);
      for (const wording of new Set([best, other])) {
        if (wording?.lead !== partyOf(direction)) continue;
        const substitute = { relation: { ...relation, wordings: [wording] }, wording, kind };
        const key = classOf(wording, direction);
        if (!this.byClass.get(key)?.push(substitute)) this.byClass.set(key, [substitute]);
        if (direction !== 'forward') continue;
        this.forward.push(substitute);
        if (
          kind === 'name' &&
          relation.sequence?.family === 'place' &&
          /^is (?:(?:located|based) )?(?:in|at|from)$/.test(wording.words.join(' '))
        )
          this.places.push(substitute);
      }
    }
  }

  /** A written sentence's structure, with other relations. The result still needs verifying. */
  substituted({ frame, tokens, clauses = [] }: MatchedSentence): WordedFrame {
    const slots = [...frame.slots];
    const links = [...frame.links];
    const result = [...tokens];
    for (let link = clauses.length - 1; link >= 0; link--) {
      const clause = clauses[link];
      const { parent, direction, relation } = links[link];
      // A clause that borrows a verb makes sense only beside the one that it borrows from.
      const isBound = [clause, clauses[link + 1]].some(
        (one: Clause | undefined) => one?.construction === 'shared' || one?.construction === 'place',
      );
      const pool = this.byClass.get(classOf(clause.readings[0], direction));
      if (clause.construction === 'shared') this.swapSharedVerb(result, links, link, clause);
      if (isBound || !pool || relation.phrases || relation.isType) continue;
      const hasChildren = links.some((other) => other.parent === link + 1);
      for (let tries = 0; tries < 8; tries++) {
        const substitute = pick(pool, this.random);
        // Only a possessive can become "its".
        const mayOwn =
          clause.construction === 'noun-of' && (link > 0 || slots[0].mentioned) && substitute.wording.link === 'of';
        const words = clauseTokens(
          substitute.wording,
          mayOwn ? 'possessive' : clause.construction,
          parent,
          link + 1,
          tokens[clause.start] === parent,
        );
        if (!words || (hasChildren && substitute.kind !== 'name')) continue;
        result.splice(clause.start, clause.end - clause.start, ...words);
        links[link] = { ...links[link], relation: substitute.relation };
        slots[link + 1] = this.slotFor(substitute, slots[link + 1], hasChildren);
        break;
      }
    }
    return { frame: { slots, links }, tokens: result };
  }

  /** In "was born in A on B", puts another participle in place of "born", for both facts. */
  private swapSharedVerb(tokens: Token[], links: Link[], link: number, { readings: [{ words }] }: Clause): void {
    const old = words[1];
    const fresh = pick(this.byClass.get('forward be') ?? [], this.random)?.wording.words[1] ?? '';
    if (
      words.length !== 3 ||
      !isParticiple(old) ||
      !isParticiple(fresh) ||
      !tokens.includes(old) ||
      this.random() < 0.3
    )
      return;
    tokens[tokens.indexOf(old)] = fresh;
    for (const [index, { relation }] of links.entries()) {
      if (index !== link && index !== link - 1) continue;
      const wordings = relation.wordings.map((wording) => ({
        ...wording,
        words: wording.words.map((word) => (word === old ? fresh : word)),
      }));
      links[index] = { ...links[index], relation: { ...relation, wordings } };
    }
  }

  /** A written sentence's plan, with relations of any class, joined by the grammar. It covers mixtures that the texts lack. */
  composed({ frame }: MatchedSentence): WordedFrame {
    const slots = frame.slots.with(0, {
      ...frame.slots[0],
      animacy: pick(ANIMACIES, this.random),
      noun: '',
      known: undefined,
    });
    // Some sentences get a town, a region and a country in a row.
    const firstPlace =
      this.places.length > 0 && this.random() < 0.2
        ? Math.floor(this.random() * frame.links.length)
        : Number.POSITIVE_INFINITY;
    const places = Array.from({ length: firstPlace < frame.links.length ? 3 : 0 }, () =>
      pick(this.places, this.random),
    );
    places.sort((a, b) => Number(a.relation.sequence?.rank) - Number(b.relation.sequence?.rank));
    const links = frame.links.map((link, index) => {
      const hasChildren = frame.links.some((other) => other.parent === index + 1);
      const substitute = places[index - Math.max(firstPlace - 1, 0)] ?? pick(this.forward, this.random);
      if (
        link.direction !== 'forward' ||
        link.relation.phrases ||
        link.relation.isType ||
        (hasChildren && substitute.kind !== 'name')
      )
        return link;
      slots[index + 1] = this.slotFor(substitute, slots[index + 1], hasChildren);
      return { ...link, relation: substitute.relation };
    });
    return { frame: { slots, links }, tokens: this.grammar.realize([{ slots, links }])[0][0].tokens };
  }

  private slotFor({ kind, relation }: Substitute, old: Slot, hasChildren: boolean): Slot {
    if (hasChildren) return old;
    const isKnown = relation.object === 'person' || relation.object === 'place' || relation.object === 'thing';
    return {
      ...old,
      kind,
      animacy: kind === 'name' && isKnown ? (relation.object as Slot['animacy']) : 'unknown',
      number: this.random() < 0.08 ? 'list' : 'singular',
      noun: '',
      known: undefined,
    };
  }
}
