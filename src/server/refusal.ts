import type { Text } from '../engine/text/text';

export type Status = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 422 | 429 | 503;

/** A request that is not carried out. Its message is for the sender. */
export class Refusal extends Error {
  constructor(
    readonly status: Status,
    message: string,
    readonly reason?: Text,
  ) {
    super(message);
  }
}
