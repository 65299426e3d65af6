import type { LRUCache } from 'lru-cache';
import { printTokens, type Token } from '../english/tokens';
import { messageOf, PlantextError } from '../errors';
import type { Graph } from '../graph/graph';
import { pace } from '../pace';
import { checkPlan } from '../plan/check-plan';
import { type Frame, frameKey, frameOf } from '../plan/frame';
import { branchesOf, edgesOf, type Planner, plainSentence, type SentencePlan } from '../plan/plan';
import { GrammarRealizer } from '../realize/grammar-realizer';
import type { Candidate, Realizer } from '../realize/realizer';
import type { Verdict, Verifier } from '../verify/verifier';
import type { Diagnostic } from './description';
import { type DraftSentence, draftSentence, factsOf, type Worded, worded } from './draft';

/** The stages that turn graphs into drafts, and their settings. */
export interface Stages {
  readonly planner: Planner;
  readonly realizer: Realizer;
  readonly verifiers: readonly Verifier[];
  readonly fallback: boolean;
  readonly seed?: number;
  readonly signal?: AbortSignal;
  /** Report rejected candidates. */
  readonly explain: boolean;
  /** Wordings by frame, with `false` for a frame that the realizer could not word. Its keys start with `cacheKey`. */
  readonly cache?: LRUCache<string, Worded | false>;
  readonly cacheKey: string;
}

/** One text in the making. */
export interface Job {
  readonly graph: Graph;
  readonly diagnostics: Diagnostic[];
  draft?: readonly DraftSentence[];
  error?: unknown;
}

/** One sentence in the making. It ends with a wording, or with the sentences that replace it. */
interface Task {
  readonly job: Job;
  readonly plan: SentencePlan;
  readonly frame: Frame;
  /** It has one branch, told forwards, so no other plan is plainer. */
  readonly isPlain: boolean;
  result?: DraftSentence;
  parts?: Task[];
}

/** Other plans to try for a sentence before it is split into its facts. */
const REPLANS = 2;
/** Sentences that a realizer is given at once. */
const BATCH = 256;
const grammar = new GrammarRealizer({ useLexicon: true });

/** Plans, realizes and verifies (section 5 of the paper). Each job ends with a draft or an error. */
export async function draftAll(jobs: readonly Job[], stages: Stages): Promise<void> {
  const roots = new Map<Job, Task[]>();
  for (const job of jobs) await guarded(job, async () => void roots.set(job, await planned(job, stages, 0)));
  const { batchSize = BATCH } = stages.realizer;
  let open = [...roots.values()].flat();
  for (let attempt = 1; open.length > 0; attempt++) {
    for (let from = 0; from < open.length; from += batchSize) {
      await realizeBatch(open.slice(from, from + batchSize), stages);
      if (from > 0) await pace(stages.signal);
    }
    const failed = open.filter((task) => !task.result && !('error' in task.job));
    for (const task of failed) await guarded(task.job, () => retry(task, stages, attempt));
    open = failed.flatMap((task) => task.parts ?? []);
  }
  const finished = (task: Task): DraftSentence[] =>
    task.result ? [task.result] : (task.parts ?? []).flatMap(finished);
  for (const [job, tasks] of roots) if (!('error' in job)) job.draft = tasks.flatMap(finished);
}

/** Keeps one input's failure from spoiling its batch. */
async function guarded(job: Job, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    job.error = error;
  }
}

/** Plans a whole graph, or the edges of a sentence that failed. */
async function planned(job: Job, { planner, seed, signal }: Stages, attempt: number, failed?: Task): Promise<Task[]> {
  const edges = failed && edgesOf(failed.plan).sort((a, b) => a - b);
  const plans = await planner.plan(job.graph, { edges, attempt, signal, seed: failed ? (seed ?? 0) + attempt : seed });
  checkPlan(job.graph, plans, edges);
  return tasksOf(job, plans, failed);
}

export function framesOf(graph: Graph, plans: readonly SentencePlan[], mentioned = new Set<number>()): Frame[] {
  return plans.map((plan) => {
    const frame = frameOf(graph, plan, (node) => mentioned.has(node));
    for (const slot of frame.slots) for (const node of slot.nodes) mentioned.add(node);
    return frame;
  });
}

function tasksOf(job: Job, plans: readonly SentencePlan[], replaced?: Task): Task[] {
  const mentioned = new Set(replaced?.frame.slots.flatMap((slot) => (slot.mentioned ? slot.nodes[0] : [])));
  return framesOf(job.graph, plans, mentioned).map((frame, index) => {
    const [{ direction, relation }] = frame.links;
    const isPlain = frame.links.length === 1 && (direction === 'backward') === (relation.sentence?.lead === 'object');
    return { job, plan: plans[index], frame, isPlain };
  });
}

/** After a failure: another plan, then a sentence for each fact, then the grammar. */
async function retry(task: Task, stages: Stages, attempt: number): Promise<void> {
  const { job, frame, plan } = task;
  const isGiven = frame.links.some((link) => link.relation.sentence);
  if (!task.isPlain) {
    const split = (): SentencePlan[] => branchesOf(plan.root).map((branch) => plainSentence(job.graph, branch.edges));
    task.parts =
      attempt <= REPLANS && !isGiven ? await planned(job, stages, attempt, task) : tasksOf(job, split(), task);
    return;
  }
  const [[{ tokens }]] = grammar.realize([frame]);
  const failure = job.diagnostics.find(({ type }) => type === 'realizer-failed');
  const verdict =
    stages.fallback || isGiven
      ? await verify(tokens, frame, stages.verifiers)
      : { ok: false, reason: `The fallback is off. ${failure ? `The realizer failed: ${failure.reason}` : ''}` };
  if (!verdict.ok) {
    const [fact] = factsOf(job.graph, [frame.links[0].edges]);
    throw new PlantextError(
      'UNVERIFIABLE',
      `No sentence for fact ${fact} ("${job.graph.facts[fact].relation}") passed verification. ${verdict.reason ?? ''}`.trim(),
    );
  }
  task.result = draftSentence(plan.root, worded(tokens, frame, grammar.name));
}

/** The first failure, or a pass with the distances added up. */
export async function verify(tokens: readonly Token[], frame: Frame, verifiers: readonly Verifier[]): Promise<Verdict> {
  const isToken = (token: unknown): boolean =>
    typeof token === 'string' ? token !== '' : Number.isInteger(token) && (token as number) in frame.slots;
  if (!Array.isArray(tokens) || tokens.length === 0 || tokens.length > 10_000 || !tokens.every(isToken)) {
    return { ok: false, reason: 'It is not a list of words and slot numbers.' };
  }
  let distance = 0;
  for (const verifier of verifiers) {
    const verdict = await verifier.verify(tokens, frame);
    if (verdict?.ok !== true) return { ...verdict, ok: false };
    distance += verdict.distance ?? 0;
  }
  return { ok: true, distance };
}

async function realizeBatch(tasks: readonly Task[], stages: Stages): Promise<void> {
  const { cache, realizer } = stages;
  const groups = new Map<string | number, Task[]>();
  const settle = (group: readonly Task[], wording: Worded | false): void => {
    for (const task of group) if (wording) task.result = draftSentence(task.plan.root, wording);
  };
  for (const [index, task] of tasks.entries()) {
    if (task.frame.links.some((link) => link.relation.sentence)) continue;
    const key = cache ? stages.cacheKey + frameKey(task.frame) : index;
    const cached = cache?.get(key as string);
    if (cached !== undefined) settle([task], cached);
    else if (!groups.get(key)?.push(task)) groups.set(key, [task]);
  }
  if (groups.size === 0) return;

  const wanted = [...groups];
  const frames = wanted.map(([, [task]]) => task.frame);
  const verdicts = frames.map(() => new Map<Candidate, Promise<Verdict>>());
  const verdictOn = (index: number, candidate: Candidate): Promise<Verdict> => {
    if (!verdicts[index].has(candidate))
      verdicts[index].set(candidate, verify(candidate?.tokens, frames[index], stages.verifiers));
    return verdicts[index].get(candidate) as Promise<Verdict>;
  };
  const isIdeal = (index: number, candidate: Candidate): Promise<boolean> =>
    verdictOn(index, candidate).then(
      ({ ok, distance }) => ok && distance === 0,
      () => true,
    );
  const report = ({ job, frame }: Task, diagnostic: Omit<Diagnostic, 'facts'>): void => {
    job.diagnostics.push({
      ...diagnostic,
      facts: factsOf(
        job.graph,
        frame.links.map((link) => link.edges),
      ),
    });
  };

  let answers: Awaited<ReturnType<Realizer['realize']>>;
  try {
    answers = await realizer.realize(frames, { isIdeal, signal: stages.signal });
    if (!Array.isArray(answers) || answers.length !== frames.length || !answers.every(Array.isArray)) {
      throw new TypeError('It did not return one list of candidates for each sentence.');
    }
  } catch (thrown) {
    stages.signal?.throwIfAborted();
    for (const [, group] of wanted)
      for (const task of group) report(task, { type: 'realizer-failed', reason: messageOf(thrown) });
    return;
  }
  for (const [index, [key, group]] of wanted.entries()) {
    await guarded(group[0].job, async () => {
      let best: { tokens: readonly Token[]; distance: number; score: number } | undefined;
      for (const candidate of answers[index].slice(0, 100)) {
        const { ok, distance = 0, reason = '' } = await verdictOn(index, candidate);
        const score = candidate?.score ?? 0;
        if (!ok && stages.explain)
          report(group[0], {
            type: 'rejected',
            reason,
            candidate: Array.isArray(candidate?.tokens) ? printTokens(candidate.tokens) : '',
          });
        if (ok && (!best || distance < best.distance || (distance === best.distance && score > best.score)))
          best = { tokens: candidate.tokens, distance, score };
      }
      const wording = best ? worded(best.tokens, frames[index], realizer.name) : false;
      cache?.set(key as string, wording);
      settle(group, wording);
    });
  }
}
