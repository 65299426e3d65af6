import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readLabel } from '../english/label';
import { type ObjectType, type Sense, type SubjectType, sortOf } from '../english/lexicon';
import { parseWording } from '../english/wording';
import { PlantextError } from '../errors';
import type { FactInput } from '../graph/facts';
import type { Example } from '../read/examples';

/** The contents of a folder in the format of `corpus/README.md`. */
export interface Corpus {
  readonly senses: readonly (readonly [label: string, sense: Sense])[];
  readonly examples: readonly Example[];
}

const TYPES = /^(if )?(person|place|work|thing|any) > (person|place|thing|agent|any|term|code|text|date|number|flag)$/;

async function* linesIn(folder: string): AsyncGenerator<{ file: string; place: string; line: string }> {
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.txt')).sort()) {
    const file = join(folder, name);
    for (const [index, line] of (await readFile(file, 'utf8')).split('\n').entries()) {
      if (line.trim() !== '' && !line.startsWith('#'))
        yield { file, place: `${file}, line ${index + 1}`, line: line.trim() };
    }
  }
}

function malformed(place: string, problem: string): PlantextError {
  return new PlantextError('MALFORMED_FILE', `${place}: ${problem}. See corpus/README.md.`);
}

function readSense(
  types: string,
  templates: readonly string[],
  paraphrases: string[] | undefined,
  place: string,
): Sense {
  const [, condition, subject, object] = TYPES.exec(types) ?? [];
  if (!object || templates.length === 0) throw malformed(place, 'expected "labels | subject > object | wording"');
  const sense = {
    subject: subject as SubjectType,
    ...(condition && { conditional: true }),
    object: object as ObjectType,
  };
  if (object === 'flag') {
    const phrases = /^\{s\} (.+) \/ \{s\} (.+)$/.exec(templates[0]);
    if (!phrases) throw malformed(place, 'a flag needs "{s} … / {s} …"');
    return { ...sense, wordings: phrases.slice(1) };
  }
  const unreadable = [...templates, ...(paraphrases ?? [])].find((template) => !parseWording(template));
  if (unreadable) throw malformed(place, `"${unreadable}" is not one clause`);
  return { ...sense, wordings: templates, ...(paraphrases && { paraphrases }) };
}

export async function readCorpus(folder: string): Promise<Corpus> {
  const senses: [string, Sense][] = [];
  const places = new Map<string, string>();
  for await (const { place, line } of linesIn(join(folder, 'relations'))) {
    const [[labels, types = '', ...templates], paraphrases] = line.split(' || ').map((part) => part.split(' | '));
    const sense = readSense(types, templates, paraphrases, place);
    for (const label of labels.split(', ')) {
      const id = `${readLabel(label).key} ${sortOf(sense.object)} ${sense.conditional ? sense.subject : ''}`;
      const earlier = places.get(id);
      if (earlier && earlier !== place) throw malformed(place, `"${label}" is already worded at ${earlier}`);
      if (!earlier) senses.push([label, sense]);
      places.set(id, place);
    }
  }
  const examples: Example[] = [];
  let facts: FactInput[] = [];
  for await (const { file, place, line } of linesIn(join(folder, 'texts'))) {
    if (line.startsWith('> ')) {
      examples.push({ id: place, category: basename(file, '.txt'), facts, references: [{ text: line.slice(2) }] });
      facts = [];
      continue;
    }
    const [subject, relation, object, extra] = line.split(' | ');
    if (object === undefined || extra !== undefined)
      throw malformed(place, 'expected "subject | relation | object", or "> " and a text');
    facts.push([subject, relation, object === 'true' || object === 'false' ? object === 'true' : object]);
  }
  return { senses, examples };
}
