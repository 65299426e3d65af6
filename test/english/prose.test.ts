import { GrammarRealizer, planText, TruncatedDfsPlanner } from '../../src';

/** One fact to a sentence, so that these hold for any weights. */
const plainly = {
  planner: new TruncatedDfsPlanner(undefined, 1),
  realizer: new GrammarRealizer({ useLexicon: true }),
  references: 'names',
};
const triples = (lines) => lines.map((line) => line.split(' | '));
/** The text for one fact, among others that were plainly extracted from prose. */
const inProse = async (fact) => {
  const { text, sentences } = await planText(triples([fact, 'Yo | absorbs | Zed', 'Zed | depends on | Wu']), plainly);
  const { start, end } = sentences.find(({ facts }) => facts.includes(0));
  return text.slice(start, end);
};

test.each([
  // Verbs.
  ['owls | prey on | mice', 'owls prey on mice.'],
  ['glaciers | shape | valleys', 'glaciers shape valleys.'],
  ['satire | challenges | assumptions', 'satire challenges assumptions.'],
  ['yeast | play a role in | brewing', 'yeast plays a role in brewing.'],
  ['Orl | passes down | knowledge', 'Orl passes down knowledge.'],
  ['Ada Voss | set up | Elm Press', 'Ada Voss set up Elm Press.'],
  ['Orl | held annually in | Leeds', 'Orl is held annually in Leeds.'],
  ['newts | able to regrow | limbs', 'newts are able to regrow limbs.'],
  ['Orl | consisting of | islands', 'Orl consists of islands.'],
  ['Orl | first flew | 3 May 1990', 'Orl first flew on 3 May 1990.'],
  ['Orl | tallest tower of | Leeds', 'Orl is the tallest tower of Leeds.'],
  ['Ada Voss | served under | Wu', 'Ada Voss served under Wu.'],
  ['Orl | set up government in | Leeds', 'Orl set up government in Leeds.'],
  ['Orl | cancelled after | World War I', 'Orl was cancelled after World War I.'],
  ['Orl | head gardener is | Wu', 'The head gardener of Orl is Wu.'],
  // Articles inside a label.
  ['Orl | issued decree on | trade', 'Orl issued a decree on trade.'],
  ['Orl | supports growth of | algae', 'Orl supports the growth of algae.'],
  ['Orl | has displacement of | 90 cc', 'Orl has a displacement of 90 cc.'],
  ['Orl | has soundtrack composed by | Wu', 'Orl has a soundtrack composed by Wu.'],
  ["Orl | secured | country's fourth title", "Orl secured the country's fourth title."],
  ['Orl | takes advantage of | tides', 'Orl takes advantage of tides.'],
  ['Orl | shared Turing Award with | Wu', 'Orl shared the Turing Award with Wu.'],
  // Number.
  ['seeds | is carried by | birds', 'seeds are carried by birds.'],
  ['wool | are dyed with | indigo', 'wool is dyed with indigo.'],
  ['lyrics | evokes | memories', 'lyrics evoke memories.'],
  ['physics | explains | tides', 'physics explains tides.'],
  ['programs | focuses on | literacy', 'programs focus on literacy.'],
  // Articles before names and values.
  ['water cycle | involves | evaporation', 'The water cycle involves evaporation.'],
  ['Orl | contains | boathouse', 'Orl contains a boathouse.'],
  ['Orl | contains | water', 'Orl contains water.'],
  ['Orl | prevents | spread of malaria', 'Orl prevents the spread of malaria.'],
  ['Orl | flourished in | late 12th century', 'Orl flourished in the late 12th century.'],
  ['Orl | thrived during | 1980s', 'Orl thrived during the 1980s.'],
  ['Orl | is a species of | venomous lizard', 'Orl is a species of venomous lizard.'],
  ['Ada Voss | trained as | nurse', 'Ada Voss trained as a nurse.'],
  ['Orl | seceded from | ottoman empire', 'Orl seceded from the ottoman empire.'],
  ['Orl | explains | Doppler effect', 'Orl explains the Doppler effect.'],
  ['Orl | borders | Southern Cone', 'Orl borders the Southern Cone.'],
])('%s', async (fact, sentence) => {
  expect(await inProse(fact)).toBe(sentence);
});

test.each([
  ['Zed | plan | trial', /plan of Zed is trial|the trial plan/],
  ['Zed | steps.run | npm test', /is npm test/],
  ['Zed | sponsored by | Game of Crowns', /by Game of Crowns/],
  ['Zed | located in | King of Sweden, Ohio', /in King of Sweden/],
  ['Zed | hoist | manual', /hoist of Zed/],
  ['Zed | Aboard | 41', /“aboard” value/],
  ['Zed | type | NiMH 900 mAh battery', /type of Zed/],
  ['Zed | instance of | business', /is a business/],
  ['Zed | foramen.width | 4', /foramen width/],
  ['Zed | On sale? | 0', /is not on sale/],
  ['Zed | tags | banner', /^(?!.*a banner)/],
  ['Zed | airport code | CDC', /^(?!.*the CDC)/],
  ['Zed | discount_pct | 0.2', /^(?!.*%)/],
  ['Zed | humidity_pct | 20', /20%/],
  ['Zed | humidity (%) | 0.2', /0\.2%/],
  ['Zed | created | circa 1905', /^Zed was created in circa 1905/],
  ['Zed | features.default | std', /default feature/],
  ['Zed | illustrator_name | Ada Voss', /^Zed was illustrated by Ada Voss/],
  ['Zed | winner of | 2011–12 Baltic League', /the 2011–12 Baltic League/],
])('in a record, %s', async (fact, pattern) => {
  expect((await planText(triples([fact]), plainly)).text).toMatch(pattern);
});

test('a surname that also ends names with "the" leaves a person one', async () => {
  const facts = triples(['Mary Jane Cross | employer | Acme', 'Mary Jane Cross | grade | senior']);
  expect((await planText(facts, { ...plainly, references: 'natural' })).text).not.toMatch(/\b(?:Its?|[Tt]he Mary)\b/);
});

test("a person's name in lower case gets no article", async () => {
  const { text } = await planText(triples(['tom hammer | was | engineer', 'tom hammer | employer | Acme']), plainly);
  expect(text).toMatch(/^tom hammer was an engineer/);
});

test('a title stays singular after a label that only opens like a verb', async () => {
  const { text } = await planText(triples(['Paper Planes | aggregateRating.ratingValue | 4']), plainly);
  expect(text).not.toMatch(/\b(?:have|are)\b/);
});

test('people in the plural are "who"', async () => {
  const facts = triples(['Orl | employs | sailors', 'sailors | hunt | seals']);
  const options = { ...plainly, planner: new TruncatedDfsPlanner() };
  expect((await planText(facts, options)).text).toBe('Orl employs sailors, who hunt seals.');
});

test('a country cannot follow a bare "is"', async () => {
  const options = { ...plainly, model: 'models/webnlg-2017', realizer: undefined };
  const { text } = await planText(triples(['Ada Voss | nationality | Norway']), options);
  expect(text).not.toMatch(/^Ada Voss (?:is|was) Norway/);
});
