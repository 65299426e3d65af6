/** A text without its markup. */
export interface Prose {
  readonly text: string;
  /** Where one of its UTF-16 units is in the text as it was typed. */
  readonly typedOffset: (offset: number) => number;
}

/** What is not prose at all. Repeats that could be tried from many places are bounded, so time stays linear. */
const BLOCKS = [
  /^\uFEFF?---\r?\n(?=[\w-]+:)[\s\S]*?\n---(?=\r?\n)/g, // Front matter
  /^ {0,8}(```|~~~)[^`\r\n]*$[\s\S]*?(?:^ {0,8}\1|(?![\s\S]))/gm, // Fenced code
  /^(?:#{1,6} .{1,200}|\|.*\| {0,8}|[-=*_]{3,80} {0,8}|\[[^\]\n]{1,80}\]: \S+)$/gm, // Headings, tables, rules, link targets
  /^(?:From|To|Cc|Bcc|Date|Sent|Subject|Reply-To): .{1,300}$/gm, // A letter's header
  /^(?:> )?On .{1,200} wrote:(?:\s{1,4}^>.*)+/gm, // The letter that it answers
  /^ {0,8}(?:[-*+•]|\d\d?\)) (?=[^\p{Ll}\s])/gmu, // A list item's mark
];
/** What a sentence reads well without. Of each match, only the group `kept` stays. */
const MARKS = [
  /^> ?(?<kept>)/dgm,
  /!\[[^[\]\n]{0,300}\]\([^()\s]{1,500}\)(?<kept>)/dg,
  /\[(?<kept>[^[\]]{0,300})\]\([^()\s]{1,500}\)/dg,
  /(?<![\p{L}\p{N}*_`])(\*{1,3}|_{1,3})(?<kept>[^\s*_](?:[^*_]{0,300}[^\s*_])?)\1(?![\p{L}\p{N}*_`])/dgu,
  /(?<!`)`(?<kept>[^\s`](?:[^`\n]{0,200}[^\s`])?)`(?![\p{L}`])/dgu,
];

/** Takes out Markdown's marks, code and tables, and an email's header and quoted history. */
export function proseOf(typed: string): Prose {
  // A block becomes blank lines of its own length, so that it ends the sentence before it and moves nothing.
  let text = BLOCKS.reduce((rest, block) => rest.replace(block, ({ length }) => '\n'.repeat(length)), typed);
  let offsets = new Uint32Array(text.length).map((_, at) => at);
  for (const mark of MARKS) {
    const isKept = new Uint8Array(text.length).fill(1);
    for (const { 0: match, index, indices } of text.matchAll(mark))
      isKept.fill(0, index, index + match.length).fill(1, ...(indices?.groups?.kept ?? [0, 0]));
    offsets = offsets.filter((_, at) => isKept[at]);
    text = text.replace(mark, '$<kept>');
  }
  return /[\p{L}\p{N}]/u.test(text)
    ? { text, typedOffset: (offset) => offsets[offset] }
    : { text: typed, typedOffset: (offset) => offset };
}
