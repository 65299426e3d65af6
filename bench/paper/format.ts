export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sample standard deviation, or 0 for one value. */
export function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(
    (mean(values.map((value) => (value - centre) ** 2)) * values.length) / Math.max(values.length - 1, 1),
  );
}

/** "51.2 ± 0.3". */
export function spread(values: readonly number[], digits = 1): string {
  return mean(values).toFixed(digits) + (values.length > 1 ? ` ± ${deviation(values).toFixed(digits)}` : '');
}

/** The {@link spread} of each column, given a row of figures for each seed. */
export function spreads(runs: readonly (readonly number[])[]): string[] {
  return runs[0].map((_, column) => spread(runs.map((run) => run[column])));
}

/** A Markdown table under a heading. */
export function table(title: string, header: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return `## ${title}\n\n${lines.join('\n')}\n`;
}
