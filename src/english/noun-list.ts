import { wordSet } from './function-words';

/** Count nouns for people. */
export const PERSON_NOUNS =
  wordSet(`accountant acrobat activist actor actress admin administrator admiral adolescent adult adventurer adviser
  advisor alumnus ambassador anaesthetist analyst anesthesiologist animator anthropologist applicant apprentice
  archaeologist archbishop archer architect archivist aristocrat artisan artist astronaut astronomer astrophysicist
  athlete attendee attorney auctioneer aunt author aviator babysitter baker ballerina banker barber barista baroness
  barrister bartender bassist batsman beautician biochemist biographer biologist bishop blacksmith blogger bodyguard
  bookkeeper botanist boy bricklayer bride brother businessman businesswoman butcher butler candidate cardiologist
  caregiver carer caretaker carpenter cartographer cartoonist cashier cellist chancellor chaplain character
  chauffeur chef chemist child chiropractor choreographer cinematographer citizen classmate clergyman cleric clerk
  clinician coach colleague colonel columnist comedian commentator commissioner commuter composer concierge
  congressman congresswoman constable consultant contestant contractor copywriter coroner correspondent councillor
  councilor counsellor counselor cousin coworker craftsman cricketer critic curator customer cyclist dancer daughter
  deacon dentist dermatologist designer detective developer dietitian diplomat director diver doctor dramatist
  driver drummer duchess duke ecologist economist educator electrician emperor employee empress engineer entertainer
  entomologist entrepreneur envoy epidemiologist essayist explorer farmer filmmaker firefighter fisherman florist
  footballer freelancer freshman gardener geneticist geographer geologist girl goalkeeper god goddess golfer
  granddaughter grandfather grandmother grandparent grandson guest guitarist gymnast gynecologist hairdresser
  headteacher hiker historian homeowner housekeeper human hygienist illustrator immigrant individual infant inmate
  inspector instructor intern interviewee interviewer inventor investigator janitor jeweler jeweller jockey
  journalist judge juror keyboardist king laborer labourer lawyer learner lecturer legislator librarian lieutenant
  lifeguard linebacker linguist lobbyist locksmith lyricist machinist magician magistrate man manager mathematician
  mayor mechanic member mentee mentor meteorologist microbiologist midfielder midwife missionary monarch monk
  mountaineer musician narrator naturalist nephew neurologist neuroscientist neurosurgeon niece nobleman novelist
  nun nurse nutritionist obstetrician officer oncologist ophthalmologist optician optometrist organist orthodontist
  paediatrician painter paralegal paramedic parliamentarian participant passenger pastor pathologist patient
  pedestrian pediatrician pensioner percussionist person pharmacist philanthropist philosopher photographer
  physician physicist physiotherapist pianist pilot player playwright plumber podcaster poet policeman policewoman
  politician pope postdoc practitioner preacher presenter president priest prince princess prisoner professor
  programmer proofreader prosecutor psychiatrist psychologist psychotherapist pupil quarterback queen rabbi
  radiographer radiologist rapper receptionist recruiter referee refugee reporter researcher resident respondent
  retiree roommate rower sailor salesman salesperson saleswoman saxophonist scholar schoolteacher scientist
  screenwriter sculptor secretary senator sergeant sheriff shopkeeper shopper singer skater skier sociologist
  soldier solicitor soloist sommelier son songwriter sophomore soprano spokesman spokesperson spokeswoman sportsman
  sportswoman sprinter statesman statistician student stylist subscriber sultan superintendent supervisor surfer
  surgeon surveyor swimmer tailor teacher teammate technician teenager tenant theologian therapist toddler tourist
  trainee traveler traveller treasurer triathlete trumpeter tutor umpire uncle undergraduate user veterinarian
  violinist visitor vocalist volunteer voter waiter waitress weightlifter welder widow widower winger woman worker
  wrestler writer zookeeper zoologist`);

/** Count nouns for buildings and their like. */
export const SITE_NOUNS =
  wordSet(`abbey aerodrome airbase airfield airport amphitheater amphitheatre aquarium arboretum arena auditorium
  basilica bistro bookshop bookstore boutique building cafeteria campground campus castle cathedral cemetery chateau
  cinema citadel clinic college convent courthouse distillery dormitory gallery guesthouse gymnasium heliport
  hospice hospital hotel kindergarten lighthouse mansion marina mausoleum memorial monument mosque motel museum
  nightclub observatory pagoda palace park pizzeria planetarium playground preschool priory prison racecourse
  refinery resort restaurant school shipyard shrine skyscraper spa stadium station synagogue tavern temple tower
  university velodrome winery zoo`);

/** Count nouns for other places. */
export const PLACE_NOUNS =
  wordSet(`archipelago area arrondissement atoll barangay bay borough canton capital city coast coastline commune
  continent country county creek desert district emirate enclave estuary exclave fjord gorge governorate grassland
  gulf hamlet headland hill island isle islet isthmus lagoon lake locality loch marsh megacity metropolis mountain
  municipality neighborhood neighbourhood oasis oblast ocean parish peninsula place plateau prairie precinct
  prefecture principality province rainforest reef region river savanna sea settlement state strait subcontinent
  subdistrict subregion suburb swamp territory town township valley village voivodeship volcano wetland woodland`);

/** Count nouns for creative works. */
export const WORK_NOUNS =
  wordSet(`album anthology article book comedy comic documentary drama episode essay film movie musical novel
  novella opera painting play poem sitcom song story thriller`);

/** Nouns that say what a name's bearer is when they head the name: Agra Airport is an airport. */
export const NAME_HEADS =
  wordSet(`abbey academy airport arena association bank bridge canal castle cathedral cemetery center centre church
  clinic club college company corporation council county dam district festival foundation gallery hall hospital
  hotel institute journal laboratory league library lighthouse memorial monument mosque museum observatory orchestra
  palace park party prefecture province railway reservoir resort restaurant school society stadium station temple
  theater theatre tower township tunnel university zoo`);

/** Last words that only an organisation's name has. */
export const ORGANISATION_HEADS =
  wordSet(`Agency Airlines Airways Army Authority Books Broadcasting Commission Committee Communications Corps
  Department Electronics Entertainment F.C. FC Federation Films Force GmbH Government Group Holdings Inc Inc.
  Industries International Labs LLC Ltd Ltd. Media Ministry Motors Navy Network Organisation Organization Pictures
  Press Productions Publications Publishing Records Services Software Studios Systems Technologies Union`);

/** Nouns for everything else. Those that take no "a" are in `MASS_NOUNS` too. */
export const THING_NOUNS = new Set([
  ...NAME_HEADS,
  ...wordSet(`acacia accelerometer accessory accident accordion account acid activity actuator adapter adaptor
  add-on addendum addon advertisement advisory aeroplane affidavit agency agenda agreement aircraft airline airliner
  airplane airship alarm albatross album ale alert algorithm alkaloid alligator alloy almanac almond alpaca
  alternator altimeter ambulance amendment amphibian amplifier analgesic animal announcement annuity anorak ant
  antelope antenna anthem anthology antibiotic antibody antidepressant antigen antihistamine anvil apartment ape api
  app appendix appetizer apple applet appliance application appointment apricot apron aqueduct arachnid arch archive
  armadillo armchair artichoke article artwork assessment asset assignment asteroid atlas attic auction audiobook
  audit autobiography automobile avalanche avocado award axe axle azalea baboon backend backpack backup bacterium
  badge badger bag bagel baguette bakery balcony ball ballad ballet balloon bamboo banana band bandage bandana banjo
  banknote banner banquet bar barbell barge barn barometer barrel basement basket bassoon bat batch bathrobe
  bathroom bathtub battery battle battleship beach beagle bean beanie bear bearing beaver bed bedroom bedspread bee
  beer beet beetle begonia belt bench beret berry beverage bibliography bicycle bike bikini bill bin binder
  biography biplane birch bird biscuit bison blackberry blade blanket blazer blender blizzard blockchain blog blouse
  blueberry blueprint board boardwalk boat boiler bolt bond bonsai book bookcase booking booklet bookmark bookshelf
  boot bootcamp bottle boulevard bouquet bowl box bra bracelet bracket brake branch brand bread breed brewery brick
  briefcase briefing brioche brochure brooch broom broth brownie browser brush bucket budget buffalo bug build
  building bulb bulldog bulldozer bulletin bun bundle bungalow bunker burger burrito bus bush business butter
  butterfly buzzer bylaw cab cabbage cabin cable cache cactus cafe cake calculator calendar camcorder camel camera
  campaign campervan campsite campus canary candle candy canister cannon canoe canyon cap capacitor cappuccino
  capsule car carafe caravan card cardigan carnation carnival carnivore carpet carrier carrot cart carton cartoon
  cartridge case cashew casino casserole cat catalog catalogue catamaran category caterpillar catheter causeway cave
  cedar celebration cellar cello census centipede centrifuge cereal ceremony certificate chain chainsaw chair
  championship chandelier changelog channel chapel chapter charger chariot charity chart charter chatbot checklist
  checkup cheese cheeseburger cheesecake cheetah cheque cherry chest chestnut chicken chili chimney chimpanzee chip
  chipset chisel chocolate chowder chromosome chronicle chrysanthemum chutney cider circuit claim clam clamp
  clarinet class classroom clause clip cloak clock closet cluster clutch coat cobra cockroach cocktail coconut cod
  codebase codec coffee coin colander collar collection colloquium colony comedy comet comic comment commit
  committee compass competition compiler component compound compressor computer concept concert concerto condenser
  condiment conditioner condo conference conifer connector console constellation constitution consultation container
  contest contract controller convention converter convertible conveyor cookbook cooker cookie cooler cooperative
  cord corridor corset corvette costume cot cottage couch countertop coupe coupon course court courtyard cow coyote
  crab cradle crane crate crater crayon cream crepe crib crocodile croissant crop crossover crow crowbar cruise
  cruiser crustacean cryptocurrency cucumber cultivar cup cupboard cupcake currency curriculum curry curtain cushion
  cutter cyclone cylinder cypress daemon daffodil dahlia daisy dandelion dartboard dashboard database datacenter
  dataset datasheet deal debate debugger decanter declaration decree deed deer defect dehumidifier delivery
  demonstration deodorant department deployment deposit derby desk desktop dessert destroyer detector detergent
  device diagram dialect diary dictionary digest dinghy dinosaur diode diploma directive directory disease dish
  dishwasher disk dispenser display dispute dissertation distribution dock document documentary dog doll dolphin
  dome dongle donkey donut door doorbell doormat dossier doughnut dove dragonfly drama drawer drawing dress dresser
  drill drink driveway drone drought drug drum dryer duck dumbbell dumpling duo duplex duvet dynasty e-bike eagle
  earbud earphone earring earthquake easel ebook eclipse edition eel egg eggplant election element elephant elevator
  elk elm empire emulator enchilada encyclopedia endpoint engine entree envelope enzyme epidemic episode equation
  eraser eruption escalator espresso essay estimate etf eucalyptus event exam excavator exception excursion
  exhibition exoplanet expedition experiment expo expressway extension extinguisher facility factory fair falcon
  family farm farmhouse faucet feature fellowship fence fern ferret ferry fertilizer field fig figurine file film
  filter finch fir fireplace firewall firm firmware fish flamingo flange flashlight flask flat flatbread fleece
  flight flood flour flowchart flower flute flyer folder font footbridge forest fork forklift form format formula
  fort fortress forum fossil fountain fox frame framework franchise freeway freezer freighter fridge frigate frisbee
  fritter frog frontend fruit fryer function fund fundraiser funeral fungus funnel furnace fuse futon gadget gala
  galaxy game gamepad garage garden garment gas gasket gate gateway gathering gauge gazebo gazelle gearbox gecko
  gemstone gene generator genre genus geranium giraffe giveaway glacier glider glossary glove goat goldfish gondola
  goose gorilla gown granola grant grape grapefruit graph grasshopper greenhouse greyhound grill grinder group
  guidebook guideline guitar gull gym gyroscope hackathon hacksaw hairdryer hallway hamburger hammer hammock hamster
  handbag handbook handle handout handset hangar hanger harbor harbour hardback hardcover hare harmonica harp
  harpsichord hat hatchback hatchet hawk hazelnut headboard headlamp headphone headset hearing heater hedgehog
  helicopter helmet herb herbivore heron hibiscus highway hike hinge hippopotamus hob hoist holiday hoodie hook
  hormone horse hose hostel hotspot hound house houseplant hovercraft hub humidifier hummingbird hummus hurricane
  hut hydrangea hydrocarbon hyena hymn hypervisor hypothesis icebreaker iguana illustration image implant incident
  incubator index infection infographic inhaler initiative injection inn inquiry insect inspection installation
  installer instance institution instrument insurance interface internship interview invertebrate inverter
  investigation invoice isotope issue item itinerary jacket jaguar jar jeep jellyfish jersey jet jetty jigsaw job
  journey joystick jug juice juicer jumpsuit kangaroo kayak kebab keg kernel kettle kettlebell keyboard keychain
  keynote keypad kilt kimono kingdom kingfisher kiosk kit kitchen kite kitten knife knob koala label ladder ladle
  ladybug lager lamb lamp lander landslide language lantern lanyard laptop lasagna laser latch lathe latte law
  lawnmower lawsuit leaf leaflet lease lecture ledger legume lemon lemonade lemur lens lentil leopard lesson letter
  lever licence license lichen lifeboat lightbulb lily lime limousine line liner linter lion lipstick liqueur list
  listing lizard llama loaf loafer loan lobby lobster lock locker locket locomotive loft logbook lollipop lorry
  lotion lotus loudspeaker lounge lullaby lynx macaron machine magazine magnet magnolia mainframe mall mallet
  malware mammal mandolin mango mangrove manifest manifesto manual manufacturer manuscript map maple marathon
  marinade market marsupial mascara mask masterclass mat match mattress mayonnaise meal meatball medal medication
  medicine meeting meetup melon membership memo memoir memorandum menu merger message metal meteor meteorite meter
  method microcontroller microphone microprocessor microscope microservice microwave middleware milk milkshake mill
  mine mineral minibus miniseries minivan mirror missile mission mitten mixer mixtape mocha model modem module
  moisturizer molecule mollusc mollusk monarchy monastery monitor monkey monograph monorail moon moose mop moped
  mortgage mosquito moss moth motherboard motor motorbike motorboat motorcycle motorhome motorway mouse movie mower
  muffin mug mule multimeter mural mushroom musical mussel nail namespace napkin nebula necklace needle network
  neuron neurotransmitter newsletter newspaper nightgown nightstand node noodle notebook notepad notice notification
  novel novella nozzle nut nutrient oak oatmeal obelisk oboe octopus offer office oil ointment olive omelet omelette
  omnivore onion ontology opera operation orangutan orbiter orca orchid order ordinance organisation organization
  ornament oscillator oscilloscope ostrich otter ottoman outage outbreak outfit oven overcoat owl ox oyster
  pacemaker pack package paddle padlock page pageant painkiller paintbrush painting pallet palm pamphlet pan pancake
  panda pandemic panel panther papaya paper paperback parade paragraph parasite parcel parka parrot parser part
  particle passport pasta pastry patch patent pathogen patio pavilion payment payslip pea peach peacock peanut pear
  pelican pen pencil pendant penguin pension penthouse peony pepper perfume pergola periodical peripheral permit
  petition petunia pheasant phone photo photocopier photograph piano pickle pickup picnic pie pier pig pigeon pill
  pillow pillowcase pine pineapple pipe pipeline pipette pistachio pistol piston pizza plan plane planet plank plant
  planter plate platform platter play playlist playoff plugin plum pod podcast poem policy polymer pomegranate
  poncho pony poodle pool poplar poppy porch porcupine porridge port portal portfolio portrait post postcard poster
  posting pot potato pouch prawn premiere preprint prescription presentation pretzel primate printer prize probe
  procedure process processor product program programme project projector promotion propeller property proposal
  prospectus protein protest protocol pub publication pudding puffin pulley pullover pulsar pump pumpkin puppy
  purifier purse puzzle pylon pyramid python quartet quasar query quesadilla questionnaire queue quiche quilt quiz
  quotation rabbit raccoon race rack racket racquet radar radiator radio radish raffle raft raincoat raisin rake
  rally ramen ramp raspberry rat raven razor reactor reagent rebellion receipt receptor recipe recital recliner
  record rectifier redwood referendum referral refrigerator refund regatta registry regulation regulator rehearsal
  reindeer relay release reminder remix repeater repo report repository reptile republic request reservation reserve
  resistor resource resume retailer retreat retriever reunion review revolution revolver rhinoceros rhododendron
  rice rickshaw rifle ring riot risotto rivet road roadmap roadster robe robot rocket rod rodent role roof room rope
  rose roster rotor route router rover rucksack rug rule runtime runway safari sailboat salad salamander sale salmon
  sample sandal sandbox sander sandwich sapling sari satchel satellite sauce saucepan saucer sauna sausage saxophone
  scalpel scanner scarf schedule schema scheme scholarship schooner scone scooter scorpion screen screening
  screenplay screenshot screw screwdriver script sculpture sdk seabird seafood seahorse seal seaplane season sedan
  seed seedling semiconductor seminar sensor sequoia series serum server service session shampoo shark shaver shed
  sheep shelf shelter ship shipment shirt shoe shop shotgun shovel show shower shredder shrimp shrub shuttle
  sideboard siege silo simulator single sink sitcom site skateboard skillet skirt skunk skyscraper sled sleigh
  slideshow slipper sloop sloth smartphone smartwatch smoothie snack snail snake snapshot sneaker snippet snowboard
  snowmobile soap sock socket sofa software solvent sonata song songbird sonnet sorbet souffle soundbar soundtrack
  soup spacecraft spaceship spade spaghetti spaniel spanner sparrow spatula speaker species specification specimen
  spectrometer speedboat spice spider spoon spreadsheet sprinkler sprint sprocket spruce squid squirrel staircase
  stamp standard stapler star starfish startup statement statue statute steak steakhouse steamboat steamship stereo
  steroid stethoscope stew sticker stock stool stopwatch store stork storm story stove strawberry street streetcar
  stroller studio study stylus submarine submission subnet subpoena subscription subsidy subsystem subway subwoofer
  suit suitcase suite summary summit sundae sunflower sunscreen supercomputer supermarket supernova supplement
  surfboard survey sushi suv swan sweater sweatshirt swimsuit switch sword sycamore syllabus symphony symposium
  synthesizer syringe syrup system t-shirt table tablecloth tablet tabloid taco tangerine tank tanker tariff tart
  task taxi tea team teapot tee telescope television template tent term terminal termite terrace terrier test
  textbook theorem thermometer thermos thermostat thesaurus thesis thread thriller thunderstorm ticket tier tiger
  tile timeline timer timesheet timetable tire toad toaster tofu toilet token tomato tool toolbox toolchain toolkit
  toothbrush toothpaste topic torch tornado tortilla tortoise tote touchpad touchscreen tour tournament towel
  townhouse toy track tracker tractor tragedy trail trailer train tram trampoline transaction transceiver transcript
  transducer transfer transformer transistor transmitter trawler tray treadmill treaty tree trial triathlon tricycle
  trilogy trip tripod triptych trolley trombone trophy trout trowel truck truffle trumpet tsunami tub tuba tube
  tugboat tulip tumbler tuna tunic turbine turnip turntable turtle tutorial tuxedo tv tweet typewriter typhoon tyre
  ukulele umbrella uniform union unit update upgrade uprising urn utility vacation vaccine vacuum valve van variety
  vase vegetable vehicle ventilator venue verdict version vertebrate vessel vest viaduct video villa vine vinegar
  vineyard viola violin viper virus visa vitamin vodka voltmeter volume voucher voyage vulnerability vulture waffle
  wagon waistcoat waiver wall wallet walnut walrus war wardrobe warehouse warrant warranty warship washer wasp watch
  waterfall watermelon weapon weasel webcam webhook webinar webpage website wedding weed wetsuit whale wharf wheel
  wheelbarrow wheelchair whisk whiskey whisky whiteboard whitepaper widget wig wiki wildfire wildflower willow winch
  windbreaker windmill window wine wire withdrawal wok wolf wombat woodpecker work workbench workbook workflow
  workout worksheet workshop workspace workstation worm wreath wrench wristband wristwatch xylophone yacht yoghurt
  yogurt zebra`),
]);

/** Nouns of which a thing has only one: "the capital of", but "a member of". */
export const UNIQUE_NOUNS =
  wordSet(`author birthplace capital captain cause ceo chair chairman creator director editor father founder head
  headquarters home husband inventor inverse leader location manager mayor mother opposite origin owner parent
  predecessor president publisher seat sequel prequel source spouse subject successor wife winner`);

/** Plural in form, but never counted: `sales: 40` is not "has 40 sales". */
export const AMOUNT_NOUNS =
  wordSet(`assets charges costs dimensions earnings expenses fees funds goods hours liabilities losses
  news odds proceeds profits returns revenues sales savings series species stats taxes wages winnings`);

/** Nouns that take no "a". */
export const MASS_NOUNS =
  wordSet(`access accommodation acid advertising advice agriculture alcohol aluminium aluminum ammunition
  anaesthesia anesthesia apparel architecture artillery assistance athletics authentication automation bacon baggage
  bamboo barley beef beer biology birch bread breakfast broccoli broth butter cabbage caffeine cancellation candy
  cardboard cargo cash cedar cement cereal cheese chemistry chess chicken childcare chili chocolate chowder chutney
  cider cinnamon clay clothing coal coconut cod coffee comedy commerce compliance compost concrete conditioning
  consent content cookware cooling copper corn corrosion cotton courage coverage cream curry cutlery dairy damage
  data debris delivery denim deodorant detergent diabetes diesel documentation drama dust economics education
  electricity electronics employment encryption engineering entertainment equipment ethernet evidence experience
  feedback fertilizer fiction firewood firmware fish fleece flour foliage footage footwear freight fruit fun
  furniture garbage garlic gas gasoline gear geography glassware gluten golf granite granola gravel guidance
  hardware hay health healthcare heating homework honey hospitality housekeeping housing hummus hydrogen hygiene ice
  immunity information infrastructure ink insurance internet irrigation jazz jewellery jewelry juice knowledge lamb
  lasagna laundry leather legislation lemonade lettuce lighting linen literature livestock logistics lotion luggage
  lumber machinery mail maintenance malware maple mascara mathematics mayonnaise meat medicine merchandise metadata
  metal middleware milk moss mud music nitrogen nonfiction nutrition nylon oak oatmeal oil ointment opera oxygen
  packaging paperwork parking pasta pepper pepperoni perfume permission petrol photography physics pine plumbing
  plywood poetry pollen pollution polyester pork porridge pottery poultry power privacy produce protection protein
  ramen recycling research rice risotto rubber rugby safety salad salmon salt sand sauce scenery seafood seating
  security sewage shampoo shipping shrimp silk slang snow soap soccer software soup soy spaghetti spam spinach
  spruce stationery steel stew stock storage study sunlight sunscreen supervision support sushi syrup tea telemetry
  television tennis timber tobacco tofu toothpaste tourism transport transportation trash trout tuna underwear
  vegetation ventilation vinegar vodka walnut water weather wheat whiskey whisky wifi wildlife wine wood wool work
  yoga yoghurt yogurt`);

/** Adjectives that no suffix gives away. */
export const ADJECTIVES =
  wordSet(`abnormal absent absorbent abstinent abundant academic accidental accurate acidic acoustic active acute
  adequate adjacent adverse aerobic afraid airborne airtight alcoholic alive alkaline allergic alone ambient
  ambulatory amphibious anaerobic ancient anemic angry annual anonymous antibacterial apparent appropriate aquatic
  arboreal arid aromatic artificial artisanal asleep asthmatic asymmetric asymptomatic atomic atypical authentic
  automatic awake aware bad bankrupt bare barren benign better bidirectional big bigger bilateral bilingual bitter
  bland blind blurry boneless breezy bright brittle bulky buoyant busy calm carcinogenic casual certain cheap
  cheaper cheapest chewy chilly chronic circular civic clean close closer cloudy coarse coastal coherent cold
  colorblind common compact competent complete compliant complimentary concurrent conditional confident confidential
  congenital consistent controversial convenient conventional correct cosy cozy creamy crisp crispy critical crunchy
  cultural curly current cute cyclic daily damp dark darker dead deaf decaf deceased deep deeper deficient definite
  defunct delicate delinquent dense dependent deterministic diabetic different difficult digital dirty distant
  distinct diurnal domestic dominant dormant drowsy dry due dull dusty dynamic eager earlier early easier easy
  eco-friendly economical efficient elastic elderly electric electrical electronic elegant empty endemic energetic
  environmental ephemeral equal equidistant equivalent ergonomic essential eternal ethical evergreen evident exact
  excellent exceptional exempt exotic experimental explicit extant external extinct extraterrestrial false familiar
  famous far fast faster fatal faulty federal feral fertile fictional final fizzy flaky fluent fluffy fluorescent
  foggy fond foreign formal fragile free frequent fresh friendly frosty fruity full full-time functional funny fuzzy
  gentle genuine glad glossy gluten-free good greasy great greater guilty habitual halal handmade handwritten happy
  hard harder hardy harsh healthy heavier heavy hereditary hidden high higher historic historical hollow homemade
  honest horizontal hostile hot hourly huge humid hungry hydraulic hygienic hypoallergenic icy idempotent identical
  idle ill illegal illiterate immature immediate imminent immortal immune implicit important impractical inaccurate
  inactive inadequate inappropriate inbound incomplete inconsistent incorrect independent indoor industrial
  inefficient inert inferior infertile infinite informal infrequent inherent inland innocent inorganic insecure
  insoluble insolvent instant insufficient intact intelligent intense intentional intermittent internal
  international intolerant intrinsic invalid irregular irrelevant juicy kosher large larger largest late latent
  later lazy leaky lean legal lenient less lethal lightweight likely literate live lively local longer loose loud
  low lower loyal lucky magnetic main malignant mandatory mature mechanical medical medicinal medieval metallic
  migratory mild modern modest modular moist monthly more mortal muddy multilingual municipal mutual naive narrow
  narrower national native natural nearby nearer neat necessary negligent new newer next nice nocturnal noisy
  nomadic non-profit noncompliant nonstop nontoxic normal nuclear numeric obese obligatory obsolete official offline
  oily old older onboard ongoing online onsite opaque open operational opposite optional organic original orthogonal
  outbound outdoor outgoing outstanding overcast overdue overweight pale parallel parasitic part-time partial
  peculiar pending perfect periodic permanent perpendicular perpetual persistent personal pertinent pleasant
  pneumatic poisonous polite political poor popular portable potent practical precise predatory pregnant preliminary
  premature present prevalent primary prior private proficient prominent prone proportional proprietary proud
  provisional proximate public punctual pure quarterly quick quicker quiet rainy rapid rare raw read-only readonly
  ready real realistic recent rectangular recurrent recurring redundant regional regular relevant reliant reluctant
  remote renewable residential resilient resistant rich rigid ripe risky robust romantic rough royal rural rustic
  rusty sad safe salty same sandy savory savoury scarce scenic scientific seasonal secular secure sedentary seismic
  self-employed severe shady shallow sharp shiny shorter shy sick significant silent similar simple skinny sleepy
  slim slippery slow slower small smaller smart smoky smooth snowy sober soft solitary soluble sour sovereign
  sparkling sparse special specific spherical spicy stale static steady steep sterile sticky stiff stormy straight
  strict strong stronger structural sturdy subject subsequent subterranean subtle suburban sudden sufficient sunny
  superficial superior supplementary sure sweet symmetric symmetrical symptomatic synthetic systemic tall taller
  tame tangy tasty technical temperate temporary terrestrial thick thicker thin thinner thirsty tidal tidy tight
  timely tiny tolerant tough toxic traditional tranquil transient translucent transparent tropical true trustworthy
  typical ugly unaware uncertain unclear uncommon underground underwater underweight unequal uneven unfair
  unfamiliar unfit unhappy unhealthy unique unisex universal unlikely unnecessary unofficial unpaid unpopular unread
  unsafe unsure unusual unwell unwilling upcoming upright urban urgent usual vacant vague valid vegan vegetarian
  vertical vibrant vigilant violent viral virtual vital vivid volatile volcanic voluntary warm warmer waterproof
  watertight weak weaker wealthy weekly wet wide wider widespread wild willing windy wireless wooden woody worse
  worthy wrong yearly young younger`);

/**
 * The listed nouns for things and places that are also surnames or given names, even rare ones: most are in the 1990
 * US census name lists. A name that ends in any other listed noun is taken to be no person's, so a doubtful word
 * belongs here.
 */
export const SURNAME_NOUNS =
  wordSet(`abbey acacia ale alert almond ant anthem anvil ape apple arch area arena atlas axe axle azalea badger
  ball ballad balloon bamboo banana band banjo bank banner bar barge barn barrel basket bat batch battle bay beach
  beagle bean bear beaver bed bee beer beetle begonia belt bench berry beverage bill bin binder birch bird bison
  blade blazer blender blizzard board boat bolt bond book boot borough bottle bouquet bowl box bracket brake branch
  brand bread breed brick bridge brochure broom brownie brush bucket buffalo bug bun bunker burger bush butter cabin
  cable cake camel camera campus canal canary candle candy cannon canton canyon cap capital car card carrier cart
  carton case casino castle cat cave cedar cellar cello center chain chair channel chapel chapter charity charter
  cheese cherry chest chestnut chicken chili chip church city clam clamp class clause clock cluster coast coat cobra
  cod coffee coin colander collar college colony comet comment condo console cookie cooler cord cottage couch
  council country county coupe course court coyote crab cradle crane crate crater cream creek croissant crow cruise
  cup curry cutter cypress dahlia daisy dam deal decree deed deer derby desert dessert dish dock dog doll dolphin
  dome door dove dress dresser drill drone drought drum dryer duck dynasty eagle egg element elk elm empire essay
  fair falcon farm fern ferret ferry field fig file film filter finch fir firm fish flat flight flood flower flute
  font forest form fort fountain fox frame fridge frisbee fritter frog fruit fryer fund furnace fuse gala galaxy
  gallery game garden gate gauge gene genre goat gondola goose gorge grant greenhouse grill grinder guitar gull hall
  hamburger hamlet hammer hammock hanger harbor harbour hare harp hat hatchet hawk headland hearing heater herb
  heron hill hoist holiday hook horse hose house hub hummingbird hut hymn island isle jaguar jar jersey jet jetty
  job journey kernel kettle kingdom kingfisher kit kitchen kite kitten knife lager lake lamb lamp lander lasagna
  laser latch lathe law leaf league lease ledger lemon lens leopard lever lily lime line liner lion list loaf loan
  loch lock locker locket loft lotus lynx magnolia mall mallet mango mansion manual maple marina market marsh mask
  mat medal medicine melon memo meter milk mill mine mitten mixer mocha model monkey moon moose moss moth mountain
  mouse mower muffin mule mussel nail nebula needle node notice novel novella oak oasis ocean offer olive onion
  opera orchid otter oven owl oyster pack page pagoda palace pallet palm pan pancake panda panther parcel parish
  park parrot part party patch pea peach peacock peanut pear pen pencil peony pepper pergola permit petunia pheasant
  piano pickle pickup pie pier pigeon pill pillow pine pipe pistol pizza place plane planet plank plant plate
  plateau platter plum pod poem poncho pony pool poplar poppy porch port portal post poster pot pouch prairie
  pretzel prize province puffin pulley pump pumpkin query rabbit race rack radar radish raisin rake ramp raspberry
  raven razor record redwood reef reserve rice ring river rivet road robe rocket rod roof room rope rose route rover
  rule safari salad sale salmon sample sandal sander sari satchel sauce saucer savanna school schooner screen sea
  seal season seed sequoia server service session shark shaver shed sheep shelter ship shoe show single sink
  sleigh slipper sloop snake sonata song spade spaniel spanner sparrow speaker spice spider spoon spruce stamp
  standard stapler star state station stew sticker stock store stork storm story stove strait strawberry street
  study suit suite summit survey swamp swan sword sycamore symphony table tank tanker tart tea tee temple
  tent terrace test theater tier tiger tile token tool torch tote tower town toy trail train tram tree trial trip
  trout trowel tuba tulip tuna tunnel turtle tweet tyre union valley van vessel vest villa village vine vinegar
  vineyard viola viper visa waffle wagon wall wallet walnut war washer wasp watch waterfall weasel wedding weed
  whale wharf wheel whiskey wig willow winch wine wire wolf woodland work worm wreath wrench zebra zoo`);
