import { wordSet } from './function-words';

/** Beyond the nouns of `noun-list.ts`, those whose singular always needs an article. */
export const COUNT_NOUNS = wordSet(`aardvark aardwolf abacus abbacy abbess abbot abdomen abductor ability
  abolitionist abscess absentee abutment acarologist accelerator accentor accolade accompanist accomplice
  accordionist accumulator accusation accuser acetabulum acolyte acorn acre acronym acropolis act actuary addax
  addict address addressee adductor adjective adjudicator adjutant admirer advantage advent adverb adversary
  advertiser advocate adze aedile aeon aerator aerodynamicist aeronaut aerophone affair affiliate affix aficionado
  afterlife aftermath aftershock agama agent aggressor agouti agronomist aide aileron ailment aim airbag airfoil
  airframe airlift airlock airman airshow airstrike airstrip airway aisle alchemist alcove alderman alembic
  algebraist alibi allegation allele allergen allergist alley alleyway alliance allowance ally almoner almshouse
  alphabet alphorn altar altarpiece altercation alternative alveolus ammeter amoeba amount ampere amphipod amphora
  amputee amulet amygdala anagram anatomist ancestor anchor anchorite anecdote anemometer aneurysm angel angle anion
  ankle anklet ankylosaur annelid annex anniversary announcer anode anole anomaly answer antagonist antbird anteater
  antechamber anteroom anther anthill anticline anticoagulant antiparticle antipope antiprism antler antlion antonym
  antpitta antshrike antwren aorta apex aphelion aphid aphorism aphorist apiary apogee apology apostle apostrophe
  apothecary apothem appearance appellant appendage appointee approach apse aquarelle aquifer arachnologist arbalest
  arbiter arbitrator arc archbishopric archdeacon archdeaconry archdiocese archduchy archduke archenemy archetype
  archimandrite architrave archon archosaur archpriest archway argument aria arm armada armature armband armistice
  armoire armorer armory armourer armoury armpit army arraignment arranger array arrest arrow arrowhead arroyo
  arsenal arsonist artefact arteriole artery arthropod artifact artilleryman ashtray aspect assailant assassin
  assayer assegai assembler assemblyman assemblywoman assertion assistant assumption assyriologist asterism
  asthenosphere astrobiologist astrocyte astrolabe astrologer asymptote atmosphere atom atomizer atrium attack
  attacker attempt attenuator attitude attribute aubade audience audiologist audition auditor auger auk auklet
  aurora autocannon autoclave autocrat autogyro autoharp automaker automorphism autopsy autosome autotroph avatar
  avenue aviary avocet awl axiom axis axolotl axon ayatollah babbler baby bachelor backbencher backbone backdoor
  backdrop background backhoe backlog backplane backstory backyard bacteriologist bacteriophage bagatelle bagpipe
  bagpiper bailiff bailiwick bailout balaclava balafon balalaika baler ballade ballcock ballista balloonist ballot
  ballpark ballroom baluster balustrade ban banate bandicoot bandit bandleader bandmaster bandmate bandoneon bandsaw
  bandstand bandura banister banjoist banshee baptistery barbet barbican barcarolle barcode bard bardiche bargain
  barnacle barnyard baron baronet baronetcy barony barque barquentine barrage barricade barrier barstool baryon
  bascinet basin bassinet bassoonist bastion bathhouse batholith bathyscaphe baton battalion battleaxe battlecruiser
  battlefield battleground battlement bayonet bayou bazaar bazooka beachfront beacon bead beadle beak beaker beam
  beard beast bedbug bedsheet beehive beekeeper beginner beginning belfry believer bell bellbird bellcrank
  bellfounder bellwether belly benchmark bend benefactor beneficiary benefit berceuse bestiary bestseller bet
  bettong biathlete bibliographer bid biennale bijection bilby billabong billboard billhook billionaire binturong
  biogeographer bioinformatician biomarker biome biophysicist biopic biosphere bipyramid birthday birthmark
  birthright bisector bishopric bit bite bitmask bittern bivalve blackbird blackcap blacklist blackout bladder blast
  blastocyst blazar blaze blend blenny blessing blimp blip blister bloc block blockbuster blockhouse bloodhound
  bloodstream blow blowfly blowgun blowout blowtorch bluebird boar boardgame boardroom boatbuilder boathouse boatman
  boatswain boatyard bobbin bobcat bobolink bobsled bobsledder bodhran bodice body bodybuilder bodysuit bog bogie
  boilermaker bolide bollard bolometer bomb bombardier bomber bombshell bondholder bonfire bonnet bonobo bonus
  bookbinder bookmaker bookseller boom boomerang boomslang boost booster booth bootlegger bootloader border borrower
  boson boss bot botfly botnet bottleneck bough boulder bouncer boundary bout bouzouki bovid bow bowerbird bowler
  bowsprit bowyer boxcar boxer boyar boycott boyfriend brace brachiopod bract bradawl brain brainchild brassiere
  break breakdown breakpoint breakthrough breakup breakwater breastplate breeder breeze breviary brewer bribe
  brickmaker brickyard bridegroom bridesmaid brig brigade brigadier brigandine brigantine brim brink bristle
  broadcaster broadsheet broadside broadsword broker bronchiole bronchus brook brother-in-law brownout bruise
  bryologist bryozoan bubble buckle buckler buddy budgerigar buffer bugle bugler builder bulbul bulkhead bull bullet
  bullfighter bullfinch bullfrog bullock bully bumblebee bump bumper bunkhouse bunny buoy burden bureau bureaucrat
  burette burgh burglar burgomaster burqa bursa bursar burst bushbuck bushel bushranger bushshrike busker busload
  bust bustard butte button buttonquail buttress buyback buyer buyout buzzard buzzword by-election byline byproduct
  bystander byte byway byword cabinet cabinetmaker caboose cabriolet cadaver caddisfly cadenza cadet caecilian
  caftan cage caiman cairn caldera calf caliper caliph caliphate call caller calligrapher calliope callus calorie
  calorimeter caltrop calyx cameo camisole camp campaign campaigner campanile campfire camshaft candelabrum
  candlestick canid cannabinoid cannery cannula canoeist canopy cantata canticle cantilever canto cantor canzone
  capability cape capillary capitol capriccio capstan caption captor capybara carabiner caracal caracara carapace
  carat caravanserai caravel carbine carboy carburetor carburettor carcass carcinogen cardholder cardioid career
  caricaturist carillon carillonneur carol carpel carport carrack carronade cartel cartouche cartulary cartwright
  caryatid cascade caseload casemate cask casket cassock cassowary cast castanet castaway castellan casualty
  cataclysm catacomb catalyst catapult catbird catch catcher catchphrase catechism catechist catenary cathode cation
  catwalk caucus cauldron cavalcade cavalryman caveat cavern cavity cay cecum ceilidh ceiling celesta cell cellphone
  cenotaph cenote censer cent centaur centerpiece centimeter centimetre centrepiece centriole centroid centromere
  centrosome centurion century cephalopod ceramicist ceratopsian cerebellum cerebrum cervix cetacean chaconne chafer
  chaffinch chairperson chairwoman chaise chalet chalice challenge challenger chamber chamberlain chameleon champion
  chance chancel chancery chandler changeover chanson chantry chapbook charango chasm chassis chasuble chatelaine
  cheater checkbox checkpoint checksum cheek chemise chick chickadee chiefdom chieftain chiffchaff chin chipmunk
  chiton chloroplast chocolatier choir choirmaster chokehold chondrite chorale chord chordophone chore chorister
  chorus christening chromatid chronicler chronograph chronometer chrysalis chunk churchgoer churchman churchwarden
  churchyard chute ciborium cicada cichlid cigarette cilium cimbalom circle circumcircle circus cirque cistern
  cisticola citizenry cittern city-state civet clade claimant clan clansman clarinetist clarinettist clash clasp
  classicist classifier clavichord clavicle claw claymore cleaver clerestory click client clientele cliff
  cliffhanger climatologist climax clinometer cloakroom clockmaker cloister clone clot clothier cloud clown
  clubhouse clue cnidarian co-author co-founder co-star coachbuilder coachman coalition coati coauthor cobbler
  cobweb coccyx cochlea cockatiel cockatoo cockchafer cockpit cocoon codex codicil codicologist codomain codon
  codpiece coefficient coelacanth coffeehouse cofferdam coffin cofounder cog cogwheel cohort coil collaborator
  collarbone collector collet collider collie colliery collimator colon colonist colonnade colorimeter colubrid
  colugo columbarium column coma comarca combatant combination comeback comma commander commandery commandment
  commando commenter commissariat commode commodity commodore communique community commutator commute comorbidity
  companion compartment compendium competitor complainant complaint compliment comptroller concertina concertino
  concertmaster conchologist conclave conclusion concordance concubine condom condominium condor condottiero
  conductor conduit condyle cone confectioner confederacy confession confidant confraternity conga conglomerate
  congregant congregation conjecture connoisseur conqueror conquistador conscript consequence conservationist
  conservatoire conservatory consonant consort consortium conspirator constituency consul consulate consumer
  contaminant contender continuum contortionist contrabassoon contraindication contralto contraption contribution
  contributor conundrum conurbation convict convoy cooper coot cop copayment copepod copperhead coppersmith
  coprocessor copter copy coracle corbel cordwainer corgi corkscrew cormorant cornea corner cornerback cornerstone
  cornet cornice corolla corollary corona coronation coroutine corpse corsair coset cosine cosmologist cosmonaut
  costermonger cotinga cottonmouth cotyledon coucal cougar coulee councilman councilwoman counter counterexample
  counterfeiter counterpart countertenor countess coup couple couplet courier courtier courtroom couturier cove
  covenant coward cowbell cowbird cowboy cowherd cowl cowry coxswain coypu crackdown crag crake crampon cranium
  crank crankcase crankshaft crannog crash craton cravat creamery creature credential credenza creditor crematorium
  crematory crest crevasse crevice criminologist crinoid crinoline criterion crofter crooner cross crossbill
  crossbow crossing crosswalk crowd crown crucible crucifix cruet crumb crumhorn crusade crusader crust crutch
  cryostat crypt cryptanalyst cryptographer crystallographer cub cube cuboctahedron cuboid cuckoo cuckooshrike
  cudgel cue cuesta cuff cufflink cuirassier culprit cultivator culverin culvert cummerbund cupola curassow curate
  cure curler curlew curse cursor curve cut cuticle cutler cutoff cyberattack cycle cycloid cyclotron cymbal cyst
  cytokine cytologist cytoskeleton czar dacha dachshund dagger daguerreotype daimyo damselfly dashiki dataflow
  datagram daughter-in-law dauphin deadline dealer dealership dean deanery debacle debenture debtor debut decade
  decagon decapod decathlete decathlon decedent decibel decision deck decoder decompiler decomposer deepfake
  defector defendant defender defenseman defibrillator deficit degree deity delegate deliverable delta demigod
  demijohn demo demographer demon demonstrator demultiplexer den dendrite dendrologist denomination denominator
  denouement dent depot deputy deque derailleur dermis derrick derringer descendant description deserter desiccator
  despot destination detainee determinant deterrent detonator detour devil dhole dhow diadem dial dialectologist
  diaper diaphragm diarist diaspora diatom dibber dichotomy dictator dicynodont didgeridoo diffeomorphism difference
  digit digraph dike dilemma diner dingo dinoflagellate diocese diorama dip diphthong dipole dipstick diptych
  directorate dirge dirigible dirk dirndl disassembler disc disciple disclaimer discography discrepancy diskette
  dispatcher dispensary distaff distiller distributary distributor ditch diva divan dive divertimento dividend
  divisor djembe docent docker docket dockyard doctorate docudrama dodecagon dodecahedron doge dogsled dollar dollop
  dolmen domain domino donor doorknob doorstep doorway dormer dormouse dose dosimeter dot dotterel doublet dovecote
  dowager dowel downfall downgrade downpour downside downturn dowry draftsman dragon dragoon drain dramaturge draper
  draughtsman draw drawback drawbridge drawknife dray dreadnought dream dredger dressmaker driveshaft drivetrain
  dromedary drongo drop droplet drover drugstore druid drumlin drumstick duchy duckling duct dud dude duet dugong
  dugout duiker dukedom dulcimer dump dumpster dune dungeon dunlin dunnart dunnock duodenum duopoly dustbin dweller
  dyer dyke dynamo dynamometer ear eardrum earl earldom earthworm earwig eave echidna echinoderm eclogue
  econometrician economy ecoregion ecosystem edge edict effigy effort egret egyptologist eigenfunction eigenvalue
  eigenvector eisteddfod eland elbow electorate electrode electromagnet electron electroscope elegy elf ellipse
  ellipsoid embalmer embankment embassy emblem embrasure embroiderer embryo embryologist emigrant emir emissary
  emitter emoticon employer emu enabler enameller encampment enclosure encoder encounter encyclical encyclopedist
  end ending endocrinologist endomorphism endoscope endosome endospore endowment enemy engraver enigma ensemble
  ensign entablature enthusiast entity entrance eon eparchy epaulette epicenter epicentre epicycloid epidermis
  epiglottis epigram epigrammatist epigraph epigrapher epilogue epiphany epistle epitaph epithet epoch equator
  equerry equinox era erhu erythrocyte escarpment esker esophagus estate etcher etching ethicist ethnarch
  ethnobotanist ethnographer ethnologist ethnomusicologist ethologist etude etymologist eukaryote eulogy eunuch
  euphemism euphonium evacuee evangelist evaporator ewe ewer exarch exarchate excerpt excuse executioner executor
  exhibit exodus exomoon exon exorcist exoskeleton expat expert exploit explosion exponent exporter extensor eyalet
  eye eyeball eyebrow eyelash eyelid eyepiece eyesore eyewitness fable fabliau fabulist facade face facet faction
  factor fairway fairy fairywren falchion falconer fallacy fan fanbase fanfare fang fantail fantasia fanzine
  farmhand farmstead farmyard farrier father-in-law fatwa fault feast feat fee feeling felid felon felony felucca
  femur fen fencer fender fennec fermion ferryboat ferryman festschrift fetus feud feuilleton fez fiance fiancee
  fiasco fibroblast fibula fiddler fief fiefdom fife fight fighter figure figurehead filament filename filesystem
  filibuster filly filmography fin finalist financier finding fine finger fingerboard fingernail fingerprint
  fingertip finial firearm fireball fireboat firebrand firefight firefinch firefly firkin fishery fishmonger fissure
  fist fixture flag flagellum flageolet flagon flagship flail flake flamethrower flank flare flashpoint flatboat
  flatcar flatworm flautist flaw fleet fletcher flexor flier fling flintlock flipper floatplane flock floodplain
  floor flop flotilla flowerpecker flugelhorn flurry flutist flycatcher flyover flywheel foal foe folklorist
  folktale follicle follower fool foothill foothold footman footnote footpath footprint footstool foramen foray
  forearm forebear forecast forecaster forecourt forefather forefront forehead foreigner forelimb foreman foremast
  foremother forerunner forester foreword forge fortepiano fortnight fossa foundling foundry foxhound foyer fraction
  fragment francolin fraternity fraudster frazione freckle fretboard friar friary friend frieze frigatebird
  fritillary frock froghopper froglet frogmouth frond frontier frontispiece frontline frontman frontrunner frustum
  fugitive fugue fulcrum fullback fulmar fumarole functor furor furrier fuselage fusilier futurologist gable gaffe
  gaggle gale gallbladder galleon galley gallinule gallon galvanometer gambeson gamekeeper gamete gang ganglion
  gangster gannet gantry gaoler gap gargoyle garland garret garrison garter gash gasp gastroenterologist gastropod
  gatehouse gatekeeper gator gauntlet gavotte gazette gazetteer gearshift geek gelding gemologist gendarmerie
  genealogist generation genet genome gentleman geochemist geodesist geoglyph geometer geomorphologist geophysicist
  gerbil gerenuk geriatrician gerontologist gesture getaway geyser gharial ghazal ghetto ghost gibbon gift gig
  gigabyte gigawatt gigue gilder gill gimbal gimlet gimmick girder girdle girlfriend giveback gizmo gizzard
  glaciologist glade gladiator glaive glance gland glassblower glassmaker glazier glen glimmer glimpse globe
  glockenspiel glover glowworm gluon glut glyph gmina gnat gnatcatcher gnomon goal goalpost goaltender goatherd
  goblet goblin goby godchild goddaughter godfather godmother godparent godson godwit goldcrest goldfinch goldsmith
  gonad gondolier gong goniometer gorget goshawk governor governorship graben grackle gram grammarian gramophone
  granary grandaunt grandchild grandnephew grandniece grandstand granduncle granulocyte grapheme grave gravedigger
  gravestone graveyard gravimeter greatcoat greave grebe greenbul greenfinch greengrocer grenade grenadier grid
  griffin grimoire grindstone gristmill grocer groin grommet groom groomsman grosbeak grotto groundhog groundskeeper
  groupoid grove grower groyne grudge guanaco guarantee guarantor guardhouse guardian guardsman guenon guess guide
  guild guildhall guillemot gulch gully gun gunbattle gunboat gunfight gunman gunner gunship gunshot gunsmith
  gunwale guppy guqin gurdwara gurney guru gust gut guy guyot guzheng gymkhana gynaecologist gyrfalcon haberdasher
  hacienda hacker hadron hadrosaur haematologist hagiographer haiku hailstorm haircut hairpin hairstreak hairstyle
  hairstylist halberd half-brother half-life half-sister halfback hallmark halo halt hammerhead hamper hamstring
  handcart handful handgun handicap handkerchief handlebar handover handrail handsaw handshake hangover harmonium
  harness harpist harpoon harpsichordist harrier harrow hartebeest harvestman hashtag hassock hatchery hatchling
  hatter hauberk haven haversack hawkmoth hayloft headband heading headlight headline headliner headmaster
  headmistress headscarf headstone heap hearse heartbeat hearth heartland heatsink heatwave hebraist heckler hectare
  hedge heel heifer heir heiress heist helicoid heliostat helipad helix hellenist helmsman hem hematologist
  hemisphere hen henchman henge hepatocyte heptagon heptathlete heptathlon herald herbalist herbarium herd herder
  herdsman heretic hermit hermitage hernia hero heroine herpetologist heterotroph hetman hexagon hexagram hexahedron
  heyday hiatus hideout hieroglyph highchair highlight highwayman hijab hijacker hillfort hillock hillside hilltop
  hilt hint hinterland hippocampus hippodrome histogram histologist historiographer hit hitch hive hoard hoatzin
  hoax hobby hobbyist hoe hog hogshead holdall holder hole hologram holster homeland homeomorphism homepage
  homestead hometown homily hominid hominin homomorphism homonym homophone honeybee honeycreeper honeyeater
  honeyguide honeymoon hood hoof hoop hoopoe hoplite hopper horizon horn hornbill hornet hornist horologist horsefly
  horseman horticulturist host hostage hostname hotbed hotelier hothead hour houseboat housefly household housemaid
  housemate housewife hoverfly howitzer hromada hug hull humerus hummock humorist hump hunch hunt hunter huntsman
  hurdle hurdler hussar hydrofoil hydrographer hydrologist hydrometer hydrophone hydrosphere hygrometer hymnal
  hymnbook hymnwriter hyperbola hyperboloid hypercube hypergraph hyperlink hyperplane hypersphere hypersurface hypha
  hyphen hypocaust hypocrite hypocycloid hypotenuse hypothalamus hyrax ibex iceberg icehouse ichthyologist
  ichthyosaur icicle icon icosahedron icosidodecahedron idea identifier idiophone idiot idyll igloo ileum
  illusionist imam immunologist impasse impediment impeller importer imposter impostor impresario impression
  incentive inch incinerator incircle incisor inclinometer increase increment incursion indenture indication
  indicator indictment indologist inductor industrialist infantryman inferno infidel infielder infirmary influencer
  influx informant infraorder ingredient inhabitant inhalant inhibitor injector injunction inkwell inlet inning
  innkeeper innovator inquisitor inscription inselberg insider inspectorate installment instalment instrumentalist
  insulator insurer insurgency integer integrand interferometer interloper interlude intermediary intermezzo
  interplay interpreter interrupt intersection interval intestine intranet intron intruder invader investor
  invitation ion ionosphere iris ironmaster ironmonger islander isomer isometry isopod issuer iterator jab jacamar
  jacana jackal jackdaw jackhammer jackrabbit jamboree janissary jarl javelin jaw jawbone jejunum jerboa jerkin
  jerrycan jester jetliner jewel joiner joist joke jokester joule joust jubilee judiciary judoka juggler jukebox
  jump jungle junkyard junta jurist jury kaftan kaleidoscope kalimba kantele kapellmeister karateka katana katydid
  kayaker kazoo keel keelback keeper keepsake kennel kerchief kestrel ketch kettledrum keycap keylogger keypair
  keystone keystroke keytar keyword khanate khedive kibbutz kick kickback kickboxer kid kidnapper kidney killer kiln
  kilo kilobyte kilogram kilometer kilometre kilowatt kingbird kinglet kingsnake kinkajou kinsman kinswoman kippah
  kiss kittiwake klystron knack knapsack knee kneecap knight knockdown knoll knot knuckle kookaburra koto krait
  krater kudu kukri kurgan kurta kylix lab labyrinth laccolith lacemaker lacewing lady ladybird laird lama
  lamellophone lamplighter lampoon lampshade lance lancer landau landform landgrave landlady landlord landmark
  landmass landmine landowner lane langur lap lapse lapwing larder larva larynx latinist lattice laugh
  laughingthrush launch laureate lavatory lawbook lawmaker lawn layer layman layoff layover layperson leafhopper
  leak leaker leap leaseholder leash lectern lectionary ledge leech leg legacy legate legatee legation legion
  legionary legionnaire legislature leitmotif lemma lemming lemniscate lender leotard lepidopterist lepton lesion
  lessee lessor leukocyte levee levy lexer lexicographer lexicon liar liberator librettist libretto licensee
  lichenologist lid lie lien lifecycle lifeline lifespan lifestyle lifetime lift ligament ligand light-year
  lightship limb limelight limerick limit limnologist limpet linchpin lineman lineup link linker linnet linocut
  lintel lip listener liter lithograph lithographer lithosphere litigant litre loach loader loanword lobe locus
  locust lodge logarithm loggia logician logo loincloth longboat longbow longbowman longhouse longship longshoreman
  longsword lookalike lookout loom loon loop loophole lord lordship lorikeet loris loser lot lottery loupe louse
  lovebird lover loveseat luger lull lumberjack luminary lump lunatic lunchbox lung lure lute lutenist luthier
  lyceum lychgate lymphocyte lyre lyrebird lysosome maar macaque macaw machete macro macromolecule macrophage
  madrasa madrassa madrigal maestro maggot magnate magnetar magnetometer magnetosphere magnetron magpie maharaja
  maharani maid mailbox mailer mainsail mainstay maintainer majority makeover maker malacologist mallard mamba
  mammalogist manakin manatee mandate mandible mandola mandolinist mandrel mandrill mane maneuver mangabey manger
  mangonel manhole manhunt mannequin manoeuvre manometer manor manse manservant mantilla mantle mantra maquette
  maraca mare margay margin margrave margraviate margravine marimba mariner mark marker marketer marketplace
  marksman marmoset marmot marquess marquis marshal marten martyr mascot mason masque massacre massif mast mastaba
  mastermind masterpiece masthead mastiff mastodon matador matchlock matchup matinee matriarch matrix matroid
  mattock maxilla maxim mayfly maze mazurka mbira meadow meadowlark mealworm mealybug meander measure mechanism
  medalist medallist mediator medic medievalist medley medulla meerkat megabyte megalith megaphone megapixel
  megawatt mellophone melodeon melodica meltdown membranophone meme memento memoirist menagerie menhir mercenary
  merchant merganser meridian mermaid mesa meson mesosphere mess messenger metacarpal metallophone metallurgist
  metatarsal meteoroid metronome mezzanine microbe microbiome microcar microchip microclimate microcomputer
  microgram microkernel micrometer micron microorganism microsecond microstate microtome microtubule middleman midge
  midpoint midshipman mihrab mile milestone militia militiaman milkmaid milkman mill millennium miller milligram
  milliliter millilitre millimeter millimetre milliner millionaire millipede millisecond millstone millwright
  minaret mindset minehunter minelayer miner mineralogist minesweeper miniaturist minicomputer miniskirt minister
  ministry minnow minstrel minuet minute miracle misconception misdemeanor mishap misnomer missal misstep mistake
  mistress mite mitochondrion mitre mix mixture moat mob mobster moccasin mockingbird mockumentary mockup moderator
  mogul mohawk mom moment moneylender mongoose moniker monocyte monoid monolith monologue monomer monomial monoplane
  monotreme monsoon monster monstrance montage month moonlet moorhen moraine moratorium moray morgue morion morpheme
  morphism morsel mortician mosasaur moshav motet mother-in-law motif motive motmot motorcyclist motorist motte
  motto mouflon mound mountainside mountaintop moustache mouth mouthpiece move moviegoer mudflat mudpuppy mudskipper
  mudslide muezzin muffler mufti mullah mullion multigraph multiplexer multiplier multiset multitude multiverse
  mummy muntjac muon muralist murderer musicologist musket musketeer muskrat mustache mustelid mutex mycologist myna
  myrmecologist nacelle nadir name namesake nanny nanometer nanometre nanoparticle nanosecond nanotube nap
  narrowboat narthex narwhal nation nave navigator navy nawab nebulizer neck necktie necropolis negligee negotiator
  neighbor neighbour nematode nemesis neologism nephrologist nephron nerd nerve nest netbook neutrino neutron
  neutrophil newcomer newlywed newsreader newsreel newsroom newt nexus nib niche nickname nighthawk nightingale
  nightjar nightmare nipple niqab noblewoman nocturne nod nodule nomad nomination nominee nonagon nonbeliever noose
  norm nose nostril notary note notion noun novelette novice nucleolus nucleon nucleosome nucleotide nucleus nuclide
  nudibranch nugget nuisance numbat numeral numerator numismatist nunatak nuncio nunnery nuraghe nursery nurseryman
  nuthatch nymph oar oarsman oath obituary object oboist observer obstacle ocarina occasion occupant oceanographer
  ocelot octagon octahedron octave octet octonion octree ode odometer odyssey oesophagus oeuvre offcut offence
  offender offshoot ogre ohm ohmmeter okapi okrug oligarch oligopoly ombudsman omen onager onlooker onslaught oocyte
  opcode opener operand operator operetta ophicleide opossum opponent opportunist opportunity optimist option oracle
  orangery orator oratorio orb orbifold orchard ordeal organ organelle organiser organism organizer orienteer oriole
  ornithologist ornithopod orphan orphanage oryx osprey ossicle ossuary osteoblast osteoclast osteopath ostler
  ostracod otolaryngologist otoscope oud ounce outbuilding outburst outcast outcome outcrop outfielder outgrowth
  outhouse outing outlaw outlet outlier outlook outpost outset outsider ovary ovenbird overlord overpass overseer
  overture overview oviduct ovipositor ovule ovum owlet oxbow oxcart oxymoron oystercatcher packet pact paddock pair
  palaeographer palaeontologist palanquin palate palazzo paleobotanist paleographer paleontologist palette
  palimpsest palindrome palisade pamphleteer pangolin pannier panorama panpipe pantheon pantograph pantry papacy
  papyrologist parable parabola paraboloid parachute paradigm paradox paraglider paragon parakeet parallelepiped
  parallelogram parameter parapet parasitologist paratrooper parishioner parrotbill parsec parson parsonage partita
  partner pasha passacaglia passcode passerby passphrase password pastime patella path pathway patriarch
  patriarchate patriot patron pattern pauldron pause pavane paw pawl pawn pawnbroker paycheck payday payer payload
  payout peacekeeper peak peasant pebble peccary pedal peddler pedestal pediment pedometer pedophile peek peer peg
  pellet pelvis penalty pendulum penis penitentiary pennant penny pentagon pentagram pentathlete pentathlon peptide
  percentage percentile performer perfumer perigee perihelion perimeter period periphery periscope perk permutation
  peroxisome perpetrator pessimist pest pestle pet petabyte petal petiole petitioner petrel petroglyph petrologist
  petticoat pew phagocyte phalanx phalarope pharaoh pharmacologist pharynx phase phenomenon pheromone philatelist
  philologist phoenix phoneme phonetician phonograph photodiode photojournalist photometer photon photosphere phrase
  phrasebook phycologist phylum physiologist piccolo pickaxe pickpocket pictogram picture piece piglet pika pikeman
  pilaster pile pilgrim pillar pimple pin pinafore pingo pinion pinnace pinnacle pinniped pint pioneer piper
  pipistrelle pipit piranha pirate pirogue piste pistil pit pitch pitcher pitchfork pitfall pivot pixel placebo
  placeholder placenta plaintiff planetesimal planetoid planimeter planner plantation planthopper plasmid plasterer
  plastid platelet platoon playbook playmate plaza plea plebeian plebiscite plectrum pledge plesiosaur plethora
  plight plinth pliosaur plot plough ploughman ploughshare plover plow ploy plug plume plunge plunger poacher pocket
  podiatrist podium pogrom point pointer polarimeter polder pole polearm polecat polemicist policyholder policymaker
  politburo poll pollinator pollutant polonaise polychaete polychoron polygon polyhedron polyomino polyp polyptych
  polytope pommel pond pontiff pontoon pop-up populace popup porpoise porthole portico portion portraitist portrayal
  pose position positron possibility postlude postmaster postulate potentiometer potoroo potter pound powerboat
  powerhouse powerplant powertrain powiat powwow praetor preamble prebendary precaution precentor precept precipice
  precursor predator predicament predictor preface prefect prefix prelate prelature prelude premise premolar
  preposition preprocessor prerequisite presbyter presbytery presidency press pretender preview pricetag priestess
  primatologist primer princeling principle printmaker prion prism privateer problem proboscis procession proconsul
  procurator prodigy producer profile profiler progenitor projectile prokaryote prologue promenade promo promontory
  prong pronghorn pronoun prop propensity prophet proponent proposition prospect prospector prostate prosthesis
  prostitute protagonist protector protectorate protege protester protestor proton protostar prototype protractor
  proverb provider proviso provost psalm psalter psaltery pseudogene pseudonym pseudoscorpion psychoanalyst
  ptarmigan pterosaur publican puck puddle puffbird pulmonologist pulpit pulse pun punch pundit pup pupa puppet
  puppeteer purchaser purge purser putsch putter pyrometer quadcopter quadrant quadrilateral quadruplet quadtree
  quaestor quake qualifier quango quark quarry quarryman quart quarter quarterfinal quartermaster quarterstaff
  quartile quasigroup quaternion quatrain quay qubit quest quetzal quintet quiver quokka quoll quorum quota quote
  quotient racehorse racer racetrack radioisotope radiometer radius rafter rag raid raider railcar railroad rainbow
  raindrop rainstorm raion raja ramekin rampage rampart ramrod ranch rancher range rant rapier rash ratchet rating
  ratio rationale rattlesnake ravelin ravine ray razorbill reactant reader readership realm realtor reamer rebab
  rebate rebec reboot recall recap receiver recipient recommendation recount rectangle rector rectory rectum redoubt
  redshank redstart refectory reformer refractometer refrain refusal regency regent regime regimen regiment reign
  relationship relative relic reliquary remainder remake remark rematch remedy remit remnant rendition repechage
  replay replica representative republican reputation requiem requirement rescript resonator respirator restart
  restaurateur restroom result resurgence retelling retina retrovirus retweet revelation reviewer reward rhapsody
  rheostat rheumatologist rhizome rhombohedron rhombus rhyton rib ribbon ribcage ribosome riddle ride rider ridge
  rifleman rift rig rim ringfort ringleader ripple rise rite rival riverbank riverbed riverboat rivulet roadblock
  roadrunner roadside roadway roar robber rodeo roller rollout rondeau rondo roofer rooftop rookie rooster rootkit
  ropemaker rorqual rotifer rotorcraft rotunda round roundabout roundhouse roundtable roundup rout row rowboat
  rudder ruler ruling rundown runestone runner runner-up ruse saber sabre sack sackbut sacrament sacristan sacristy
  sacrum saddle saddlebag saddler safeguard saga sailmaker sailplane saint sallet salute samovar sampan sanatorium
  sandbank sandbar sanderling sandfly sandpiper sandstorm sanjak sapper sapsucker sarabande sarangi sarcophagus
  sarod sarong sash satirist satrap satrapy sauropod savior saviour sawfly sawmill saxhorn saying scabbard scaffold
  scalp scam scammer scan scapegoat scapula scar scarab scare scarecrow scavenger scenario scene scenographer
  scepter sceptre scheduler scherzo schnauzer schoolboy schoolchild schoolgirl schoolhouse schoolmaster scimitar
  sconce scoop scoreboard scoreline scorer scourge scout scrapbook screener screensaver scribe scriptorium scrivener
  scroll scrollbar scuffle scullery sculpin scythe seabed seafarer seafloor seafront seaman seamount seaport
  seashore seawall secretariat sect section sector seedeater segment seismograph seismologist seismometer seizure
  self-portrait selfie seller semaphore semester semicircle semicolon semifinal semigroup seminarian seminary
  semiotician semiring semitone seneschal sentence sentinel sentry sepal septet septum serenade serf sermon serval
  servant serviceman servomotor sestina setback settee setting settler sewer sexologist sextant sextet sexton shack
  shackle shadow shaft shakuhachi shaman shamisen shanty shantytown shard share sharecropper shareholder shawl shawm
  sheaf shearwater sheath sheepdog sheet sheikh sheikhdom shelduck shepherd shield shift shin shipbuilder shipowner
  shipper shipwright shire shoal shoemaker shofar shogun shogunate shooter shootout shoplifter shorebird shoreline
  shortcode shortcoming shortcut shortfall shortstop shot shoulder showcase showdown showroom shrew shrike shroud
  shrug shuriken shutter shuttlecock sibling sickle side sidebar sidecar sidekick sideline sideshow sidewalk
  sidewinder sifaka sigh sign signal signalman signatory signature signer silhouette silkworm silversmith simile
  sinfonia singspiel sinkhole sinologist sinus sip siskin sister sister-in-law sitar sitarist sitter situation
  skateboarder skeleton skerry sketch sketchbook ski skiff skink skirmish skit skua skull skullcap skylark skylight
  skyline slap slave slaveholder slavist sledge sledgehammer sleeve slice slingshot slipway sliver slogan slope slot
  slowdown slugger sluice slum slump smear smelter smile smithy smock smokehouse smoker smuggler snap sniper snout
  snowboarder snowflake snowplow snowstorm snuffbox soiree solenoid soliloquy solstice solution sombrero son-in-law
  sonatina songbook sonogram soothsayer sorcerer sorority sortie soul soundboard sousaphone souvenir spaceplane
  spaceport spacewalk span spandrel spark sparrowhawk spear spearhead speck spectator spectrograph spectrophotometer
  speculator speedometer speleologist spell sphere spheroid sphincter sphinx sphygmomanometer spike spill spillway
  spin-off spindle spine spinet spinetail spinnaker spinoff spinor spinout spiracle spire spirometer spittoon splash
  spleen spline splint splinter split spoiler spokeshave sponsor spoof spool spoonbill spore sportscaster
  sportswriter spot spotlight spotter springboard springbok springtail sprue spur spy squad squadron squall squire
  stack stadtholder staffer stagecoach stain stairway stairwell stake stakeholder stalactite stalagmite stalk
  stalker stall stallion stamen stampede stance standoff standpoint standstill stanza starling start starter
  stationer stationmaster stator statuette steamroller steelworker steeple steeplejack stegosaur stele stem
  stenographer stent step stepbrother stepchild stepdaughter stepfather stepmother stepparent stepping-stone
  stepsister stepson stereoscope stereotype sternum stevedore steward stick stickleback stiletto stimulant stinger
  stingray stint stipend stipulation stipule stirrup stoat stockade stockbroker stockholder stockpile stoker stoma
  stomach stonechat stonecutter stonefly stonemason stopcock storefront storyboard storybook storyline storyteller
  stowaway strain strand stranger strap strategist stratosphere stratovolcano stratum streak stream stretch
  stretcher stride striker string strip stripe stroboscope stroll stronghold structure strut stump stunt stuntman
  stupa subalgebra subcategory subclass subcommittee subcontractor subcounty subculture subdeacon subdirectory
  subdomain subdwarf subfamily subfield subfolder subgenre subgiant subgraph subgroup subheading submanifold
  submariner suborder subphylum subplot subprefecture subring subroutine subsequence subset subspace substation
  subtitle subtribe subtype subunit sufferer suffix suffragette suggestion suitor sultanate sum sunbird sundial
  sunspot supercar supercell supercharger supercluster superconductor supercontinent superfamily supergiant
  superhero supermodel supermoon superorder superpower superset superstar supertanker supplier supporter surcharge
  surcoat surface surge surjection surname surplice survivor suspect suture swallowtail swap swarm swastika sweep
  sweetheart swineherd swirl swordsman swordsmith syllable syllogism symbiont symbol symptom synapse synapsid
  synchrotron syncline syndicate syndrome synod synonym synopsis tab tabard tabla tablespoon tachometer tackle
  tactic tadpole tag tagline tail tailcoat tailpiece tailpipe tailplane taipan taker tale talisman tally talon taluk
  tamarin tambourine tanager tangle tankard tankette tanner tannery tapaculo tapeworm tapir tarantula tardigrade
  tarn tarp tarsier taskbar taskforce tassel tattoo taxidermist taxon taxonomist taxpayer teacup teaspoon teen
  tehsil teleconference telegraphist telenovela teleplay teleprinter telethon teletypewriter telomere temnospondyl
  tendency tendon tendril tenement tenet tenrec tensor tentacle tepee terabyte tercet terminus tern terrane terrapin
  testator testicle testis tether tetra tetrahedron tetralogy tetrapod tetrarch thalamus thane thatcher theme
  theodolite theorbo theoretician theorist therapsid theremin thermistor thermocouple thermosphere theropod thicket
  thief thigh thimble thing thinker thorax thorn thornbill thoroughfare threat thresher threshold thrill throat
  throne throng throttle thruster thud thug thumb thumbnail thymus thyristor tiara tibia tiebreaker tiller tiltrotor
  timeframe timescale timeslot timespan timestamp timpanist tinamou tinsmith tip tipster titanosaur title
  titleholder titmouse toadlet tobacconist toboggan toccata toe toenail toga tokamak tokenizer toll tollbooth
  tollhouse tomahawk tomb tombolo tombstone tome ton tongue tonne tonsil toolbar toolmaker tooltip tooth topographer
  topologist topping toque torpedo torrent torso torus toucan touchdown touchstone tourney tourniquet towboat towhee
  townland townsman toxicologist toymaker trachea trackball tracksuit trade-off trademark tradeoff trader tradesman
  trafficker trainer trait traitor trajectory tramcar tranche tranquilizer transept translator transom transpiler
  transponder transposon transputer trap trapezium trapezohedron trapezoid trapper travelogue treadle treat treatise
  trebuchet treecreeper treefrog treehopper trek trematode trench trend trestle triangle tribe tribesman tribunal
  tributary trick trickle tricorne trident trie trigger trilby trilobite trimaran trimester trinket trio triode
  triplane tripwire trireme triumph trocar trogon troll trombonist trooper troopship trope troposphere troubadour
  troublemaker trough troupe trove truce truncheon trunk trustee tsar tsarina tuatara tuber tubercle tubist tug
  tumble tumor tumour tune tunicate tuple turaco turban turbocharger turbofan turbojet turboprop tureen turnaround
  turnbuckle turnpike turnstile turnstone turret turtleneck tusk tutu twig twist twister tycoon typeface typesetter
  typist typographer tyrannosaur tyrant ulcer ulna ultimatum ultramarathon umbel undercarriage underdog underpass
  underside understudy undertaker underworld underwriter unicorn unicycle universe upholsterer upsurge upswing
  upturn ureter urethra urge urologist username usher usurper uterus uvula vacancy vacuole vagina valedictorian
  valet vambrace vampire vantage varistor vasectomy vassal vat vault vector veil vein velocipede vendetta vendor
  ventricle ventriloquist venture venule veranda verb verger vertebra vertex vesicle vestibule vestige vestry vet
  veteran veto vial vibe vibraphone vibraphonist vicar vicarage vicariate viceroy viceroyalty vicinity victim victor
  videographer viewer viewfinder viewpoint vigil vigilante vignette vihuela vilayet villager villain villanelle
  vintner viol violist vireo virologist virtuoso viscometer viscount viscountcy visit visor vista vizier voice
  voivode volcanologist vole volt vortex vote vow vowel vuvuzela wadi wafer wager wagtail wainwright waist wakizashi
  walker walkover walkthrough walkway wallaby wand warbler ward warden warhead warlord warplane warrior wart warthog
  watchdog watchmaker watchtower waterbuck watercolourist watercourse waterhole watermill watershed waterspout
  waterway waterwheel watt wattmeter wave waveform waveguide waxbill waxwing waybill wearer weaver webcomic wedge
  week weekday weekend weevil weir werewolf whaler wheatear wheelbase wheelwright whelk wherry whiff whim whimbrel
  whimper whip whippet whirlpool whirlwind whisker whistle whistleblower wholesaler wick wicket wicketkeeper wigwam
  wildebeest wimple win windfall windjammer windpipe windscreen windshield winemaker wing winglet wingspan wingsuit
  wiper wish witch witness wizard wolfhound wolverine womb woodcarver woodchuck woodcreeper woodcut woodcutter
  woodlouse word workaholic workaround workday workforce workgroup workhouse workload workplace workweek world
  worldview wormhole worshipper wound wrapper wrasse wreck wren wrinkle wrist writ write-off wryneck xebec yachtsman
  yard yardstick yawl year yearbook yellowhammer yeoman yeshiva yodeler yoke youngster yurt zarzuela zealot zebu
  zenith zeppelin ziggurat zipper zither zoetrope zombie zone zurna zygote`);

/** Nouns that have a plural, but whose singular can also stand bare. */
export const COUNT_OR_MASS_NOUNS = wordSet(`abbreviation abduction aberration abnormality abortion abrasion absence
  abstract abstraction abundance abuse acceleration accent acceptance accompaniment accord accrual accumulation
  accuracy achievement acknowledgement acknowledgment acquaintance acquisition acquittal action activity adaptation
  addiction addition adhesive adjournment adjustment administration admission admixture adoption advance adventure
  aerosol affection affiliation affinity affliction afternoon age aggregate aggression aid airfare alga algebra
  alien alignment alkali allegiance allegory allergy allocation allotment allusion alteration altitude amateur
  ambiguity ambition ambush amnesty amplitude amputation amusement anaesthetic analogy analysis anarchist anatomy
  ancestry anesthetic animation annexation annotation annulment antacid antifungal antioxidant antique antiquity
  antiseptic antiviral anxiety apparatus appeal appetite appraisal appropriation approval approximation aptitude
  arbitration aristocracy armament aroma arrangement arrhythmia arrival art ascent ash aspiration assassination
  assault assembly associate assurance asymmetry atheist attachment attainment attendance attendant attestation
  attraction attribution audiotape authority authorization autocracy average aversion awakening backhand backlash
  balance bandwidth bankruptcy barbecue bark basalt base basic bath beat beating beauty behavior behaviour beheading
  belief bequest betrayal billion biofuel biopsy birdie birth blockade blockage bloom blossom bogey bombardment
  bombing bone bottom bounce bounty bourbon breach breakout breast breath brief brine broadcast bronze brotherhood
  buck bud buildup bureaucracy burglary burial burn burrow business buy bypass cadence calamity calculation
  calibration cancer candidacy cane canon cantaloupe capacity capitalist captive capture carbide carbohydrate
  carbonate cardinal caricature carriage cartilage carving caste casting cataract catastrophe caution ceasefire
  celebrity centrist certainty certification change chant characteristic characterization charge charm chase chat
  check chemical chief childhood chill chloride choice choreography cipher circulation circumference circumstance
  citation civilian civilisation civilization clarification classic classification cleaner cleanup clearance climate
  climb closure cloth coating code coincidence collaboration collage collapse collision colonoscopy color colorant
  colour comfort command commemoration commendation commentary commercial commission commitment communication
  communist comparison compensation competence compilation complement complex complexity complication composition
  compression compromise computation concentration conception concern concession concussion condemnation condition
  confederation configuration confirmation confiscation conflict confrontation conjugation conjunction connection
  connotation conquest conscience conservative consideration consistency consolidation conspiracy constituent
  constraint construction contact contemporary context continuation contraceptive contraction contradiction contrast
  control controversy convenience convergence conversation conversion conveyance conviction convulsion cook
  coordinate copyright coral core correction correlation cortex cosmetic cosmology cost cough count counterfeit
  coupling cover crack craft cramp creation credit creed cremation crew cricket crime criminal crisis criticism
  critique crucifixion crystal cuisine culture curfew curiosity curvature custom customization dad dance danger date
  day death debt deception declension decline decrease dedication deduction default defeat defection defence defense
  deficiency definition deformation deformity delay delegation deletion deliberation delicacy delight demand
  demarcation democracy demographic demolition denial density departure dependency depiction deportation deposition
  depression deprivation depth derailment derivation derivative descent design designation desire detail detention
  determination devaluation development deviation devotion diagnosis diagnostic dialogue diameter diamond
  dictatorship dielectric diet difficulty dilution dimension dinner direction disability disadvantage disagreement
  disappearance disappointment disaster disbursement discharge discipline disclosure discoloration discontinuity
  discount discourse discovery discussion disease disinfectant dislocation dismissal disorder disparity dispatch
  displacement disposition disqualification disruption dissection dissident dissolution distance distillate
  distinction distortion distraction disturbance diuretic divergence diversion diversity divestment divide divinity
  division divorce doctrine dogma dominion donation dosage doubt download dozen draft dressing drift drive duplicate
  duration duty dwarf dwelling dye dysfunction easement eccentricity echo editorial effect efficiency effluent ego
  elaboration elder electrolyte elevation elite email emanation embargo embarrassment embellishment embodiment
  embolism emergency emission emotion emphasis emulsion enactment enamel encoding encouragement endeavor endeavour
  endorsement energy engagement engraving enhancement enlargement enquiry enrollment enrolment enterprise enthusiasm
  entitlement entry enumeration environment epic equilibrium equity error escalation escape escort establishment
  ester estimation ether ethnicity etymology euro evacuation evaluation evening eviction evil evolution exaggeration
  examination example excavation excess exchange excitation exclusion excretion execution executive exemption
  exercise exhortation exhumation exile existence exit expansion expectation expenditure expense explanation
  expletive exploration explosive export exposure expression expulsion exterior extinction extract extraction
  extrapolation extreme extremist fabric fabrication fact faculty failing failure faith fake fall falsehood famine
  fantasy farce fare fascist fashion fat fatality fate favor favorite favour favourite fear feather federation feed
  fellow female feminist fever fiber fibre filing finance find finish fire fit fitting fix flame flash flavor
  flavour flow fluctuation fluid fly focus foil fold food foot football force foreclosure forfeiture forgery
  formality formation formulation fortune fracture fragrance fraud freedom freeze frequency fresco friendship fringe
  front frost frustration fuel fume fundamentalist fungicide furlough fusion future gag gain gel gender general
  generalization generic genius genocide genotype geometry giant glass glaze government grace gradation grade
  gradient graduate graft grain grammar grandma graphic grass gratuity greeting grievance grip grocery ground growth
  guard guerrilla gum habit habitat hack haemorrhage hair hallucination halogen hand hanging hardship harm harmony
  harvest hash hassle hatred hazard headache heart heavyweight height hemorrhage herbicide heresy hierarchy
  hijacking hip history hold holding homage homicide honor honour hope horror hospitalization hostility hue
  humiliation hundred hybrid hydroxide hypocrisy ideal identity ideology idiom illness illumination illusion
  imagination imbalance imitation impact impairment impeachment imperfection implementation implication import
  imposition improvement improvisation impulse impurity inauguration incarnation incidence incision inclination
  inclusion income inconsistency incumbent indemnity indentation indignity inducement indulgence industry
  inefficiency inequality inference infestation inflammation inflection inflow influence infringement infusion
  inheritance inhibition initial initiation injury injustice innovation inoculation input insecticide insecurity
  insertion insight inspiration instinct instruction insufficiency insult insurgent insurrection integration
  intellectual intelligence intensity intent intention interaction interchange interest interior interpretation
  interrogation intervention intolerance intrusion intuition invasion invention inventory inversion investment
  invocation iron irony irregularity irritant irritation isomorphism isotherm itch iteration jail jam jihadist joint
  joy judgement judgment junior jurisdiction justice justification juvenile key kidnapping killing kind kinship
  knockout labor labour lament land landfill landing landscape language latitude lava law laxative layout lead
  leadership leakage leftist legality legend length level liability libel liberal libertarian liberty light
  limestone limitation lineage linkage lipid liquid liquidation liquor liturgy liver load lockdown log longitude
  look loss love loyalty lubricant luminosity lunch luxury lyric magnitude mainland major male malformation
  malfunction malignancy mammoth manifestation manifold manipulation manner mapping marble march marine markup
  marriage mass master material matter mean meaning measurement meditation medium melody membrane memory mention
  merit metabolism metabolite metamorphosis metaphor metastasis methodology metric microplastic midterm migrant
  migration militant million mind minor minority miscarriage misery misfortune misinterpretation mismatch
  misrepresentation mist misunderstanding mockery mod modality mode modification modulation mold monopoly mood
  morality morning morphology mortar mosaic motion motivation mould mount movement multinational multiple murder
  muscle mutagen mutation mutiny mystery myth mythology narcotic narration narrative nationalist nationality nature
  necessity need negation negative negotiation net newborn night nitrate nitride noise nonprofit notation novelty
  nuance number objection objective obligation obscenity observance observation obsession obstruction occupation
  occurrence odor odour offense offensive offering omission onset opening operative opiate opinion opioid opposition
  optimisation optimization orange oration orbit orchestration ore orientation orthodoxy orthography oscillation
  outcry outflow outlay outline outpatient output outrage overdose overdraft overhead overlap overload oversight
  oxide pace pain paint pairing palpitation pantomime parchment pardon parliament parody partisan partition
  partnership pass passage passion pastiche pasture pathology patrol payroll peculiarity pedigree penance perception
  perennial performance peroxide persecution personality personification perspective persuasion perturbation
  pesticide pharmaceutical pharmacy phenotype philosophy phobia phosphate pick piercing pigment pilgrimage plague
  plain plaque plasma plaster plastic plating pleading pleasure poisoning polarity polymorphism population populist
  positive possession postponement posture powder practice prayer precedent precipitate prediction preference
  pregnancy prejudice premier premium preparation preservative pressure pretension pretext price principal print
  priority privilege probability proceeding proclamation procurement production profession professional profit
  prognosis progression progressive prohibition projection prom promise prompt pronunciation proof propellant
  prophecy proportion prosecution prosthetic provision provocation proxy psychosis pull puncture punishment purchase
  purpose pursuit push qualification quality quantity quarantine question racist radical radiograph rage rail rain
  ram ramification rank ranking ransom rape rate ratification reaction reading reality realization reason rebel
  rebound reception recession recitation recitative recollection reconciliation reconstruction recording recovery
  recurrence redemption reduction redundancy reference refinement reflection reflex reform reformist refrigerant
  refuge register registration regression regulation reimbursement reinforcement rejection relapse relation relief
  religion relocation remand remission remittance remuneration renovation rental reorganization repair reparation
  repayment repeal repeat repercussion repertoire repetition replacement replication reply representation repression
  reprisal reproduction requisition rescue resemblance resentment residence residue resignation resin resistance
  resolution resonance response responsibility restoration restraint restriction retaliation retirement retrieval
  return revenue reversal revision revival revocation revolt revolutionary rhyme rhythm right risk ritual rivalry
  robbery rock roll rollback romance root rotation routine royalty ruin rum rumor rumour run runoff rupture
  sacrifice sail salary sanction sanctuary sandstone satire scale scandal scarcity scent schism science scope score
  scrap scripture search secession secessionist second secret secretion sedative sediment selection senior sensation
  sense sensibility sensitivity sentiment separation separatist sequence serving servitude set setup sex shade
  shading shape shell shipwreck shock shooting shore shortage shortening showing shutdown sight signing silence
  silicate similarity simplification simulation sin singularity size skewer skill skin sky slalom slate slaying
  slide smell socialist society soda soil sole solicitation solo solute sorrow sort sound space spasm specialist
  specialization specialty spectacle spectrum speculation speech speed spin spiral spirit sponsorship sport sprain
  spray spread spring square stabbing stable staff stage stalemate stand standing staple starch stature status
  stigma stimulation stimulus sting stone stop stratagem strategy straw strength stress strike stroke struggle style
  subdivision subjugation subsidiary substance substitute substitution substrate subtext success succession sugar
  suicide sulfate sulfide sulphate summation summer sunrise sunset superstition supply surfactant surgery surplus
  surprise surrender surrogate suspension suspicion sweetener swelling swing symmetry sympathy synergy synthesis
  taboo takeaway takeover talent talk tannin tap tape tapestry target taste tax taxonomy teaching tear technique
  technology telephone temperature tempo temptation tenancy tender tension tenure termination terminology terrain
  terrorist testament testimony text textile texture theft theocracy theology theory therapy thought thousand
  thrombosis throw tide tie time tin tint tissue toast tolerance tone top topology torque tort total touch toxin
  trace trade tradition transcription transformation transfusion transgression transit transition translation
  transmission transplant transposition trauma travel treasure treasury treatment tremor trespass tribulation
  tribute triglyceride trillion troop trouble trust truth turn turnover twin type typology tyranny uncertainty
  understanding understatement undertaking unification unknown upheaval upset use utterance vaccination validation
  valuation value vapor vapour variable variance variant variation varnish vasodilator velocity verification verse
  vibration vice victory videotape view viewing vintage violation virgin virtue viscosity vision visual
  visualisation visualization vocabulary vocal vocation void volley voltage wage walk warning wash waste watercolor
  watercolour wavelength wax way weakness web weight wilderness wind winter wonder worry writing yarn yeast yield
  youth`);

/** Count nouns of `noun-list.ts` that often stand bare when they stand alone: "made of brick", "goes to school". */
export const BARE_ALONE = wordSet(`accordion activity advisory alarm ale alert alloy almond analgesic antelope
  antibiotic apple apricot arch artichoke artwork assessment assignment association auction audit autobiography
  avocado backup ballet banana banjo bassoon battery battle bearing bed beet berry bison blackberry blockchain
  blueberry board bond bonsai booking breed brick briefing brioche brush budget buffalo build bush cable cache
  cactus cake campus cappuccino carnival carpet carrot case cashew casserole celebration cello charity cheesecake
  cherry chestnut church cinema clarinet class college colony comic comment competition concert conditioner
  consultation contract convention convertible cooperative cord costume course court crab crayon crepe
  cryptocurrency cucumber curriculum cypress debate decree deer deployment deposit desert desktop dessert dialect
  disease disk display dispute distribution drawing drill drink drought duck duplex eel egg eggplant election elk
  elm empire espresso eucalyptus fair family fellowship fern fig file film fir flatbread flight flower flute folder
  forest form format formula foundation freeway function fungus genre goat goose grapefruit grassland guitar
  hamburger handle harbor harbour hardback hardcover harmonica harp harpsichord hazelnut hearing herb hibiscus
  holiday hospice hospital hypothesis illustration infection injection inquiry inspection installation institution
  invertebrate jersey kindergarten lager language laser latte law leaf lease lecture lemon licence lichen lime line
  lipstick liqueur listing loan lobster lotus mandolin mango mangrove manual manuscript marinade marsh medication
  melon membership memoir method mineral mocha monarchy moose mushroom musical notice notification oboe octopus
  offer office olive onion ontology operation order ornament painting palm papaya paper paperback part pastry patent
  payment pea peach peanut pear pencil pension periodical peripheral pheasant phone piano pickle pickup pie
  pineapple pipe pistachio pizza place plate play plum policy polymer pomegranate poplar post potato prairie prawn
  preschool prescription prison promotion property protest protocol pudding pumpkin quiche quotation rabbit radar
  radio radish rainforest raspberry rebellion record redwood referral refund regulation rehearsal reindeer
  reservation reserve retreat review revolution riot rope rose rule runtime safari sale sausage savanna saxophone
  schedule scholarship school screen screening script sculpture sea seed serum service session shark sheep shelter
  shipment show single society solvent song sorbet specification spice squid standard state steak stereo strawberry
  submission subscription subsidy summary swamp sycamore tangerine tart term territory theater theatre thread tile
  town track tragedy trial triathlon trombone truffle trumpet turnip ukulele uniform utility vacation vacuum
  vertebrate video viola violin volume vulnerability war warranty watch watermelon wetland willow wire withdrawal
  woodland`);

/** More nouns that stand bare. Unlike `MASS_NOUNS`, they can take "a" as a type or a measure: "has a salinity of". */
export const BARE_NOUNS = wordSet(`absorption abstinence accessibility accountability accountancy accounting
  accreditation acidification acidity acne activism acupuncture adolescence adrenaline adultery adulthood advocacy
  aerodynamics aerospace aesthetics affordability afforestation ageing agility aging agronomy air airspace alchemy
  alcoholism alkalinity altruism ammonia amnesia anaemia anarchism anarchy anemia anger anguish anonymity anorexia
  anthropology antimatter antisemitism apartheid apathy apoptosis applause aquaculture archaeology archeology
  archery argon arithmetic armor armour arrogance arsenic arson arthritis asbestos asphalt assimilation asthma
  astrology astronomy astrophysics atheism attention attire austerity authenticity authoritarianism authorship
  autism autonomy availability aviation awareness awe backgammon bacteriology badminton bail banking basketry
  bedding bedrock beekeeping bigotry bile billiards biochemistry biodiversity bioinformatics bioluminescence biomass
  biotechnology bitumen blackmail blame bleeding blindness bliss blood bloodshed bookkeeping boredom botany boxing
  brass bravery breastfeeding breathing breeding bribery brightness bronchitis brutality bullying buoyancy calcium
  calculus calligraphy camouflage camping cannabis cannibalism capitalism captivity carbon cardiology care carpentry
  cartography catalysis causality cavalry celibacy cellulose censorship chalk chaos charcoal charisma chemotherapy
  childbirth chivalry chlorine chlorophyll cholera cholesterol chromatography chromium cinematography citizenship
  clarity cleaning cleanliness clemency climatology cobalt cocaine coding coercion coexistence cognition coherence
  cohesion collagen colonialism colonisation colonization combat combustion communism compassion compatibility
  competitiveness computing condensation conduct conductivity confidence confidentiality conformity confusion
  congestion connectivity consciousness conscription conservation conservatism constipation consumerism consumption
  contamination contempt continuity contraception convection cooking cooperation coordination copyediting corruption
  counseling counselling craftsmanship creativity credibility criminology cruelty cryptography crystallization
  crystallography cubism cultivation custody cybercrime cybersecurity cycling cytoplasm dancing darkness daylight
  deafness decay decentralization decolonization decomposition decryption defamation deflation deforestation
  degradation dehydration dementia democratization demography dentistry dependence depletion depreciation
  deregulation dermatology desalination desertification despair destruction deterioration deterrence dew dialysis
  diarrhea diarrhoea diffraction diffusion digestion dignity diligence diplomacy dirt disarmament disbelief
  discomfort discontent discretion discrimination disinformation dispersal dissent distillation distress
  diversification dizziness domestication dominance dopamine dormancy downtime drainage drowsiness durability
  dyslexia e-commerce ease ecology ecotourism eczema effectiveness efficacy elasticity electrification electrolysis
  electromagnetism eligibility emancipation embroidery emigration empathy empiricism empowerment endurance
  enforcement enjoyment enlightenment entomology entrepreneurship entropy envy epidemiology epilepsy epistemology
  equality eradication erosion espionage estrogen ethanol ethics etiquette eugenics euthanasia eutrophication
  evaporation excellence excitement exhaustion existentialism experimentation expertise exploitation expressionism
  extortion extremism eyesight fairness fallout fame farming farmland fascism fasting fatigue fauna feasibility
  federalism feminism fermentation fertilisation fertility fertilization feudalism filmmaking filtration firepower
  fishing fission fitness flexibility flooding flora flu fluency fluorescence fluoride fodder fog folklore forestry
  forgiveness fracking fragmentation friction funding fundraising gambling gaming gardening generosity genetics
  genomics gentrification geology geophysics geopolitics germination globalisation globalization glucose glycolysis
  gold goodwill gossip governance graffiti graphene graphite gratitude gravitation gravity grazing greed grief
  groundwater guilt gunpowder gymnastics haemoglobin hail handwriting happiness harassment hardness haste hate
  headroom healing heat helium help hemoglobin hepatitis heraldry heredity heritage heroin heroism hibernation
  hiking hindsight hockey homelessness homeopathy homeostasis homosexuality honesty horsepower horticulture humanism
  humanity humankind humidity humility humor humour hunger hunting hydration hydroelectricity hydrology hydrolysis
  hydropower hyperinflation hypertension hypnosis hypothermia idealism identification ignorance illiteracy imagery
  immigration immortality immunization immunology immunotherapy impartiality imperialism importance impressionism
  imprisonment inaction inactivity inbreeding incarceration incest incompetence independence indigestion
  individualism industrialisation industrialization inertia infancy infantry infertility inflation influenza
  ingenuity innocence insanity insomnia instability insulation insulin integrity interdependence interference
  interoperability intimacy intimidation intoxication iodine ionization isolation ivory jargon jealousy journalism
  judo jurisprudence karate karma keratin kerosene kindness landscaping laughter lawlessness laziness learning
  legitimacy leisure lending leprosy leukaemia leukemia leverage liberalism liberalization liberation licensing
  lightning linguistics liquidity literacy lithium lithography litigation litter lobbying locomotion logging
  loneliness longevity looting lore luck lust lymph madness magic magma magnesium magnetism makeup malaria malice
  malnutrition malpractice management manganese mankind manpower manslaughter manufacturing manure marijuana
  marketing martyrdom masculinity masonry materialism maternity math maths maturity measles mechanization mediation
  meiosis melanin melatonin memorabilia meningitis menopause menstruation mentoring mercantilism mercury metallurgy
  metalwork metaphysics meteorology methane microbiology militarism mimicry mindfulness minimalism mining mischief
  misconduct misinformation mismanagement mistrust misuse mitigation mitosis mobility modeling modelling moderation
  modernism modernity modernization modesty moisture momentum money monitoring monogamy monotheism moonlight morale
  morbidity morphine mortality motherhood mountaineering mourning mucus multiculturalism mysticism nanotechnology
  nationalism nationalization naturalism nausea navigation nectar neglect negligence neoliberalism neon nepotism
  networking neurology neuroscience neutrality nickel nicotine nightlife nihilism nonsense nonviolence nostalgia
  notoriety nourishment nudity numeracy nursing obedience obesity objectivity obsolescence oceanography offspring
  oncology openness oppression optics optimism osmosis osteoporosis outreach outsourcing overcrowding overfishing
  overgrazing overpopulation overtime ovulation ownership oxidation ozone pacifism paganism palaeontology
  paleontology paralysis paranoia parasitism parenthood parenting parole participation pasteurization patience
  patriotism patronage pay peace peacekeeping peat penicillin perjury permafrost permeability perseverance
  persistence pessimism petroleum pharmacology philanthropy phonetics phonology phosphorus photosynthesis physiology
  physiotherapy phytoplankton piety piracy plagiarism plankton planning plasticity platinum pluralism plutonium
  pneumonia poaching polarization policing polio politics pollination polygamy polytheism pomp popularity populism
  porcelain pornography postage postmodernism potassium poverty pragmatism precipitation precision predation
  preparedness preservation prestige prevention pricing pride printing privatisation privatization probation
  processing productivity professionalism proficiency profitability programming progress proliferation propaganda
  propulsion prose prosperity prostitution protectionism proximity psychiatry psychoanalysis psychology
  psychotherapy puberty publicity publishing punctuation purification purity quartz questioning rabies racing racism
  radiation radioactivity radiology radiotherapy radium rainfall rainwater ransomware rationalism rationality
  rationing readability readiness realism reasoning recognition recreation recruitment recursion reforestation
  refraction refrigeration regeneration rehabilitation relativity relaxation relevance reliability reliance remorse
  repentance resilience respect respiration retail revenge rhetoric robotics romanticism rowing rubbish rubble rust
  sabotage sadness sailing salinity saliva salvation sampling sanitation sanity sarcasm satisfaction saturation
  scaffolding scalability scepticism schizophrenia schooling scrutiny scurvy seawater seaweed secrecy secularism
  sedimentation segregation seismology self-defence self-defense self-determination self-esteem semantics seniority
  sepsis serfdom serotonin sewing sexism sexuality shame shelving shipbuilding shopping shrapnel sightseeing signage
  significance silica silicon silt silver simplicity sincerity skepticism skiing slaughter slavery sleep sleet
  sludge smallpox smelting smog smoke smoking smuggling snowfall socialism socialization sociology sodium solidarity
  solitude solubility sonar soot sorcery sovereignty spaceflight speciation spectroscopy spending spirituality
  sportsmanship spyware stability staffing stagnation stamina standardization starvation statehood stealth steam
  sterilization stewardship stiffness storytelling strife subduction suffering suffrage sulfur sulphur sunshine
  superconductivity supremacy surfing surrealism surveillance survival suspense sustainability sweat swimming
  symbolism synchronization syntax syphilis taxation teamwork tectonics terrorism testing testosterone tetanus
  thermodynamics thirst throughput thunder titanium topsoil torture totalitarianism toxicity toxicology traffic
  trafficking training tranquility transparency transpiration treason trigonometry tuberculosis tuition tungsten
  turbulence turmoil typography unemployment unity unrest upkeep uptime uranium urbanisation urbanization urgency
  urine usability utilitarianism validity valor valour vandalism veganism vegetarianism vengeance viability
  vigilance violence virology virtualization visibility vitality volatility volcanism vomiting voting warfare
  warming warmth wastewater wealth weaponry weathering weaving weightlifting welding welfare well-being wellbeing
  wellness whaling wisdom witchcraft woodwork woodworking workmanship worship wreckage wrestling xenophobia zeal
  zinc zoning zoology zooplankton`);
