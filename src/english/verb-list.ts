import { wordSet } from './function-words';

/** Verbs whose "-s" form, as a label, is a verb: "manages", "owns". */
export const VERBS =
  wordSet(`abandon abate abbreviate abduct abet abhor abjure ablate abolish abrade abridge abrogate absolve absorb
  abut accelerate accentuate accept acclimate acclimatise acclimatize accommodate accompany accomplish accost
  accredit accrete accrue acculturate accumulate accuse accustom acetylate achieve acidify acknowledge acquaint
  acquire acquit act activate actualise actualize actuate adapt add adhere adjoin adjourn adjudge adjudicate adjust
  administer admire admit admonish adopt adore adorn adsorb adulterate advertise advise aerate aerosolize aestivate
  affect affirm afflict afford agglomerate agglutinate aggravate agitate agonise agonize agree alienate align
  alkylate allay allege alleviate allocate allot allow alphabetise alphabetize alter amalgamate amass amaze
  ameliorate amend amortise amortize amplify amputate amuse analyse analyze anesthetize anglicise anglicize animate
  anneal annihilate annotate announce annoy annul anoint anonymise anonymize antagonise antagonize antedate
  anticipate apologise apologize appall appear appease applaud apply appoint apportion appraise appreciate apprehend
  approve arbitrate argue arise arouse arraign arrange arrive articulate ascend ascertain ascribe ask asphyxiate
  aspire assail assassinate assemble assert assess assign assimilate assist assuage assume assure astonish astound
  atomise atomize attach attain attend attenuate attest attract attune augment auscultate authenticate authorise
  authorize autocomplete autogenerate automate avenge aver avert avoid avow await awake awaken baffle banish baptise
  baptize bathe beat beatify beautify beckon become bedevil befall befit befriend beg beget begin begrudge beguile
  behave behead behold believe belittle belong bemoan bequeath berate beseech beset besiege bestow betray betroth
  bewilder bewitch bifurcate bind bioaccumulate biodegrade bisect blacken blaspheme bless blindside block bludgeon
  boast bolster bombard border borrow bother braise brandish break breastfeed breathe breed brighten bring broach
  broaden broil browse brutalise brutalize build burglarize burgle burnish bury buy cajole calcify calcine calculate
  calibrate call cancel cannibalise cannibalize canonicalize canonise canonize capitalise capitalize capsize
  captivate caramelise caramelize carbonise carbonize carboxylate carry carve castigate castrate catalyse catalyze
  catch categorise categorize catheterize cause cauterise cauterize cede celebrate centralise centralize certify
  characterise characterize chastise chelate cherish chew chide chlorinate choke choose circulate circumcise
  circumnavigate circumscribe circumvent cite civilise civilize clamber clarify classify cleanse cleave clinch clog
  coach coagulate coarsen coax cocreate codify coedit coerce coexist cofound coincide collaborate collate collect
  collectivise collectivize collocate colocate colonise colonize combine come command commandeer commemorate
  commence commend commercialise commercialize commingle commiserate commoditise commoditize communicate compare
  compartmentalise compartmentalize compel compensate compete compile complain complete complicate comply compose
  compress comprise compute computerise computerize concatenate conceal concede conceive conceptualise conceptualize
  concern conciliate conclude concoct condemn condense condescend condone conduct confer configure confine confirm
  confiscate conflate conform confound confront confuse congeal congest congratulate conjoin conjure connect connote
  conquer consecrate conserve consider consign consist consolidate constitute constrain constrict construct construe
  consult consume consummate contain containerize contaminate contemplate contend contextualise contextualize
  continue contort contradict contraindicate contravene contribute contrive control convene converge convert convey
  convince convolve convulse cool cooperate coordinate coproduce correlate correspond corroborate corrode cosign
  counteract countermand cover covet cower cram crave create cremate criminalise criminalize cripple criticise
  criticize cross crucify crystallise crystallize cultivate curate curdle cure curtail customise customize dampen
  dangle dare darken daunt dazzle deacetylate deactivate deaden deafen deallocate deaminate debase debilitate
  debrief debunk decant decapitate decarbonise decarbonize decarboxylate deceive decelerate decentralise
  decentralize decertify decide decimate decipher declaim declare declassify decode decolonise decolonize
  decommission decommit decompile decompose decompress deconsecrate deconstruct decontaminate decorate decouple
  decrease decriminalise decriminalize decry decrypt dedicate deduce deduct deduplicate deem deepen deface defame
  defeat defecate defend defer defile define deflate deflect defoliate deforest deform defragment defraud defray
  defrost defund defuse defy degenerate degrade dehumanise dehumanize dehumidify dehydrate deify deign delaminate
  delegitimise delegitimize delete delimit delineate delist deliver delude demagnetize demarcate demean demethylate
  demilitarise demilitarize demobilise demobilize democratise democratize demolish demonetise demonetize demonise
  demonize demonstrate demoralise demoralize demote demur demystify denationalize denature denigrate denominate
  denormalise denormalize denote denounce denude deny deorbit depart depend dephosphorylate depict deplete deplore
  deploy depolarise depolarize depopulate deport depose deprecate depreciate depress deprive deprotonate deputise
  deputize dequeue derail dereference deregister deregulate deride derive derogate desalinate descend describe
  desecrate desegregate deselect desensitise desensitize deserialise deserialize deserve desiccate designate desorb
  despise despoil destabilise destabilize destroy detach detain detect deter deteriorate determine detest dethrone
  detonate detoxify devalue devastate develop devise devolve devote devour diagnose dictate die differ differentiate
  digitalise digitalize digitise digitize dignify dilate dilute diminish direct disable disagree disallow
  disambiguate disappear disappoint disapprove disarm disassemble disassociate disavow disband disbar disbelieve
  disburse discern disclaim disclose discolor discolour disconcert discontinue discourage discover discredit
  discretize discriminate discuss disenfranchise disengage disentangle disestablish disfigure disgorge dishearten
  disinfect disinherit disinter dislike dislocate dislodge dismantle dismember dismiss dismount disobey disorient
  disown disparage dispel dispense disperse displace displease dispose dispossess disprove disqualify disregard
  disrupt dissect disseminate dissipate dissociate dissolve dissuade distend distil distill distinguish distort
  distract distribute distrust disturb diverge diversify divert divest divide divulge domesticate dominate donate
  downplay downregulate downsample drain dramatise dramatize draw drench drink drive drown dwell earn eat economise
  economize edify edit educate educe efface effectuate eject elect electrify electrocute electroplate elevate elicit
  elide eliminate elongate elucidate elude elute emancipate embalm embarrass embed embellish embezzle embitter
  emblazon embody embolden emboss embrace embroider embroil emend emerge emigrate emit emphasise emphasize employ
  empower emulate emulsify enable enact encamp encapsulate encase enchant encipher encircle enclose encode encompass
  encourage encrust encumber endanger endear endorse endow endure energise energize enervate enfold enforce
  enfranchise engage engender engrave engross engulf enhance enjoin enjoy enlarge enlighten enlist enliven ennoble
  enqueue enrage enrich enrol enroll enshrine enslave ensnare ensure entail entangle enter entertain enthral
  enthrall enthrone entice entitle entomb entrain entrap entreat entrench entrust entwine enumerate enunciate
  envelop envisage envision envy epitomise epitomize equal equalise equalize equate equilibrate equip equivocate
  eradicate erase erect erode erupt escalate eschew espouse establish esterify estivate estrange etch eulogise
  eulogize evacuate evade evaluate evangelise evangelize evaporate evict evince eviscerate evoke evolve exacerbate
  exalt examine exasperate excavate exceed excel excite exclaim exclude excommunicate excoriate excrete exculpate
  execute exemplify exert exfiltrate exfoliate exhale exhilarate exhort exhume exist exonerate exorcise expand
  expect expedite expel expend expiate expire explain explicate explore expose expound express expropriate expunge
  expurgate extend exterminate externalise externalize extinguish extirpate extol extort extradite extrapolate
  extricate extrude exude exult fabricate facilitate fail falsify familiarise familiarize fantasise fantasize
  fascinate fasten fatten fear federalise federalize feed feel feign fend fertilise fertilize fictionalise
  fictionalize fight fill finalise finalize finance find finish fit flabbergast flatten flatter flaunt flay flee
  flinch flit flocculate flog flourish flout flow fluoridate fly foist follow foment forbid foreclose forego foresee
  foreshadow forestall foretell forewarn forget forgive forgo formalise formalize formulate forsake fortify
  fossilise fossilize found fraternize freshen frighten frustrate fulfil fulfill fumigate fund furnish galvanise
  galvanize garner gasify gather generalise generalize generate germinate gestate gesticulate get give gladden
  glamorise glamorize glean glisten gloat globalise globalize glorify glycosylate gnaw go goad gouge govern graduate
  gratify greet grovel grow guard guide gush gyrate halve handle hang happen harass harden harmonise harmonize
  hasten hate heal hear hearken hearten heat heave heed heighten help hew hibernate hijack hinder hire hobble hold
  homogenise homogenize hone hospitalise hospitalize host humanise humanize humidify humiliate hunt hurl hurry hurt
  hurtle hybridise hybridize hydrate hydrogenate hydrolyse hydrolyze hydroxylate hyphenate hypnotise hypnotize
  hypothesise hypothesize idealise idealize identify idolise idolize ignite ignore illuminate illustrate imagine
  imbibe imbue imitate immerse immigrate immobilise immobilize immolate immortalise immortalize immunise immunize
  impair impale impart impeach impede impel imperil impersonate implement implicate implore imply impose impoverish
  impregnate impress imprison improve improvise impugn impute inactivate inaugurate incapacitate incarcerate
  incentivise incentivize incinerate incise incite include incorporate increase incriminate incubate inculcate incur
  indemnify indicate indict individualise individualize individuate indoctrinate induce induct indulge industrialise
  industrialize infatuate infect infer infest infiltrate inflame inflate inflict influence inform infringe infuriate
  infuse ingest ingratiate inhabit inhale inherit inhibit initialise initialize initiate inject injure innervate
  inoculate inquire inscribe inseminate insinuate insist inspect inspire install instantiate instigate instil
  instill institutionalise institutionalize instruct insulate insure integrate intend intensify interact intercalate
  interconnect interfere interject interlace interleave interlink intermingle internalise internalize
  internationalise internationalize interpolate interpose interpret interrelate interrogate interrupt intersect
  intersperse intertwine intervene interweave intimidate intoxicate introduce intubate intuit inundate invade
  invalidate invent invert invest investigate invigilate invigorate invite invoke involve ionise ionize irk
  irradiate irrigate irritate isomerize itemise itemize iterate jeer jeopardise jeopardize jettison join jostle
  juggle justify juxtapose keep kidnap kill kindle knead know lacerate lack lactate lambaste launder leach lead
  learn lease leave legalise legalize legislate legitimise legitimize lend lengthen lessen levitate liaise
  liberalise liberalize liberate lie ligate lighten like liken lionize liquefy liquidate listen live loathe localise
  localize locate look loosen lose love lower lubricate lyse macerate magnetise magnetize magnify maim maintain make
  malign maltreat manage mangle manipulate manufacture mar marginalise marginalize marinate marry masticate maul
  maximise maximize mean mechanise mechanize mediate medicate meet meld memoize memorialise memorialize memorize
  mention mentor merge mesmerise mesmerize metabolise metabolize methylate micromanage migrate militarise militarize
  mimic mineralise mineralize miniaturise miniaturize minimise minimize misapply misappropriate miscalculate
  miscarry misclassify misconstrue misdiagnose misdirect mishandle misidentify misinform misinterpret misjudge
  mislabel mislead mismanage misplace mispronounce misquote misread misreport misrepresent misspell misstate
  mistreat misunderstand mitigate mobilise mobilize modernise modernize modify modularise modularize modulate
  moisten moisturise moisturize mollify monetise monetize monitor monopolise monopolize moralise moralize mortify
  motivate mourn move mow muffle multiply mummify mutate mutilate mutter mystify nab narrate nationalise nationalize
  naturalise naturalize nauseate navigate necessitate need negate negotiate nestle neutralise neutralize nibble
  nitrify nominate normalise normalize notarise notarize notify nourish nucleate nullify nurture obey obfuscate
  obligate oblige obliterate observe obsess obstruct obtain obtrude obviate occlude occupy occur offend offer omit
  open operate operationalise operationalize oppose oppress optimise optimize orbit orchestrate ordain organise
  organize orient orientate originate ossify ostracise ostracize oust outbid outclass outcompete outdo outflank
  outgrow outlast outlive outmaneuver outmanoeuvre outnumber outpace outperform outplay outrank outrun outscore
  outsell outshine outsmart outsource outspend outstrip outvote outweigh outwit overarch overburden overcome overdo
  overdraw overeat overemphasize overestimate overexpress overextend overfit overgraze overgrow overhear overheat
  overlap overlie overlook overpay overpower overproduce override overrule oversee overshadow oversimplify overspend
  overstate overstay overstep overtake overthrow overturn overvalue overwhelm overwrite oviposit ovulate owe own
  oxidise oxidize oxygenate pacify paint palliate palpate pamper parallelise parallelize paralyse paralyze
  parameterise parameterize parasitise parasitize parse participate pasteurise pasteurize patronise patronize pave
  pay peddle penalise penalize penetrate perceive percolate perforate perform perfuse perjure permeate permit
  permute perpetrate perpetuate perplex persecute persist personalise personalize personify perspire persuade
  pertain perturb peruse pervade petrify philosophise philosophize phosphorylate photosynthesise photosynthesize
  pierce pilfer pillage placate plagiarise plagiarize play pluck pluralise pluralize polarise polarize politicise
  politicize pollinate pollute polymerise polymerize ponder pontificate popularise popularize populate portend
  portray posit possess postdate postpone potentiate power practise preach preallocate preapprove precede preclude
  precompute preconfigure predate predefine predestine predetermine predict predispose preempt preen prefer
  prefigure preheat preinstall prejudge preoccupy prepare preprocess presage prescribe preserve preside pressurise
  pressurize presume presuppose pretend prevail prevaricate prevent prioritise prioritize privatise privatize
  proclaim procrastinate procreate procure produce profess professionalise professionalize proffer prognosticate
  prohibit prolong promote promulgate pronounce propagate propel prophesy propitiate propose propound prorate
  prorogue proscribe prosecute proselytise proselytize protect protonate protract prove provide provoke prowl pry
  pseudonymise pseudonymize publicise publicize publish pulverise pulverize pummel punctuate punish purify purport
  pursue purvey putrefy qualify quantify quantise quantize quash quell quench quicken radiate radicalise radicalize
  raise ramify randomise randomize ransack rasterize ratify rationalise rationalize ravage raze reabsorb reach
  reacquire react reactivate read readjust readmit reaffirm realign realise realize reallocate reanimate reap
  reapply reappoint reappraise rearm rearrange reassemble reassert reassess reassign reassure reattach
  reauthenticate reauthorise reauthorize reawaken rebook rebuff rebut recalculate recalibrate recant recapitalise
  recapitalize recapitulate receive reciprocate recite reckon reclassify recline recognise recognize recollect
  recombine recommence recommend recommission recompile recompute reconcile recondition reconfigure reconfirm
  reconnoiter reconnoitre reconquer reconsider reconstitute reconstruct reconvene recoup recover recreate recruit
  rectify recur recuse recycle redact redden redecorate rededicate redeem redefine redeploy redesignate redevelop
  rediscover redistribute redouble redraw reduce reek reelect reenact reenlist reenter reestablish reevaluate
  reexamine refer refinance refine reflect refocus reforest reformat reformulate refract refrigerate refurbish
  refuse refute regain regale regenerate regroup regrow regularise regularize regulate regurgitate rehabilitate
  rehearse reheat rehydrate reify reignite reimagine reimburse reimplement reimpose reincarnate reincorporate
  reindex reinfect reinforce reinitialise reinitialize reinsert reinstall reinstate reinsure reintegrate reinterpret
  reintroduce reinvent reinvest reinvigorate reiterate reject rejoin rejuvenate rekindle relabel relate relax
  relearn relegate relieve relinquish relive relocate rely remain remarry remember remind remove remunerate rend
  render renegotiate renew renounce renovate rent renumber reoccupy reopen reorganise reorganize reorient repackage
  repaint repair repatriate repay repeal repel rephrase replace replant replenish repopulate reposition repossess
  represent repress reprocess reproduce reprogram reprove republish repudiate repulse repurpose require resample
  rescale rescind resell resemble resettle reshape reside resign resolve respire respond restate restrain restrict
  resubmit resurface resurrect resuscitate retain retell rethink retire retitle retool retrace retract retrain
  retransmit retrench retrieve reunify reunite revalidate revalue reveal revere revile revise revitalise revitalize
  revive revoke revolutionise revolutionize revolve reword rid ripen rob romanise romanize romanticise romanticize
  rotate roughen rouse rule run sadden salivate sanctify sanitise sanitize saponify sate satiate satirise satirize
  satisfy saturate savor savour say scald scandalise scandalize scavenge scintillate scold scorch scour scrutinise
  scrutinize sculpt sear seclude secrete secularise secularize securitise securitize sedate seduce see seek seethe
  segregate seize sell send sensationalise sensationalize sensitise sensitize sequester sequestrate serialise
  serialize serve settle sever sharpen shatter shirk shoot shorten shove shrivel shun shut sicken sift signify
  simmer simplify simulate sing sinter sit slacken slay slither slurp smite smolder smother smoulder smuggle snarl
  snore socialise socialize soften solemnise solemnize solicit solidify solubilize solve soothe speak specialise
  specialize specify spend spoil sponsor sporulate spurn squander stabilise stabilize stand standardise standardize
  startle starve stay steal sterilise sterilize stiffen stifle stigmatise stigmatize stimulate stipulate stoke store
  straddle straighten strangle strangulate stratify strengthen strew study stultify stun stupefy stylise stylize
  stymie subdivide subdue subjugate sublimate submerge submit subscribe subsidise subsidize substantiate subsume
  subtend subtract subvert succeed suck suckle sue suffer suffocate suffuse suggest sully summarise summarize sunder
  supersede supervene supervise supplant supply support suppress surmise surmount surpass surround surveil survive
  suspend sustain swear sweeten swindle swoop symbolise symbolize synchronise synchronize synthesise synthesize
  systematise systematize tabulate take tantalise tantalize tarnish teach televise tell tempt terminate terrify
  terrorise terrorize testify thank theorise theorize thicken think thrash threaten thrive throb thwart tickle
  tighten titrate tokenise tokenize tolerate topple toughen tout traduce train trample tranquilize transact
  transcend transcribe transduce transfect transfigure transform transfuse transgress translate transliterate
  translocate transmit transmute transpile transport transpose traumatise traumatize travel traverse treat
  triangulate trigger trivialise trivialize troubleshoot trounce truncate trust typify tyrannize ubiquitinate
  ulcerate unarchive unassign unbind unblock unbundle unburden uncouple uncover undercut underestimate underfund
  undergo underlie undermine underpay underpin underplay underreport underrepresent undersell understand understate
  undertake undervalue underwrite undress undulate unearth unfasten unfold unfreeze unfriend unfurl unhinge unify
  uninstall unionise unionize unite unlearn unleash unlink unlock unmask unmount unnerve unpack unpin unplug
  unpublish unravel unregister unroll unseal unseat unsettle unsubscribe unveil unwind unwrap unzip upend uphold
  upregulate uproot upsample upstage urbanise urbanize urinate use usurp utilise utilize utter vacate vaccinate
  validate vandalise vandalize vanish vanquish vaporise vaporize vary vectorise vectorize venerate ventilate
  verbalise verbalize verify vex vibrate victimise victimize vilify vindicate violate virtualise virtualize visit
  visualise visualize vitiate vitrify vocalise vocalize vulcanise vulcanize waft waive wallow want warn watch waylay
  weaken wean weaponise weaponize wear weigh westernise westernize whiten widen wield win withdraw withhold
  withstand woo worsen worship wrap wreak wrest wriggle wring write writhe`);

/** Words that are verbs only before a preposition or in a graph's `UPPER_CASE`: "reports to", but "reports". */
export const NOUNS_OR_VERBS =
  wordSet(`abort abuse access acclaim accord account address advance advocate affiliate affix aggregate aid aim air
  airlift alarm alert ally alternate ambush amount anchor anger annex answer appeal append apprise approach
  approximate archive arm arrest aspirate assault assay assent associate attack attempt attribute auction audit
  audition author autograph award back backport bail bake balance ban bank bar bargain bark barter base battle beam
  bear benchmark bend benefit bet bid bill bite blacklist blackmail blame blast blaze bleach bleed blend blight
  blockade blog bloom blossom blow blur board boil bomb bond book bookmark boom boost bootstrap bore bounce bow
  boycott brace braid brake branch brand brave brawl breach brew bribe bridge brief broadcast broker bruise brush
  buckle budget buffer bully bump bundle burn burrow burst buttress bypass cache calm camouflage camp campaign
  canvass cap captain caption capture care cascade cash cast caution cement censor censure center centre chair
  challenge champion change channel chant chaperone charge chart chase chat cheat check cheer choreograph chronicle
  churn circle claim clamp clash clean clear click climb clip cloak clone close cluster coat coauthor code coin
  collapse combat comfort comment commission commit commute complement compliment compost compound compromise
  concentrate conflict conjugate conscript consent console contact contest contract contrast convict cook copy
  correct corrupt cosponsor cost costar cough counsel count counter countersign couple cowrite crack craft crash
  crawl credit creep critique crossbreed crown cruise crush cry cull curb curse cut cycle damage dance date deal
  debate debit debug debut decay decline decree decrement default defect delay delegate deliberate delight demand
  dent deposit desert design desire detail dial dice diffuse dig digest dim dip discard discharge discipline
  disconnect discount disdain disgrace disguise disgust dishonor dispatch display dispute dissent distress ditch
  dive divorce dock document dodge doom dope double doubt downgrade download downsize downvote draft drag drape
  dread dream dredge dress drift drill drip drop dry dub duel dump duplicate dwarf dye ease echo eclipse elaborate
  email embargo empty encounter end endeavor endeavour engineer escape escort estimate exchange excise excuse exempt
  exercise exhaust exhibit exile exit experience experiment exploit export extract face fade fake fall fare farm
  favor favour feast feature ferment ferry fetch file film filter fine fire fish fix flag flank flare flash fledge
  flex fling flip flirt float flood flower flush flutter focus fold fool forage force forecast forfeit forge fork
  form format forward foster frack fracture fragment frame franchise freeze fry fuel fumble function funnel furlough
  further fuse gain gamble garrison gauge gaze glance glaze gleam glide glow grab graft grant grasp grate graze
  grill grind grip groom gross group grumble guarantee guess hack hail halt hammer hamper hand harbor harbour harm
  harness harvest hash hatch haul haunt head headline hedge herald herd hide highlight hike hint hit hoard hoist
  honor honour hook hop hope house hover howl huddle hug hype impact implant import imprint increment index insert
  institute insult intercept intern interview intrigue invoice isolate issue jail jam jog joke judge jump kick kiss
  knit knock label labor labour lag lament laminate lampoon land last latch laugh launch lay leak lean leap leapfrog
  lecture let leverage levy libel license lift light limit line link list load loan lobby lock lodge log loom loop
  loot lure major malfunction mandate maneuver manifest manoeuvre map march mark market marshal mask massage master
  match mate mature meander measure melt memorise menace mend merit message mine mint mirror miss mistrust misuse
  mix mock model moderate mold molt mop morph mortgage mould moult mount murder muster mute mutiny muzzle name nap
  narrow near neglect nest net nickname nod note notice nudge number object obscure offset ooze order outfit outlaw
  outline overcharge overflow overhang overhaul overlay overload overrun overshoot pack package pair parallel
  paraphrase pardon park parody parole partition partner pass paste pat patch patent patrol pause peak peck peer
  perch perfect petition photograph pick pilot pin pinch ping pinpoint pioneer pitch pivot place plague plan plant
  please pledge plot plough plow plug plunder plunge ply poach point poison poke police polish poll pool pop pose
  position post postulate pour practice praise precipitate preface prefetch prefix preload premiere preorder present
  press pressure preview prey price print probe proceed process prod profile profit program progress project promise
  prompt protest prototype provision prune pull pump punch puncture purchase purge push put quarantine quarrel
  quarry query question quit quote race rage raid rain rally range rank ransom rape ratchet rate rattle rear reason
  rebalance rebate rebel reboot rebound rebrand rebuild rebuke recall recap recapture recast recharge reclaim recoil
  reconnect record recount redesign redirect redo redress refactor referee reference refill refit reform refrain
  refresh refuel refund regard register regret rehire reign reissue relapse relaunch relay release relish reload
  remake remand remark remaster remedy remit remix remodel rename reorder repeat replay replicate reply report
  repost reprimand reprint reprise repurchase request requisition reroute rerun reschedule rescue research resend
  reserve reset reshuffle resist resize resort respect rest restart restock restore restructure result resume retake
  retest retort retreat retrofit retry return retweet reuse revamp reverse revert review revisit revolt reward
  rewind rework rewrite ride ridicule rig ring rinse rip risk rival roam roar roast roll roost root rot round rout
  route row rub ruin rupture rush sabotage sack sacrifice safeguard sail salute salvage sample sanction save scale
  scan scare scatter schedule score scout scramble scrap scrape scratch scream screen scrub scuttle seal search
  season seat secure segment select sense sentence separate sequence service set shade shadow shake shape share
  shave shear shed shelter shepherd shield shift shine ship shock shop shout show showcase shred shrink shroud shrug
  shuffle shunt shutter sign signal silence sip siphon skate sketch skew ski skim skip skydive slam slander slap
  slash slaughter sleep slice slide slip slope slow slump smash smear smell smelt smile smoke snap snatch sneak
  sniff snoop snooze soak solder sort sound source sow span spare spark sparkle spawn spearhead speed spell spike
  spill spin spit splash splice split splurge spoof spot sprain sprawl spray spread spring sprinkle sprint sprout
  spur spy squat squeeze stab stack staff stage stain stake stalk stall stamp stampede star stare start state
  station stave steam steer stem step stick sting stir stock stop storm strain stray stream streamline stress
  stretch strike strip stroll structure struggle subclass subcontract subject sublease sublet subpoena substitute
  sum summon supplement surf surface surge surprise surrender survey suspect suture swallow swap swarm sway sweat
  sweep swell swim swing swirl switch sync syndicate tackle tag tailor taint talk tally tame tamper tap taper target
  taste taunt tax team tear tease teleport temper test tether thaw thrill throttle throw thrust tick tie tilt tip
  toggle toil top torment torpedo torture toss total touch tour tow trace track trade trail transfer transit
  transition transplant trap tread trek trespass triage trim trip triple triumph trouble trump try tuck tumble tune
  tunnel turn tutor tweak tweet twin twist umpire underline underscore undo unfollow unload update upgrade uplift
  upload upsell upset upvote urge usher value vent venture vet veto view voice void volunteer vomit vote vow wage
  wait wake walk warm warp warrant wash waste wave weave wed welcome weld whip whisk whisper whitelist wind winter
  wipe wire wish witness wonder work worry wound wreck yell yield zap zoom`);

/** Verbs whose past form stays active before a preposition or a date: "acted in", "died on". */
export const INTRANSITIVE_VERBS =
  wordSet(`abdicate abide abound abscond abstain accede acquiesce act adhere agree allude amount apologise apologize
  appeal appear appertain apply arise arrive aspire atone backfire balk become begin behave belong bicker bloom
  blossom boom brag burgeon campaign capitulate care cater cease chat clash cling coalesce coevolve coexist cohabit
  cohere coincide collaborate collapse collide collude come commence comment commute compete complain comply concur
  confess confide conform congregate connive consent consist conspire contribute convalesce converge cooperate cope
  copulate correspond costar crash crawl creep crumble cry culminate dabble dance debut decay decline default defect
  delve depart depend desist deteriorate detract deviate die differ digress dine disagree disappear disembark
  disintegrate dissent dive diverge dote dream drift droop duel dwell dwindle elapse elope emanate embark emerge
  emigrate empathise empathize encroach end enlist enquire enrol enroll ensue err erupt escape evolve excel exist
  experiment expire explode fade fail fall falter fare feast fester fight finish flee flirt float flourish flow
  flower fluctuate fluoresce fly focus forage gaze germinate glance glide glow go graduate grapple gravitate grieve
  grow haggle happen hesitate hibernate hope hover huddle immigrate impinge implode innovate inquire insist interact
  interbreed intercede interfere intermarry interoperate intervene intrude invest join joke kneel lag land languish
  lapse laugh lean leap lecture liaise lie linger listen live lobby loiter look loom lose lurk malfunction march
  materialise materialize matriculate mature meander meddle meditate metastasise metastasize migrate mingle
  misbehave molt moult move mutiny object occur officiate opine opt originate oscillate overreact overwinter pander
  partake participate partner peak perform perish persevere persist pertain play plead plummet pounce pray preach
  predominate preexist premiere preside prevail prey proceed profit progress proliferate prosper protest protrude
  pulsate pupate quarrel rage rally react reappear rebel rebound recede recuperate recur reemerge refrain regress
  reign rejoice relapse relent rely remain reminisce remonstrate renege reoccur repent reply reside resign resonate
  resort respond result resurface retaliate retire retreat return revel reverberate revert revolt revolve rise roam
  roost ruminate run sail secede seem seep shine sing sink sit skate ski sleep slump smile soar speak specialise
  specialize speculate sprint stagnate stand star stare start stay stem step stray strive stroll struggle study
  stumble subscribe subside subsist succeed succumb suffer suffice surge surrender survive swerve swim sympathise
  sympathize talk teach teem tend testify thrive tinker toil transpire travel trek tremble trespass triumph tumble
  underperform vacillate vanish vary veer venture vie visit volunteer vote vouch wade wait walk wander wane waver
  weep wilt win winter withdraw wither wonder work wrestle yearn yell`);

/** Participles that name a lasting state: "is located in", where "was built in" names an event. */
export const STATE_PARTICIPLES =
  wordSet(`abbreviated abutted accepted accompanied accredited accustomed acquainted adapted addicted adjoined
  administered adorned affected affiliated afflicted aimed aligned allied allowed anchored applied armed assigned
  associated attached attracted attributed attuned backed balanced banned based beset blessed blighted blocked
  bolstered bordered bound bounded braced bridged bundled burdened buttressed called camouflaged capped carpeted
  catalysed catalyzed categorised categorized caused centered centred characterised characterized circumscribed clad
  classified cloaked clothed clustered coached coated coded colored coloured committed compensated complemented
  complicated composed comprised concealed concentrated concerned conditioned configured confined congested
  conjoined connected conserved considered constituted constrained contained contaminated contested contraindicated
  controlled coordinated correlated coupled covered credited crossed cultivated curated decorated dedicated deemed
  defined delimited delineated demarcated denominated denoted depicted deprecated deprived derived descended
  described devoted differentiated disabled displayed disputed distinguished distributed divided documented
  domiciled dominated dotted downregulated drained draped dressed driven dwarfed embedded embodied employed enabled
  encapsulated encased encircled enclosed encoded encompassed encrusted encrypted encumbered endangered endowed
  enforced engaged enrolled enshrined entailed entangled entitled entrenched entwined enveloped epitomised
  epitomized equipped esteemed estranged evidenced exacerbated excluded exemplified exempted expected exposed
  expressed fascinated favored favoured featured fenced filled fitted flanked followed forbidden formatted found
  frequented fringed fueled fuelled furnished geared governed grounded grouped guaranteed guarded hampered haunted
  headed headquartered held hidden hindered hosted housed identified imbued immersed impaired implicated implied
  inclined included indexed indicated infested infused ingrained inhabited inhibited innervated insulated insured
  intended interconnected interested interlinked interrelated intersected interspersed intertwined interwoven
  involved irrigated isolated juxtaposed known labeled labelled layered leased led licensed limited lined linked
  listed lit littered located locked loved maintained managed manned mapped marked marketed married measured
  mediated mentioned metabolised metabolized mirrored moderated modulated monitored motivated mounted named needed
  nested nestled nicknamed nourished obligated obliged obscured obsessed occupied offered operated opposed oriented
  outnumbered overlaid overlain overlooked overseen overshadowed owned paired parameterised parameterized
  parasitised parasitized partitioned patrolled paved pegged perched permeated permitted plagued poised policed
  pollinated polluted populated positioned powered practiced practised preceded predicated predisposed preferred
  preoccupied prevented priced prized prohibited pronounced protected provided qualified ranked rated recognised
  recognized recommended referenced reflected regarded registered regulated related renowned represented reputed
  required reserved respected restricted revered riddled ringed rivaled rivalled rooted ruled run safeguarded
  saturated scattered scheduled seated secreted secured separated served serviced shaded shaped shared sheltered
  shielded shrouded signified situated spanned specialised specialized specified spelled spelt spoken sponsored
  staffed stationed steeped stocked stored strewn structured studded subdivided subjected subsidised subsidized
  subsumed suited supervised supplemented supplied supported surrounded sustained symbolised symbolized synchronised
  synchronized tagged tailored targeted tasked taught taxed tethered threatened tied titled tolerated topped tracked
  traded traversed trusted twinned typified underlain underpinned understood upregulated used utilised utilized
  valued venerated verified weighted wired worshiped worshipped wrapped zoned`);

/** Base, past and participle of irregular verbs, and of those whose doubled consonant no rule predicts. */
export const IRREGULAR_VERBS = `abet:abetted:abetted abhor:abhorred:abhorred abut:abutted:abutted
  acquit:acquitted:acquitted allot:allotted:allotted annul:annulled:annulled arise:arose:arisen aver:averred:averred
  awake:awoke:awoken bear:bore:born beat:beat:beaten become:became:become befall:befell:befallen
  beget:begot:begotten begin:began:begun behold:beheld:beheld beset:beset:beset bind:bound:bound bleed:bled:bled
  blow:blew:blown bootstrap:bootstrapped:bootstrapped break:broke:broken breastfeed:breastfed:breastfed
  breed:bred:bred bring:brought:brought build:built:built buy:bought:bought catch:caught:caught choose:chose:chosen
  cling:clung:clung come:came:come compel:compelled:compelled confer:conferred:conferred costar:costarred:costarred
  cowrite:cowrote:cowritten creep:crept:crept crossbreed:crossbred:crossbred deal:dealt:dealt
  debug:debugged:debugged defer:deferred:deferred demur:demurred:demurred deter:deterred:deterred dig:dug:dug
  disbar:disbarred:disbarred disinter:disinterred:disinterred dispel:dispelled:dispelled distil:distilled:distilled
  draw:drew:drawn drink:drank:drunk drive:drove:driven dwell:dwelt:dwelt eat:ate:eaten embed:embedded:embedded
  enthral:enthralled:enthralled entrap:entrapped:entrapped equip:equipped:equipped excel:excelled:excelled
  expel:expelled:expelled extol:extolled:extolled fall:fell:fallen feed:fed:fed feel:felt:felt fight:fought:fought
  find:found:found flee:fled:fled fling:flung:flung fly:flew:flown forbid:forbade:forbidden forego:forewent:foregone
  foresee:foresaw:foreseen foretell:foretold:foretold forget:forgot:forgotten forgive:forgave:forgiven
  forgo:forwent:forgone format:formatted:formatted forsake:forsook:forsaken freeze:froze:frozen get:got:got
  give:gave:given go:went:gone grow:grew:grown hang:hung:hung hear:heard:heard hew:hewed:hewn hide:hid:hidden
  hit:hit:hit hold:held:held impel:impelled:impelled infer:inferred:inferred instil:instilled:instilled
  interbreed:interbred:interbred interweave:interwove:interwoven keep:kept:kept kidnap:kidnapped:kidnapped
  kneel:knelt:knelt know:knew:known lay:laid:laid lead:led:led leapfrog:leapfrogged:leapfrogged leave:left:left
  lend:lent:lent light:lit:lit lose:lost:lost make:made:made mean:meant:meant meet:met:met mimic:mimicked:mimicked
  mislead:misled:misled misread:misread:misread mistake:mistook:mistaken misunderstand:misunderstood:misunderstood
  mow:mowed:mown outbid:outbid:outbid outdo:outdid:outdone outgrow:outgrew:outgrown outrun:outran:outrun
  outsell:outsold:outsold outshine:outshone:outshone outspend:outspent:outspent outstrip:outstripped:outstripped
  overcome:overcame:overcome overdo:overdid:overdone overdraw:overdrew:overdrawn overeat:overate:overeaten
  overfit:overfitted:overfitted overgrow:overgrew:overgrown overhang:overhung:overhung overhear:overheard:overheard
  overlap:overlapped:overlapped overlay:overlaid:overlaid overpay:overpaid:overpaid override:overrode:overridden
  oversee:oversaw:overseen overshoot:overshot:overshot overspend:overspent:overspent
  overstep:overstepped:overstepped overtake:overtook:overtaken overthrow:overthrew:overthrown
  overwrite:overwrote:overwritten partake:partook:partaken patrol:patrolled:patrolled pay:paid:paid
  program:programmed:programmed propel:propelled:propelled quit:quit:quit rebel:rebelled:rebelled
  rebuild:rebuilt:rebuilt rebut:rebutted:rebutted recap:recapped:recapped recast:recast:recast redo:redid:redone
  redraw:redrew:redrawn refit:refitted:refitted reformat:reformatted:reformatted regret:regretted:regretted
  regrow:regrew:regrown remake:remade:remade repay:repaid:repaid repel:repelled:repelled
  reprogram:reprogrammed:reprogrammed resell:resold:resold resend:resent:resent retake:retook:retaken
  retell:retold:retold rethink:rethought:rethought retrofit:retrofitted:retrofitted rewind:rewound:rewound
  rewrite:rewrote:rewritten ride:rode:ridden rise:rose:risen run:ran:run say:said:said see:saw:seen
  seek:sought:sought sell:sold:sold send:sent:sent sew:sewed:sewn shake:shook:shaken shine:shone:shone
  shoot:shot:shot show:showed:shown shrink:shrank:shrunk shut:shut:shut sing:sang:sung sink:sank:sunk sit:sat:sat
  slay:slew:slain sleep:slept:slept slide:slid:slid smite:smote:smitten sow:sowed:sown speak:spoke:spoken
  speed:sped:sped spend:spent:spent spin:spun:spun split:split:split spring:sprang:sprung squat:squatted:squatted
  stand:stood:stood steal:stole:stolen stick:stuck:stuck sting:stung:stung strew:strewed:strewn strike:struck:struck
  strive:strove:striven swear:swore:sworn sweep:swept:swept swell:swelled:swollen swim:swam:swum swing:swung:swung
  take:took:taken teach:taught:taught tear:tore:torn tell:told:told throw:threw:thrown tread:trod:trodden
  unbind:unbound:unbound undergo:underwent:undergone underpay:underpaid:underpaid underpin:underpinned:underpinned
  undersell:undersold:undersold understand:understood:understood undertake:undertook:undertaken
  underwrite:underwrote:underwritten undo:undid:undone unfreeze:unfroze:unfrozen unpin:unpinned:unpinned
  unplug:unplugged:unplugged unwind:unwound:unwound unwrap:unwrapped:unwrapped unzip:unzipped:unzipped
  uphold:upheld:upheld upsell:upsold:upsold wake:woke:woken waylay:waylaid:waylaid wear:wore:worn weave:wove:woven
  weep:wept:wept win:won:won withdraw:withdrew:withdrawn withhold:withheld:withheld withstand:withstood:withstood
  wring:wrung:wrung write:wrote:written`
  .split(/\s+/)
  .map((forms) => forms.split(':'));

/** Past forms that are active before these prepositions, though the verb can be passive: "served in", but "is served with". */
export const ACTIVE_BEFORE = wordSet(`advocated:for borrowed:from called:for campaigned:against campaigned:for
  coached:at commented:on consulted:for consulted:with converted:to engaged:in enlisted:in enrolled:at enrolled:in
  entered:into expanded:into expanded:to filed:for fought:against fought:for fought:in fought:with invested:in
  joined:in joined:with lectured:at lectured:on led:to lost:against lost:in lost:to merged:into merged:with met:at
  met:in met:with moved:from moved:into moved:to negotiated:with opened:for paid:for passed:through performed:with
  played:against played:for played:with pushed:for ran:against ran:for recorded:with referred:to reported:to
  returned:from returned:to ruled:from ruled:over ruled:until searched:for served:aboard served:as served:during
  served:from served:in served:on served:under signed:for signed:with split:from studied:at studied:in studied:under
  studied:with taught:at toured:with traded:with trained:as trained:at trained:under turned:against turned:to
  voted:against voted:for voted:in withdrew:from won:against won:at won:in wrote:about wrote:for`);
