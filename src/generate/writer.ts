import { pluralVerb } from '../english/verbs';
import type { Graph } from '../graph/graph';
import { memoize } from '../memoize';
import { pace } from '../pace';
import { Namesakes } from '../refer/namesakes';
import type { Expression, MentionChoice, MentionForm, RegRanker } from '../refer/ranker';
import { possessiveMark, Referrer } from '../refer/referrer';
import { articleFor } from '../surface/articles';
import { capitalised, type SlotUse } from '../surface/script';
import type { Mention, Sentence } from './description';
import { type DraftSentence, factsOf } from './draft';

/** Puts names and values into a draft. */
export class Writer {
  readonly sentences: Sentence[] = [];
  readonly mentions: Mention[] = [];
  /** Finished sentences, each with the space before it. */
  private readonly done: string[] = [];
  private length = 0;
  private sentence = '';
  /** The last thing written, which may already end the sentence. */
  private ending = '';
  private readonly referrer: Referrer;
  private readonly namesakes: Namesakes;

  /** With no ranker, every mention is the full name. */
  constructor(
    private readonly graph: Graph,
    private readonly ranker: RegRanker | undefined,
  ) {
    this.referrer = new Referrer(graph);
    this.namesakes = new Namesakes(graph);
  }

  async write(draft: readonly DraftSentence[], paragraphs: readonly number[], signal?: AbortSignal): Promise<string> {
    // Iterators are slow in an async function.
    for (let index = 0; index < draft.length; index++) {
      const sentence = draft[index];
      const opensParagraph = paragraphs[index] !== paragraphs[index - 1];
      const space = index === 0 ? '' : opensParagraph ? '\n\n' : ' ';
      this.length += space.length;
      this.referrer.startSentence(opensParagraph);
      for (let at = 0; at < sentence.script.length; at++) {
        const part = sentence.script[at];
        if (typeof part === 'string') {
          this.add(withoutEcho(part, this.ending));
          continue;
        }
        const waiting = this.writeSlot(sentence, at, part);
        if (waiting) await waiting;
      }
      if (!/[.!?]”?$/.test(this.ending.slice(-2))) this.sentence += '.';
      const end = this.length + this.sentence.length;
      this.sentences.push({
        start: this.length,
        end,
        facts: factsOf(this.graph, sentence.links),
        realizer: sentence.realizer,
      });
      this.done.push(space + this.sentence);
      [this.length, this.sentence] = [end, ''];
      if (index % 2048 === 2047) await pace(signal);
    }
    return this.done.length === 1 ? this.done[0] : this.done.join('');
  }

  private add(text: string): void {
    this.sentence += text;
    if (text) this.ending = text;
  }

  /** Returns a promise only when the ranker does, which keeps the usual path synchronous. */
  private writeSlot(sentence: DraftSentence, at: number, use: SlotUse): Promise<void> | undefined {
    const { graph, referrer } = this;
    const members = sentence.slots[use.slot];
    const edges = use.isFirst ? sentence.links[use.slot - 1] : undefined;
    if (members.length > 1) return void this.writeList(members, use, edges ?? sentence.links[0]);
    const [node] = members;
    const edge = edges && graph.edges[edges[0]];
    if (!this.ranker || !referrer.isNamed(node) || edge?.qualifier || use.article === 'a') {
      return void this.writeInFull(node, use, this.articleOf(node, use), edges?.[0] ?? sentence.links[0][0]);
    }
    const article = this.articleOf(node, use);
    const place = {
      role: use.role,
      isModified: use.isModified || use.article === 'none',
      isReflexive: edge !== undefined && edge.subject === edge.object,
    };
    const choice = referrer.choice(node, article + graph.nodes[node].text, place, () => this.context(sentence, at));
    const finish = (scores: readonly number[]): void => {
      const chosen = best(choice, scores);
      if (chosen.form === 'name') this.writeInFull(node, use, article);
      else this.writeExpression(node, chosen, use);
    };
    // The ranker gets its own copy, so it can only choose among the safe candidates.
    const scores =
      choice.candidates.length > 1
        ? this.ranker.score({ ...choice, candidates: choice.candidates.map((one) => ({ ...one })) })
        : [];
    return Array.isArray(scores) ? void finish(scores) : Promise.resolve(scores).then(finish);
  }

  private writeList(members: readonly number[], use: SlotUse, edges: readonly number[]): void {
    const hasCommas = members.some(
      (node) => this.graph.nodes[node].kind !== 'text' && this.graph.nodes[node].text.includes(', '),
    );
    const separator = members.length === 2 ? '' : hasCommas ? ';' : ',';
    for (const [index, node] of members.entries()) {
      const isLast = index === members.length - 1;
      if (index > 0) this.add(isLast ? `${hasCommas ? separator : ''} and ` : `${separator} `);
      this.writeInFull(
        node,
        isLast ? use : { ...use, role: 'object' },
        this.articleOf(node, index > 0 && use.article === 'the' ? { ...use, article: 'any' } : use),
        edges[index],
      );
    }
  }

  private articleOf(index: number, use: SlotUse): string {
    const node = this.graph.nodes[index];
    const isIntroduced = use.slot > 0 && !this.referrer.isNamed(index);
    return (node.isEntity ? this.namesakes.determiner(index) : undefined) ?? articleFor(node, use, isIntroduced);
  }

  /** `edge` is the fact that this mention belongs to. */
  private writeInFull(index: number, use: SlotUse, article: string, edge?: number): void {
    const { graph } = this;
    const node = graph.nodes[index];
    const fact = edge === undefined ? undefined : graph.edges[edge];
    let { text } = node;
    if (node.kind === 'flag' && fact && graph.nodes[fact.subject].plural) text = text.replace(/^\S+/, pluralVerb);
    if (article) this.add(this.sentence === '' ? capitalised(article) : article);
    if (node.kind === 'text') this.add('“');
    this.mention(index, text, node.isEntity ? 'name' : 'value', use);
    if (node.kind === 'text') [this.sentence, this.ending] = [`${this.sentence}”`, `${text.slice(-1)}”`];
    if (use.role === 'possessive') this.add(possessiveMark(text, graph.nodes[index].plural));
    if (fact?.qualifier && fact.object === index && use.isFirst) this.add(` (${fact.qualifier})`);
  }

  private writeExpression(index: number, { text, form }: Expression, use: SlotUse): void {
    const mark = use.role === 'possessive' && form !== 'pronoun' ? (text.endsWith("'") ? "'" : "'s") : '';
    const words = text.slice(0, text.length - mark.length);
    const isOurs = form === 'pronoun' || form === 'description' || words.startsWith('the ');
    this.mention(index, this.sentence === '' && isOurs ? capitalised(words) : words, form, use);
    if (mark) this.add(mark);
  }

  private mention(index: number, text: string, form: MentionForm, { role }: SlotUse): void {
    const start = this.length + this.sentence.length;
    this.add(text);
    this.mentions.push({ entity: this.graph.nodes[index].id, start, end: start + text.length, form });
    this.referrer.record(index, form, role);
  }

  private context({ script, slots }: DraftSentence, at: number): { before: string; after: string } {
    const rest = script.slice(at + 1).map((part) => {
      if (typeof part === 'string') return part;
      const names = slots[part.slot].map(
        (node) => articleFor(this.graph.nodes[node], part, false) + this.graph.nodes[node].text,
      );
      return names.join(' and ') + (part.role === 'possessive' ? "'s" : '');
    });
    return { before: `${this.done.slice(-2).join('')} ${this.sentence}`.trimStart(), after: `${rest.join('')}.` };
  }
}

const openingWords = memoize((text) => /^ (?!and |has |is |was )[a-z]{3,}(?: zone)?(?![a-z])/.exec(text)?.[0] ?? '');

/** Drops words that the value before them ends with: "the oil industry", not "the oil industry industry". */
function withoutEcho(text: string, value: string): string {
  if (text.charCodeAt(0) !== 32 || value.length < 4) return text;
  const echo = openingWords(text);
  return echo && value[value.length - echo.length] === ' ' && value.slice(-echo.length).toLowerCase() === echo
    ? text.slice(echo.length)
    : text;
}

function best({ candidates }: MentionChoice, scores: readonly number[] | undefined): Expression {
  let chosen = 0;
  for (let index = 1; index < candidates.length; index++)
    if (Number(scores?.[index]) > Number(scores?.[chosen])) chosen = index;
  return candidates[chosen];
}
