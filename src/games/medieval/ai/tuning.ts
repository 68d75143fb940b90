import type { MedievalPosition } from '../rules/game';

/** `greedy` plays by these, and training starts from them. */
export const guesses = {
  // A man: his points, his strength, a bow and a grade.
  points: 0.77,
  strength: 0.01,
  bow: 0.047,
  grade: 0.012,
  // The share of him that a wound, a stun and a knock-out take; a recoil and a fall; and being the loss that ends the battle.
  wound: 0.26,
  stun: 0.21,
  knockOut: 0.25,
  recoil: 0.011,
  prone: 0.017,
  lastStraw: 0.4,
  // A blow: what it costs to call on a friend, or on one with a bow; silencing a bowman; and riding down a man on foot.
  partner: 0.027,
  bowPartner: 0.11,
  silence: 0.38,
  terror: 0.007,
  // The enemy's blows: on a man in reach or not; by one who is engaged, has others to choose from, or has a bow.
  fearEngaged: 0.22,
  fear: 0.25,
  pinned: 0.2,
  crowd: 0.34,
  bowBlows: 0.2,
  // The same from two sides, and with friends to back him; on a bowman, a rider, the wounded, and a side that plays second.
  pincer: 0.46,
  backing: 0.65,
  bowFear: 3.1,
  horseFear: 0.9,
  woundedFear: 1.2,
  secondFear: 0.25,
  // Shots: at a bowman, at anyone else, and his own.
  fearShots: 0.5,
  dareShots: 0.16,
  shots: 0.35,
  // A shot kept for a better mark, one that stops a man short, one that roots a crossbowman, and one that he aims.
  reserve: 1.1,
  halt: 0.055,
  rooted: 1.5,
  aim: 0.6,
  // What an MP nearer the goal is worth: to a bowman who has a mark, a rider, and the wounded.
  urge: 0.005,
  bowUrge: 0.1,
  horseUrge: 0.7,
  woundedUrge: 0.78,
  // The same late on, and to a side that plays second or has something to take.
  lateUrge: 0.27,
  secondUrge: 2.3,
  goalUrge: 2.2,
  // For each point of an objective, being at it and a blow at it; and each hex too far from one that he guards.
  goal: 0.15,
  wreck: 0.15,
  straying: 0.04,
  // Cover, and standing apart from friends, who would block his recoil and his bowmen.
  cover: 0.0022,
  apart: 0.004,
  // Leaving an enemy's reach, and the chance that his blow ends the move.
  parting: 0.014,
  stopped: 0.6,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<MedievalPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
