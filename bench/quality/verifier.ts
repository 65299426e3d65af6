// Measures the relation verifier: what it accepts of wordings that it has not seen, and rejects of corrupted sentences.
// Usage: tsx bench/quality/verifier.ts MODEL DATA [--show | --sample N]
// --show lists the errors. --sample prints 300 held-out sentences of one fact with the verdicts, for labelling. Each N, from 0, gives others.
// DATA is WebNLG XML, JSON Lines of { facts, text }, or Rel2Text's JSON. The model must not have learnt from it.
import { readFileSync } from 'node:fs';
import { type Frame, loadModel, printTokens, type Relation, RelationVerifier, type Token } from '../../src';
import { labelKey } from '../../src/english/label';
import { pick, seededRandom, shuffled } from '../../src/random';
import { type Example, readExamples } from '../../src/read/examples';
import { trainingTexts } from '../../src/train/texts';

type Sentence = { frame: Frame; tokens: readonly Token[] };

const [model, data, show, sample = '0'] = process.argv.slice(2);
const { lexicon, names } = await loadModel(model);
const verifier = new RelationVerifier();
const random = seededRandom(1);
const passes = ({ tokens, frame }: Sentence): boolean => verifier.verify(tokens, frame).ok;

function rel2text(file: string): Example[] {
  return JSON.parse(readFileSync(file, 'utf8')).data.map((row: { in: string; out: string }, id: number) => ({
    id: String(id),
    facts: [/<head> (.*) <rel> (.*) <tail> (.*)/.exec(row.in)?.slice(1)],
    references: [{ text: row.out }],
  }));
}

function report(name: string, sentences: readonly Sentence[], wanted: boolean): void {
  const wrong = sentences.filter((sentence) => passes(sentence) !== wanted);
  const share = (100 * (1 - wrong.length / sentences.length)).toFixed(1);
  console.log(`${name}: ${share}% of ${sentences.length} ${wanted ? 'accepted' : 'rejected'}`);
  for (const { tokens, frame } of show === '--show' ? wrong : []) {
    console.log(
      `    ${printTokens(tokens)}  [${frame.links.map((link) => `${link.relation.words.join(' ')} ${link.direction}`).join(', ')}]`,
    );
  }
}

const texts = trainingTexts(
  data.endsWith('.json') ? rel2text(data) : await readExamples(data),
  { lexicon, names },
  false,
);
const isKnown = (relation: Relation): boolean => relation.knownAs !== '';
const known = texts
  .flatMap((text) => (text.problem ? [] : text.sentences))
  .filter(({ frame }) => frame.links.every((link) => isKnown(link.relation)));
report(
  'Held-out sentences of one fact',
  known.filter(({ frame }) => frame.links.length === 1),
  true,
);
if (known.some(({ frame }) => frame.links.length > 1))
  report(
    'Held-out sentences of several facts',
    known.filter(({ frame }) => frame.links.length > 1),
    true,
  );

if (show === '--sample') {
  for (const { frame, tokens } of shuffled(
    known.filter((one) => one.frame.links.length === 1),
    random,
  ).slice(300 * Number(sample), 300 * (Number(sample) + 1))) {
    const [{ relation, direction }] = frame.links;
    const [subject, object] = (direction === 'forward' ? frame.slots : frame.slots.toReversed()).map((slot) =>
      slot.texts.join('; '),
    );
    const text = printTokens(
      tokens.map((token) => (typeof token === 'number' ? frame.slots[token].texts.join(' and ') : token)),
    );
    console.log([passes({ frame, tokens }), `${subject} | ${relation.words.join(' ')} | ${object}`, text].join('\t'));
  }
  process.exit();
}

const right = known.filter(passes);
const relations = [...new Set(right.flatMap(({ frame }) => frame.links.map((link) => link.relation)))];
const CLAIMS = [['famous'], ['formerly'], ['allegedly'], ['small'], ['only']];
const SYMMETRIC =
  /spouse|sibling|partner|related|affiliat|associated|same|neighbo|border|variation|twin|married|opposite|alternative|known as/;
const withLink = (
  { frame, tokens }: Sentence,
  change: (link: Frame['links'][number]) => object | undefined,
): Sentence[] => {
  const at = Math.floor(random() * frame.links.length);
  const changed = change(frame.links[at]);
  return changed
    ? [{ tokens, frame: { ...frame, links: frame.links.with(at, { ...frame.links[at], ...changed }) } }]
    : [];
};
const auxiliaryAt = (tokens: readonly Token[]): number =>
  tokens.findIndex((token) => token === 'is' || token === 'was');
const withAuxiliary = right.filter(({ tokens }) => auxiliaryAt(tokens) >= 0);

const corruptions: Record<string, Sentence[]> = {
  'Another relation': right.flatMap((sentence) =>
    withLink(sentence, ({ relation }) => ({
      relation: pick(
        relations.filter((other) => labelKey(other.words) !== labelKey(relation.words)),
        random,
      ),
    })),
  ),
  'Swapped entities': right.map(({ frame, tokens }) => {
    const last = frame.links.length;
    return { frame, tokens: tokens.map((token) => (token === last ? last - 1 : token === last - 1 ? last : token)) };
  }),
  'The other direction': right.flatMap((sentence) =>
    withLink(sentence, ({ relation, direction }) =>
      SYMMETRIC.test(relation.words.join(' '))
        ? undefined
        : { direction: direction === 'forward' ? 'backward' : 'forward' },
    ),
  ),
  'An added word': withAuxiliary.map(({ frame, tokens }) => ({
    frame,
    tokens: tokens.toSpliced(auxiliaryAt(tokens) + 1, 0, ...pick(CLAIMS, random)),
  })),
  'An added clause': right.map(({ frame, tokens }) => ({
    frame,
    tokens: [
      ...tokens,
      'and',
      ...pick(
        [
          ['is', 'popular'],
          ['was', 'closed'],
          ['has', 'won', 'prizes'],
        ],
        random,
      ),
    ],
  })),
  'An added negation': withAuxiliary.map(({ frame, tokens }) => ({
    frame,
    tokens: tokens.toSpliced(auxiliaryAt(tokens) + 1, 0, 'not'),
  })),
  // The fact becomes its own negation, and the sentence stays as it was.
  'A lost negation': right.flatMap((sentence) =>
    withLink(sentence, ({ relation }) => ({
      relation: {
        ...relation,
        words: ['not', ...relation.words],
        paraphrases: relation.paraphrases.map((clause) => clause.replace(/\}\S* \S+/, '$& not')),
        wordings: relation.wordings.map((wording) => ({ ...wording, words: wording.words.toSpliced(1, 0, 'not') })),
      },
    })),
  ),
};
for (const [name, sentences] of Object.entries(corruptions)) report(name, sentences, false);
report('All corruptions', show ? [] : Object.values(corruptions).flat(), false);
