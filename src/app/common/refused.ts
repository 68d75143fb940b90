/** Something the user asked for that cannot be done. Its message says why, and is shown as it is. */
export class Refused extends Error {}

/** Whether the error is about the user's input, and not a fault of ours. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Refused || (error instanceof Error && ['FileError', 'CannotResume'].includes(error.name));
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
