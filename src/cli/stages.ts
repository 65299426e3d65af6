import type { TextGenerator } from '../generate/generator';
import type { GeneratorOptions } from '../generate/options';
import { createGenerator } from '../generate/plan-text';
import { loadModel } from '../model/model';
import { EntityVerifier } from '../verify/entity-verifier';
import { RelationVerifier } from '../verify/relation-verifier';
import type { StageFlags } from './stage-options';

/** A generator with the stages that the flags name. Close it, since it may have started a process. */
export async function openGenerator(
  options: GeneratorOptions,
  { planner, realizerCommand, realizerTimeout, verifiers, fallback }: StageFlags,
): Promise<{ generator: TextGenerator; close(): Promise<void> }> {
  const stages = {
    planner: planner === 'exhaustive' ? await (await loadModel(options.model)).exhaustivePlanner() : undefined,
    verifiers: verifiers?.map((name) => (name === 'entity' ? new EntityVerifier() : new RelationVerifier())),
    realizerTimeout,
    fallback,
  };
  const realizer =
    realizerCommand === undefined
      ? undefined
      : new (await import('./command-realizer')).CommandRealizer(realizerCommand);
  const close = async (): Promise<void> => realizer?.close();
  try {
    return { generator: await createGenerator({ ...options, ...stages, realizer }), close };
  } catch (error) {
    await close();
    throw error;
  }
}
