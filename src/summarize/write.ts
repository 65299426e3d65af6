import { beamSearch, type Guide } from '../nn/beam-search';
import { END, type PointerGenerator, UNKNOWN } from '../nn/pointer-generator';
import { STOPS } from './article';
import { type CopySource, TOKENS_OUT } from './copy-source';
import { copiedWord, type Draft, newWord, type Word } from './draft';

/** The decoding settings, which every pointer-generator system shares. */
const DECODING = { beam: 3, shortest: 60 };

/** What the pointer-generator writes: no unknown word, no trigram twice, and `sentences` sentences if that is given and they fit. */
export function writeIds(network: PointerGenerator, source: CopySource, sentences?: number): readonly number[] {
  const all = new Set([...Array(network.config.outputs).keys(), ...source.copies]);
  const words = [...all].filter((id) => id !== UNKNOWN && id !== END);
  const shortest = Math.min(DECODING.shortest, source.copies.length / 2);
  const guide: Guide = {
    focus: (written) => source.focus(written),
    allowed: (written) => {
      const stops = written.filter((id) => STOPS.has(source.wordOf(id))).length;
      if (written.length === TOKENS_OUT || stops === sentences) return [END];
      const [a, b] = written.slice(-2);
      const repeats = written.filter((_, at) => written[at - 2] === a && written[at - 1] === b);
      const fresh = repeats.length > 0 ? words.filter((id) => !repeats.includes(id)) : words;
      return sentences === undefined && written.length >= shortest ? [END, ...fresh] : fresh;
    },
    maxLength: TOKENS_OUT,
  };
  return beamSearch(network, [{ source, guide }], DECODING.beam)[0][0]?.ids ?? [];
}

/** Written ids as words, with the capitals and spacing of the places that they were copied from. */
export function draftOf(source: CopySource, ids: readonly number[]): Draft {
  const origins = ids.map((_, index) => source.origin(ids, index));
  // A run's first words are placed by those that follow them.
  for (let index = ids.length - 2; index >= 0; index--) {
    const before = origins[index + 1] - 1;
    if (source.copies[before] === ids[index] && origins[index] !== origins[index - 1] + 1) origins[index] = before;
  }
  const { article } = source;
  return origins.map((origin, index): Word => {
    const fresh = newWord(source.wordOf(ids[index]));
    if (origin < 0) return fresh;
    const copy = copiedWord(article, origin);
    const opened = article.sentences[article.sentenceOf[origin]].from === origin;
    const text = opened && article.tokens.some((token) => token.text === fresh.text) ? fresh.text : copy.text;
    const isSpaced = origins[index - 1] === origin - 1 || !article.isCased ? copy.isSpaced : fresh.isSpaced;
    return { ...copy, text, isSpaced };
  });
}

/** A draft's sentences, less one that the limit on length cut short. */
export function sentencesOf(draft: Draft): Draft[] {
  const ends = draft.flatMap(({ word }, at) => (STOPS.has(word) ? at + 1 : []));
  const sentences = ends.map((end, index) => draft.slice(ends[index - 1] ?? 0, end)).filter(({ length }) => length > 1);
  return sentences.length > 0 ? sentences : [draft];
}
