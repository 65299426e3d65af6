import { type CallOptions, type Description, EntityVerifier, RelationVerifier } from '../../src';
import { bleu, realizerShare } from '../../src/evaluate';
import { partsOf, type TestSet } from './data';
import { spread, spreads, table } from './format';
import { describeAll, PAPER_DECODING, type System, type Systems } from './systems';

const ENTITY = [new EntityVerifier()];
const RELATION = [new RelationVerifier()];
const PLANNERS = ['exhaustive', 'neural'] as const;

function bleuOf(descriptions: readonly Description[], { examples, parts }: TestSet, part?: string): number {
  const kept = [...examples.keys()].filter((index) => part === undefined || parts[index] === part);
  return bleu(
    kept.map((index) => descriptions[index].text),
    kept.map((index) => examples[index].references.map(({ text }) => text)),
  ).score;
}

/** Table 3, and Table 2, which is its first row. With no verifier, the beam's best is taken and nothing is replanned. */
export async function combinations(systems: Systems, test: TestSet): Promise<string> {
  const rows: string[][] = [];
  for (const typing of ['untyped', 'typed'] as const) {
    for (const verifiers of [[], ENTITY]) {
      const row = [typing, verifiers.length > 0 ? 'verified' : 'not verified'];
      for (const planner of PLANNERS) {
        for (const references of ['names', 'natural'] as const) {
          const scores: number[] = [];
          for (const system of systems[typing]) {
            const options = { planner: system.planners[planner], realizer: system.realizer, verifiers, references };
            scores.push(bleuOf(await describeAll(system, test, options), test));
          }
          row.push(spread(scores));
        }
      }
      rows.push(row);
    }
  }
  const columns = PLANNERS.flatMap((planner) => [planner, `${planner} + REG`]);
  const firstRow = PLANNERS.map((planner, index) => [planner, ...rows[0].slice(2 + 2 * index, 4 + 2 * index)]);
  return [
    table('Table 3: BLEU of every combination', ['Typing', 'Output', ...columns], rows),
    table('Table 2: referring expressions', ['Planner', 'Names only', 'REG'], firstRow),
  ].join('\n');
}

/** What the paper lacks, added to its typed and verified system with the neural planner and REG. */
export async function additions({ typed }: Systems, released: System, test: TestSet): Promise<string> {
  const constrained = async ({ model }: System): Promise<CallOptions> => ({
    realizer: await model.realizer({ ...PAPER_DECODING, constraints: { order: true, words: true } }),
    verifiers: ENTITY,
  });
  const variants: [string, readonly System[], (system: System) => CallOptions | Promise<CallOptions>][] = [
    ["The paper's system", typed, ({ realizer }) => ({ realizer, verifiers: ENTITY })],
    ['+ decoding constraints', typed, constrained],
    ['+ relation verification', typed, ({ realizer }) => ({ realizer, verifiers: RELATION })],
    ['+ both, greedy first (the defaults)', typed, () => ({})],
    ['`models/webnlg-2017`, the defaults', [released], () => ({})],
  ];
  const rows: string[][] = [];
  for (const [name, systems, optionsOf] of variants) {
    const runs: number[][] = [];
    for (const system of systems) {
      const texts = await describeAll(system, test, await optionsOf(system));
      runs.push([
        ...[undefined, ...partsOf(test)].map((part) => bleuOf(texts, test, part)),
        realizerShare(texts, 'grammar').score,
      ]);
    }
    rows.push([name, ...spreads(runs)]);
  }
  return table('Our additions', ['', 'BLEU', ...partsOf(test), 'Sentences by the grammar, %'], rows);
}

/** The first seed's typed, verified system with the neural planner, on every `stride`th entry. */
export async function rankers({ typed: [system] }: Systems, whole: TestSet, stride: number): Promise<string> {
  const thinned = <T>(items: readonly T[]): T[] => items.filter((_, index) => index % stride === 0);
  const test = { ...whole, examples: thinned(whole.examples), parts: thinned(whole.parts) };
  const regRanker = await (await import('../../src/bert')).loadBertRanker({ backend: 'node' });
  const variants: Record<string, CallOptions> = {
    'Names only': { references: 'names' },
    'The bundled ranker': {},
    BERT: { regRanker },
  };
  const rows: string[][] = [];
  for (const [name, options] of Object.entries(variants)) {
    const texts = await describeAll(system, test, { realizer: system.realizer, verifiers: ENTITY, ...options });
    rows.push([name, spread([bleuOf(texts, test)])]);
  }
  regRanker.dispose();
  return table(`Rankers, on ${test.examples.length} entries`, ['', 'BLEU'], rows);
}
