// The benchmark's inputs. All that are generated come from a seed.
import type { FactInput } from 'plantext';
import { pick, type Random, seededRandom } from '../src/random';

export type Triple = [subject: string, relation: string, object: string | number];
export type Facts = readonly FactInput[];

const SYLLABLES = 'ba del fin gor hal ke lin mor nu pra ros sel tan ul ven wy'.split(' ');
const LINKS = `author birthPlace capital city club country creator director employer founder genre language leader
  location manufacturer operator owner parentCompany publisher region spouse`.split(/\s+/);
const NUMBERS = 'elevation floorCount length numberOfEmployees numberOfPages population revenue'.split(' ');
const DATES = 'birthDate completionDate foundingDate releaseDate'.split(' ');

/** A made-up word, different for every number. */
function word(number: number): string {
  const letters = [...(number + 16).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
  return letters[0].toUpperCase() + letters.slice(1);
}

export function nameOf(number: number): string {
  return `${word(number % 251)} ${word(number)}`;
}

function randomGraph(size: number, random: Random): Triple[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const names = [nameOf(below(1e6))];
  return Array.from({ length: size }, (): Triple => {
    const [subject, sort] = [random() < 0.6 ? names[0] : pick(names, random), random()];
    if (sort < 0.2) return [subject, pick(NUMBERS, random), 2 + below(5000)];
    if (sort < 0.3) return [subject, pick(DATES, random), `${1900 + below(120)}-0${1 + below(9)}-${10 + below(18)}`];
    names.push(nameOf(below(1e6)));
    return [subject, pick(LINKS, random), names[names.length - 1]];
  });
}

/** Trees of `size` facts, or of one to seven. Few of them share a shape. */
export function* randomGraphs(count: number, seed: number, size?: number): Generator<Triple[]> {
  const random = seededRandom(seed);
  for (let index = 0; index < count; index++) yield randomGraph(size ?? 1 + Math.floor(random() * 7), random);
}

/** The entries of a file that the package can read, or generated ones. */
export async function entriesOf(file: string | undefined): Promise<Facts[]> {
  if (!file) return [...randomGraphs(1000, 1)];
  const { readFactsFile } = await import('plantext/read');
  const entries: Facts[] = [];
  for await (const entry of readFactsFile(file)) {
    if (entry instanceof Error) throw entry;
    entries.push(entry.facts);
  }
  return entries;
}

export type Book = { title: string; author: string; publisher: string; year: number; pageCount: number; genre: string };

/** Five-fact records of one shape. No name occurs twice, and the numbers change from each record to the next. */
export function books(count: number, from = 0): Book[] {
  const records = Array.from({ length: count }, (_, offset) => {
    const index = from + offset;
    const [title, author, publisher] = [0, 1, 2].map((field) => nameOf(3 * index + field));
    const genre = `${word(index).toLowerCase()} fiction`;
    return { title, author, publisher, year: 1500 + (index % 521), pageCount: 20 + (index % 977), genre };
  });
  // As from a file or a database: joined strings would be flattened on the clock.
  return JSON.parse(JSON.stringify(records));
}

export const LAYOUTS = ['star', 'chain', 'random'] as const;

/** One graph of `size` facts. */
export function largeGraph(layout: (typeof LAYOUTS)[number], size: number): Triple[] {
  const random = seededRandom(size);
  const anyNode = (): number => Math.floor((random() * size) / 2);
  return Array.from({ length: size }, (_, index) => {
    const [from, to] = layout === 'random' ? [anyNode(), anyNode()] : [layout === 'star' ? 0 : index, index + 1];
    return [nameOf(from), pick(LINKS, random), nameOf(to)];
  });
}
