import { printTokens } from '../english/tokens';
import { loadModel } from '../model/model';
import { readExamples } from '../read/examples';
import { briefOf, type SentenceBrief } from '../realize/free-text';
import { capitalised } from '../surface/script';
import { mayHideFacts, trainingTexts } from './texts';

/** A reference sentence with the plan that it follows, to train a realizer in another toolkit. */
export interface TrainingPair extends SentenceBrief {
  /** Its example's. */
  readonly id: string;
  /** The sentence with slots, to go with `source`. */
  readonly target: string;
  /** The sentence with every slot written in full, to go with `plan`. */
  readonly text: string;
}

/**
 * A pair for each reference sentence in `data` that follows a plan, leaving out texts in which a fact was not found.
 * The model's lexicon says how flags are worded.
 */
export async function trainingPairs(data: string, model?: string | URL): Promise<TrainingPair[]> {
  const { lexicon } = await loadModel(model);
  const texts = trainingTexts(await readExamples(data), { lexicon }).filter((text) => !mayHideFacts(text));
  return texts.flatMap(({ example, sentences }) =>
    sentences.map(({ frame, tokens }) => {
      const brief = briefOf(frame);
      const target = `${capitalised(printTokens(tokens))}.`;
      const text = target.replace(/\{(\d+)\}/g, (_, slot) => brief.slots[slot]);
      return { id: example.id, ...brief, target, text };
    }),
  );
}
