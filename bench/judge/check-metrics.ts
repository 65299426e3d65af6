// Checks the metrics against published scores and test vectors, and against sacreBLEU when given a Python that has it.
// Usage: npx tsx bench/judge/check-metrics.ts DATA_FOLDER [PYTHON]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { bleu, chrf, type RougeScores, rouge } from '../../src/evaluate';
import { tokenizeWebNlg } from '../../src/evaluate/tokenizers';
import { readExamples } from '../../src/read/examples';

const PUBLISHED_BLEU = {
  'webnlg-2017': { BIU_Chimera_v1: 47.1, 'UKP_t5-small': 56.5 },
  'webnlg-2020': { RALI: 42.7, Amazon_AI: 56.7 },
};
/** ROUGE-1.5.5 on See et al.'s pointer-generator with coverage. */
const PUBLISHED_ROUGE = { rouge1: 39.24, rouge2: 17.22, rougeLsum: 36.15 };
/** rouge-score uses NLTK's variant of the stemmer, so the classic one agrees on only this many of its 1,000 rows. */
const AGREEING_ROWS = { rouge1: 980, rouge2: 994, rougeL: 994 };

const [folder, python] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npx tsx bench/judge/check-metrics.ts DATA_FOLDER [PYTHON]');
  process.exit(2);
}

function check(name: string, found: number, expected: number, tolerance: number): void {
  const agrees = Math.abs(found - expected) <= tolerance;
  const [ours, theirs] = [found, expected].map((value) => Number(value.toFixed(4)));
  console.log(`${agrees ? 'ok  ' : 'FAIL'} ${name}: ${ours} (expected ${theirs} ± ${tolerance})`);
  if (!agrees) process.exitCode = 1;
}

function jsonLines<Row>(path: string): Row[] {
  const text = gunzipSync(readFileSync(join(folder, 'summarisation', path))).toString();
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function checkAgainstSacreBleu(system: string, outputs: string[], references: string[][]): void {
  const tokenized = (text: string): string => tokenizeWebNlg(text.toLowerCase()).join(' ');
  const corpora = {
    raw: { outputs, references },
    tokenized: { outputs: outputs.map(tokenized), references: references.map((texts) => texts.map(tokenized)) },
  };
  const script = fileURLToPath(new URL('sacrebleu_scores.py', import.meta.url));
  const theirs = JSON.parse(execFileSync(python, [script], { input: JSON.stringify(corpora), encoding: 'utf8' }));
  check(`${system}, BLEU against sacreBLEU`, bleu(outputs, references).score, theirs.bleu, 0.01);
  const bleu13a = bleu(outputs, references, { tokenizer: '13a' });
  check(`${system}, BLEU (13a) against sacreBLEU`, bleu13a.score, theirs.bleu13a, 0.01);
  check(`${system}, chrF++ against sacreBLEU`, chrf(outputs, references).score, theirs.chrf, 0.01);
}

async function checkWebNlg(): Promise<void> {
  for (const [release, systems] of Object.entries(PUBLISHED_BLEU)) {
    const examples = await readExamples(join(folder, release, 'test'));
    const references = examples.map((example) => example.references.map(({ text }) => text));
    for (const [system, published] of Object.entries(systems)) {
      const file = readFileSync(join(folder, 'peer-outputs', release, `${system}.txt`), 'utf8');
      const outputs = file.replace(/\n$/, '').split('\n');
      check(`${system}, BLEU`, bleu(outputs, references).score, published, 0.1);
      if (python) checkAgainstSacreBleu(system, outputs, references);
    }
  }
  if (!python) console.log('skip sacreBLEU: no Python was named');
}

type Triple = Record<'p' | 'r' | 'f', number>;
type Pair = Record<'candidate' | 'reference', string>;

function checkRougeVectors(): void {
  const path = join(folder, 'summarisation/rouge-vectors/google-cases.json');
  type Case = Pair & Triple & { metric: keyof RougeScores; stem: boolean; tolerance: number };
  const cases: Case[] = JSON.parse(readFileSync(path, 'utf8'));
  const passed = cases.filter(({ candidate, reference, metric, stem, p, r, f, tolerance }) => {
    const { precision, recall, score } = rouge([candidate], [reference], { stem })[metric];
    return [precision / 100 - p, recall / 100 - r, score / 100 - f].every((gap) => Math.abs(gap) <= tolerance);
  });
  check("ROUGE, Google's cases passed", passed.length, cases.length, 0);

  const rows = jsonLines<Pair & Record<string, Triple>>('rouge-vectors/rouge-score-english.jsonl.gz');
  const scores = rows.map(({ candidate, reference }) => rouge([candidate], [reference]));
  for (const [metric, expected] of Object.entries(AGREEING_ROWS) as [keyof RougeScores, number][]) {
    const agreeing = rows.filter((row, index) => Math.abs(scores[index][metric].score / 100 - row[metric].f) <= 2e-5);
    check(`${metric}, rows that agree with rouge-score`, agreeing.length, expected, 0);
  }
}

function checkSeeEtAl(): void {
  const rows = jsonLines<Record<string, string>>('peer-outputs/see-2017.jsonl.gz');
  const column = (name: string): string[] => rows.map((row) => row[name]);
  const scores = rouge(column('pointer_gen_coverage'), column('reference'));
  for (const [metric, published] of Object.entries(PUBLISHED_ROUGE) as [keyof RougeScores, number][]) {
    check(`See et al., ${metric}`, scores[metric].score, published, 0.05);
  }
}

await checkWebNlg();
checkRougeVectors();
checkSeeEtAl();
