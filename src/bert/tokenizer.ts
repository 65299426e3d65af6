import { readingFile, readJson } from './checkpoint';
import { optionalPeer } from './peers';

/** Text to BERT's token ids, and the ids of its special tokens. */
export interface WordPieces {
  /** Adds no special token, and reads none: "[MASK]" in the text is three ordinary tokens. */
  encode(text: string): number[];
  readonly start: number;
  readonly end: number;
  readonly mask: number;
  readonly unknown: number;
}

/** Reads a `tokenizer.json` for a model that knows `vocabulary` tokens. */
export async function readTokenizer(path: string, vocabulary: number): Promise<WordPieces> {
  const { Tokenizer } = await optionalPeer(import('@huggingface/tokenizers'));
  return readingFile(path, async () => {
    const tokenizer = new Tokenizer({ ...(await readJson(path)), added_tokens: [] }, {});
    const ids = tokenizer.get_vocab();
    for (const [token, id] of ids) {
      if (!(id < vocabulary)) throw new Error(`"${token}" is token ${id}, but the model has only ${vocabulary}`);
    }
    const [start, end, mask, unknown] = ['[CLS]', '[SEP]', '[MASK]', '[UNK]'].map((token) => {
      const id = ids.get(token);
      if (id === undefined) throw new Error(`it has no ${token} token`);
      return id;
    });
    return { start, end, mask, unknown, encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids };
  });
}
