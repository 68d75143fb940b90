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

/** A stored match needs a game that this server was not started with. */
export class GameLacking extends Error {
  override name = 'GameLacking';
}

/** What to answer an error from the rules with. Only its name and its words have come through from their thread. */
export function refusalFor(error: Error): Refusal | undefined {
  if (error.name === 'GameError') return new Refusal(422, error.message);
  return error.name === 'GameLacking' ? new Refusal(503, error.message) : undefined;
}
