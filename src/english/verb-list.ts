import { wordSet } from './function-words';

/** Verbs whose "-s" form, as a label, is a verb: "manages", "owns". */
export const VERBS =
  wordSet(`absorb accept accompany achieve acknowledge acquire act activate adapt add adjoin administer
  admire admit adopt advise affect agree allow amend analyse analyze announce annotate appear apply appoint approve arrange
  arrive ask assemble assess assign assist attach attend attract authorise authorize avoid beat become begin believe belong
  betray bind block border borrow break breed bring build buy calculate call cancel carry catalyse catalyze catch cause
  celebrate certify choose cite coach collaborate collect combine come command communicate compare compete compile complete
  comply compose comprise compute concern conduct configure confirm conform connect conquer consist construct consume contain
  continue contradict contribute control convert cool coordinate correspond cover create cross cure decrease defeat defend
  define delete deliver demonstrate deny depart depend depict deploy derive describe destroy detect determine develop die
  differ direct disable discover discuss dislike distribute dominate donate drain draw drink drive earn eat edit educate
  elect eliminate emit employ enable enclose encode encourage endorse enforce enhance enjoy enrol enroll ensure enter equal
  establish evaluate exceed exclude execute exist expand expect expire explain explore expose express extend facilitate
  fail fear feed feel fight fill finance find finish fit flow fly follow forbid found fulfil fulfill fund generate get give
  go govern graduate grow guard guide handle happen hate heat help hire hold host hunt identify ignore illustrate imitate
  implement imply improve include incorporate increase indicate induce infect influence inform inhabit inherit inhibit
  initiate inspect inspire install insure integrate interact introduce invade invent invest investigate invite invoke involve
  join keep kill know lack lead learn lease leave lend lie like listen live look lose love maintain make manage manufacture
  marry mean meet mention mentor merge mitigate modify monitor move narrate need nominate notify obey observe obtain occupy
  occur offer open operate oppose orbit organise organize originate outperform overlap overlook override oversee owe own
  paint participate pay perform permit play pollinate portray possess power precede predict prefer prepare prescribe preserve
  prevent produce prohibit promote propose protect prove provide publish pursue qualify raise reach react read receive
  recognise recognize recommend recruit reduce refer reflect regulate reject relate rely remain remove render rent repair
  replace represent require resemble reside resign resolve respond restrict retain retire reveal rule run satisfy say secrete
  see seek sell send serve settle shoot sing sit solve speak specialise specialize specify spend sponsor stand stay steal
  stimulate store study submit subscribe succeed suffer suggest summarise summarize supersede supervise supply support
  surround survive sustain symbolise symbolize take teach tell terminate threaten train transform translate transmit
  transport travel treat trigger trust undergo understand unlock use validate verify violate visit want watch wear weigh win
  withdraw worship wrap write`);

/** Words that are verbs only before a preposition or in a graph's `UPPER_CASE`: "reports to", but "reports". */
export const NOUNS_OR_VERBS =
  wordSet(`access account answer attack author award bank base branch change charge chair check
  claim close comment conflict contact cost count date deal design display dock document end exhibit export face fall feature
  focus form function grant graze head impact import issue land launch link list load log map mark match measure mount name
  nest order pair park partner pass place plan point post practice present prey print process purchase range rank rate record
  redirect reference register release reply report request research result return review route scale score share ship show
  sign star start stop stream tag talk target test track trade transfer turn update value view vote work yield`);

/** Verbs whose past form stays active before a preposition or a date: "acted in", "died on". */
export const INTRANSITIVE_VERBS =
  wordSet(`act agree appear apply arrive become begin belong collaborate come comment compete
  comply consist contribute debut depart depend die differ disappear embark emerge emigrate end enlist enrol enroll erupt
  escape evolve exist expire fail fall fight finish flee flow fly focus go graduate grow happen immigrate interact invest
  join land lecture lie listen live look lose migrate move occur originate participate partner perform play premiere react
  rely remain reply reside resign respond result retire return rise run sail sing sink sit speak specialise specialize stand
  star start stay study subscribe succeed suffer survive talk teach travel visit vote win withdraw work`);

/** Participles that name a lasting state: "is located in", where "was built in" names an event. */
export const STATE_PARTICIPLES =
  wordSet(`accepted accredited administered affiliated aimed allowed applied assigned associated
  attached backed based blocked bordered bound bounded called categorised categorized caused characterised characterized
  classified coached composed connected considered contained controlled correlated covered dedicated defined denoted
  deprecated derived described disabled displayed distributed divided documented driven employed enabled encoded encrypted
  engaged enrolled equipped expected featured fitted followed found governed headed headquartered held hosted housed
  identified included indexed insured intended interested involved known labeled labelled led licensed limited linked listed
  located locked maintained managed mapped marked married measured mentioned monitored mounted named needed nicknamed offered
  operated owned paired powered preceded preferred priced protected provided ranked rated recommended referenced registered
  regulated related represented required reserved restricted ruled run scheduled secured served shared situated spoken
  sponsored stationed stored suited supervised supplied supported surrounded tagged targeted taught titled used valued verified`);

/** Base, past and participle of irregular verbs. */
export const IRREGULAR_VERBS = `bear:bore:born beat:beat:beaten become:became:become begin:began:begun bind:bound:bound
  break:broke:broken breed:bred:bred bring:brought:brought build:built:built buy:bought:bought catch:caught:caught
  choose:chose:chosen come:came:come deal:dealt:dealt draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten
  fall:fell:fallen feed:fed:fed feel:felt:felt fight:fought:fought find:found:found flee:fled:fled fly:flew:flown
  forbid:forbade:forbidden freeze:froze:frozen get:got:got give:gave:given go:went:gone grow:grew:grown hide:hid:hidden
  hold:held:held keep:kept:kept know:knew:known lay:laid:laid lead:led:led leave:left:left lend:lent:lent lose:lost:lost
  make:made:made mean:meant:meant meet:met:met oversee:oversaw:overseen override:overrode:overridden pay:paid:paid
  rebuild:rebuilt:rebuilt ride:rode:ridden rise:rose:risen run:ran:run say:said:said see:saw:seen seek:sought:sought
  sell:sold:sold send:sent:sent shoot:shot:shot show:showed:shown sing:sang:sung sink:sank:sunk sit:sat:sat
  speak:spoke:spoken spend:spent:spent stand:stood:stood steal:stole:stolen take:took:taken teach:taught:taught
  tell:told:told undergo:underwent:undergone understand:understood:understood wear:wore:worn win:won:won
  withdraw:withdrew:withdrawn write:wrote:written overthrow:overthrew:overthrown slay:slew:slain spin:spun:spun
  hit:hit:hit shut:shut:shut split:split:split`
  .split(/\s+/)
  .map((forms) => forms.split(':'));
