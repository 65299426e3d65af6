import { NEGATIONS } from '../english/function-words';
import { labelKey } from '../english/label';
import { type Lexicon, type ObjectType, type Sense, type Sort, sortOf } from '../english/lexicon';
import { isNumeric, isTemporal } from '../english/tokens';
import { isUnit } from '../english/units';
import { otherParty, parseWording, printWording, wordsOf } from '../english/wording';
import { typeOf } from '../graph/entities';
import { partyOf } from '../plan/frame';
import { learnNames, verdictOf } from './learn-names';
import { mayHideFacts, type TrainingText } from './texts';
import { plausible, trusted, type Use } from './trust-wordings';

/** What the texts show of one relation with one sort of value. */
interface Evidence {
  readonly key: string;
  readonly words: readonly string[];
  readonly sort: Sort;
  readonly uses: Use[];
  readonly subjects: Set<string>;
  readonly objects: Set<string>;
}

const FEWEST_FOR_TYPE = 10;
const SUBJECT_TYPES = ['person', 'place', 'work', 'thing'] as const;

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
        const entry: Evidence = evidence.get(`${sort} ${key}`) ?? {
          key,
          words: relation.words,
          sort,
          uses: [],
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
            (isUnit(word) ||
              NEGATIONS.has(word) ||
              /[\d()]|^(?:he|she|his|her|it|they|there|this|many|daughter|son|husband|wife)$/.test(word)),
        );
        // A list's wording is in the plural, and a shortened clause has lost its tense.
        if (addsToFact || edges.length > 1 || clause.tenseless || /shared|place/.test(clause.construction)) continue;
        const template = printWording({
          ...reading,
          lead: clause.construction === 'inverse' ? otherParty(partyOf(direction)) : partyOf(direction),
        });
        if (parseWording(template))
          entry.uses.push({
            template,
            subject: typeOf(graph.nodes[subject]),
            subjectLabel: graph.nodes[subject].label,
            object: label,
            kind,
          });
      }
    }
  }
  const names = new Map(Object.entries(learnNames(texts, 1)));
  const lexicon = new Map(Object.entries(base));
  const everywhere = Map.groupBy(
    [...evidence.values()].flatMap(({ uses }) => uses),
    ({ template }) => template,
  );
  for (const { key, words, sort, uses, subjects, objects } of evidence.values()) {
    const wordings = plausible(uses, words, everywhere);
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
      wordings: [...new Set([...trusted(wordings), ...(known?.wordings ?? [])])],
      ...(known?.paraphrases && { paraphrases: known.paraphrases }),
    };
    // A country's language is spoken in it, but a book is written in its language.
    const special = SUBJECT_TYPES.flatMap((type): Sense[] => {
      const uses = wordings.filter((use) => use.subject === type);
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
