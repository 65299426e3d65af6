import type { Graph, Node } from '../graph/graph';
import { type Pronoun, ReferenceGuard } from './guard';
import type { Expression, MentionChoice, MentionForm, Role } from './ranker';
import { familyOf, pronounOf, rivalsIn } from './referents';
import { NameIndex, shortName } from './short-forms';

/** Each pronoun in each role. */
export const PRONOUNS: Record<Pronoun, Record<Role | 'reflexive', string>> = {
  he: { subject: 'he', object: 'him', possessive: 'his', reflexive: 'himself' },
  she: { subject: 'she', object: 'her', possessive: 'her', reflexive: 'herself' },
  it: { subject: 'it', object: 'it', possessive: 'its', reflexive: 'itself' },
  they: { subject: 'they', object: 'them', possessive: 'their', reflexive: 'themselves' },
};

/** Where a later mention stands. */
export interface Place {
  readonly role: Role;
  /** Something hangs on it, or it is in a list, so it cannot be a pronoun. */
  readonly isModified: boolean;
  /** It is the object of its own fact. */
  readonly isReflexive: boolean;
}

/** The possessive ending for a name. */
export function possessiveMark(text: string, isPlural: boolean): string {
  return (isPlural && text.endsWith('s')) ||
    /(?:States|Islands|Netherlands|Philippines|Nations|Emirates|Alps|Andes|Mountains)$|^(?:\p{Ll}.* \p{Ll}|The .*\p{L})\p{Ll}*[^sui]s$/u.test(
      text.slice(-60),
    )
    ? "'"
    : "'s";
}

/** Follows a text's mentions, and offers the safe ways to word each later one (section 6 of the paper). */
export class Referrer {
  private readonly guard: ReferenceGuard<number>;
  private readonly history = new Map<number, { form: MentionForm; run: number }>();
  private names?: NameIndex;
  private types?: Map<number, number>;
  private topic = -1;
  private lastTopic = -1;
  /** The topic stood in "the capital of X", after which "it" could be the capital. */
  private isTopicBuried = false;

  constructor(private readonly graph: Graph) {
    this.guard = new ReferenceGuard(rivalsIn(graph));
  }

  startSentence(opensParagraph: boolean): void {
    this.guard.startSentence(opensParagraph);
    [this.lastTopic, this.topic] = [this.topic, -1];
  }

  isNamed(node: number): boolean {
    return this.history.has(node);
  }

  record(node: number, form: MentionForm, role: Role): void {
    const isRepeat = this.guard.distance(node) === 0;
    this.guard.mention(node);
    if (this.topic < 0) [this.topic, this.isTopicBuried] = [node, role === 'object'];
    if (form === 'value') return;
    const run = this.history.get(node)?.run ?? 0;
    this.history.set(node, { form, run: isRepeat ? run : form === 'pronoun' ? run + 1 : 0 });
  }

  /** The choice for a later mention. `fullName` is the name with its article. */
  choice(index: number, fullName: string, place: Place, context: MentionChoice['context']): MentionChoice {
    const { guard } = this;
    const node = this.graph.nodes[index];
    const candidates: Expression[] = [];
    const offer = (form: MentionForm, text: string): void => {
      if (form !== 'name' && node.options?.forms?.includes(form as 'short') === false) return;
      candidates.push({
        form,
        text: place.role === 'possessive' && form !== 'pronoun' ? text + possessiveMark(text, node.plural) : text,
      });
    };
    offer('name', fullName);
    const pronoun = this.pronoun(index, node, place);
    if (pronoun) offer('pronoun', pronoun);
    const short = shortName(node);
    // A sentence does not open with "de Gaulle".
    if (short && (this.topic >= 0 || !/^\p{Ll}/u.test(short)) && this.singlesOut(short, index)) offer('short', short);
    for (const alias of node.options?.aliases ?? []) if (this.singlesOut(alias, index)) offer('alias', alias);
    const { noun } = node;
    const mayDescribe = noun && !node.unnamed && !node.plural && !place.isReflexive && !place.isModified;
    if (
      mayDescribe &&
      this.isTypeTold(index) &&
      guard.allowsDescription(index, familyOf(node)) &&
      this.singlesOut(noun, index)
    )
      offer('description', `the ${noun}`);

    const { form, run } = this.history.get(index) as { form: MentionForm; run: number };
    const distance = guard.distance(index) as number;
    return {
      entity: node.id,
      role: place.role,
      candidates,
      previousForm: form,
      pronounRun: run,
      distance,
      opensParagraph: !guard.isInParagraph(index),
      context,
    };
  }

  private pronoun(index: number, node: Node, { role, isModified, isReflexive }: Place): string | undefined {
    const pronoun = pronounOf(node);
    if (!pronoun || isModified) return undefined;
    if (isReflexive) return PRONOUNS[pronoun].reflexive;
    // The verb has already agreed with a singular subject.
    if (pronoun === 'they' && !node.plural && role === 'subject') return undefined;
    const isTopic = index === (this.topic < 0 ? this.lastTopic : this.topic);
    if (node.animacy !== 'person' && (!isTopic || role === 'object' || (role === 'subject' && this.isTopicBuried)))
      return undefined;
    return this.guard.allowsPronoun(index, pronoun) ? PRONOUNS[pronoun][role] : undefined;
  }

  /** "The novel" waits until the text has said that it is one. */
  private isTypeTold(index: number): boolean {
    this.types ??= new Map(
      this.graph.edges.filter((edge) => edge.relation.isType).map((edge) => [edge.subject, edge.object]),
    );
    const type = this.types.get(index);
    return type === undefined || this.guard.distance(type) !== undefined;
  }

  private singlesOut(phrase: string, index: number): boolean {
    if (!this.names) {
      const { nodes, edges } = this.graph;
      const types = new Set(edges.flatMap((edge) => (edge.relation.isType ? edge.object : [])));
      this.names = new NameIndex(
        nodes.flatMap((node, at) =>
          node.kind === 'name' && !types.has(at)
            ? [[at, [node.text, node.noun, ...(node.options?.aliases ?? [])].join(' ')] as const]
            : [],
        ),
      );
    }
    return this.names.singlesOut(phrase, index);
  }
}
