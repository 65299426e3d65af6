import { readAsset } from '../assets';
import { type ModelCard, ModelFolder } from '../model/folder';
import type { Shapes } from '../nn/layers';
import { type PointerGeneratorConfig, pointerGeneratorShapes } from '../nn/pointer-generator';
import { quantisedLength } from '../nn/weights';
import { antecedentShapes } from './antecedents';
import { Resolver, type ResolverData } from './resolver';
import { selectorShapes } from './selector-network';

/**
 * How a summary is made.
 * - `select` chooses sentences, shortens them, verifies them and settles their pronouns.
 * - `pointer` is the pointer-generator with coverage (See, Liu and Manning, 2017).
 * - `restore` is that network trained on summaries without pronouns, which are put back from the second mention on.
 * - `antecedent` is that network with a third distribution, over antecedents, which competes with each pronoun.
 */
export type Method = 'select' | 'pointer' | 'restore' | 'antecedent';

/** The parameters of each method's network. */
export const SHAPES: Readonly<Record<Method, (config: PointerGeneratorConfig) => Shapes>> = {
  select: selectorShapes,
  pointer: pointerGeneratorShapes,
  restore: pointerGeneratorShapes,
  antecedent: antecedentShapes,
};

/** `manifest.json` of a summariser. */
export interface SummarizerManifest extends ModelCard {
  readonly method: Method;
  readonly network: PointerGeneratorConfig;
}

/** A summariser's contents, as stored. */
export interface SummarizerFiles {
  readonly manifest: SummarizerManifest;
  readonly vocabulary: readonly string[];
  readonly resolver: ResolverData;
  readonly network: Uint8Array;
}

/** Reads the model at `location`, or else the package's own for `method`. */
export async function readSummarizerFiles(
  location?: string | URL,
  method: Method = 'select',
): Promise<SummarizerFiles> {
  const own = method === 'select' ? 'models/summarizer' : `models/summarizer-${method}`;
  const folder = location === undefined ? new ModelFolder(own, readAsset) : new ModelFolder(location);
  const manifest = await folder.manifest<SummarizerManifest>();
  if (!Object.hasOwn(SHAPES, manifest.method)) throw folder.damaged('manifest.json', "is not a summariser's");
  const length = folder.checked('manifest.json', () => quantisedLength(SHAPES[manifest.method](manifest.network)));
  const [vocabulary, resolver, network] = await Promise.all([
    folder.json<string[]>('vocabulary.json'),
    folder.json<ResolverData>('resolver.json'),
    folder.bytes('network.bin', length),
  ]);
  if (vocabulary.length !== manifest.network.features[0][0])
    throw folder.damaged('vocabulary.json', 'does not match the manifest');
  folder.checked('resolver.json', () => new Resolver(resolver));
  return { manifest, vocabulary, resolver, network };
}
