import { PlantextError } from '../errors';

/** For each output, the text or texts that people wrote for the same input. */
export type References = readonly (string | readonly string[])[];

/** Checks that the outputs are texts, and that each has its counterpart in another list. */
export function checkAligned(outputs: readonly string[], others: readonly unknown[], name: string): void {
  if (!Array.isArray(outputs) || !Array.isArray(others)) {
    throw new PlantextError('INVALID_INPUT', `The outputs and the ${name} must be arrays, with an item for each text.`);
  }
  if (outputs.length !== others.length) {
    const counts = `The outputs number ${outputs.length} and the ${name} ${others.length}`;
    throw new PlantextError('INVALID_INPUT', `${counts}. Give both an item for each text, in the same order.`);
  }
  const index = outputs.findIndex((output) => typeof output !== 'string');
  if (index >= 0) throw new PlantextError('INVALID_INPUT', `The output at index ${index} is not a string.`);
}

/** Checks a corpus, and gives each output's references as a list, with their count for a signature. */
export function referenceLists(
  outputs: readonly string[],
  references: References,
): { lists: string[][]; refs: string } {
  checkAligned(outputs, references, 'references');
  const lists = Array.from(references, (given, index) => {
    const list = [given].flat();
    if (list.length > 0 && list.every((text) => typeof text === 'string')) return list;
    throw new PlantextError('INVALID_INPUT', `The references at index ${index} must be one or more strings.`);
  });
  const count = lists[0]?.length;
  return { lists, refs: `refs:${lists.every(({ length }) => length === count) ? count : 'var'}` };
}
