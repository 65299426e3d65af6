import { wordSet } from './function-words';

/** Beyond the nouns of `noun-list.ts`, those whose singular always needs an article. */
export const COUNT_NOUNS = wordSet(`abacus abbess abbot abdomen abductor ability abolitionist abscess absentee
  accelerator accolade accomplice accumulator accusation accuser acorn acre acronym acropolis act actuary addict
  address addressee adjective adjudicator admirer advantage advent adverb adversary advertiser advocate aeon affair
  affiliate affix aficionado afterlife aftermath aftershock agent aggressor aide aileron ailment aim airbag airfoil
  airframe airlift airlock airman airshow airstrike airway aisle alchemist alcove alderman alibi allegation allele
  allergen alley alleyway alliance allowance ally alphabet altar altarpiece altercation alternative alveolus ammeter
  amoeba amount ampere amputee amulet amygdala anagram anatomist ancestor anchor anecdote anemometer aneurysm angel
  angle anion ankle annex anniversary announcer anode anomaly answer antagonist antechamber anther anthill
  anticoagulant antiparticle antler antonym aorta apex aphelion aphorism apiary apogee apology apostle apostrophe
  apothecary appearance appellant appendage appointee approach apse aquifer arbiter arbitrator arc archduke
  archenemy archetype archway argument aria arm armada armature armistice armory armoury armpit army arraignment
  arranger array arrest arrow arrowhead arsenal arsonist artefact arteriole artery arthropod artifact ashtray aspect
  assailant assassin assembler assertion assistant assumption asthenosphere astrolabe asymptote atmosphere atom
  atrium attack attacker attempt attitude attribute audience audition auditor aurora autoclave autocrat automaker
  autopsy autosome autotroph avatar avenue aviary axiom axis axon baby bachelor backbone backdoor backdrop
  background backlog backstory backyard bacteriophage bagpipe bailiff bailiwick bailout ballcock ballista ballot
  ballpark ballroom balustrade ban bandit bandleader bandmate banister banshee barcode bard bargain barnyard baron
  barrage barricade barrier baryon basin bastion baton battalion battlefield battleground bayonet bazaar beachfront
  beacon bead beak beaker beam beard beast bedsheet beehive beekeeper beginner beginning belfry believer bell
  bellwether belly benchmark bend benefactor beneficiary benefit bestseller bet bid bijection billboard billhook
  billionaire biomarker biome biopic biosphere birthday birthmark birthright bit bite blacklist blackout bladder
  blast blastocyst blaze blend blessing blimp blip blister bloc block blockbuster bloodstream blow blowout boar
  boardgame boardroom boatyard bobbin body bog bomb bomber bombshell bondholder bonfire bonnet bonobo bonus boom
  boost booster booth border borrower boson boss bot botnet bottleneck bough boulder bouncer boundary bout bow
  bowler boxer boycott boyfriend brace brain brainchild break breakdown breakpoint breakthrough breakup breakwater
  breeder breeze brewer bribe bridegroom bridesmaid brigade brim brink bristle broadcaster broadsword broker
  bronchiole bronchus brook brother-in-law brownout bruise bubble buckle buddy buffer builder bulkhead bull bullet
  bully bump bumper bunny buoy burden bureau bureaucrat burette burglar burqa burst bushel busload bust button
  buttress buyback buyer buyout buzzword by-election byline byproduct bystander byte byway byword cabinet cadaver
  cadenza cadet cage cairn caldera calf caliph caliphate call caller callus calorie calorimeter calyx cameo camp
  campaign campaigner campfire camshaft cannabinoid canopy cantata canto capability cape capillary capitol caption
  captor carapace carat carburetor carburettor carcass carcinogen cardholder career carpel cartel cascade caseload
  cask casket cast casualty cataclysm catacomb catalyst catapult catch catcher catchphrase cathode cation catwalk
  caucus cauldron cavalcade caveat cavern cavity ceiling cell cellphone cenotaph cent centerpiece centimeter
  centimetre centrepiece centromere centurion century cephalopod cerebellum cerebrum cervix chairperson chairwoman
  chalet chalice challenge challenger chamber champion chance chancel changeover chasm chassis cheater checkbox
  checkpoint checksum cheek chick chiefdom chieftain chin chloroplast choir chokehold chord chore chorus christening
  chronicler chrysalis chunk churchgoer churchman churchyard chute cigarette cilium circle circus citizenry
  city-state civet clade claimant clan clansman clash clasp classifier clavicle claw cleaver click client clientele
  cliff cliffhanger climatologist climax clockmaker cloister clone clot cloud clown clubhouse clue co-author
  co-founder co-star coalition coauthor cobweb cochlea cockpit cocoon codex codicil codon coefficient coffeehouse
  coffin cofounder cog cohort coil collaborator collector collider colon colonist colonnade column coma combatant
  combination comeback comma commander commandment commando commenter commissariat commodity community commute
  comorbidity companion compartment compendium competitor complainant complaint compliment conclave conclusion
  concubine condom condominium conductor conduit cone confederacy confession confidant conglomerate congregant
  congregation conjecture connoisseur conqueror conquistador conscript consequence conservationist consonant consort
  consortium conspirator constituency consul consulate consumer contaminant contender continuum contraindication
  contraption contribution contributor conundrum convict convoy cop copayment coprocessor copter copy cornea corner
  cornerstone cornice corolla corollary corona coronation corpse cosine cosmologist cosmonaut cotyledon counter
  counterexample counterpart countess coup couple couplet courier courtier courtroom cove covenant coward cowboy
  crackdown cranium crank crankshaft crash creature credential creditor crematory crest crevasse crevice criterion
  cross crossbow crossing crosswalk crowd crown crucible crucifix crumb crusade crusader crust crutch crypt cub cube
  cuboid cue cuff culprit culvert cupola cure curse cursor curve cut cuticle cutoff cyberattack cycle cyclotron
  cymbal cyst cytokine cytoskeleton czar dagger dataflow datagram daughter-in-law deadline dealer dealership dean
  debacle debenture debtor debut decade decathlon decedent decibel decision deck decoder decomposer deepfake
  defector defendant defender defenseman defibrillator deficit degree deity delegate deliverable delta demigod demo
  demographer demon demonstrator den dendrite denomination denominator denouement dent depot deputy dermis
  descendant description deserter despot destination detainee determinant deterrent detour devil diadem dial diaper
  diaphragm diaspora dichotomy dictator difference digit dike dilemma diner diocese dip diphthong dipole directorate
  disc disciple disclaimer discography discrepancy diskette dispatcher dispensary distributary distributor ditch
  diva dive dividend divisor docket dockyard doctorate dodecahedron dollar dollop domain domino donor doorknob
  doorstep doorway dose dot dowager downfall downgrade downpour downside downturn dowry dragon drain draw drawback
  drawbridge dream drivetrain drop droplet drugstore druid duchy duckling duct dud dude dugout dukedom dump dumpster
  dune dungeon duodenum duopoly dustbin dweller dyke dynamo ear eardrum earl earldom eave economy ecoregion
  ecosystem edge edict effigy effort eigenvalue eigenvector elbow electorate electrode electromagnet electron elegy
  elf ellipse ellipsoid embankment embassy emblem embryo emigrant emir emissary emitter emoticon employer enabler
  encampment enclosure encoder encounter encyclical end ending endoscope endospore endowment enemy engraver enigma
  ensemble enthusiast entity entrance eon epicenter epicentre epidermis epiglottis epigram epigraph epilogue
  epiphany epistle epitaph epithet epoch equator equinox era escarpment esophagus estate etching eukaryote eulogy
  eunuch euphemism evacuee evangelist ewe excerpt excuse executioner executor exhibit exodus exon exoskeleton expat
  expert exploit explosion exponent exporter eye eyeball eyebrow eyelash eyelid eyesore eyewitness fable facade face
  facet faction factor fairway fairy fallacy fan fanbase fang farmyard father-in-law fatwa fault feast feat fee
  feeling felon felony femur fender fermion fetus feud fiance fiancee fiasco fibula fief fiefdom fight fighter
  figure figurehead filament filename filesystem filibuster filmography fin finalist financier finding fine finger
  fingernail fingerprint fingertip firearm fireball firebrand firefight fishery fissure fist fixture flag flagellum
  flagship flake flank flare flashpoint flaw fleet flier fling flipper flock floodplain floor flop flotilla flurry
  flyover flywheel foal foe folktale follicle follower fool foothill foothold footnote footpath footprint foray
  forearm forebear forecast forecaster forefather forefront forehead foreigner forelimb foreman forerunner foreword
  forge fortnight foundry foyer fraction fragment fraternity fraudster freckle friar friend frieze frond frontier
  frontline frontman frontrunner fugitive fugue fulcrum furor fuselage gable gaffe gaggle gale gallbladder galleon
  galley gallon galvanometer gamete gang ganglion gangster gantry gap gargoyle garland garrison gash gasp gastropod
  gatekeeper gator gazette gazetteer gearshift geek generation genome gentleman geometer gesture getaway geyser
  ghetto ghost gift gig gigabyte gigawatt gill gimmick girder girlfriend giveback gizmo glade gladiator glance gland
  glimmer glimpse globe gluon glut glyph goal goalpost goaltender goblet goblin godchild goddaughter godfather
  godmother godparent godson goldsmith governor governorship gram gramophone granary grandchild grandstand grapheme
  grave gravestone graveyard grenade grid griffin grocer groin groom grove grower grudge guarantee guarantor
  guardian guess guide guild gully gun gunbattle gunboat gunfight gunman gunner gunshot gurney guru gust gut guy
  hacker hadron haiku hailstorm haircut hairstyle hairstylist halberd half-brother half-life half-sister hallmark
  halo halt hamstring handful handgun handicap handkerchief handlebar handover handrail handshake hangover harness
  hashtag hatchery hatchling haven heading headlight headline headliner headmaster headmistress headstone heap
  heartbeat hearth heartland heatwave heckler hectare hedge heel heir heiress heist helix hem hemisphere hen
  henchman heptathlon herald herbarium herd herder heretic hermit hernia hero heroine heterotroph hexagon heyday
  hiatus hideout hieroglyph highlight hijab hijacker hillside hilltop hilt hint hinterland hippocampus histogram hit
  hitch hive hoard hoax hobby hobbyist hoe hog holder hole hologram homeland homepage homestead hometown hominid
  hominin homomorphism homonym homophone honeymoon hood hoof hoop hopper horizon horn horseman host hostage hostname
  hotbed hothead hour household housemate housewife howitzer hug hull humerus humorist hump hunch hunt hunter
  huntsman hurdle hydrosphere hygrometer hyperbola hyperlink hypha hyphen hypocrite hypotenuse hypothalamus iceberg
  icicle icon idea identifier idiot igloo imam immunologist impasse impediment impeller importer imposter impostor
  impresario impression incentive inch incisor increase increment incursion indenture indication indicator
  indictment inductor industrialist infantryman inferno infidel infielder infirmary influencer influx informant
  ingredient inhabitant inhalant inhibitor injunction inlet inning innovator inscription insider inspectorate
  installment instalment insulator insurer insurgency integer interferometer interloper interlude intermediary
  interplay interpreter interrupt intersection interval intestine intranet intron intruder invader investor
  invitation ion ionosphere iris islander isomer issuer iterator jab javelin jaw jester jetliner jewel joist joke
  jokester joule judiciary jump jungle junkyard junta jurist jury keel keeper keepsake kennel kettledrum keypair
  keystone keystroke keyword khanate kick kickback kid kidnapper kidney killer kiln kilo kilobyte kilogram kilometer
  kilometre kilowatt kiss knack knee kneecap knight knockdown knoll knot knuckle lab labyrinth lady lance landform
  landlady landlord landmark landmass landmine landowner lane lap lapse larva larynx lattice laugh launch laureate
  lavatory lawbook lawmaker lawn layer layman layoff layover layperson leak leaker leap leaseholder leash ledge leg
  legacy legation legion legionary legislature leitmotif lemma lender lepton lesion lessee lessor leukocyte levee
  levy lexicographer lexicon liar liberator librettist libretto licensee lid lie lien lifecycle lifeline lifespan
  lifestyle lifetime lift ligament ligand light-year limb limelight limerick limit linchpin lineup link linker
  lintel lip listener liter lithograph lithosphere litigant litre loader loanword lobe locus lodge logarithm
  logician logo longbow longship lookalike lookout loom loop loophole lord loris loser lot lottery lover lull
  luminary lump lunatic lung lure lute lymphocyte lyre lysosome machete macro macromolecule macrophage madrigal
  maestro magnate magnetar magnetometer magnetosphere maharaja maid mailbox mailer mainstay maintainer majority
  makeover maker mandate mandible mane maneuver manger manhole manhunt mannequin manoeuvre manor mantle mantra mare
  margin mariner mark marker marketer marketplace marksman marquess marquis marshal martyr mascot mason massacre
  mast mastermind masterpiece masthead matchup matriarch matrix maxim maze meadow meander measure mechanism medalist
  medallist mediator medic medley medulla megabyte megalith megapixel megawatt meltdown meme memento memoirist
  menagerie mercenary merchant meridian mermaid mesa meson mesosphere mess messenger meteoroid metronome microbe
  microbiome microchip microclimate microcomputer microgram micrometer micron microorganism microsecond middleman
  midpoint mile milestone militia mill millennium miller milligram milliliter millilitre millimeter millimetre
  millionaire millisecond minaret mindset miner minicomputer minister ministry minstrel minute miracle misconception
  misdemeanor mishap misnomer misstep mistake mistress mitochondrion mix mixture moat mob mobster mockup moderator
  mogul mohawk mom moment moniker monolith monologue monomer monsoon monster montage month moraine moratorium morgue
  morpheme morsel mother-in-law motif motive motorcyclist motorist motto mound mountainside mountaintop moustache
  mouth mouthpiece move moviegoer mudslide muffler mullah multiplexer multiplier multitude multiverse mummy muon
  murderer musket mustache mutex nadir name namesake nanny nanometer nanometre nanoparticle nanosecond nanotube nap
  nation nave navigator navy neck necropolis negotiator neighbor neighbour nemesis neologism nephron nerd nerve nest
  neutrino neutron newcomer newlywed newsreel newsroom nexus nib niche nickname nightmare nipple niqab nod nodule
  nomad nomination nominee nonbeliever noose norm nose nostril notary note notion noun novice nucleolus nucleon
  nucleotide nucleus nuclide nugget nuisance numeral numerator nursery nymph oar oath obituary object observer
  obstacle occasion occupant oceanographer octagon octave ode odometer odyssey oesophagus oeuvre offcut offence
  offender offshoot ogre ohm oligarch oligopoly ombudsman omen onlooker onslaught opener operand operator opponent
  opportunist opportunity optimist option oracle orator oratorio orb orchard ordeal organ organelle organiser
  organism organizer ornithologist orphan orphanage ounce outbuilding outburst outcast outcome outcrop outfielder
  outgrowth outing outlaw outlet outlier outlook outpost outset outsider ovary overlord overpass overseer overture
  overview ovule ovum oxymoron packet pact paddock pair palaeontologist palate paleontologist palette palindrome
  pangolin panorama pantheon pantry papacy parable parabola parachute paradigm paradox paragon parallelogram
  parameter parapet paratrooper parishioner parsec partner passcode passerby passphrase password pastime path
  pathway patriarch patriot patron pattern pause paw pawn paycheck payday payer payload payout peacekeeper peak
  peasant pebble pedal pedestal pedophile peek peer peg pellet pelvis penalty pendulum penis penitentiary pennant
  penny pentagon pentathlon peptide percentage percentile performer perigee perihelion perimeter period periphery
  periscope perk permutation perpetrator pessimist pest pet petabyte petal petitioner pew phalanx pharaoh
  pharmacologist pharynx phase phenomenon pheromone phoenix phoneme phonograph photojournalist photon photosphere
  phrase phylum physiologist picture piece piglet pile pilgrim pillar pimple pin pinnacle pint pioneer pirate piste
  pistil pit pitch pitcher pitfall pivot pixel placebo placeholder placenta plaintiff planner plantation plasmid
  platelet platoon playbook playmate plaza plea plebeian plebiscite pledge plethora plight plinth plot plough plow
  ploy plug plume plunge plunger pocket podium pogrom point pointer pole policyholder policymaker poll pollinator
  pollutant polygon polyhedron polyp pond pontiff pop-up populace popup portico portion portrayal pose position
  positron possibility postulate potter pound powerhouse powerplant powertrain preamble precaution precept precipice
  precursor predator predicament predictor preface prefect prefix prelude premise preposition preprocessor
  prerequisite presidency press pretender preview pricetag priestess primer principle printmaker prion prism
  privateer problem proboscis procession prodigy producer profile progenitor projectile prokaryote prologue
  promenade promo promontory prong pronoun prop propensity prophet proponent proposition prospect prostate
  prosthesis prostitute protagonist protector protectorate protege protester protestor proton protostar prototype
  proverb provider proviso psalm pseudonym puck puddle pulpit pulse pun punch pundit pup pupa puppet puppeteer
  purchaser purge putsch putter quadrant quake qualifier quark quarry quart quarter quarterfinal quartile quatrain
  quay qubit quest quintet quiver quorum quota quote quotient racehorse racer racetrack radioisotope radius rafter
  rag raid raider railroad rainbow raindrop rainstorm rampage rampart ranch rancher range rant rash ratchet rating
  ratio rationale rattlesnake ravine ray reactant reader readership realm realtor rebate reboot recall recap
  receiver recipient recommendation recount rectangle rectum reformer refrain refusal regent regime regimen regiment
  reign relationship relative relic remainder remake remark rematch remedy remit remnant rendition replay replica
  representative republican reputation requiem requirement resonator restart restroom result resurgence retelling
  retina retrovirus retweet revelation reviewer reward rhapsody rhizome rhombus rib ribbon ribcage ribosome riddle
  ride rider ridge rift rig rim ringleader ripple rise rite rival riverbank riverbed roadblock roadside roadway roar
  robber roller rollout rooftop rookie rooster rotunda round roundabout roundtable roundup rout row rudder ruler
  ruling rundown runner runner-up ruse saber sabre sack sacrament saddle safeguard saga saint salute sanatorium
  sandbar sandstorm sarcophagus satirist savior saviour sawmill saying scabbard scaffold scalp scam scammer scan
  scapegoat scapula scar scare scarecrow scavenger scenario scene scepter sceptre scheduler schoolboy schoolchild
  schoolgirl scoop scoreboard scoreline scorer scourge scout scrapbook screener scribe scroll scuffle scythe seabed
  seafarer seafloor seafront seaman seamount seaport seashore seawall secretariat sect section sector segment
  seismograph seismologist seismometer seizure self-portrait selfie seller semaphore semester semicircle semicolon
  semifinal seminary semitone sentence sentinel sentry sepal serenade serf sermon servant serviceman setback setting
  settler sewer sextant shack shackle shadow shaft shaman shanty shantytown shard share sharecropper shareholder
  shawl sheath sheet sheikh shepherd shield shift shin shipbuilder shipper shoal shoemaker shofar shogun shogunate
  shooter shootout shoplifter shoreline shortcode shortcoming shortcut shortfall shortstop shot shoulder showcase
  showdown showroom shroud shrug shutter shuttlecock sibling sickle side sidebar sidekick sideline sideshow sidewalk
  sigh sign signal signatory signature signer silhouette silversmith simile sinkhole sinus sip sister sister-in-law
  sitar sitter situation skeleton sketch sketchbook ski skirmish skit skull skylight skyline slap slave slaveholder
  sledgehammer sleeve slice sliver slogan slope slot slowdown slugger slum slump smear smelter smile smoker smuggler
  snap sniper snout snowflake snowstorm solenoid soliloquy solstice solution son-in-law sonogram sorcerer sortie
  soul souvenir spacewalk span spark spear speck spectator spectrograph speculator speedometer spell sphere sphinx
  spike spill spillway spin-off spindle spine spinoff spinout spire splash spleen splint splinter split spoiler
  sponsor spoof spool spore spot spotlight spotter springboard sprue spur spy squad squadron squall squire stack
  staffer stain stairway stairwell stake stakeholder stalactite stalagmite stalk stalker stall stallion stamen
  stance standoff standpoint standstill stanza start starter statuette steeple stem stent step stepbrother stepchild
  stepdaughter stepfather stepmother stepping-stone stepsister stepson stereotype sternum steward stick stimulant
  stinger stint stipend stipulation stirrup stockholder stockpile stoma stomach stonemason storefront storyboard
  storybook storyline storyteller strain strand stranger strap strategist stratosphere stratum streak stream stretch
  stretcher stride striker string strip stripe stroll stronghold structure strut stump stunt stupa subcategory
  subclass subcommittee subcontractor subculture subdirectory subdomain subfamily subfield subfolder subgenre
  subgroup subheading submariner subplot subroutine subset substation subtitle subtype subunit sufferer suffix
  suffragette suggestion suitor sultanate sum sundial sunspot supercell supercluster superconductor supercontinent
  superhero supermodel supermoon superpower superset superstar supplier supporter surcharge surface surge surname
  survivor suspect suture swap swarm swastika sweep sweetheart swirl swordsman syllable syllogism symbiont symbol
  symptom synapse synchrotron syndicate syndrome synod synonym synopsis tab tablespoon tackle tactic tadpole tag
  tagline tail tailpipe taker tale talisman tally talon tambourine tangle tannery tarp taskbar taskforce tassel
  tattoo taxon taxpayer teaspoon teen teleconference telenovela telomere tendency tendon tendril tenement tenet
  tensor tentacle terabyte terminus testator testicle testis tether tetrahedron tetralogy thalamus theme
  theoretician theorist thermocouple thermosphere thicket thief thigh thimble thing thinker thorax thorn
  thoroughfare threat threshold thrill throat throne throng throttle thruster thud thug thumb thumbnail thymus tiara
  tibia tiebreaker tiller timeframe timescale timeslot timespan timestamp tip tipster title titleholder toe toenail
  toll tomb tombstone tome ton tongue tonne tonsil toolbar tooltip tooth topping torpedo torrent torso torus
  touchdown touchstone townsman trachea trade-off trademark tradeoff trader tradesman trafficker trainer trait
  traitor trajectory tranche tranquilizer transept translator transponder transputer trap trapezoid trapper treat
  treatise trebuchet trek trench trend triangle tribe tribesman tribunal tributary trick trickle trigger trimester
  trinket trio tripwire trireme triumph troll trooper trope troposphere troublemaker trough troupe trove truce trunk
  trustee tsar tuber tug tumble tumor tumour tune tuple turban turbocharger turbofan turbojet turnaround turnpike
  turnstile turret tusk twig twist twister tycoon typeface tyrant ulcer ultimatum undercarriage underdog underpass
  underside understudy underworld underwriter unicorn universe upsurge upswing upturn ureter urethra urge username
  usher usurper uterus vacancy vacuole vagina vampire vantage vasectomy vassal vat vault vector veil vein vendetta
  vendor ventricle venture veranda verb vertebra vertex vesicle vestibule vestige vet veteran veto vial vibe vicar
  viceroy viceroyalty vicinity victim victor videographer viewer viewfinder viewpoint vigil vigilante vignette
  villager villain virologist virtuoso viscount visit vista vizier voice volt vortex vote vow vowel wafer wager
  waist walker walkover walkthrough walkway wand ward warden warhead warlord warplane warrior wart watchdog
  watchmaker watchtower watershed waterway waterwheel watt wave waveform waveguide wearer weaver wedge week weekday
  weekend weir werewolf whaler wheelbase whiff whim whimper whip whirlpool whirlwind whisker whistle whistleblower
  wholesaler wick wicket win windfall windpipe windscreen windshield wing wingspan wingsuit wiper wish witch witness
  wizard womb woodcut word workaholic workaround workday workforce workgroup workload workplace workweek world
  worldview wormhole worshipper wound wrapper wreck wrinkle wrist writ write-off yard yardstick year yoke youngster
  yurt zealot zenith zeppelin ziggurat zipper zombie zone zygote`);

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
  buck bud buildup bureaucracy burglary burial burn burrow buy bypass cadence calamity calculation calibration
  cancer candidacy cane canon cantaloupe capacity capitalist captive capture carbide carbohydrate carbonate cardinal
  caricature carriage cartilage carving caste casting cataract catastrophe caution ceasefire celebrity centrist
  certainty certification change chant characteristic characterization charge charm chase chat check chemical chief
  childhood chill chloride choice choreography cipher circulation circumference circumstance citation civilian
  civilisation civilization clarification classic classification cleaner cleanup clearance climate climb closure
  cloth coating code coincidence collaboration collage collapse collision colonoscopy color colorant colour comfort
  command commemoration commendation commentary commercial commission commitment communication communist comparison
  compensation competence compilation complement complex complexity complication composition compression compromise
  computation concentration conception concern concession concussion condemnation condition confederation
  configuration confirmation confiscation conflict confrontation conjugation conjunction connection connotation
  conquest conscience conservative consideration consistency consolidation conspiracy constituent constraint
  construction contact contemporary context continuation contraceptive contraction contradiction contrast control
  controversy convenience convergence conversation conversion conveyance conviction convulsion cook coordinate
  copyright coral core correction correlation cortex cosmetic cosmology cost cough count counterfeit coupling cover
  crack craft cramp creation credit creed cremation crew cricket crime criminal crisis criticism critique
  crucifixion crystal cuisine culture curfew curiosity curvature custom customization dad dance danger date day
  death debt deception declension decline decrease dedication deduction default defeat defection defence defense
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
