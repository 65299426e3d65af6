import fc from 'fast-check';
import {
  frameOf,
  GrammarRealizer,
  Graph,
  planText,
  printTokens,
  RelationVerifier,
  TruncatedDfsPlanner,
} from '../../src';
import { TextGenerator } from '../../src/generate/generator';
import { Model, readModelFiles } from '../../src/model/model';
import { facts } from '../support/arbitraries';
import { frameFor } from '../support/frames';

const realizer = new GrammarRealizer();
/** A generator with no lexicon, so that every label is unknown. */
const bare = readModelFiles('models/general').then(
  (files) => new TextGenerator(new Model({ ...files, lexicon: {} }), { realizer }),
);

test.each([
  ['crackingPressure', '2 bar', 'The cracking pressure of X is 2 bar.'],
  ['restingPlace', 'Yo', 'The resting place of X is Yo.'],
  ['impeller_clearance', 0.35, 'X has an impeller clearance of 0.35.'],
  ['phase of flight', 'Yo', "X's phase of flight is Yo."],
  ['keywords', 'json', 'The keywords of X include json.'],
  ['http://xmlns.com/foaf/0.1/homepage', 'Yo', 'The homepage of X is Yo.'],
  ['hasCertification', 'Yo', 'The certification of X is Yo.'],
  ['ACTED_IN', 'Yo', 'X acted in Yo.'],
  ['DIRECTED', 'Yo', 'X directed Yo.'],
  ['REPORTS_TO', 'Yo', 'X reports to Yo.'],
  ['manages', 'Yo', 'X manages Yo.'],
  ['competeIn', 'Yo', 'X competes in Yo.'],
  ['usesLanguage', 'Yo', 'X uses the language Yo.'],
  ['developed by', 'Yo', 'X was developed by Yo.'],
  ['located_in', 'Yo', 'X is located in Yo.'],
  ['can be run with', 'Yo', 'X can be run with Yo.'],
  ['isMemberOf', 'Yo', 'X is a member of Yo.'],
  ['capitalOf', 'Yo', 'X is the capital of Yo.'],
  ['similarTo', 'Yo', 'X is similar to Yo.'],
  ['datePublished', '2009-05-08', 'X was published on May 8, 2009.'],
  ['lastModified', '2009-05', 'X was last modified in May 2009.'],
  ['retired', 1999, 'X retired in 1999.'],
  ['is_active', false, 'X is not active.'],
  ['isAdministrator', true, 'X is an administrator.'],
  ['hasOverdraft', false, 'X does not have an overdraft.'],
  ['has_wifi', 'yes', 'X has wifi.'],
  ['canFly', 'False', 'X cannot fly.'],
  ['requires_shipping', false, 'X does not require shipping.'],
  ['is_verified', 0, 'X is not verified.'],
  ['sideEffects', false, 'X does not have side effects.'],
  ['numberOfRooms', 1, 'X has 1 room.'],
  ['review_count', 12, 'X has 12 reviews.'],
  ['cylinders', '8', 'X has 8 cylinders.'],
  ['offers.price', 13, 'X has an offer price of 13.'],
  ['address.addressRegion', 'Yo', 'The address region of X is Yo.'],
  ['dependencies.left-pad', '^1.3.0', 'The left-pad dependency of X is ^1.3.0.'],
  ['price (USD)', 49.99, 'X has a price of 49.99 USD.'],
  ['weight_kg', 0.2, 'X has a weight of 0.2 kg.'],
  ['timeout_seconds', 1, 'X has a timeout of 1 second.'],
  ['temp_min', 3, 'X has a temp min of 3.'],
  ['type', 'MP3 file', 'X is an MP3 file.'],
  ['rdf:type', 'prov:SoftwareAgent', 'X is a software agent.'],
  ['type', 'premium', 'The type of X is premium.'],
  ['tests_passed', 1288, 'X has 1288 tests passed.'],
  ['hours_worked', 7.5, 'X has 7.5 hours worked.'],
  ['days_left', 1, 'X has 1 day left.'],
  ['max_players', 4, 'X has a maximum of 4 players.'],
  ['spaces_total', 300, 'X has a total of 300 spaces.'],
  ['times_renewed', 2, 'X has been renewed 2 times.'],
  ['views', 1200345, 'X has 1,200,345 views.'],
  ['starts', '2024-06-01', 'X starts on June 1, 2024.'],
  ['lapses_on', '2024-06-01', 'X lapses on June 1, 2024.'],
  ['sank', '1912-04-15', 'X sank on April 15, 1912.'],
  ['ships_in_days', 2, 'X ships in 2 days.'],
  ['launch_date', '2020-02-03', 'X was launched on February 3, 2020.'],
  ['launch_date', '2040-02-03', 'X has a launch date of February 3, 2040.'],
  ['rbi', 130, 'X has an RBI of 130.'],
  ['utilization', 0.8, 'X has a utilization of 0.8.'],
  ['revenue_m', 12, 'X has a revenue m of 12.'],
  ['dogs_allowed', false, 'X does not allow dogs.'],
  ['permit_needed', true, 'X requires a permit.'],
  ['autoscaling.enabled', true, 'X has autoscaling enabled.'],
  ['active', 'N', 'X is not active.'],
  ['allergens', 'none', 'The allergens of X are none.'],
  ['num_boats_available', 14, 'X has 14 boats available.'],
  ['cost_centre_id', 70412, 'X has the cost centre ID 70412.'],
  ['naics_codes', [43320, 31090], 'The naics codes of X include 43320 and 31090.'],
  ['towns_flooded', ['Al', 'Bo'], 'The towns flooded of X include Al and Bo.'],
  ['sequels', '12 Angry Men', 'The sequels of X include 12 Angry Men.'],
  ['approved', '14/Feb/24 9:32 AM', 'X was approved on 14/Feb/24 9:32 AM.'],
  ['approved', 'Wed, 14 Feb 2024 09:32:00 GMT', 'X was approved on Wed, 14 Feb 2024 09:32:00 GMT.'],
  ['is_listed', 'f', 'X is not listed.'],
  ['features.type', 'Yo', 'The feature type of X is Yo.'],
  // When unsure.
  ['clicked', 530, 'The “clicked” value of X is 530.'],
  ['has_more', true, 'X is marked as “has more”.'],
  ['created_at', 1701275400, 'The “created at” value of X is 1701275400.'],
  ['who', 'woman', 'The “who” value of X is woman.'],
  ['gift card', false, 'X does not have the “gift card” flag set.'],
])('%s: %j', async (relation, value, text) => {
  expect((await (await bare).generate([value].flat().map((one) => ['X', relation, one]))).text).toBe(text);
});

test.each([
  ['capital', '{0} is the capital of {1}'],
  ['ACTED_IN', '{0} is what {1} acted in'],
  ['type', '{0} is the type of {1}'],
])('%s backwards', (relation, sentence) => {
  const [[{ tokens }]] = realizer.realize([frameFor([['X', relation, 'Yo']], { entities: { Yo: {} } }, 'Yo')]);
  expect(printTokens(tokens)).toBe(sentence);
});

test('any tree, with edges in either direction, gets a sentence that passes verification', () => {
  const verifier = new RelationVerifier();
  const labels = fc.constantFrom(
    'capital',
    'ACTED_IN',
    'developed by',
    'manages',
    'date of birth',
    'member of',
    'who',
    'keywords',
    'terms and conditions',
  );
  const steps = fc.array(fc.tuple(fc.nat(3), labels, fc.boolean()), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(steps, (moves) => {
      const path = ['N0'];
      const triples = moves.map(([pops, label, forward], index) => {
        path.length = Math.max(1, path.length - pops);
        const [parent, child] = [path.at(-1), `N${index + 1}`];
        path.push(child);
        return forward ? [parent, label, child] : [child, label, parent];
      });
      const entities = Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`N${index}`, {}]));
      const frame = frameFor(triples, { entities }, 'N0');
      const [[{ tokens }]] = realizer.realize([frame]);
      expect([printTokens(tokens), verifier.verify(tokens, frame).ok]).toEqual([printTokens(tokens), true]);
    }),
    { numRuns: 500 },
  );
});

test('the plans of real graphs do too', async () => {
  await fc.assert(
    fc.asyncProperty(facts, fc.nat(), async (triples, seed) => {
      const graph = Graph.from(triples);
      for (const sentence of await new TruncatedDfsPlanner().plan(graph, { seed })) {
        const frame = frameOf(graph, sentence);
        const [[{ tokens }]] = realizer.realize([frame]);
        expect([printTokens(tokens), new RelationVerifier().verify(tokens, frame).ok]).toEqual([
          printTokens(tokens),
          true,
        ]);
      }
    }),
  );
});

test('whatever a label is made of, the floor holds', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...`is has and of by which where what with the a not , . 's born in count number than {1} “ its that sold`.split(
        ' ',
      ),
    ),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const label = fc
    .tuple(fc.array(word, { minLength: 1, maxLength: 5 }), fc.constantFrom(' ', '_', '.'))
    .map(([words, joint]) => words.join(joint))
    .filter((text) => text.trim() !== '');
  const silent = { name: 'silent', realize: (frames) => frames.map(() => []) };
  await fc.assert(
    fc.asyncProperty(label, fc.constantFrom('Zed', 7, '1999-03-31', true), async (relation, value) => {
      const { sentences } = await planText([['X', relation, value]], {
        realizer: silent,
        verifiers: [new RelationVerifier()],
      });
      expect(sentences).toMatchObject([{ facts: [0], realizer: 'grammar' }]);
    }),
    { numRuns: 3000 },
  );
});

test('a label with "its" keeps the value after its verb', async () => {
  expect((await (await bare).generate([['X', 'has to its left', 'Yo']])).text).toBe('X has Yo to its left.');
});
