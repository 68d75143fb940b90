import type { At } from '../rules/game';

/** `greedy` plays by these, and training starts from them. A 0 is something that only training has an eye for. */
export const guesses = {
  // The urge to close, for any side and for one that must attack.
  approach: 0.015,
  pressing: 0.03,
  // What the enemy's attack costs, how much of his force he brings, and being out of supply.
  fear: 0.55,
  threat: 0.8,
  cutOff: 0.3,
  // Objectives: guarding one, making for one, and standing in one.
  guard: 0.5,
  pull: 0.9,
  taking: 1,
  // The front: keeping near friends, covering ground, straying from home, and closing its gaps.
  together: 1,
  cover: 0.028,
  exposed: 0.03,
  gaps: 1,
  // An attack to come: its worth, the share of helpers who will arrive, joining one, and a ring round its target.
  assault: 1,
  helpers: 0.6,
  joining: 1.25,
  ringed: 0.8,
  // An attack now: the ground, a unit that could attack elsewhere, and the least that it must gain.
  ground: 0.08,
  prize: 0.35,
  spared: 0.07,
  least: 0,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<At, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
