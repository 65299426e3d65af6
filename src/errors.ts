/** The stable codes of {@link PlantextError}. `docs/errors.md` explains each. */
export type ErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_FACT'
  | 'INVALID_OPTION'
  | 'INVALID_PLAN'
  | 'LIMIT_EXCEEDED'
  | 'CIRCULAR_INPUT'
  | 'UNREADABLE_FILE'
  | 'MALFORMED_FILE'
  | 'AMBIGUOUS_FILE'
  | 'UNWRITABLE_FILE'
  | 'MODEL_NOT_FOUND'
  | 'MODEL_DAMAGED'
  | 'FORMAT_TOO_NEW'
  | 'BACKEND_UNAVAILABLE'
  | 'UNVERIFIABLE'
  | 'NO_TRAINING_DATA';

/** Every error that the library raises. Its message names the place and the cause. */
export class PlantextError extends Error {
  override readonly name = 'PlantextError';

  constructor(
    /** What went wrong, for programs. */
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
