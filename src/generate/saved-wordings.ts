import { parseTokens, printTokens } from '../english/tokens';
import { messageOf, PlantextError } from '../errors';
import { checkPlan } from '../plan/check-plan';
import { callerSentence } from '../plan/frame';
import { branchesOf, copyNode, type PlanNode } from '../plan/plan';
import type { Verifier } from '../verify/verifier';
import { type DraftSentence, draftSentence, worded } from './draft';
import { framesOf, type Job, verify } from './drafting';

const FORMAT = 1;

/** The wordings of the shapes that a generator has met, as JSON to review, edit and load again. They hold no name or value. */
export interface SavedWordings {
  readonly format: number;
  readonly shapes: readonly SavedShape[];
}

/** How to tell every input of one shape. */
export interface SavedShape {
  /** A line for each node, then for each fact. */
  readonly shape: readonly string[];
  readonly sentences: readonly {
    /** The part to edit, such as `{0} was written by {1}`. */
    readonly text: string;
    /** The relation that leads to `{1}`, to `{2}` and so on. It is for the reader only. */
    readonly relations?: readonly string[];
    readonly root: PlanNode;
  }[];
}

export function savedShape(shape: string, draft: readonly DraftSentence[]): SavedShape {
  return {
    shape: shape.trimEnd().split('\n'),
    sentences: draft.map(({ tokens, root }) => ({
      text: printTokens(tokens),
      relations: branchesOf(root).map((branch) => branch.relation),
      root: copyNode(root),
    })),
  };
}

export function saveWordings(shapes: Iterable<SavedShape>): SavedWordings {
  return { format: FORMAT, shapes: [...shapes] };
}

/** Checks saved wordings' form, and indexes them by shape. */
export function indexWordings(saved: SavedWordings): Map<string, SavedShape> {
  if (typeof saved?.format === 'number' && saved.format > FORMAT) {
    throw new PlantextError(
      'FORMAT_TOO_NEW',
      `The saved wordings have format ${saved.format}, but this version reads up to ${FORMAT}. Upgrade plantext.`,
    );
  }
  if (saved?.format !== FORMAT || !Array.isArray(saved.shapes)) {
    throw new PlantextError('INVALID_OPTION', '"wordings" must be what exportWordings() returned: { format, shapes }.');
  }
  return new Map(
    saved.shapes.map((entry: SavedShape, index) => {
      if (
        !Array.isArray(entry?.shape) ||
        !Array.isArray(entry.sentences) ||
        !entry.sentences.every((sentence) => typeof sentence?.text === 'string')
      ) {
        throw new PlantextError(
          'INVALID_OPTION',
          `Saved shape ${index} needs a "shape" and "sentences", each with a "text".`,
        );
      }
      return [`${entry.shape.join('\n')}\n`, structuredClone(entry)];
    }),
  );
}

/** Gives a job its saved draft if the plan and every sentence pass. Otherwise it says why in the job's diagnostics. */
export async function useSaved(job: Job, { sentences }: SavedShape, verifiers: readonly Verifier[]): Promise<void> {
  const reject = (reason: string, candidate?: string): void => {
    job.diagnostics.push({
      type: 'saved-wording-rejected',
      facts: [...job.graph.facts.keys()],
      reason,
      ...(candidate && { candidate }),
    });
  };
  try {
    checkPlan(job.graph, sentences);
  } catch (error) {
    return reject(messageOf(error));
  }
  const draft: DraftSentence[] = [];
  for (const [index, frame] of framesOf(job.graph, sentences).entries()) {
    const { text, root } = sentences[index];
    const tokens = callerSentence(frame) ?? parseTokens(text);
    const verdict = await verify(tokens, frame, verifiers);
    if (!verdict.ok) return reject(verdict.reason ?? 'A verifier rejected it.', text);
    draft.push(draftSentence(root, worded(tokens, frame, 'saved')));
  }
  job.draft = draft;
}
