import { AUXILIARIES, COORDINATORS, FUNCTION_WORDS, RELATIVES } from '../english/function-words';
import type { Token } from '../english/tokens';
import { isParticiple } from '../english/verbs';
import { enclosesLast, type Frame, leadingWording } from '../plan/frame';
import { walkFrame } from '../plan/linearize';

/** Slots in the longest sentence that the network takes. */
export const MAX_SLOTS = 8;
export const SLOT_WORDS = Array.from({ length: MAX_SLOTS }, (_, slot) => `{${slot}}`);
const LONGEST_NOUN = 3;
const LONGEST_PHRASE = 10;

/** One position of the realizer's input. */
export interface InputSymbol {
  /** Structure, entity or relation (section 4 of the paper). */
  readonly type: 'S' | 'E' | 'R';
  /** A slot's number, a word, or a structural mark. */
  readonly token: Token;
  /** The words that copying it writes, when they are several. */
  readonly chunk?: readonly string[];
  /** A slot's kind, number, animacy and role, or a word's part in its wording. */
  readonly traits: string;
  /** A slot's known name or common noun, or the label that the lexicon has the relation under. */
  readonly detail: string;
}

/**
 * A frame as the network reads it: `{0} > was born in {1} ] > capital is {2} ]`. A relation appears as the words of its
 * best wording in that direction. Undefined for a frame that is too long, or that has no such wording.
 */
export function inputSymbols(frame: Frame): InputSymbol[] | undefined {
  const wordings = frame.links.map(({ relation, direction }) => leadingWording(relation.wordings, direction));
  const isWordable = frame.links.every(
    ({ relation }, link) => relation.phrases || (wordings[link]?.words.length ?? 99) <= LONGEST_PHRASE,
  );
  if (!isWordable || frame.slots.length > MAX_SLOTS) return undefined;
  const symbols: InputSymbol[] = [];
  const addSlot = (slot: number, role: string): void => {
    const { kind, animacy, number, mentioned, noun, known } = frame.slots[slot];
    const traits = `${role} ${kind} ${animacy} ${number === 'one' ? 'singular' : number}${(slot === 0 ? mentioned : isOuterPlace(frame, slot - 1)) ? ' marked' : ''}`;
    symbols.push({ type: 'E', token: slot, traits, detail: known ?? noun });
  };
  addSlot(0, 'root');
  walkFrame(
    frame,
    ({ relation, direction }, slot) => {
      const { noun, link, words = [], tail = [] } = wordings[slot - 1] ?? {};
      const detail = relation.knownAs;
      const addWords = (part: readonly string[], traits: string): void => {
        for (const token of part) symbols.push({ type: 'R', token, traits, detail });
      };
      symbols.push({ type: 'S', token: direction === 'forward' ? '>' : '<', traits: noun ? 'noun' : 'verb', detail });
      if (noun) {
        // The modifiers of a long noun are copied as one, so that none can be lost or repeated.
        const isTangled =
          noun.length > LONGEST_NOUN || noun.some((word, at) => noun.indexOf(word) < at || isJoiner(word));
        if (isTangled)
          symbols.push({
            type: 'R',
            token: noun.slice(0, -1).join(' '),
            chunk: noun.slice(0, -1),
            traits: 'noun',
            detail,
          });
        addWords(isTangled ? noun.slice(-1) : noun, 'noun');
        // "The seller for X" is "its seller" once X has been named.
        const mayOwn = (slot > 1 || frame.slots[0].mentioned) && !isParticiple(noun[noun.length - 1]);
        if (link !== undefined && link !== 'of' && !mayOwn) addWords([link], 'link');
      }
      addWords(words, 'verb');
      addSlot(slot, direction === 'forward' ? 'object' : 'subject');
      addWords(tail, 'tail');
    },
    () => symbols.push({ type: 'S', token: ']', traits: '', detail: '' }),
  );
  return symbols;
}

/** A country after its town, as facts about one subject. */
function isOuterPlace(frame: Frame, link: number): boolean {
  return frame.links[link].parent !== link && enclosesLast(frame, link);
}

function isJoiner(word: string): boolean {
  return COORDINATORS.has(word) || RELATIVES.has(word) || AUXILIARIES.has(word);
}

/** Whether training may hide a word, so that the network learns to copy words that it does not know. */
export function isContentWord(token: Token): token is string {
  return typeof token === 'string' && !FUNCTION_WORDS.has(token);
}
