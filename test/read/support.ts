import { isFactSet, readFacts, readInput } from '../../src/read';

const show = (term) => {
  if (typeof term !== 'object' || term instanceof Date) return term instanceof Date ? term.toISOString() : String(term);
  if ('id' in term) return term.unnamed ? `the ${term.label}` : term.label;
  return term.unit ? `${term.value} ${term.unit}` : term.value;
};

/** Facts as `subject | relation | object` lines, with IRIs of relations cut to their local names. */
export function told({ facts }) {
  return facts.map((fact) => {
    const { subject, relation, object, ended, qualifier } = Array.isArray(fact)
      ? { subject: fact[0], relation: fact[1], object: fact[2] }
      : fact;
    const parts = [show(subject), relation.replace(/^http.*[/#]/, ''), show(object)];
    return parts.join(' | ') + (ended ? ' [ended]' : '') + (qualifier ? ` (${qualifier})` : '');
  });
}

export const tell = (input, options?) => told(readInput(input, options));

export async function results(source, options?) {
  const found = [];
  for await (const result of readFacts(source, options)) found.push(result);
  return found;
}

/** Each text's facts, or its error as `CODE message`. */
export async function read(source, options?) {
  return (await results(source, options)).map((item) =>
    isFactSet(item) ? told(item) : `${item.code} ${item.message}`,
  );
}

export const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
