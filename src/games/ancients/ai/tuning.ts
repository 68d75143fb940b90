import type { AncientsPosition } from '../rules/game';

/** The easy level plays by these, and training starts from them. A 0 is something that only training has an eye for. */
export const guesses = {
  // The chance that an enemy who could strike a unit is ordered to: from beside it, after a move, and by a shot.
  beside: 0.38,
  moving: 0.28,
  shooting: 0.17,
  // The most that a unit fears; and what more it does with one block, and with its side near defeat.
  mostFear: 0.8,
  frailFear: 0,
  lateFear: 0,
  // In an exchange: a battle back, a kill beyond its blocks, a flag, and a blow or shot now beside a good place.
  battleBack: 1,
  kill: 0,
  flag: 0,
  blow: 1,
  shot: 1,
  finishing: 0,
  // What it adds to attacking, and takes from evading and from spending a Pre-empt.
  attack: 0.02,
  evade: 0.02,
  preEmpt: 0.2,
  // A place: each friend beside it, a leader, no room to retreat, a blow for next turn, and being ahead of the army.
  friend: 0.025,
  steady: 0,
  led: 0.015,
  cornered: 0.02,
  poised: 0,
  ahead: 0,
  engaged: 0,
  onObjective: 0.75,
  nearObjective: 0.3,
  // The urge to close: when hurt, spent or mounted, by its dice, and the gap at which it ends.
  hurt: 0.6,
  spent: 0.15,
  mounted: 1,
  punch: 0.4,
  punchADie: 0.15,
  heavyGap: 1.5,
  lightGap: 2,
  // A leader: with a unit, by each that he helps, and the risk to him.
  escorted: 0.1,
  leading: 0.07,
  leaderRisk: 0.12,
  // Cards: what each kind is worth kept, and what some gain.
  keepPreEmpt: 0.2,
  keepOrder: 0.02,
  keepOther: 0.08,
  keepDie: 0.07,
  surge: 0.6,
  regroup: 0.15,
  quick: 1.3,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<AncientsPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
