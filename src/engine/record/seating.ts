/** How well the computer plays. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays a match, and what they may see. It holds no secret. */
export interface Players {
  hands: 'hidden' | 'open';
  /** Who plays each side; empty if unnamed. */
  players: string[];
  /** The level at which the computer plays each side, or null for a person. Absent when two people play. */
  computers?: (Level | null)[];
}
