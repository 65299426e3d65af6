import { NEGATIONS } from '../english/function-words';
import { labelKey } from '../english/label';
import { type Lexicon, type ObjectType, type Sense, type Sort, type SubjectType, sortOf } from '../english/lexicon';
import { isNumeric, isTemporal } from '../english/tokens';
import { isUnit } from '../english/units';
import { isParticiple } from '../english/verbs';
import { otherParty, parseWording, printWording, wordsOf } from '../english/wording';
import { typeOf } from '../graph/entities';
import { commonest } from '../nn/vocabulary';
import { partyOf } from '../plan/frame';
import { learnNames, verdictOf } from './learn-names';
import { mayHideFacts, type TrainingText } from './texts';

/** What the texts show of one relation with one sort of value. */
interface Evidence {
  readonly key: string;
  readonly sort: Sort;
  /** Each use of a wording, with what the subject was known to be. */
  readonly wordings: (readonly [template: string, subject: SubjectType | undefined])[];
  readonly subjects: Set<string>;
  readonly objects: Set<string>;
}

/** A wording that only one text has is as likely a misreading as a paraphrase. */
const FEWEST_USES = 2;
const FEWEST_FOR_TYPE = 10;
const SUBJECT_TYPES = ['person', 'place', 'work', 'thing'] as const;
const COMMON_SHARE = 0.15;

/** The wordings that are used often enough. One with no word of its own ("is", "has") must be among the commonest. */
function trusted(uses: readonly string[]): string[] {
  const common = commonest(uses, Math.max(FEWEST_USES, uses.length * COMMON_SHARE));
  const isBare = (template: string): boolean => /^\{.\} (?:is|was|has|are|were|(?:is|was) \w+ed) \{.\}$/.test(template);
  const usesOf = (template: string): number => uses.filter((use) => use === template).length;
  // Some texts have their fact the wrong way round.
  const isReversed = (template: string): boolean =>
    usesOf(template.replace(/\{([so])\}/g, (_, side) => (side === 's' ? '{o}' : '{s}'))) > 2 * usesOf(template);
  // "Is lead by" lacks its participle.
  const isMisspelt = (template: string): boolean =>
    !isParticiple(/ (?:is|was|are|were) (\w+) by /.exec(template)?.[1] ?? 'made');
  return commonest(uses, FEWEST_USES).filter(
    (template) => (!isBare(template) || common.includes(template)) && !isReversed(template) && !isMisspelt(template),
  );
}

/** The wordings that the texts use for each relation, commonest first, ahead of any that `base` has. */
export function learnLexicon(texts: readonly TrainingText[], base: Lexicon = {}): Lexicon {
  const evidence = new Map<string, Evidence>();
  for (const { graph, sentences } of texts.filter((text) => !mayHideFacts(text))) {
    for (const { frame, clauses = [] } of sentences) {
      for (const [link, clause] of clauses.entries()) {
        const { relation, direction, edges } = frame.links[link];
        const { subject, object } = graph.edges[edges[0]];
        const { kind, label } = graph.nodes[object];
        if (kind === 'flag') continue;
        const key = labelKey(relation.words);
        const sort = isTemporal(kind) ? 'date' : isNumeric(kind) ? 'number' : 'other';
        const entry = evidence.get(`${sort} ${key}`) ?? {
          key,
          sort,
          wordings: [],
          subjects: new Set(),
          objects: new Set(),
        };
        evidence.set(`${sort} ${key}`, entry);
        entry.subjects.add(graph.nodes[subject].label);
        entry.objects.add(label);
        const [reading] = clause.readings;
        const isOwn = (word: string): boolean => relation.words.includes(word);
        const addsToFact = wordsOf(reading).some(
          (word) =>
            !isOwn(word) &&
            (isUnit(word) || NEGATIONS.has(word) || /[\d()]|^(?:he|she|his|her|it|they|there|this)$/.test(word)),
        );
        // A list's wording is in the plural, and a shortened clause has lost its tense.
        if (addsToFact || edges.length > 1 || clause.tenseless || /shared|place/.test(clause.construction)) continue;
        const template = printWording({
          ...reading,
          lead: clause.construction === 'inverse' ? otherParty(partyOf(direction)) : partyOf(direction),
        });
        if (parseWording(template)) entry.wordings.push([template, typeOf(graph.nodes[subject])]);
      }
    }
  }
  const names = new Map(Object.entries(learnNames(texts, 1)));
  const lexicon = new Map(Object.entries(base));
  for (const { key, sort, wordings, subjects, objects } of evidence.values()) {
    const [subject, object] = [subjects, objects].map((labels) =>
      verdictOf(
        [...labels].map((label) => names.get(label)?.animacy),
        0.85,
      ),
    );
    const senses = lexicon.get(key) ?? [];
    const known = senses.find((sense) => sortOf(sense.object) === sort && !sense.conditional);
    const objectType: ObjectType = sort !== 'other' ? sort : object === 'unknown' ? 'any' : object;
    const sense: Sense = {
      subject: known?.subject ?? (subject === 'unknown' ? 'any' : subject),
      object: known?.object ?? objectType,
      wordings: [...new Set([...trusted(wordings.map(([template]) => template)), ...(known?.wordings ?? [])])],
    };
    // A country's language is spoken in it, but a book is written in its language.
    const special = SUBJECT_TYPES.flatMap((type): Sense[] => {
      const uses = wordings.flatMap(([template, of]) => (of === type ? template : []));
      const best = trusted(uses).filter((template) => sense.wordings.includes(template));
      const differs = uses.length >= FEWEST_FOR_TYPE && uses.length < 0.9 * wordings.length && best.length > 0;
      const isGiven = senses.some(
        (other) => other.conditional && other.subject === type && sortOf(other.object) === sort,
      );
      return differs && !isGiven ? [{ subject: type, conditional: true, object: sense.object, wordings: best }] : [];
    });
    lexicon.set(key, [...senses.filter((other) => other !== known), sense, ...special]);
  }
  return Object.fromEntries(lexicon);
}
