import { z } from 'zod';

/** PHP writes an empty map as `[]`. */
function mapOf<T extends z.ZodType>(value: T) {
  const emptied = (input: unknown) => (input == null || (Array.isArray(input) && input.length === 0) ? {} : input);
  return z.preprocess(emptied, z.record(z.string(), value)).default({});
}

const digits = z.union([z.string(), z.number()]).transform(String);
const text = z.object({ value: z.string() });

const datavalue = z.discriminatedUnion('type', [
  z.object({ type: z.literal('string'), value: z.string() }),
  z.object({ type: z.literal('monolingualtext'), value: z.object({ text: z.string(), language: z.string() }) }),
  z.object({
    type: z.literal('wikibase-entityid'),
    value: z.object({ id: z.string().optional(), 'numeric-id': digits.optional() }),
  }),
  z.object({
    type: z.literal('time'),
    value: z.object({
      time: z.string().regex(/^[-+]\d+-\d\d-\d\d/),
      precision: z.number(),
      calendarmodel: z.string().optional(),
    }),
  }),
  z.object({
    type: z.literal('quantity'),
    value: z.object({ amount: digits, unit: z.string(), lowerBound: digits.nullish(), upperBound: digits.nullish() }),
  }),
  z.object({ type: z.literal('globecoordinate'), value: z.object({ latitude: digits, longitude: digits }) }),
]);

const snak = z.object({ snaktype: z.string().default('value'), datavalue: datavalue.optional() });
const claim = z.object({ mainsnak: snak, rank: z.string().default('normal'), qualifiers: mapOf(z.array(snak)) });

/** The parts of a Wikidata entity that are read. */
export const entitySchema = z.object({
  id: z.string(),
  modified: z.string().optional(),
  labels: mapOf(text),
  descriptions: mapOf(text),
  aliases: mapOf(z.array(text)),
  claims: mapOf(z.array(claim)),
  sitelinks: mapOf(z.unknown()),
});

export type Entity = z.infer<typeof entitySchema>;
export type Claim = z.infer<typeof claim>;
export type Snak = z.infer<typeof snak>;
