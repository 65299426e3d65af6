/** A set from words separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A map from `key:value` pairs separated by white space. */
export function wordMap(pairs: string): ReadonlyMap<string, string> {
  return new Map([...wordSet(pairs)].map((pair) => pair.split(':') as [string, string]));
}

export const ARTICLES = wordSet('a an the');
export const COPULAS = wordSet('is are was were be been being');
export const HAVE = wordSet('has have had');
export const MODALS = wordSet('can cannot could may might must shall should will would');
export const AUXILIARIES = new Set([...wordSet('is are was were do does did'), ...HAVE, ...MODALS]);
export const NEGATIONS = wordSet('not no never cannot without nor neither non');
export const COORDINATORS = wordSet(', ; and but while');
export const RELATIVES = wordSet('who whom which that whose where');
export const ADVERBS = wordSet(
  'also last first not never now still currently originally formerly previously once often only',
);

export const PREPOSITIONS =
  wordSet(`aboard about above across after against along among around as at before behind below beneath
  beside between beyond by during for from in inside into like near of off on onto out outside over per since than through
  throughout to toward towards under until up upon via with within without`);

/** Words that complete a verb: "sets up", "passes down". */
export const PARTICLES = wordSet('apart aside away back down off out up');

/** Words that state nothing by themselves. */
export const FUNCTION_WORDS = new Set([
  ...ARTICLES,
  ...COPULAS,
  ...HAVE,
  ...COORDINATORS,
  ...RELATIVES,
  ...wordSet("'s . also as of with in on at by from to for"),
]);

/** Words after which, or in place of which, a noun phrase takes no article. */
export const DETERMINERS =
  wordSet(`a an the no this that these those my our your his her its their each every some any all
  both many much few little several one two three four five six seven eight nine ten never not very too`);

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
