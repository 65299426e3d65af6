import { parseWording, type Wording } from '../english/wording';
import { PlantextError } from '../errors';
import type { Relation } from './relations';

/** A caller's wording as a verb phrase about the subject, if it is one. */
export function joinableWording(template: string): Wording | undefined {
  const wording = /^\{s(?:ubject)?\} [^{}]+ \{o(?:bject)?\}(?: [^{}]+|\.)?$/.test(template)
    ? parseWording(template)
    : undefined;
  return wording?.noun ? undefined : wording;
}

export function wholeSentence(template: string): Relation['sentence'] {
  const [before, first, between, second, after, extra] = template.trim().split(/\{(s|o)(?:ubject|bject)?\}/);
  if (second === undefined || first === second || extra !== undefined) {
    throw new PlantextError('INVALID_OPTION', `The wording "${template}" must have {subject} and {object}, once each.`);
  }
  return {
    lead: first === 's' ? 'subject' : 'object',
    tokens: [before, 0, between, 1, after].filter((token) => token !== ''),
  };
}

export function callerPhrases(template: string): [string, string] {
  const match = /^\{s(?:ubject)?\} ([^{}]+?)\.? \/ \{s(?:ubject)?\} ([^{}]+?)\.?$/.exec(template.trim());
  if (match) return [match[1], match[2]];
  const example = '"{subject} is open / {subject} is shut"';
  throw new PlantextError(
    'INVALID_OPTION',
    `The wording "${template}" is for a true-or-false value, so write it like ${example}.`,
  );
}
