import type { Quad } from '@rdfjs/types';
import { LRUCache } from 'lru-cache';
import { PlantextError } from '../errors';
import type { FactInput, Omission } from '../graph/facts';
import { Graph } from '../graph/graph';
import { memoizeByIdentity } from '../memoize';
import type { Model } from '../model/model';
import { pace } from '../pace';
import { paragraphsOf } from '../plan/paragraphs';
import { copyNode, type Planner } from '../plan/plan';
import { readInput } from '../read/input';
import { GrammarRealizer } from '../realize/grammar-realizer';
import { NeuralRealizer } from '../realize/neural-realizer';
import type { Realizer } from '../realize/realizer';
import { defaultRanker } from '../refer/default-ranker';
import { EntityVerifier } from '../verify/entity-verifier';
import { RelationVerifier } from '../verify/relation-verifier';
import type { Verifier } from '../verify/verifier';
import { batches } from './batches';
import type { Description } from './description';
import type { DraftSentence, Worded } from './draft';
import { draftAll, type Job } from './drafting';
import { type CallOptions, checkOptions, type GeneratorOptions } from './options';
import {
  indexWordings,
  type SavedShape,
  type SavedWordings,
  savedShape,
  saveWordings,
  useSaved,
} from './saved-wordings';
import { shapeOf } from './shape';
import { withTimeout } from './timeout';
import { Writer } from './writer';

/** Triples, RDF/JS quads or a dataset, a {@link Graph}, what a reader gave, or one record. */
export type Input = readonly FactInput[] | Iterable<Quad> | Graph | object;

/** An input of `generateMany` that gave no text. */
export interface Failure {
  /** Its position among the inputs, from 0. */
  readonly index: number;
  /** A {@link PlantextError}, unless one of the caller's own stages threw something else. */
  readonly error: Error;
}

interface TextJob extends Job {
  readonly omitted: readonly Omission[];
  /** Its key in the cache of drafts. */
  key?: string;
}

const READ_AHEAD = 128;
/** Larger graphs hardly ever repeat, though their sentences do. */
const LARGEST_CACHED = 500;
const OUR_VERIFIERS = [new RelationVerifier()];
const THEIR_VERIFIERS = [new EntityVerifier()];

let identities = 0;
const identityOf = memoizeByIdentity((_stage: object) => ++identities);

const isOurs = (realizer?: Realizer): boolean =>
  !realizer || realizer instanceof NeuralRealizer || realizer instanceof GrammarRealizer;

function verifiersOf({ verifiers, realizer }: CallOptions): readonly Verifier[] {
  return verifiers ?? (isOurs(realizer) ? OUR_VERIFIERS : THEIR_VERIFIERS);
}

/** What cached results depend on beside the shape. Undefined when a stage may look at names, or caching is off. */
function cacheKeyOf(options: CallOptions, planner?: Planner): string | undefined {
  if (options.cache === false || options.explain) return undefined;
  if (!planner && !options.realizer && !options.verifiers) return '\0';
  const stages = [planner, options.realizer, ...verifiersOf(options)];
  return stages.every((stage) => !stage || stage.cacheable)
    ? `${stages.map((stage) => stage && identityOf(stage))}\0`
    : undefined;
}

/** Wires the stages together, and keeps their model and caches. Get one from `createGenerator`. */
export class TextGenerator {
  private readonly drafts = new LRUCache<string, readonly DraftSentence[]>({
    maxSize: 1_000_000,
    sizeCalculation: (_, key) => key.length + 200,
  });
  private readonly sentences = new LRUCache<string, Worded | false>({
    maxSize: 1_000_000,
    sizeCalculation: (_, key) => key.length + 100,
  });
  private readonly saved?: ReadonlyMap<string, SavedShape>;
  private networks?: Promise<[Planner, Realizer]>;

  /** @internal */
  constructor(
    private readonly model: Model,
    private readonly options: GeneratorOptions,
  ) {
    this.saved = options.wordings && indexWordings(options.wordings);
  }

  /** Describes one input. */
  async generate(input: Input, options?: CallOptions): Promise<Description> {
    const settings = this.settings(options);
    const job = this.start(input, settings);
    if (!job.draft) await this.draft([job], settings);
    return this.finish(job, settings);
  }

  /** Describes many inputs in order, in batches, reading at most 128 ahead. */
  generateMany(
    inputs: Iterable<Input> | AsyncIterable<Input>,
    options: CallOptions & { onError: 'yield' },
  ): AsyncIterable<Description | Failure>;
  generateMany(inputs: Iterable<Input> | AsyncIterable<Input>, options?: CallOptions): AsyncIterable<Description>;
  async *generateMany(
    inputs: Iterable<Input> | AsyncIterable<Input>,
    options?: CallOptions,
  ): AsyncIterable<Description | Failure> {
    const settings = this.settings(options);
    if (
      typeof inputs !== 'object' ||
      inputs === null ||
      !(Symbol.iterator in inputs || Symbol.asyncIterator in inputs)
    ) {
      throw new PlantextError(
        'INVALID_INPUT',
        'generateMany takes an array or another iterable of inputs. For one input, call generate.',
      );
    }
    // Each input is read as it arrives, since a source may reuse one object.
    const read = (input: Input): TextJob | { error: unknown } => {
      try {
        return this.start(input, settings);
      } catch (error) {
        return { error };
      }
    };
    let index = 0;
    for await (const batch of batches(inputs, READ_AHEAD, read)) {
      await pace(settings.signal);
      const undrafted = batch.filter((job): job is TextJob => 'graph' in job && !job.draft);
      if (undrafted.length > 0) await this.draft(undrafted, settings);
      for (const job of batch) {
        let result: Description | Failure;
        try {
          result = await this.finish(job as TextJob, settings);
        } catch (error) {
          settings.signal?.throwIfAborted();
          if (settings.onError !== 'yield')
            throw error instanceof PlantextError
              ? new PlantextError(error.code, `Input ${index}: ${error.message}`, { cause: error })
              : error;
          result = { index, error: error as Error };
        }
        index++;
        yield result;
      }
    }
  }

  /** The wordings of the loaded and the recently met shapes, for the `wordings` option. */
  exportWordings(): SavedWordings {
    const shapes = new Map(this.saved);
    for (const [key, draft] of this.drafts.rentries() as Iterable<[string, DraftSentence[]]>) {
      const shape = key.slice(0, key.indexOf('\0'));
      if (!this.saved?.has(shape)) shapes.set(shape, savedShape(shape, draft));
    }
    return structuredClone(saveWordings(shapes.values()));
  }

  private settings(options?: CallOptions): CallOptions {
    if (options === undefined) return this.options;
    checkOptions(options);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const fixed = given.find(([key]) => key === 'model' || key === 'backend' || key === 'wordings');
    if (fixed)
      throw new PlantextError('INVALID_OPTION', `"${fixed[0]}" belongs to the generator. Pass it to createGenerator.`);
    return { ...this.options, ...Object.fromEntries(given) };
  }

  /** Reads an input, and finds its draft if it is cached. */
  private start(input: Input, settings: CallOptions): TextJob {
    settings.signal?.throwIfAborted();
    const { facts, omitted } =
      input instanceof Graph ? { facts: input.facts, omitted: [] } : readInput(input, settings);
    const built = input instanceof Graph ? input.options : undefined;
    const entities = built?.entities ? { ...built.entities, ...settings.entities } : settings.entities;
    const relations = built?.relations ? { ...built.relations, ...settings.relations } : settings.relations;
    const { lexicon, names } = this.model;
    const separators = settings.separators ?? built?.separators ?? this.model.separators;
    const graph = Graph.from(facts, { entities, relations, lexicon, names, separators });
    const job: TextJob = { graph, omitted, diagnostics: [], draft: facts.length === 0 ? [] : undefined };
    const stages = cacheKeyOf(settings, settings.planner);
    if (stages !== undefined && !job.draft && graph.edges.length <= LARGEST_CACHED) {
      job.key = `${shapeOf(graph)}\0${stages}${settings.seed ?? ''}${settings.fallback === false ? '!' : ''}`;
      job.draft = this.drafts.get(job.key);
    }
    return job;
  }

  private async draft(jobs: readonly TextJob[], settings: CallOptions): Promise<void> {
    const verifiers = verifiersOf(settings);
    const firstOfKey = new Map<string | undefined, TextJob>();
    for (const job of jobs) if (!firstOfKey.has(job.key)) firstOfKey.set(job.key, job);
    const distinct = jobs.filter((job) => job.key === undefined || firstOfKey.get(job.key) === job);
    for (const job of this.saved ? distinct : []) {
      const saved = this.saved?.get(shapeOf(job.graph));
      if (saved) await useSaved(job, saved, verifiers);
    }
    const open = distinct.filter((job) => !job.draft);
    if (open.length > 0) {
      const { planner, realizer } = await this.stages(settings);
      const cacheKey = cacheKeyOf(settings);
      const { fallback = true, explain = false, seed, signal } = settings;
      await draftAll(open, {
        planner,
        realizer,
        verifiers,
        fallback,
        explain,
        seed,
        signal,
        cacheKey: cacheKey ?? '',
        cache: cacheKey ? this.sentences : undefined,
      });
    }
    for (const job of jobs) {
      const first = job.key === undefined ? undefined : (firstOfKey.get(job.key) as TextJob);
      if (!first) continue;
      const isClean = first.draft !== undefined && first.diagnostics.length === 0;
      if (job === first && isClean) this.drafts.set(job.key as string, job.draft);
      // A failure or a diagnostic names one input's facts, so its twins get their own.
      else if (job !== first && !isClean) await this.draft([job], settings);
      else job.draft = first.draft;
    }
  }

  /** The tensor runtime loads only when a network is first needed. */
  private async stages({
    planner,
    realizer,
    realizerTimeout = 60_000,
  }: CallOptions): Promise<{ planner: Planner; realizer: Realizer }> {
    const theirs = realizer && !isOurs(realizer) ? withTimeout(realizer, realizerTimeout) : realizer;
    if (planner && theirs) return { planner, realizer: theirs };
    this.networks ??= Promise.all([this.model.planner(), this.model.realizer()]);
    const networks = await this.networks;
    return { planner: planner ?? networks[0], realizer: theirs ?? networks[1] };
  }

  private async finish(
    job: TextJob,
    { references, regRanker = defaultRanker, signal }: CallOptions,
  ): Promise<Description> {
    const { graph, draft, omitted, diagnostics } = job;
    if (!draft) throw job.error;
    const paragraphs = paragraphsOf(draft);
    const writer = new Writer(graph, references === 'names' ? undefined : regRanker);
    const text = await writer.write(draft, paragraphs, signal);
    const plan = {
      format: 1 as const,
      labels: graph.nodes.map((node) => node.label),
      sentences: draft.map(({ root }, index) => ({ root: copyNode(root), paragraph: paragraphs[index] })),
    };
    return {
      text,
      facts: graph.facts,
      plan,
      sentences: writer.sentences,
      mentions: writer.mentions,
      omitted,
      diagnostics,
    };
  }
}
