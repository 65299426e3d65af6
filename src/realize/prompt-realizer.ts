import { PlantextError } from '../errors';
import { briefOf, type SentenceBrief, tokensOfText } from './free-text';
import type { Realizer } from './realizer';

/** How to ask a language model for sentences. */
export interface PromptOptions {
  /** Shown in each sentence of a description. @defaultValue `prompt` */
  readonly name?: string;
  /** Writes the prompt for one sentence. @defaultValue a short instruction, and a fact on each line */
  readonly prompt?: (sentence: SentenceBrief) => string;
  /** How many prompts are in flight at once. They share one `realizerTimeout`, and fail together. @defaultValue 4 */
  readonly concurrency?: number;
}

const INSTRUCTION =
  'Write one English sentence that states these facts, in this order, and nothing else. Keep names and values as they are.';

function defaultPrompt({ facts }: SentenceBrief): string {
  return [INSTRUCTION, ...facts.map((fact) => fact.join(' | '))].join('\n');
}

/** A realizer from any function that answers a prompt with some sentences, best first. It sees names and values. */
export function promptRealizer(
  complete: (prompt: string, signal?: AbortSignal) => Promise<readonly string[]> | readonly string[],
  { name = 'prompt', prompt = defaultPrompt, concurrency = 4 }: PromptOptions = {},
): Realizer {
  if (typeof complete !== 'function' || !Number.isInteger(concurrency) || concurrency < 1) {
    throw new PlantextError(
      'INVALID_OPTION',
      'promptRealizer takes a function from a prompt to sentences, and a "concurrency" of 1 or more.',
    );
  }
  return {
    name,
    batchSize: concurrency,
    realize: (frames, context) =>
      Promise.all(
        frames.map(async (frame) => {
          const texts = await complete(prompt(briefOf(frame)), context?.signal);
          if (!Array.isArray(texts)) throw new TypeError('It did not answer the prompt with an array of strings.');
          return texts.map((text) => ({ tokens: tokensOfText(text, frame) }));
        }),
      ),
  };
}
