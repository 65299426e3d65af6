import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { EntityOptions } from '../../src';
import { splitNames } from '../../src/evaluate/splits';
import { type Example, parseFile, readExamples } from '../../src/read/examples';

/** The entries that every table is measured on. */
export interface TestSet {
  readonly examples: readonly Example[];
  /** `seen` or `unseen`, for each example. */
  readonly parts: readonly string[];
  /** People's genders, which the paper looks up in DBpedia. */
  readonly entities: Record<string, EntityOptions>;
}

export function partsOf({ parts }: TestSet): string[] {
  return [...new Set(parts)].sort();
}

export async function readTestSet(data: string, split: string): Promise<TestSet> {
  const examples = await readExamples(join(data, 'webnlg-2017', split));
  const file = join(data, 'entity-gender', 'gender.json');
  if (!existsSync(file)) console.error(`There is no ${file}, so no text will have "he" or "she".`);
  const genders: Record<string, string> = existsSync(file) ? await parseFile(file, JSON.parse) : {};
  const people = Object.entries(genders).flatMap(([id, gender]) =>
    gender === 'male' || gender === 'female' ? [[id, { gender }] as const] : [],
  );
  return { examples, parts: splitNames(examples), entities: Object.fromEntries(people) };
}
