import type { Naming } from '../english/label-types';
import type { ObjectType, SubjectType } from '../english/lexicon';
import type { Sequence } from '../english/sequences';
import type { Token, ValueKind } from '../english/tokens';
import type { Party, Wording } from '../english/wording';

/** How to tell one relation. */
export interface RelationOptions {
  /** A clause such as `{subject} is sold under the code {object}`. For a flag: `{subject} is open / {subject} is shut`. */
  readonly wording?: string;
  /** Words to read in place of the relation's own. */
  readonly label?: string;
  /** Written after each numeric value. */
  readonly unit?: string;
  /** What its values are, where that cannot be seen from them. */
  readonly kind?: 'code' | 'text' | 'number' | 'date' | 'flag' | 'epoch-seconds' | 'epoch-milliseconds';
}

/** A relation as it applies to one sort of value. */
export interface Relation {
  /** Equal for two facts whose objects can share a list. */
  readonly key: string;
  /** The label as spelt, with whatever else chose this wording. With the value's kind, it settles everything else. */
  readonly name: string;
  /** The label's words. */
  readonly words: readonly string[];
  /** The words of the label that the lexicon has it under, or the empty string. The networks know it by these. */
  readonly knownAs: string;
  /** The first part of a dotted path, or the empty string. */
  readonly group: string;
  /** The wordings to write, best first. A flag has none: its value is its verb phrase. */
  readonly wordings: readonly Wording[];
  /** More clauses that are accepted, such as `{s} hails from {o}`. They are read only when a sentence needs them. */
  readonly paraphrases: readonly string[];
  /** The wordings made of the label's own words, or the caller's. */
  readonly own: readonly Wording[];
  /** For a flag, the verb phrases for true and for false. */
  readonly phrases?: readonly [string, string];
  /** The caller's wording when it cannot be joined to other clauses: text and slots, with their own spacing. */
  readonly sentence?: { readonly lead: Party; readonly tokens: readonly Token[] };
  /** The caller gave its wording, which is then the only one. */
  readonly fixed: boolean;
  /** The kind of value that it is worded for. */
  readonly kind: ValueKind;
  /** Its place in a natural order, such as town before country. */
  readonly sequence?: Sequence;
  /** The number of the verb that its label opens with, if that shows it. */
  readonly number?: 'singular' | 'plural';
  /** Its object is often the same sort of thing as its subject. */
  readonly joinsPeers: boolean;
  /** It says what its subject is. */
  readonly isType: boolean;
  /** What its subject is, where that is sure. */
  readonly subject: SubjectType;
  /** What its subject usually is. A user has a creation date and a tutor has a price, so one such sign settles nothing. */
  readonly leaning?: 'person' | 'thing';
  /** Whether its objects' names take "the". */
  readonly naming?: Naming;
  /** The same for its subject. */
  readonly subjectNaming?: Naming;
  /** What its object is. */
  readonly object: ObjectType;
}
