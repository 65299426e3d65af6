import { BARE_ALONE } from '../english/count-list';
import { takesThe } from '../english/definite-names';
import { isTeamName } from '../english/name-shapes';
import { MASS_NOUNS } from '../english/noun-list';
import { isCommonPhrase, isKnownNoun, needsArticle, plainHead } from '../english/noun-phrases';
import { animacyOfNoun, headOf, indefiniteArticle, isPluralNoun, singlesOut } from '../english/nouns';
import { isPlaceName } from '../english/place-names';
import type { Node } from '../graph/graph';
import type { SlotUse } from './script';

/** Whether a phrase is headed by a common noun that needs an article: "life cycle", "Carnot cycle", "flag of Peru". */
function lacksArticle(text: string): boolean {
  return / \p{Ll}|^\p{Ll}/u.test(text) && needsArticle(plainHead(text) ?? '');
}

/** The article that a phrase of common words lacks. What the text is about is "the", and so is one of a kind. */
function commonArticle({ text, isEntity, naming, animacy }: Node, { article, role }: SlotUse): string {
  const owner = /^(\p{Ll}+)['’]s /u.exec(text)?.[1];
  if (owner && naming === undefined) return needsArticle(owner) ? 'the ' : '';
  const head = naming === 'title' || naming === 'verbatim' ? undefined : plainHead(text);
  // A person's name in lower case may end in a noun.
  if (head === undefined || (animacy === 'person' && text.includes(' ') && animacyOfNoun(head) !== 'person')) return '';
  // "Its role is admin" gives a field's value, and "is paid by card" a means.
  const isField = role === 'object' && article !== 'any' && !(article === 'means' && animacyOfNoun(head) === 'person');
  if (head === text && (isField || (BARE_ALONE.has(head) && !isEntity))) return '';
  // Some extractors put names in lower case: "soviet union".
  const titled = text.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());
  if (text.includes(' ') && takesThe(titled) && (isPlaceName(titled) || /^\S+(?:an|ese|ish) /.test(text)))
    return 'the ';
  const first = text.split(' ', 1)[0].toLowerCase();
  const complement = text.includes(`${head} of `) && !/^(?:lack|\p{Ll}+ness)$/u.test(head) && !isPluralNoun(head);
  if (first !== head && /^\d+(?:st|nd|rd|th)$/.test(first) && !isField) return 'the ';
  const isUnique =
    (first !== head && singlesOut(first)) || /^(?:\p{Ll}{3,}sphere|internet|equator|universe|world)$/u.test(text);
  if (!needsArticle(head))
    return (complement || (isUnique && /^\p{Ll}/u.test(text) && isKnownNoun(head))) && !isField ? 'the ' : '';
  return (isEntity && !isField) || isUnique || complement ? 'the ' : `${indefiniteArticle(text)} `;
}

function isDefinite({ text, naming, isWork, known, noun }: Node): boolean {
  if (known?.definite !== undefined) return known.definite;
  // A town may be named after a valley.
  if ((noun === 'town' || noun === 'village' || noun === 'suburb') && !text.includes(' of ')) return false;
  if (naming === 'title' || isWork) return / Journal$|(?:Journal|Treaty) of |^\d{4} /.test(text) && takesThe(text);
  if (naming === 'verbatim' && !/\p{Ll}/u.test(text)) return false;
  if (takesThe(text)) return true;
  if (naming === 'verbatim' || (naming === undefined && !lacksArticle(text))) return false;
  // Not "the Serie A", "the World War II" or "the La Liga".
  if (
    /^\d{1,3} |^(?:The|An?|L[ae]|Operation|Major|Lake|Lac|Loch|Lough) | (?:Bay|Creek|Harbou?r|Lake|Pond|Sound)$|^\S+['’]s | (?:[A-Z]|[IVX]+|\d+|One|Two)$|[:,]|^(?:East|West|North|South)(?:ern)?$/.test(
      text,
    )
  )
    return false;
  return naming === 'definite' || (naming === 'team' && isTeamName(text)) || lacksArticle(text);
}

/** The article before a full name or a value, with its space, or the empty string. */
export function articleFor(node: Node, use: SlotUse, isIntroduced: boolean): string {
  const { text, kind, animacy, unnamed } = node;
  const { article: wanted, modifies } = use;
  if (unnamed) return isIntroduced ? indefinite(text) : 'the ';
  if (wanted === 'any' || wanted === 'predicate' || wanted === 'means') {
    if (kind === 'year') return !modifies && takesThe(text) ? 'the ' : '';
    if ((kind !== 'name' && kind !== 'term') || (wanted !== 'predicate' && modifies)) return '';
    if (node.known?.definite === undefined && !node.isWork && isCommonPhrase(text) && !takesThe(text))
      return commonArticle(node, use);
    return animacy !== 'person' && isDefinite(node) ? 'the ' : '';
  }
  if (wanted === 'none' || /^(?:the|an?) /i.test(text)) return '';
  if (wanted === 'the' && !modifies && node.known?.definite === false) return '';
  if (wanted === 'the') return animacy === 'person' || /^World War (?:I|II|One|Two|1|2)$/.test(text) ? '' : 'the ';
  return kind === 'term' ? indefinite(text) : `${indefiniteArticle(text)} `;
}

function indefinite(noun: string): string {
  const head = headOf(noun);
  return isPluralNoun(head) || MASS_NOUNS.has(head) ? '' : `${indefiniteArticle(noun)} `;
}
