import { PlantextError } from '../errors';
import { LIMITS } from '../limits';
import type { ModelCard } from '../model/folder';
import type { BackendName, TensorBackend } from '../nn/backend';
import { loadBackend } from '../nn/load-backend';
import type { PointerGenerator } from '../nn/pointer-generator';
import { Vocabulary } from '../nn/vocabulary';
import { dequantise, uploadWeights } from '../nn/weights';
import { nameAntecedents } from './antecedents';
import type { Article } from './article';
import { bodyOf } from './body';
import { checkedArticle } from './check';
import { CopySource } from './copy-source';
import { copiedWords, type Draft, positionsOf, printed } from './draft';
import { type Method, readSummarizerFiles, SHAPES, type SummarizerFiles } from './model';
import { Resolver } from './resolver';
import { restorePronouns } from './restore';
import { select } from './select';
import { draftOf, sentencesOf, writeIds } from './write';

/** Which summariser to use. */
export interface SummarizerOptions {
  /** Only `select` has weights in the package. @defaultValue the model's own, or `select` */
  readonly method?: Method;
  /** A model's folder or URL. */
  readonly model?: string | URL;
  /** @defaultValue `wasm` */
  readonly backend?: BackendName | TensorBackend;
}

/** What summary to make. */
export interface SummaryOptions {
  /** How many sentences. There are fewer if no more can stand in a summary. @defaultValue as the article needs, about three */
  readonly sentences?: number;
}

/** A sentence of a summary. */
export interface SummarySentence {
  readonly text: string;
  /** Where in the article it comes from, in UTF-16 units. For `select` that is one whole sentence. */
  readonly source: { readonly start: number; readonly end: number };
  /** Whether it leaves out any of its source, other than an opening "But" or "However,". */
  readonly shortened: boolean;
}

/** A summary. All JSON. */
export interface Summary {
  /** A sentence a line. */
  readonly text: string;
  readonly sentences: readonly SummarySentence[];
}

/** A loaded model, ready for any number of articles. */
export class Summarizer {
  readonly method: Method;
  /** Where it came from, its licence and its scores. */
  readonly card: ModelCard;
  private readonly network: PointerGenerator;
  private readonly vocabulary: Vocabulary;
  /** @internal */
  readonly resolver: Resolver;

  /** @internal */
  constructor({ manifest, vocabulary, resolver, network }: SummarizerFiles, ops: TensorBackend) {
    const shapes = SHAPES[manifest.method](manifest.network);
    this.method = manifest.method;
    this.card = manifest;
    this.network = { ops, config: manifest.network, weights: uploadWeights(ops, shapes, dequantise(shapes, network)) };
    this.vocabulary = new Vocabulary(vocabulary);
    this.resolver = new Resolver(resolver);
  }

  /** Summarises English prose. */
  summarize(article: string, { sentences: count }: SummaryOptions = {}): Summary {
    if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= LIMITS.summarySentences)) {
      throw new PlantextError(
        'INVALID_OPTION',
        `"sentences" must be a whole number from 1 to ${LIMITS.summarySentences}, but is ${JSON.stringify(count)}.`,
      );
    }
    const { article: prose, typedOffset } = checkedArticle(article, this.resolver.lexicon);
    const body = bodyOf(prose);
    const found = this.method === 'select' ? this.selected(body, count) : this.written(body, count);
    const sentences = found.map((sentence) => ({
      ...sentence,
      source: { start: typedOffset(sentence.source.start), end: typedOffset(sentence.source.end - 1) + 1 },
    }));
    return { text: sentences.map(({ text }) => text).join('\n'), sentences };
  }

  private selected(article: Article, count?: number): SummarySentence[] {
    return select(this.network, this.vocabulary, this.resolver, article, count).map(
      ({ draft, sentence, isShortened }) => sentenceOf(article, draft, sentence, isShortened),
    );
  }

  private written(article: Article, count?: number): SummarySentence[] {
    const { network, method } = this;
    const source = new CopySource(article, this.vocabulary);
    const ids = article.sentences.length > 1 ? writeIds(network, source, count) : [];
    if (ids.length === 0)
      return [sentenceOf(article, copiedWords(article, positionsOf(article.sentences[0])), 0, false)];
    const coreference = this.resolver.read(article);
    const draft = draftOf(source, ids);
    const sentences = sentencesOf(
      method === 'antecedent' ? nameAntecedents(network, source, ids, draft, coreference) : draft,
    );
    return (method === 'restore' ? restorePronouns(sentences, coreference) : sentences).map((words) => {
      const origins = words.flatMap(({ origin }) => origin ?? []).sort((a, b) => a - b);
      const sentence = article.sentenceOf[origins[origins.length >> 1] ?? 0];
      const { from, to } = article.sentences[sentence];
      return sentenceOf(article, words, sentence, words.length < to - from);
    });
  }
}

function sentenceOf(
  { tokens, sentences, isCased }: Article,
  draft: Draft,
  sentence: number,
  shortened: boolean,
): SummarySentence {
  const { from, to } = sentences[sentence];
  return { text: printed(draft, isCased), source: { start: tokens[from].start, end: tokens[to - 1].end }, shortened };
}

/** Reads and checks a model. By default it is the bundled one, on wasm. */
export async function loadSummarizer({ method, model, backend }: SummarizerOptions = {}): Promise<Summarizer> {
  if (method !== undefined && !Object.hasOwn(SHAPES, method)) {
    throw new PlantextError(
      'INVALID_OPTION',
      `There is no method "${method}". Choose ${Object.keys(SHAPES).join(', ')}.`,
    );
  }
  const files = await readSummarizerFiles(model, method).catch((cause) => {
    if (model !== undefined || (method ?? 'select') === 'select' || cause.code !== 'MODEL_NOT_FOUND') throw cause;
    const advice = `Copy models/summarizer-${method} from the repository, and give it as the model.`;
    throw new PlantextError('MODEL_NOT_FOUND', `The package has no weights for the ${method} method. ${advice}`, {
      cause,
    });
  });
  if (method !== undefined && method !== files.manifest.method) {
    throw new PlantextError(
      'INVALID_OPTION',
      `The model at ${model} is for the ${files.manifest.method} method, not ${method}.`,
    );
  }
  return new Summarizer(files, typeof backend === 'object' ? backend : await loadBackend(backend));
}

const loaded = new Map<string | TensorBackend, Map<string, Promise<Summarizer>>>();

/** Summarises English prose, so that no pronoun lacks its referent. The model loads on the first call, and stays. */
export async function summarize(article: string, options: SummarizerOptions & SummaryOptions = {}): Promise<Summary> {
  const { method, model, backend = 'wasm' } = options;
  const summarizers = loaded.get(backend) ?? new Map<string, Promise<Summarizer>>();
  const key = `${method} ${model}`;
  const loading = summarizers.get(key) ?? loadSummarizer(options);
  loaded.set(backend, summarizers.set(key, loading));
  const summarizer = await loading.catch((error) => {
    summarizers.delete(key);
    throw error;
  });
  return summarizer.summarize(article, options);
}
