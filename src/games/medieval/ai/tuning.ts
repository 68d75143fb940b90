import type { MedievalPosition } from '../rules/game';

/** The easy level plays by these, and training starts from them. A 0 is something that only training has an eye for. */
export const guesses = {
  // The chance that the enemy makes the best attack open to him: on a man in reach, on one farther off, by a shot.
  engaged: 0.6,
  moving: 0.3,
  shooting: 0.3,
  // The most that a bowman and another man fear shots; the share of his move that an enemy strikes from.
  bowmanShy: 0.16,
  otherShy: 0.09,
  reach: 0.8,
  // A third attacker's share, what each friend beside him takes from the danger, and what more a bowman or a wounded man fears.
  crowd: 0.4,
  shelter: 0.3,
  bowmanFear: 1,
  woundedFear: 1,
  // A blow: now beside a good place, one that a friend may share, and silencing a bowman.
  blow: 1,
  shared: 0.5,
  silence: 0.18,
  // A place: cover, for anyone and for a bowman; height; a friend beside him; an objective; a short and a medium shot.
  cover: 0.01,
  bowmanCover: 0.015,
  height: 0,
  together: 0,
  objective: 0.15,
  shortShot: 0.22,
  mediumShot: 0.15,
  // The urge to close: for a bowman, a wounded man and a rider.
  bowmanUrge: 0.4,
  woundedUrge: 0.4,
  riderUrge: 1,
  // What it costs to move at all, to leave an enemy's reach, and to attack fiercely; and what any attack gains.
  stir: 0.008,
  parting: 0.1,
  fierce: 0.06,
  attack: 0.01,
  // A charge: what walking up would gain instead, the danger where it ends, and its own appeal.
  walking: 0.7,
  chargeDanger: 0.3,
  charge: 0,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<MedievalPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
