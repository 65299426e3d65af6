/** A word, a punctuation mark, the possessive `'s`, or the number of a slot. */
export type Token = string | number;

/** What a slot holds, as far as the words around it care. `year` also covers a month of a year. */
export type ValueKind =
  'name' | 'term' | 'code' | 'link' | 'text' | 'number' | 'quantity' | 'year' | 'date' | 'time' | 'flag';

export function isTemporal(kind: ValueKind): boolean {
  return kind === 'year' || kind === 'date' || kind === 'time';
}

export function isNumeric(kind: ValueKind): boolean {
  return kind === 'number' || kind === 'quantity';
}

/** Reads a sentence with slots, such as `{0}'s capital is {1}.` */
export function parseTokens(template: string): Token[] {
  const parts = template.match(/\{\d+\}|“[^”]*”|['’]s\b|[,;]|\.(?=\s*$)|(?:(?!['’]s\b|\.\s*$|\{\d+\})[^\s,;])+/g) ?? [];
  return parts.map((part) => (/^\{\d+\}$/.test(part) ? Number(part.slice(1, -1)) : part.replace(/^’s$/, "'s")));
}

/** Whether a token is written with no space before it. */
export function clings(token: Token): boolean {
  return token === ',' || token === '.' || token === ';' || token === "'s";
}

/** The inverse of {@link parseTokens}. */
export function printTokens(tokens: readonly Token[]): string {
  const written = (token: Token): string => (typeof token === 'number' ? `{${token}}` : token);
  return tokens.map((token, index) => (index === 0 || clings(token) ? '' : ' ') + written(token)).join('');
}
