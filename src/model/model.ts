import { readAsset } from '../assets';
import type { KnownNames } from '../english/known-names';
import type { Lexicon } from '../english/lexicon';
import type { BackendName, TensorBackend } from '../nn/backend';
import { type ControllerConfig, controllerShapes } from '../nn/controller-network';
import type { Network, Shapes } from '../nn/layers';
import { checkBackendName, loadBackend } from '../nn/load-backend';
import { type PointerGeneratorConfig, pointerGeneratorShapes } from '../nn/pointer-generator';
import { Vocabulary } from '../nn/vocabulary';
import { dequantise, quantisedLength, uploadWeights } from '../nn/weights';
import type { Controller } from '../plan/controller';
import { ExhaustivePlanner } from '../plan/exhaustive';
import { checkCounts, type ExpertCounts } from '../plan/experts';
import { NeuralController } from '../plan/neural-controller';
import { TruncatedDfsPlanner } from '../plan/truncated-dfs';
import type { RealizerVocabularies } from '../realize/encoding';
import { type DecodingOptions, NeuralRealizer } from '../realize/neural-realizer';
import { type ModelCard, ModelFolder } from './folder';

/** `manifest.json` of a data-to-text model. */
export interface Manifest extends ModelCard {
  /** The most facts in a sentence. */
  readonly maxBranches: number;
  /** Its planner may open a sentence at any entity. */
  readonly freeOrder?: boolean;
  /** The `separators` option that suits its texts. */
  readonly separators?: boolean | number;
  readonly controller: ControllerConfig;
  readonly realizer: PointerGeneratorConfig;
}

/** `vocabulary.json`. */
export interface Vocabularies extends RealizerVocabularies {
  readonly controller: readonly string[];
  readonly names?: KnownNames;
}

/** A model's contents, as stored. */
export interface ModelFiles {
  readonly manifest: Manifest;
  readonly vocabularies: Vocabularies;
  readonly lexicon: Lexicon;
  readonly controller: Uint8Array;
  readonly realizer: Uint8Array;
  /** Reads `experts.json`, which only the exhaustive planner needs. */
  experts(): Promise<ExpertCounts>;
}

/** A trained planner and realizer, with their lexicon. The tensor runtime loads when the first of them is asked for. */
export class Model {
  /** Where it came from, its licence and its scores. */
  readonly card: ModelCard;
  /** The wordings that it knows, for `Graph.from`. */
  readonly lexicon: Lexicon;
  /** The names that it has learnt to word, if any, for `Graph.from`. */
  readonly names?: KnownNames;
  /** The default of the `separators` option. */
  readonly separators: boolean | number;
  private readonly networks = new Map<string, Promise<Network>>();

  /** @internal */
  constructor(
    private readonly files: ModelFiles,
    private readonly backend?: BackendName | TensorBackend,
  ) {
    this.card = files.manifest;
    this.lexicon = files.lexicon;
    this.names = files.vocabularies.names;
    this.separators = files.manifest.separators ?? true;
  }

  /** The neural controller, for a {@link TruncatedDfsPlanner}. */
  async controller(): Promise<Controller> {
    const { manifest, vocabularies } = this.files;
    return new NeuralController(
      await this.network('controller', controllerShapes(manifest.controller)),
      new Vocabulary(vocabularies.controller),
      manifest.freeOrder,
    );
  }

  /** The planner that a generator uses by default. */
  async planner(): Promise<TruncatedDfsPlanner> {
    return new TruncatedDfsPlanner(await this.controller(), this.files.manifest.maxBranches);
  }

  /** The paper's slower planner, which ranks every plan of a small graph by counts from the training texts. */
  async exhaustivePlanner(): Promise<ExhaustivePlanner> {
    return new ExhaustivePlanner(await this.files.experts(), this.files.manifest.maxBranches);
  }

  /** The realizer that a generator uses by default. */
  async realizer(options?: DecodingOptions): Promise<NeuralRealizer> {
    const config = this.files.manifest.realizer;
    return new NeuralRealizer(
      { ...(await this.network('realizer', pointerGeneratorShapes(config))), config },
      this.files.vocabularies,
      options,
    );
  }

  private network(name: 'controller' | 'realizer', shapes: Shapes): Promise<Network> {
    const { backend, networks } = this;
    const load = async (): Promise<Network> => {
      const ops = typeof backend === 'object' ? backend : await loadBackend(backend);
      return { ops, weights: uploadWeights(ops, shapes, dequantise(shapes, this.files[name])) };
    };
    if (!networks.has(name)) networks.set(name, load());
    return networks.get(name) as Promise<Network>;
  }
}

export async function readModelFiles(location?: string | URL): Promise<ModelFiles> {
  const folder = location === undefined ? new ModelFolder('models/general', readAsset) : new ModelFolder(location);
  const manifest = await folder.manifest<Manifest>();
  const lengths = folder.checked('manifest.json', () =>
    [controllerShapes(manifest.controller), pointerGeneratorShapes(manifest.realizer)].map(quantisedLength),
  );
  const [vocabularies, lexicon, controller, realizer] = await Promise.all([
    folder.json<Vocabularies>('vocabulary.json'),
    folder.json<Lexicon>('lexicon.json'),
    folder.bytes('controller.bin', lengths[0]),
    folder.bytes('realizer.bin', lengths[1]),
  ]);
  const sizes = [manifest.controller.features, ...[0, 2, 3].map((feature) => manifest.realizer.features[feature]?.[0])];
  const lists = [vocabularies.controller, vocabularies.words, vocabularies.traits, vocabularies.details];
  if (lists.some((list, index) => list?.length !== sizes[index]))
    throw folder.damaged('vocabulary.json', 'does not match the manifest');
  const experts = async (): Promise<ExpertCounts> => {
    const counts = await folder.json<ExpertCounts>('experts.json');
    return folder.checked('experts.json', () => checkCounts(counts));
  };
  return { manifest, vocabularies, lexicon, controller, realizer, experts };
}

/** Reads and checks a model. By default it is the bundled general one, on wasm. */
export async function loadModel(location?: string | URL, backend?: BackendName | TensorBackend): Promise<Model> {
  if (typeof backend === 'string') checkBackendName(backend);
  // A missing optional package should fail here, and not on the first text.
  const ready = typeof backend === 'string' && backend !== 'wasm' ? await loadBackend(backend) : backend;
  return new Model(await readModelFiles(location), ready);
}
