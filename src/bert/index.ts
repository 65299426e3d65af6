/**
 * Chooses each later mention of an entity by asking a masked language model. It needs Node.
 * @module plantext/bert
 */
import { PlantextError } from '../errors';
import type { MentionChoice, RegRanker } from '../refer/ranker';
import { freeWeights } from './checkpoint';
import { type BertOptions, loadModel } from './load';
import { scoreCandidates } from './score';

export type { DownloadProgress, HubOptions } from './hub';
export type { BertOptions } from './load';

/** Ranks the ways to word a mention by how well BERT predicts them in context (Moryossef et al., 2019, section 6). */
export interface BertRanker extends RegRanker {
  /** Each candidate's mean log-probability per token. */
  score(choice: MentionChoice): readonly number[];
  /** Frees the model. The ranker cannot score afterwards. */
  dispose(): void;
}

/** Loads a ranker for the `regRanker` option. A model that is neither a folder nor in the cache is downloaded. */
export async function loadBertRanker(options: BertOptions = {}): Promise<BertRanker> {
  let model: Awaited<ReturnType<typeof loadModel>> | undefined = await loadModel(options);
  return {
    score(choice) {
      if (!model)
        throw new PlantextError('INVALID_OPTION', 'This BERT ranker was disposed of. Call loadBertRanker again.');
      return scoreCandidates(model.bert, model.pieces, choice);
    },
    dispose() {
      if (model) freeWeights(model.bert.ops, model.bert.weights);
      model = undefined;
    },
  };
}
