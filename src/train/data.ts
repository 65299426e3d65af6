import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { KnownNames } from '../english/known-names';
import { readLabel } from '../english/label';
import type { Lexicon, Sense } from '../english/lexicon';
import { pick, type Random } from '../random';
import { type Example, readExamples } from '../read/examples';
import { RelationVerifier } from '../verify/relation-verifier';
import { Augmenter, asWritten, type WordedFrame } from './augment';
import { readCorpus } from './corpus';
import { learnFlags } from './learn-flags';
import { learnLexicon } from './learn-lexicon';
import { learnNames } from './learn-names';
import { type TrainingText, trainingTexts } from './texts';

/** Texts to learn from or to check against, and the relations that may be substituted into them. */
export interface Split {
  readonly examples: readonly Example[];
  readonly texts: readonly TrainingText[];
  readonly labels: readonly string[];
}

/** What a model knows beside its weights. */
export interface Knowledge {
  readonly lexicon: Lexicon;
  readonly names?: KnownNames;
}

export interface TrainingData extends Knowledge {
  /** The lexicon was written for any domain, while the texts' wordings may suit only their own. */
  readonly isCurated: boolean;
  readonly train: Split;
  readonly dev: Split;
}

/** Without a dev set, one domain of a corpus in this many, one relation in this many, or one example in this many is held out. */
const HELD_OUT = 16;
/** The share of made-up sentences that the grammar joins. */
const COMPOSED = 0.2;

const labelsIn = (texts: readonly TrainingText[]): string[] => [
  ...new Set(texts.flatMap(({ graph }) => graph.edges.map((edge) => edge.label))),
];

function split(examples: readonly Example[], knowledge: Knowledge): Split {
  const texts = trainingTexts(examples, knowledge);
  return { examples, texts, labels: labelsIn(texts) };
}

/** A corpus folder brings its lexicon. Other data has its lexicon learnt from its training texts. */
export async function loadTrainingData(
  path: string,
  devPath?: string,
  base: Knowledge = { lexicon: {} },
  fewestMentions?: number,
): Promise<TrainingData> {
  const given = devPath === undefined ? undefined : await readExamples(devPath);
  if (existsSync(join(path, 'relations'))) return corpusData(path, given, base.lexicon);
  const examples = await readExamples(path);
  // Examples with the same facts stay on the same side.
  const keyOf = ({ facts }: Example): string => JSON.stringify(facts, (key, value) => (key === 'source' ? '' : value));
  const distinct = given ? [] : [...new Set(examples.map(keyOf))];
  const heldOut = new Set(distinct.filter((_, index) => index % HELD_OUT === HELD_OUT - 1));
  const isHeldOut = (example: Example): boolean => heldOut.has(keyOf(example));
  const train = examples.filter((example) => !isHeldOut(example));
  const withFlags = learnFlags(train, base.lexicon);
  // The first pass learns what each relation's subject is, so that the second can tell wordings apart by it.
  const texts = trainingTexts(train, { lexicon: withFlags });
  const names = fewestMentions === undefined ? base.names : { ...base.names, ...learnNames(texts, fewestMentions) };
  const lexicon = learnLexicon(trainingTexts(train, { lexicon: learnLexicon(texts, withFlags), names }), withFlags);
  return {
    lexicon,
    names,
    isCurated: false,
    train: split(train, { lexicon, names }),
    dev: split(given ?? examples.filter(isHeldOut), { lexicon, names }),
  };
}

async function corpusData(folder: string, given: Example[] | undefined, base: Lexicon): Promise<TrainingData> {
  const { senses, examples } = await readCorpus(folder);
  const own = new Map<string, Sense[]>();
  for (const [label, sense] of senses) own.set(readLabel(label).key, [...(own.get(readLabel(label).key) ?? []), sense]);
  const lexicon = { ...base, ...Object.fromEntries(own) };
  const domains = [...new Set(examples.map((example) => example.category))];
  const isHeldOut = (example: Example): boolean =>
    !given && domains.indexOf(example.category) % HELD_OUT === HELD_OUT - 1;
  const train = split(
    examples.filter((example) => !isHeldOut(example)),
    { lexicon },
  );
  const dev = split(given ?? examples.filter(isHeldOut), { lexicon });
  // A held-out relation stays in the lexicon, but no training sentence has it.
  const used = new Set(train.labels.map((label) => lexicon[readLabel(label).key]?.[0]));
  const unused = [...new Set(senses.map(([, sense]) => sense))].filter((sense) => !used.has(sense));
  const heldOut = new Set(unused.filter((_, index) => index % HELD_OUT === 0));
  const labels = (held: boolean): string[] =>
    senses.filter(([, sense]) => heldOut.has(sense) === held).map(([label]) => label);
  return {
    lexicon,
    isCurated: true,
    train: { ...train, labels: [...labels(false), ...train.labels] },
    dev: { ...dev, labels: labels(true) },
  };
}

/** A split's sentences that pass verification, and `madeUp` more by substitution. */
export function wordedFrames(
  { texts, labels }: Split,
  { lexicon, isCurated }: TrainingData,
  madeUp: number,
  random: Random,
): { written: WordedFrame[]; made: WordedFrame[] } {
  const verifier = new RelationVerifier();
  const isRight = ({ tokens, frame }: WordedFrame): boolean => verifier.verify(tokens, frame).ok;
  const readable = texts
    .flatMap((text) => text.sentences.filter((sentence) => sentence.clauses))
    .map((sentence) => (isCurated ? asWritten(sentence) : sentence));
  const made: WordedFrame[] = [];
  if (readable.length > 0 && labels.length > 0 && madeUp > 0) {
    const augmenter = new Augmenter(labels, lexicon, random);
    for (let tries = 0; made.length < madeUp && tries < 10 * madeUp; tries++) {
      const sentence =
        random() < COMPOSED
          ? augmenter.composed(pick(readable, random))
          : augmenter.substituted(pick(readable, random));
      if (isRight(sentence)) made.push(sentence);
    }
  }
  return { written: readable.filter(isRight), made };
}
