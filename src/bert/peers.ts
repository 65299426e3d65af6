import { messageOf, PlantextError } from '../errors';

/** Waits for the import of an optional peer, and says what to install if it fails. */
export async function optionalPeer<T>(imported: Promise<T>): Promise<T> {
  try {
    return await imported;
  } catch (cause) {
    const advice = 'Run: npm install @huggingface/hub @huggingface/tokenizers';
    const reason = messageOf(cause).split('\n')[0];
    throw new PlantextError(
      'BACKEND_UNAVAILABLE',
      `The BERT ranker needs a package that did not load (${reason}). ${advice}`,
      { cause },
    );
  }
}
