import { mayBePerson } from '../graph/entities';
import type { Graph } from '../graph/graph';
import { Agenda, type Bundle } from './agenda';
import type { Action, Step } from './controller';
import { leadingWording } from './frame';
import { type Branch, leaf, type PlanNode, type SentencePlan } from './plan';

/** Branches or nodes on offer at once, which keeps the search linear. */
const WINDOW = 8;
/** A list this long ends its sentence. */
const LONG_LIST = 5;

type Move = Action & { readonly bundle?: Bundle };
type OpenNode = PlanNode & { readonly branches: Branch[] };

/** The state of a truncated depth-first search. It offers only moves that keep the plan faithful and readable. */
export class Search {
  readonly sentences: SentencePlan[] = [];
  private readonly agenda: Agenda;
  private readonly lastMention = new Map<number, number>();
  /** Entities in order of mention, which the next sentence may be about. */
  private readonly recent: number[] = [];
  private path: OpenNode[] = [];
  private branches = 0;
  /** Main clauses in this sentence, as the best wordings would make them. */
  private clauses = 0;
  /** The node whose verb phrase was told last, which another verb phrase can share, or -1. */
  private subject = -1;
  /** The group of the last fact told. */
  private group = '';
  /** This sentence names something else that "it" could mean. */
  private hasRival = false;
  private topic = -1;
  private previous?: Action;

  constructor(
    private readonly graph: Graph,
    edges: readonly number[],
    private readonly maxBranches: number,
    private readonly freeOrder = false,
  ) {
    this.agenda = new Agenda(graph, edges);
  }

  /** The node that the search stands on, or -1 between sentences. */
  get node(): number {
    return this.path.at(-1)?.nodes[0] ?? -1;
  }

  /** The moves on offer; none when the plan is complete. */
  moves(): Move[] {
    const open = this.path.at(-1);
    if (!open) return this.openings();
    const [node] = open.nodes;
    const pop: Move = { type: 'pop', node };
    if (this.branches >= this.maxBranches || open.type === 'list') return [pop];
    let moves = this.agenda.bundles(node, WINDOW).map((bundle) => this.telling('traverse', bundle));
    // A second main clause needs a pronoun, and in "its version is 2, and it has" the "it" could be the version.
    const hasRoom = this.clauses < (this.hasPronoun(node) ? 2 : 1);
    const mayOpen = (move: Move): boolean =>
      (hasRoom && (this.branches === 0 || this.isNominal(move) || this.graph.nodes[node].gender !== undefined)) ||
      (this.freeOrder && (this.isNominal(move) || this.path.length > 1));
    const grouped =
      this.group === '' ? [] : moves.filter((move) => 'edge' in move && this.groupOf(move.edge) === this.group);
    moves = this.inSequence(grouped.length > 0 ? grouped : moves).filter(
      (move) => !this.needsClause(move) || mayOpen(move),
    );
    // "Whose" suits a person and a thing alike, but "who" or "which" would be a guess.
    if (this.path.length > 1 && mayBePerson(this.graph.nodes[node]))
      moves = moves.filter((move) => this.isNominal(move));
    // What a thing is comes first.
    if (moves.length > 0 && this.isType(moves[0])) moves = [moves[0]];
    // A long description opens with its subject, and not with "The room of X".
    else if (!this.freeOrder && this.sentences.length === 0 && this.branches === 0 && moves.length > 3) {
      const verbal = moves.filter((move) => !this.isNominal(move) && this.graph.nodes[move.node].kind !== 'flag');
      if (verbal.length > 0) moves = verbal;
    }
    return this.branches === 0 ? moves : [...moves, pop];
  }

  step(actions: readonly Action[]): Step {
    const { agenda, lastMention, previous, branches, topic } = this;
    const sentences = this.sentences.length;
    return {
      actions,
      previous,
      depth: this.path.length,
      branches,
      sentences,
      left: agenda.left,
      topic,
      sinceMention: (node) => sentences - (lastMention.get(node) ?? sentences + 1),
      openBranches: (node) => agenda.bundles(node, 4).length,
    };
  }

  apply(move: Move): void {
    if (move.type === 'pop') {
      const root = this.path.pop() as OpenNode;
      if (this.path.length === 0) this.sentences.push({ root });
      return;
    }
    this.previous = move;
    if (move.type !== 'traverse') [this.branches, this.clauses, this.topic, this.hasRival] = [0, 0, move.node, false];
    if (!('edge' in move)) {
      this.path.push(this.mention([move.node]));
      return;
    }
    if (this.needsClause(move)) this.clauses++;
    this.subject = this.isNominal(move) ? -1 : this.node;
    const edges = this.agenda.take(move.bundle as Bundle);
    const ends = (side: 'subject' | 'object'): number[] => edges.map((edge) => this.graph.edges[edge][side]);
    if (move.type === 'choose-list') this.path.push(this.mention(ends('subject')));
    const child = this.mention(
      move.type === 'choose-list' ? [move.node] : ends(move.direction === 'forward' ? 'object' : 'subject'),
    );
    const { label, qualifier, relation } = this.graph.edges[move.edge];
    this.group = this.groupOf(move.edge);
    this.path[this.path.length - 1].branches.push({ relation: label, direction: move.direction, edges, child });
    const target = this.graph.nodes[move.node];
    const isAlike =
      relation.joinsPeers || (target.animacy === 'place' && this.graph.nodes[this.topic].animacy === 'place');
    if (isAlike && target.kind === 'name' && target.animacy !== 'person') this.hasRival = true;
    const isBulky = target.kind === 'text' || child.nodes.length >= LONG_LIST;
    this.branches = isBulky ? this.maxBranches : this.branches + 1;
    if (child.type === 'node' && target.isEntity && !qualifier) this.path.push(child);
  }

  private openings(): Move[] {
    const { agenda, recent } = this;
    if (agenda.left === 0) return [];
    const near = new Set<number>();
    while (near.size < WINDOW / 2 && recent.length > 0) {
      const node = recent.pop() as number;
      if (agenda.bundles(node, 1).length > 0) near.add(node);
    }
    recent.push(...[...near].reverse());
    const all = [...new Set([...agenda.firstSubjects(WINDOW / 2), ...near])];
    // An entity is introduced by the fact that leads to it, before the text turns to it.
    const introduced = all.filter((node) => this.lastMention.has(node) || !agenda.isAwaited(node));
    // One entity's facts sit together, and "the second item" follows "the first item".
    const staysOnTopic = agenda.bundles(this.topic, WINDOW).some((bundle) => bundle.direction === 'forward');
    const firstUnnamed = Math.min(...introduced.filter((node) => this.graph.nodes[node].unnamed));
    const inTurn = introduced.filter((node) => !this.graph.nodes[node].unnamed || node === firstUnnamed);
    const usual = staysOnTopic ? [this.topic] : inTurn.length > 0 ? inTurn : all;
    const nodes = this.freeOrder ? [...new Set([...usual, ...all, ...this.objectsOf(all)])] : usual;
    const lists = new Set(
      usual.flatMap((node) =>
        agenda.bundles(node, 2).flatMap((bundle) => agenda.fellows(agenda.firstEdge(bundle)) ?? []),
      ),
    );
    return [
      ...nodes.map((node): Move => ({ type: 'choose', node })),
      ...[...lists].map((bundle) => this.telling('choose-list', bundle)),
    ];
  }

  /** The first entities that a fact about one of these could be told from: "Paris is the capital of France". */
  private objectsOf(subjects: readonly number[]): number[] {
    const { agenda, graph } = this;
    const objects = subjects.flatMap((node) =>
      agenda.bundles(node, WINDOW).map((bundle) => graph.edges[agenda.firstEdge(bundle)].object),
    );
    return objects.filter((node) => agenda.bundles(node, 1).length > 0).slice(0, WINDOW);
  }

  private telling(type: 'traverse' | 'choose-list', bundle: Bundle): Move {
    const edge = this.agenda.firstEdge(bundle);
    const direction = type === 'traverse' ? bundle.direction : 'forward';
    const node = this.graph.edges[edge][direction === 'forward' ? 'object' : 'subject'];
    return { type, node, edge, count: bundle.left, direction, bundle };
  }

  /** The fields of one nested object sit together, and so do the place and the date of one birth or death. */
  private groupOf(edge: number): string {
    const { subject, relation } = this.graph.edges[edge];
    return relation.sequence?.family === 'life' ? `${subject} life ${relation.sequence.rank}` : relation.group;
  }

  /** Whether a fact needs its entity named again: it is neither a relative clause nor one more verb phrase. */
  private needsClause(move: Move): boolean {
    const { previous, node } = this;
    if (this.branches === 0 || !previous || !('edge' in previous)) return true;
    if (this.path.length > 1 && previous.node === node) return false;
    return this.subject !== node || (this.isNominal(move) && !this.isType(previous));
  }

  /** Holds back a country while its town is untold, or a death before its birth. */
  private inSequence(moves: readonly Move[]): Move[] {
    const sequences = moves.map((move) =>
      'edge' in move && move.direction === 'forward' ? this.graph.edges[move.edge].relation.sequence : undefined,
    );
    return moves.filter((_, index) => {
      const own = sequences[index];
      return !own || !sequences.some((other) => other?.family === own.family && other.rank < own.rank);
    });
  }

  private isNominal(move: Move): boolean {
    return (
      'edge' in move &&
      leadingWording(this.graph.edges[move.edge].relation.wordings, move.direction)?.noun !== undefined
    );
  }

  private hasPronoun(index: number): boolean {
    const { animacy, gender } = this.graph.nodes[index];
    return animacy === 'person'
      ? gender !== undefined
      : animacy !== 'unknown' && !(this.hasRival && index === this.topic);
  }

  private isType(move: Move): boolean {
    return 'edge' in move && move.direction === 'forward' && this.graph.edges[move.edge].relation.isType;
  }

  private mention(nodes: readonly number[]): OpenNode {
    const sentence = this.sentences.length;
    const node = leaf(nodes, this.lastMention.get(nodes[0]) === sentence) as OpenNode;
    for (const member of nodes.toReversed()) {
      if (!this.graph.nodes[member].isEntity) continue;
      this.lastMention.set(member, sentence);
      this.recent.push(member);
    }
    return node;
  }
}
