import fc from 'fast-check';
import { type Controller, Graph } from '../../src';

const RELATIONS = [
  ...['birthPlace', 'spouse', 'author', 'country', 'ACTED_IN', 'manages', 'developed by', 'part of', 'member of'],
  ...[
    'crackingPressure',
    'offers.price',
    'weight_kg',
    'numberOfRooms',
    'type',
    'is_active',
    'feels_like',
    'created_at',
  ],
];
const NAMES = ['Ada Voss', 'Bo', 'Pump 7', 'Lyon', 'Elm Museum', 'the Loop', 'iOS'];

const value = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...NAMES) },
  fc.constantFrom('novel', '1999-03-31', '007', 'It rains. Then it stops for a while.', 'https://example.org/a'),
  fc.integer({ min: 0, max: 3000 }),
  fc.boolean(),
);

/** Small multigraphs, with cycles, self-loops, parallel edges, repeats and several components. */
export const facts = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...RELATIONS), value), {
  minLength: 1,
  maxLength: 12,
});

export const graphs = facts.map((triples) => Graph.from(triples));

/** Controllers that answer with nonsense, and try to tamper with what they are shown. */
export const hostileControllers = fc.array(fc.oneof(fc.array(fc.double()), fc.anything()), { minLength: 1 }).map(
  (answers): Controller => ({
    start: () => {
      let call = 0;
      return (step) => {
        for (const action of step.actions) Object.assign(action, { node: 99, edge: 99, direction: 'backward' });
        step.actions.length = 0;
        return answers[call++ % answers.length];
      };
    },
  }),
);
