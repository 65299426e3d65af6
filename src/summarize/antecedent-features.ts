import { PREPOSITIONS } from '../english/function-words';
import { NAME_HEADS, PLACE_NOUNS } from '../english/noun-list';
import type { Role } from '../refer/ranker';
import type { Article } from './article';
import { bucket } from './features';
import { type Entity, likelyGender, type Mention, type NameLexicon } from './names';
import { isWord, type Token } from './tokens';
import { DETERMINERS, isGrammarWord, isVerb, PRONOUN_GENDER, SPEECH_VERBS, SUBORDINATORS } from './words';

/** The case of the pronoun at a position. "Her" is possessive before a word that can start a noun phrase. */
export function pronounRole({ tokens }: { readonly tokens: readonly Pick<Token, 'word'>[] }, at: number): Role {
  const [{ word }, next] = [tokens[at], tokens[at + 1]];
  if (word === 'he' || word === 'she') return 'subject';
  const owns =
    word === 'her' &&
    next &&
    isWord(next) &&
    !isGrammarWord(next.word) &&
    !/^(?:back|away|down|again|home)$/.test(next.word);
  return owns || word === 'his' || word === 'hers' ? 'possessive' : 'object';
}

/** A mention's place in its clause, guessed from the words on each side. */
export function placeOf({ tokens, sentences, sentenceOf }: Article, { lead, from, to }: Mention): string {
  const before = lead === sentences[sentenceOf[from]].from ? '' : (tokens[lead - 1]?.word ?? '');
  const after = tokens[to]?.word ?? '';
  if (after === "'s" || after === "'") return 'owner';
  if (before === '(') return 'bracketed';
  if (before === '') return 'opening';
  const acts = isVerb(after) || (/ly$|^(?:also|then|later)$/.test(after) && isVerb(tokens[to + 1]?.word));
  if (SPEECH_VERBS.has(before) && !acts) return 'speaker';
  if (PREPOSITIONS.has(before) && !(acts && SUBORDINATORS.has(before)))
    return /^(?:in|at|on|from)$/.test(before) ? 'place' : 'oblique';
  if (acts) return before === ',' || before === 'and' || SUBORDINATORS.has(before) ? 'clause' : 'subject';
  if (isVerb(before)) return 'object';
  return before === ',' || before === 'and' ? 'listed' : 'other';
}

/** What the article and the lexicon show about whether an entity is a person. */
export function entityFeatures(article: Article, { name, mentions }: Entity, lexicon: NameLexicon): string[] {
  const { tokens } = article;
  if (!name) return ['first:person', 'titled', 'mentions:1'];
  const wordAt = (at: number): string => tokens[at]?.word ?? '';
  const [first, last] = [wordAt(name.from), wordAt(name.to - 1)];
  const cues: Record<string, (mention: Mention) => boolean> = {
    titled: ({ lead, from }) => lead < from,
    speaks: ({ lead, to }) => SPEECH_VERBS.has(wordAt(to)) || SPEECH_VERBS.has(wordAt(lead - 1)),
    who: ({ to }) => wordAt(to) === 'who' || (wordAt(to) === ',' && /^(?:who|\d\d?)$/.test(wordAt(to + 1))),
    article: ({ lead, from }) => lead === from && DETERMINERS.has(wordAt(from - 1)),
    located: ({ lead }) => /^(?:in|at)$/.test(wordAt(lead - 1)),
    surname: ({ from, to }) => to - from === 1 && name.to - name.from > 1 && wordAt(from) === last,
    acts: ({ to }) => isVerb(wordAt(to)),
    quoted: ({ from }) => wordAt(from - 1) === '"',
  };
  return [
    `first:${lexicon.isFirstName(first) ? 'person' : lexicon.classOf(first)}`,
    `last:${lexicon.isFirstName(last) ? 'person' : lexicon.classOf(last)}`,
    `ordinary:${lexicon.ordinary.has(first)}:${lexicon.ordinary.has(last)}`,
    `words:${Math.min(name.to - name.from, 4)}`,
    `mentions:${Math.min(mentions.length, 4)}`,
    ...(NAME_HEADS.has(last) || PLACE_NOUNS.has(last) ? ['institution'] : []),
    ...Object.keys(cues).filter((cue) => mentions.some(cues[cue])),
  ];
}

/** How a mention stands to the pronoun at `at`. `nearer` are the other candidates between them. */
export function pairFeatures(
  article: Article,
  lexicon: NameLexicon,
  at: number,
  mention: Mention,
  nearer: readonly Mention[],
): string[] {
  const { tokens, sentences, sentenceOf } = article;
  const gender = PRONOUN_GENDER.get(tokens[at].word);
  const likely = likelyGender(article, mention.entity, lexicon);
  const agreement = `gender:${likely && likely === gender}:${mention.entity.gender ? 'stated' : 'guessed'}`;
  const place = placeOf(article, mention);
  if (mention.from > at) return [agreement, 'later', `later:${place}`];

  const role = pronounRole(article, at);
  const distance = Math.min(sentenceOf[at] - sentenceOf[mention.from], 3);
  const reach = distance === 0 ? 'same' : 'earlier';
  const between = tokens.slice(Math.max(mention.to, at - 80), at).map((token) => token.word);
  const isOneClause =
    distance === 0 && !between.some((word) => /^(?:,|and|but|who|which|to)$/.test(word) || SUBORDINATORS.has(word));
  const rivals = nearer.filter(
    (other) => other.entity !== mention.entity && (likelyGender(article, other.entity, lexicon) ?? gender) === gender,
  );
  const subjects = rivals.filter((other) => /opening|clause|subject/.test(placeOf(article, other)));
  const pronouns = between.flatMap((word) => PRONOUN_GENDER.get(word) ?? []);
  const previous = at === sentences[sentenceOf[at]].from ? 'start' : tokens[at - 1].word;
  const context = /^(?:start|,|and|that|but|with)$/.test(previous)
    ? previous
    : SUBORDINATORS.has(previous)
      ? 'subordinate'
      : 'other';
  const isOwned = tokens
    .slice(Math.max(0, mention.lead - 3), mention.lead)
    .some(({ word }) => word === 'his' || word === 'her' || word === "'s");
  return [
    agreement,
    `distance:${distance}`,
    `distance:${distance}:${role}`,
    `tokens:${bucket(between.length >> 1, 8)}`,
    `place:${place}`,
    `place:${place}:${reach}:${role}`,
    `clause:${isOneClause}:${role}:${/opening|clause|subject/.test(place)}`,
    `rivals:${Math.min(rivals.length, 4)}:${reach}`,
    `subjects:${Math.min(subjects.length, 2)}:${role}`,
    `context:${context}:${reach}:${rivals.length === 0}`,
    `pronouns:${pronouns.length === 0 ? 'none' : pronouns[0] === gender}:${reach}`,
    `early:${mention.lead - sentences[sentenceOf[mention.from]].from < 4}:${reach}`,
    `owned:${isOwned}:${role}`,
    `relative:${between.slice(0, 2).includes('who')}:${reach}`,
    `repeated:${nearer.some((other) => other.entity === mention.entity)}`,
  ];
}
