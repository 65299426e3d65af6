import type { SentencePlan } from './plan';

const SHORTEST = 3;
const LONGEST = 6;

/** The paragraph of each sentence. A text of more than six sentences breaks at a change of topic, or else evenly. */
export function paragraphsOf(sentences: readonly SentencePlan[]): number[] {
  let paragraph = 0;
  let length = 0;
  return sentences.map(({ root }, index) => {
    const left = sentences.length - index;
    const changesTopic = index > 0 && root.nodes[0] !== sentences[index - 1].root.nodes[0];
    const isDue = (changesTopic && length >= SHORTEST) || length >= LONGEST - 1;
    if (sentences.length > LONGEST && isDue && left >= 2) [paragraph, length] = [paragraph + 1, 0];
    length++;
    return paragraph;
  });
}
