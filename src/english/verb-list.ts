import { wordSet } from './function-words';

/** Verbs whose "-s" form, as a label, is a verb: "manages", "owns". */
export const VERBS =
  wordSet(`abandon abolish absorb abut accelerate accept accommodate accompany accrue accumulate accuse achieve
  acknowledge acquire act activate adapt add adhere adjoin adjust administer admire admit adopt adore advertise
  advise affect afford aggravate agree alleviate allocate allow alter amend amplify analyse analyze annotate
  announce anticipate apologise apologize appear appease apply appoint appreciate approve argue arise arrange arrive
  ascend ask aspire assemble assert assess assign assist assume assure attach attain attend attest attract augment
  authenticate authorise authorize automate avoid await beat become begin behave believe belong bestow betray bind
  block boast border borrow break breathe breed bring broaden browse build buy calculate calibrate call cancel carry
  catalyse catalyze catch cause celebrate certify choose circulate cite clarify classify coach coexist coincide
  collaborate collect combine come command commemorate commence communicate compare compensate compete compile
  complain complete complicate comply compose compress comprise compute conceal conceive concern conclude condemn
  conduct confer configure confirm conform confuse congratulate connect conquer conserve consider consist
  consolidate constitute constrain construct consult consume contain contaminate contend continue contradict
  contribute control convene converge convert convey convince cool cooperate coordinate correlate correspond
  corroborate counteract cover create criticise criticize cross cultivate curate cure customise customize deactivate
  declare decode decompose decorate decrease decrypt dedicate deduct deem defeat defend defer define degrade delete
  deliver demolish demonstrate denote denounce deny depart depend depict deplete deploy deprecate deprive derive
  descend describe deserve designate despise destroy detach detect deter deteriorate determine develop devour
  diagnose dictate die differ differentiate digitise dilute diminish direct disable disagree disallow disappear
  disapprove disclose discontinue discourage discover discuss dislike dismiss dispense disperse displace dispose
  disprove disrupt dissolve distinguish distort distribute distrust disturb diverge divert divide dominate donate
  drain draw drink drive dwell earn eat edit educate elect elevate elicit eliminate embody embrace emerge emigrate
  emit emphasise emphasize employ empower emulate enable enact enclose encode encompass encourage endanger endorse
  endure enforce engage enhance enjoy enlarge enlist enrich enrol enroll ensure entail enter entertain entitle envy
  equal equip eradicate erase erode erupt escalate establish evade evaluate evaporate evoke evolve exacerbate
  examine exceed excel exclude excrete execute exert exist expand expect expel expire explain explore expose express
  extend extinguish facilitate fail fear feed feel fight fill finance find finish fit flee flourish flow fly follow
  forbid forget forgive formulate fortify found frighten fulfil fulfill fund gather generate germinate get give go
  govern graduate greet grow guard guide handle happen hate hear heat help hibernate hinder hire hold host hunt
  identify ignore illuminate illustrate imitate immigrate impair impede impersonate implement imply impose impress
  improve include incorporate increase incur indicate induce infect infer infest inflate influence inform infringe
  ingest inhabit inherit inhibit initiate inject injure inquire insist inspect inspire install instantiate instruct
  insulate insure integrate intend interact interfere interpret interrupt intersect intervene introduce invade
  invalidate invent invest investigate invite invoke involve irrigate irritate join justify keep kill know lack lead
  learn lease leave legislate lend lessen liaise lie like listen live locate look lose love lubricate maintain make
  manage manipulate manufacture marry maximise maximize mean mediate meet mention mentor merge metabolise migrate
  mimic minimise minimize mislead mitigate modify modulate monitor motivate move multiply narrate navigate
  necessitate need negate negotiate neutralise nominate notify nourish nurture obey oblige observe obstruct obtain
  occupy occur offend offer omit open operate oppose optimise optimize orbit orchestrate organise organize originate
  outlive outnumber outperform outrank outsell outsource outweigh overcome overlap overlook override oversee
  overtake overwrite owe own paint parse participate pay penetrate perceive perform permit persist persuade pertain
  play pollinate pollute populate portray possess postpone power preach precede preclude predate predict prefer
  prepare prescribe preserve preside presume pretend prevail prevent prioritise prioritize proclaim procure produce
  prohibit prolong promote propagate propel propose prosecute protect prove provide provoke publish punish purify
  pursue qualify quantify raise reach react read reassign receive recognise recognize recommend reconcile recover
  recruit recur recycle redeem redefine reduce refer refine reflect refuse refute regenerate regulate rehabilitate
  reimburse reinforce reject relate relieve relocate rely remain remember remind remove render renew renovate rent
  reopen repair repay repeal repel replace replenish represent reproduce require resell resemble reside resign
  resolve respond restrain restrict resurface retain retire retrieve reveal revere revise revive revoke revolve
  ripen rotate rule run sanitise satisfy say secrete see seek seize sell send serve settle shoot signify simplify
  simulate sing sit soften solve soothe speak specialise specialize specify spend sponsor stabilise stand starve
  stay steal stimulate store strengthen study submit subscribe subsidise subsume subtract succeed sue suffer suggest
  summarise summarize supersede supervise supplant supply support suppress surpass surround survive suspend sustain
  symbolise symbolize synchronise synthesise take teach tell terminate testify threaten thrive tighten tolerate
  train transcribe transform translate transmit transport travel traverse treat trigger trust undergo undermine
  underpin understand undertake underwrite unify uninstall unite unlock unsubscribe unveil uphold use utilise
  utilize validate vanish vary venerate verify violate visit waive want warn watch weaken wear weigh widen win
  withdraw withhold withstand worsen worship wrap write`);

/** Words that are verbs only before a preposition or in a graph's `UPPER_CASE`: "reports to", but "reports". */
export const NOUNS_OR_VERBS =
  wordSet(`access account advocate aim alert answer appeal attack audit author award bank base benefit bloom boost
  branch bundle campaign capture chair change charge check claim climb close comment complement conflict contact
  cost count crash cruise cycle date deal debut decline delegate deposit design disconnect dispatch display dock
  document download drop end escape exchange exhibit exit exploit export face fall feature fetch filter flood focus
  fork form forward function gain grant graze hatch head hide hike impact import isolate issue jump label land
  launch lecture license link list load lock log map march mark match measure mirror moderate mount name nest order
  pair park partner pass peak pitch place plan pledge point post practice premiere present prey print process
  progress protest pull purchase push query quote race range rank rate rebound rebuild recall recharge record
  redirect reference refresh register release rename repeat replicate reply report request research rest restart
  restore result resume retry return review ride roam roost route sail sample scale scan score search share shift
  ship show sign sleep sow spawn star start stop stream strike summon swim switch sync tag talk target test throw
  tour track trade transfer turn update upgrade upload value view volunteer vote wait walk work yield`);

/** Verbs whose past form stays active before a preposition or a date: "acted in", "died on". */
export const INTRANSITIVE_VERBS =
  wordSet(`abdicate abstain act adhere agree apologise apologize appear apply arise arrive aspire become begin
  behave belong bloom coexist coincide collaborate collide come commence comment compete complain comply consist
  contribute converge cooperate crash debut depart depend deteriorate die differ dine disagree disappear diverge
  dwell elapse embark emerge emigrate end enlist enrol enroll erupt escape evolve excel exist expire fail fall fight
  finish flee flourish flow fly focus germinate go graduate grow happen hibernate immigrate insist interact
  interfere intervene invest join land lapse lecture liaise lie listen live look lose migrate move occur originate
  participate partner perform perish persist pertain play premiere preside prevail prosper react rebel recur relapse rely
  remain reply reside resign respond result retire retreat return revolve rise roam roost run sail sing sink sit
  sleep speak specialise specialize stand star start stay struggle study subscribe succeed succumb suffer survive
  swim talk teach testify thrive travel vanish vary visit volunteer vote wait walk wander win withdraw work`);

/** Participles that name a lasting state: "is located in", where "was built in" names an event. */
export const STATE_PARTICIPLES =
  wordSet(`accepted accredited adjoined administered affiliated aimed allowed anchored applied assigned associated
  attached backed based blocked bordered bound bounded bundled called capped categorised categorized caused centered
  centred characterised characterized classified clustered coached coated composed comprised concerned confined
  connected considered constrained contained controlled correlated covered dedicated defined denominated denoted
  depicted deprecated derived described disabled displayed distributed divided documented domiciled driven embedded
  employed enabled enclosed encoded encrypted endangered engaged enrolled entitled equipped excluded expected
  exposed featured fitted flanked followed forbidden formatted found geared governed guaranteed guarded headed
  headquartered held hidden hosted housed identified included indexed inhabited insulated insured intended
  interested intersected involved known labeled labelled led licensed limited lined linked listed located locked
  maintained managed mapped marked married measured mentioned monitored mounted named needed nested nicknamed
  obliged offered operated oriented overseen owned paired partitioned permitted populated positioned powered
  preceded preferred prevented priced prohibited protected provided ranked rated recommended referenced registered
  regulated related represented required reserved restricted rooted ruled run scheduled secured served shaped shared
  sheltered situated spoken sponsored staffed stationed stocked stored suited supervised supplied supported
  surrounded tagged tailored targeted taught threatened titled tracked trusted underpinned used valued verified
  wired zoned`);

/** Base, past and participle of irregular verbs, and of those whose doubled consonant no rule predicts. */
export const IRREGULAR_VERBS = `abut:abutted:abutted arise:arose:arisen awake:awoke:awoken bear:bore:born
  beat:beat:beaten become:became:become begin:began:begun bind:bound:bound blow:blew:blown break:broke:broken
  breed:bred:bred bring:brought:brought build:built:built buy:bought:bought catch:caught:caught choose:chose:chosen
  cling:clung:clung come:came:come confer:conferred:conferred creep:crept:crept deal:dealt:dealt
  defer:deferred:deferred deter:deterred:deterred dig:dug:dug draw:drew:drawn drink:drank:drunk drive:drove:driven
  dwell:dwelt:dwelt eat:ate:eaten equip:equipped:equipped excel:excelled:excelled expel:expelled:expelled
  fall:fell:fallen feed:fed:fed feel:felt:felt fight:fought:fought find:found:found flee:fled:fled fling:flung:flung
  fly:flew:flown forbid:forbade:forbidden foresee:foresaw:foreseen forget:forgot:forgotten forgive:forgave:forgiven
  forsake:forsook:forsaken freeze:froze:frozen get:got:got give:gave:given go:went:gone grow:grew:grown
  hang:hung:hung hear:heard:heard hide:hid:hidden hit:hit:hit hold:held:held infer:inferred:inferred keep:kept:kept
  kneel:knelt:knelt know:knew:known lay:laid:laid lead:led:led leave:left:left lend:lent:lent lose:lost:lost
  make:made:made mean:meant:meant meet:met:met mislead:misled:misled mistake:mistook:mistaken
  misunderstand:misunderstood:misunderstood mow:mowed:mown outgrow:outgrew:outgrown outrun:outran:outrun
  outsell:outsold:outsold overcome:overcame:overcome overdraw:overdrew:overdrawn overpay:overpaid:overpaid
  override:overrode:overridden oversee:oversaw:overseen overtake:overtook:overtaken overthrow:overthrew:overthrown
  overwrite:overwrote:overwritten pay:paid:paid propel:propelled:propelled rebuild:rebuilt:rebuilt
  redraw:redrew:redrawn remake:remade:remade repay:repaid:repaid repel:repelled:repelled resell:resold:resold
  resend:resent:resent retake:retook:retaken retell:retold:retold rewrite:rewrote:rewritten ride:rode:ridden
  rise:rose:risen run:ran:run say:said:said see:saw:seen seek:sought:sought sell:sold:sold send:sent:sent
  sew:sewed:sewn shake:shook:shaken shine:shone:shone shoot:shot:shot show:showed:shown shrink:shrank:shrunk
  shut:shut:shut sing:sang:sung sink:sank:sunk sit:sat:sat slay:slew:slain sleep:slept:slept slide:slid:slid
  sow:sowed:sown speak:spoke:spoken spend:spent:spent spin:spun:spun split:split:split spring:sprang:sprung
  stand:stood:stood steal:stole:stolen stick:stuck:stuck sting:stung:stung strike:struck:struck
  strive:strove:striven swear:swore:sworn sweep:swept:swept swim:swam:swum swing:swung:swung take:took:taken
  teach:taught:taught tear:tore:torn tell:told:told throw:threw:thrown undergo:underwent:undergone
  underpin:underpinned:underpinned understand:understood:understood undertake:undertook:undertaken
  underwrite:underwrote:underwritten undo:undid:undone uphold:upheld:upheld wake:woke:woken wear:wore:worn
  weave:wove:woven weep:wept:wept win:won:won withdraw:withdrew:withdrawn withhold:withheld:withheld
  withstand:withstood:withstood write:wrote:written`
  .split(/\s+/)
  .map((forms) => forms.split(':'));
