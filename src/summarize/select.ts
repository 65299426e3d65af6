import { beamSearch } from '../nn/beam-search';
import type { PointerGenerator } from '../nn/pointer-generator';
import type { Vocabulary } from '../nn/vocabulary';
import { type Article, type Range, STOPS } from './article';
import { type Choice, choose, type Unit } from './choose';
import { connectiveLength } from './cuts';
import { copiedWords, type Draft, positionsOf } from './draft';
import { looseEnds } from './loose-ends';
import type { Coreference, Resolver } from './resolver';
import { type SentenceInput, sentenceInputs, shortening } from './selector-input';
import { salienceLogits } from './selector-network';
import { introduceNames, settle, type Version } from './settle';
import { shorteningFault } from './verify';
import { isGrammarWord } from './words';

/** A summary's sentence, and the article's sentence that it comes from. */
export interface Selected {
  readonly draft: Draft;
  readonly sentence: number;
  readonly isShortened: boolean;
}

/** A sentence with the selector's verdict: for each token, the chances of its word and of its pair with the next. */
interface Rated extends SentenceInput {
  readonly sentence: number;
  readonly chances: Float32Array;
}

/** The weight of a pair beside a word, and of the first sentences, which set the scene, beside the others. */
const [PAIR_WEIGHT, OPENING_WEIGHTS] = [1.5, [1.25, 1.05]];
/** What a word costs if it could have been cut. */
const WORDINESS = 0.2;
const DECAY = { grammar: 0.7, content: 0.3, pair: 0.1 };
/** How many sentences are weighed for a summary of three, and how many shortenings of each. */
const [SHORTLIST, SHORTENINGS] = [8, 4];
const [BATCH, FEWEST_WORDS] = [32, 5];

/** The default method: rate the sentences, shorten the best, verify those, and choose a set whose pronouns are all explained. */
export function select(
  network: PointerGenerator,
  vocabulary: Vocabulary,
  resolver: Resolver,
  article: Article,
  count?: number,
): Selected[] {
  const inputs = sentenceInputs(article, vocabulary, resolver.lexicon);
  const rated = rate(network, inputs);
  const coreference = resolver.read(article);
  const whole = rated.filter(({ sentence, from, words }) => article.sentences[sentence].to === from + words.length);
  const statements = whole.filter(isStatement);
  const best = shortlist(
    statements.length > 0 ? statements : whole,
    SHORTLIST + 2 * Math.max(0, (count ?? 0) - 3),
    coreference,
  );
  const versions = versionsOf(network, best, coreference);
  const chosen = choose(versions, count, (summary) => settle(summary, coreference) !== undefined);
  const drafts = introduceNames(settle(chosen, coreference) as Draft[], coreference);
  if (chosen.length > 0)
    return chosen.map(({ sentence, isShortened }, index) => ({ sentence, isShortened, draft: drafts[index] }));
  // No sentence stands by itself, so the opening is the clearest that there is.
  return article.sentences
    .slice(0, count ?? 2)
    .map((range, sentence) => ({ sentence, isShortened: false, draft: copiedWords(article, positionsOf(range)) }));
}

function rate(network: PointerGenerator, inputs: readonly SentenceInput[]): Rated[] {
  const { ops } = network;
  const byLength = inputs
    .map((input, sentence) => ({ ...input, sentence }))
    .sort((a, b) => a.words.length - b.words.length);
  const rated: Rated[] = [];
  for (let from = 0; from < byLength.length; from += BATCH) {
    const batch = byLength.slice(from, from + BATCH);
    const sources = batch.map((input) => shortening(input, 0).source);
    const chances = ops.scope(() => ops.read(ops.sigmoid(salienceLogits(network, sources))).slice());
    const stride = chances.length / batch.length;
    for (const [row, input] of batch.entries())
      rated[input.sentence] = { ...input, chances: chances.subarray(row * stride, (row + 1) * stride) };
  }
  return rated;
}

/** Not a heading, a fragment, or a question. */
function isStatement({ words, stems }: Rated): boolean {
  const stop = words.findLast((word) => !/^["')]$/.test(word)) ?? '';
  return stems.filter(Boolean).length >= FEWEST_WORDS && (STOPS.has(stop) || stop.endsWith('.')) && stop !== '?';
}

function choiceOf({ sentence, words, stems, chances, cuts }: Rated, kept: readonly number[]): Choice {
  const weight = OPENING_WEIGHTS[sentence] ?? 1;
  const spoken = kept.filter((at) => stems[at]);
  const units = spoken.flatMap((at, index): Unit[] => {
    const cost = cuts.some(({ from, to }) => from <= at && at < to) ? WORDINESS : 0;
    const decay = isGrammarWord(words[at]) ? DECAY.grammar : DECAY.content;
    const word = { key: stems[at], chance: weight * chances[2 * at] - cost, decay };
    const next = spoken[index + 1];
    if (next === undefined || next - at > 2) return [word];
    const chance = weight * PAIR_WEIGHT * chances[2 * at + 1];
    return [word, { key: `${stems[at]} ${stems[next]}`, chance, decay: DECAY.pair }];
  });
  return { sentence, length: spoken.length, units };
}

/** The likeliest sentences, each with the one before it if it needs that one. */
function shortlist(rated: readonly Rated[], size: number, coreference: Coreference): Rated[] {
  const worth = (input: Rated): number => {
    const { units, length } = choiceOf(input, [...input.words.keys()]);
    return units.reduce((sum, { chance }) => sum + chance, 0) / (length + FEWEST_WORDS);
  };
  const bySentence = new Map(rated.map((input) => [input.sentence, input]));
  const listed = new Set<Rated>();
  for (const { input } of rated.map((input) => ({ input, worth: worth(input) })).sort((a, b) => b.worth - a.worth)) {
    if (listed.size >= size) break;
    const { people, pointsBack, isUnattributed } = looseEnds(
      copiedWords(
        coreference.article,
        input.words.map((_, at) => input.from + at),
      ),
      coreference,
    );
    if (isUnattributed) continue;
    listed.add(input);
    const previous = bySentence.get(input.sentence - 1);
    if (previous && (pointsBack || people.length > 0)) listed.add(previous);
  }
  return [...listed];
}

/** Each sentence as it is, and as the network shortens it, where that passes verification. */
function versionsOf(
  network: PointerGenerator,
  rated: readonly Rated[],
  coreference: Coreference,
): (Version & Choice)[] {
  const firstId = network.config.features[0][0];
  const cuttable = rated.filter(({ cuts }) => cuts.length > 0);
  const written = beamSearch(
    network,
    cuttable.map((input) => shortening(input, firstId)),
    SHORTENINGS,
  );
  return rated.flatMap((input) => {
    const { words, sentence, from } = input;
    const shortened = (written[cuttable.indexOf(input)] ?? []).map(({ ids }) => ids.map((id) => id - firstId));
    const start = connectiveLength(words);
    const wordings = [[...words.keys()], ...shortened].map((kept) => kept.filter((at) => at >= start));
    const distinct = new Map(wordings.map((kept) => [kept.join(), kept]));
    return [...distinct.values()]
      .filter((kept) => kept.length > 0 && !shorteningFault(input, gapsOf(kept, words.length)))
      .map((kept) => {
        const draft = copiedWords(
          coreference.article,
          kept.map((at) => from + at),
        );
        return {
          ...choiceOf(input, kept),
          ...looseEnds(draft, coreference),
          sentence,
          draft,
          isShortened: kept.length < words.length - start,
        };
      });
  });
}

function gapsOf(kept: readonly number[], length: number): Range[] {
  return [...kept, length]
    .map((to, index) => ({ from: (kept[index - 1] ?? -1) + 1, to }))
    .filter(({ from, to }) => from < to);
}
