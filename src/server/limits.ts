const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** What a server allows. docs/hosting.md states them. Times are in seconds. */
export const LIMITS = {
  scenarioBytes: 12 * 2 ** 20,
  replayBytes: 2 * 2 ** 20,
  bodyBytes: 64 * 2 ** 10,
  requests: { points: 6000, duration: MINUTE },
  /** Requests from one address with a wrong key or id. */
  wrongKeys: { points: 600, duration: MINUTE },
  /** A match or a short link costs one point, and one more for each `bytesPerPoint` of it. */
  creation: { points: 12_000, duration: HOUR },
  bytesPerPoint: 20_000,
  openInvitations: 200,
  invitationLife: 30 * DAY,
  chat: { points: 60, duration: MINUTE },
  chatLines: 5000,
  /** Past this a match can still be ended. */
  changes: 100_000,
  /** Of one match. Its watchers count as a side. */
  socketsPerSide: 200,
  socketsPerAddress: 2000,
  devicesPerSeat: 8,
  longestDeadline: 90 * DAY,
  /** One piece of work by the rules. */
  work: 20,
  workMegabytes: 768,
} as const;
