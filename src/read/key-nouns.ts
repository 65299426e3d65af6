import { wordSet } from '../english/function-words';
import { animacyOfNoun } from '../english/nouns';

/** Dealings between parties. A record that has one's number is about it, and not about a party that it names. */
const DEALINGS = wordSet(`application appointment booking case claim complaint contract delivery flight incident invoice
  loan order payment permit policy prescription quote receipt refund request reservation sale shipment subscription ticket
  transaction visit`);
/** Those who take part in a dealing. */
const PARTIES = wordSet(`author buyer client contractor customer guest merchant owner passenger payee payer recipient
  seller sender supplier tenant vendor`);
/** What describes another thing, as `category_name` does a product. */
const ATTRIBUTES = wordSet(`brand category city company contact country county department manager manufacturer publisher
  region role school state supplier team vendor`);
/** What is known by its number or code, besides dealings. A `phone_number`, `page_no` or `status_code` identifies nothing. */
const NUMBERED = wordSet(`account asset batch course customer employee item member part patient product project sample
  student supplier vendor`);
/** Nouns for people whose `_name` is as often a company's, a band's or an account's. */
const MAYBE_NOT_PEOPLE = wordSet(`admin applicant artist character consultant contractor customer designer developer
  member subscriber tenant user worker`);
/** Keys of a sale, a log entry or a post. */
const OCCASION_KEYS = wordSet(
  'action amount body comment event item items message product subtotal text timestamp total',
);
const DEALING_DETAILS = wordSet('amount code date id no nr num number ref status total');

const ENDINGS = new Map<string, KeyNoun['gives']>([
  ['name', 'name'],
  ['title', 'name'],
  ['id', 'id'],
  ...['number', 'no', 'nr', 'num', 'code'].map((word) => [word, 'number'] as const),
]);
const COMPOUNDS = new Map([
  ['filename', ['file', 'name']],
  ['hostname', ['host', 'name']],
  ['username', ['user', 'name']],
  ['login', ['user', 'name']],
]);

/** The thing that a key speaks of: `product_name`, `order_id` and `city` speak of a product, an order and a city. */
export interface KeyNoun {
  readonly text: string;
  /** What the field holds of that thing. A bare noun gives a `mention`. */
  readonly gives: 'name' | 'id' | 'number' | 'mention';
  /** It is a kind of person, place or thing, as the "short" of `short_name` is not. */
  readonly known: boolean;
  readonly person: boolean;
  readonly dealing: boolean;
  readonly party: boolean;
  readonly attribute: boolean;
  /** The field is an id, or a number that serves as one. */
  readonly identifies: boolean;
}

export function keyNounOf(keyWords: readonly string[]): KeyNoun | undefined {
  const words = COMPOUNDS.get(keyWords.join('')) ?? keyWords;
  const ending = words.at(-1) ?? '';
  const gives = ENDINGS.get(ending) ?? 'mention';
  const nounWords = gives === 'mention' ? words : words.slice(0, -1);
  const head = nounWords.at(-1);
  if (head === undefined) return undefined;
  const animacy = animacyOfNoun(head);
  // A person's title is "Dr" or "Sales Manager".
  if (ending === 'title' && (animacy === 'person' || head === 'contact')) return undefined;
  const [dealing, party, attribute] = [DEALINGS.has(head), PARTIES.has(head), ATTRIBUTES.has(head)];
  // `parent_company_name` and `last_order_no` speak of something other than the record.
  const isPlain = nounWords.length === 1 || nounWords.join(' ') === 'purchase order';
  return {
    text: nounWords.join(' '),
    gives,
    known: isPlain && head !== 'record' && (animacy !== 'unknown' || dealing || party || attribute || head === 'host'),
    person: animacy === 'person' && !MAYBE_NOT_PEOPLE.has(head),
    dealing: isPlain && dealing,
    party,
    attribute,
    identifies: gives === 'id' || (gives === 'number' && isPlain && (dealing || NUMBERED.has(head))),
  };
}

/** Whether the key shows that its record tells of something that happened: `order_date`, `total`, `message`. */
export function isOccasionKey(words: readonly string[]): boolean {
  if (words.length === 1) return OCCASION_KEYS.has(words[0]);
  return words.length === 2 && DEALINGS.has(words[0]) && DEALING_DETAILS.has(words[1]);
}
