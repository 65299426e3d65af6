import { wordSet } from './function-words';

/** Count nouns for people. */
export const PERSON_NOUNS =
  wordSet(`accountant activist actor actress admin administrator adult analyst applicant architect artist
  astronaut astronomer athlete attorney author biologist boy businessman businesswoman candidate character chef chemist child
  citizen coach colleague composer consultant contractor customer cyclist dancer dentist designer developer diplomat director
  doctor economist employee engineer entrepreneur explorer farmer footballer geologist girl god goddess guest guitarist
  historian human individual instructor intern inventor journalist judge king lawyer lecturer man manager mathematician
  mayor member monarch musician novelist nurse officer painter passenger patient person pharmacist philosopher photographer
  physician physicist pianist pilot player playwright poet politician president priest professor programmer queen
  researcher resident respondent scholar scientist sculptor senator singer soldier songwriter student subscriber surgeon
  teacher technician tenant tutor user visitor volunteer woman worker writer`);

/** Count nouns for buildings and their like. */
export const SITE_NOUNS =
  wordSet(`abbey airport arena building campus castle cathedral cemetery clinic college gallery hospital hotel
  lighthouse memorial monument mosque museum observatory palace park resort restaurant school skyscraper stadium station temple
  tower university zoo`);

/** Count nouns for other places. */
export const PLACE_NOUNS =
  wordSet(`archipelago area bay borough canton capital city commune continent country county desert
  district hamlet island lake mountain municipality neighborhood neighbourhood ocean peninsula place prefecture province region
  river sea settlement state suburb territory town township valley village volcano`);

/** Count nouns for creative works. */
export const WORK_NOUNS =
  wordSet(`album anthology article book comedy comic documentary drama episode essay film movie musical novel
  novella opera painting play poem sitcom song story thriller`);

/** Nouns that say what a name's bearer is when they head the name: Agra Airport is an airport. */
export const NAME_HEADS =
  wordSet(`abbey academy airport arena association bank bridge canal castle cathedral cemetery center
  centre church clinic club college company corporation council county dam district festival foundation gallery hall hospital
  hotel institute journal laboratory league library lighthouse memorial monument mosque museum observatory orchestra palace
  park party prefecture province railway reservoir resort restaurant school society stadium station temple theater theatre
  tower township tunnel university zoo`);

/** Last words that only an organisation's name has. */
export const ORGANISATION_HEADS =
  wordSet(`Agency Airlines Airways Army Authority Books Broadcasting Commission Committee Communications Corps
  Department Electronics Entertainment F.C. FC Federation Films Force GmbH Government Group Holdings Inc Inc. Industries International
  Labs LLC Ltd Ltd. Media Ministry Motors Navy Network Organisation Organization Pictures Press Productions Publications Publishing
  Records Services Software Studios Systems Technologies Union`);

/** Count nouns for everything else. */
export const THING_NOUNS = new Set([
  ...NAME_HEADS,
  ...wordSet(`accessory accident account acid activity adapter agency agreement aircraft airline airliner album alert algorithm
  alloy amplifier animal antibiotic apartment api app appliance application appointment article artwork asset asteroid award
  backpack bag bakery ballet band bar batch battery battle beach bed beer beetle beverage bicycle bike bird blog board boat
  boiler bond book booking boot bottle box bracelet branch brand bread breed brewery bucket bug building bungalow bus business
  cabin cable cafe cake camera campaign campus car card carrier case catalog catalogue category cave certificate chain chair
  championship channel charity chart cheese chip claim class clip cluster coat cocktail collection comedy comet comic committee
  competition component compound compressor computer concept concert condo conference console constellation container contract
  controller conveyor cooperative cottage course court crane crate crop currency dashboard database dataset defect delivery
  department deployment dessert destroyer device dialect disease dish disk distribution document documentary dog drama dress
  drill drink drone drug dynasty earthquake election element empire engine enzyme episode essay event exam exhibition
  experiment facility factory fair family farm feature ferry field file film firm fish flat flight flower folder font forest
  format fort fortress framework franchise freighter frigate fruit function fund fungus galaxy game garden gas gateway gene
  generator genre genus glacier group guitar gym harbor harbour hatchback headset helicopter highway hostel house image
  incident index inn insect instance institution instrument invoice issue item jacket job kettle keyboard kingdom kit label
  lamp language laptop law lawsuit lens lesson licence license line liner list listing loan locomotive machine magazine mall
  mammal manufacturer map market match medication medicine meeting message metal meter method mill mine mineral mission model
  module molecule monastery monitor moon mortgage motor motorcycle movie musical nebula necklace network newspaper node novel
  novella offer office opera order organisation organization package page painting paper parcel part payment penguin
  periodical phone photo photograph pipeline plan plane planet plant platform play playlist plugin pod podcast poem policy
  port portrait post posting printer prize probe process processor product program programme project property protein
  protocol pub publication pump queue race recipe record release report repository reptile republic request reservation reserve
  resource retailer review ring road robot rocket role room route router rule salad sample sandwich satellite sauce scheme
  script sculpture season sedan sensor series server service session shark ship shipment shirt shoe shop show shrub single
  site sitcom skyscraper smartphone snack sofa song soup spacecraft speaker species standard star startup statue stew stock
  store storm story street studio study submarine subscription supermarket survey suv switch symphony system table tablet
  tank tanker task team telescope television term terminal test thesaurus thesis ticket tool topic tournament toy track
  tractor trail train transaction treaty tree trial trip truck turbine union unit vaccine valve van vehicle venue version
  vessel video villa vineyard volume war warehouse watch waterfall webinar website wine work workshop yacht
  airship alkaloid anthology aqueduct autobiography ballad barge biography blender campsite canyon carnival casino chapel
  charter colony comment crater cruise detector dinosaur dispute duo excavator exoplanet footbridge forum fountain gauge
  graph hydrocarbon icebreaker installation internship lecture magnet manuscript marathon meetup memoir miniseries monarchy
  mural newsletter ontology oven pasta pastry pie pizza preprint pudding quartet seminar snake soundtrack steakhouse
  supernova sword textbook thriller tour tragedy trilogy triptych variety viaduct`),
]);

/** Nouns of which a thing has only one: "the capital of", but "a member of". */
export const UNIQUE_NOUNS =
  wordSet(`author birthplace capital captain cause ceo chair chairman creator director editor father
  founder head headquarters home husband inventor inverse leader location manager mayor mother opposite origin owner parent
  predecessor president publisher seat sequel prequel source spouse subject successor wife winner`);

/** Plural in form, but never counted: `sales: 40` is not "has 40 sales". */
export const AMOUNT_NOUNS =
  wordSet(`assets charges costs dimensions earnings expenses fees funds goods hours liabilities losses
  news odds proceeds profits returns revenues sales savings series species stats taxes wages winnings`);

/** Nouns that take no "a". */
export const MASS_NOUNS =
  wordSet(`access breakfast cancellation conditioning consent content cooling coverage damage data
  delivery electricity encryption equipment evidence experience furniture gluten heating information insurance internet
  maintenance acid beer bread cheese coffee fish fruit gas medicine metal pasta protein salad sauce soup
  stew wine work business television transport drama comedy opera research study metadata nutrition parking permission power protection security shipping software stock storage support water wifi`);

/** Adjectives that no suffix gives away. */
export const ADJECTIVES =
  wordSet(`absent active adjacent alive alone anonymous aware bigger busy clean close closer cold common
  complete critical current dead deceased dependent different digital dirty due empty equal equivalent essential exempt
  external extinct famous far fast faster final fragile free friendly full good greater healthy hidden high higher hot identical
  idle immune inactive independent internal invalid larger late legal less live local low lower main mandatory mature more native
  necessary new next obsolete official offline older online open opposite optional organic original overdue pending permanent
  popular pregnant present primary prior private prone public ready relevant remote resistant rich safe same secure sick similar
  smaller special specific subject superior taller temporary toxic unique urgent valid vegan vegetarian virtual waterproof
  wireless worse younger`);
