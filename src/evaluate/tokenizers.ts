/** Splits where Python's `str.split` does, as the reference scorers are written in Python. */
export function splitAtSpaces(text: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these four separators as spaces.
  return text.match(/[^\p{White_Space}\x1c-\x1f]+/gu) ?? [];
}

/** Moryossef et al.'s tokens: no accents or other non-ASCII characters, and each non-word character apart. */
export function tokenizeWebNlg(text: string): string[] {
  const ascii = text.normalize('NFKD').replace(/\P{ASCII}/gu, '');
  return ascii.match(/\w+|\S/g) ?? [];
}

/** The tokens of NIST's `mteval-v13a`, which are sacreBLEU's default. */
export function tokenize13a(text: string): string[] {
  const line = text
    .trimEnd()
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return splitAtSpaces(
    ` ${line} `
      .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}
