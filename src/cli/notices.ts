import type { Omission } from '../graph/facts';

const MOST_NOTICES = 100;

/** Reports, once each, the omissions that a user would not expect. */
export class Notices {
  private readonly reported = new Set<string>();
  /** The patterns that have named no field of any input so far. */
  private unmatched: string[] | undefined;

  constructor(private readonly warn: (message: string) => void) {}

  note(omitted: readonly Omission[]): void {
    for (const { path, reason } of omitted) {
      if (reason === 'credential') {
        const field = path.replace(/\.\d+(?=\.)/g, '');
        this.report(`Left out "${field}", which looks like a credential. To state it, pass --include '*,${field}'.`);
      } else if (reason === 'not-data' && path.startsWith('@context ')) {
        this.report(`Did not fetch the ${path}, so keys are read as they are spelled.`);
      }
    }
    if (this.unmatched?.length === 0) return;
    const patterns = omitted.filter(({ reason }) => reason === 'unmatched-pattern').map(({ path }) => path);
    this.unmatched = this.unmatched?.filter((pattern) => patterns.includes(pattern)) ?? patterns;
  }

  finish(): void {
    for (const pattern of this.unmatched ?? []) this.warn(`The pattern "${pattern}" names no field.`);
  }

  report(message: string): void {
    if (this.reported.size >= MOST_NOTICES || this.reported.has(message)) return;
    this.reported.add(message);
    this.warn(this.reported.size < MOST_NOTICES ? message : 'There is more of this kind. --json shows it all.');
  }
}
