import type { NapoleonicPosition } from '../rules/game';

/** `greedy` plays by these, and training starts from them. A 0 is something that only training has an eye for. */
export const guesses = {
  // What the enemy could do to a unit: in all, at most, to horse, to guns, and by a shot.
  fear: 0.8,
  mostFear: 1.2,
  horseFear: 1,
  gunsFear: 1,
  shots: 1,
  // A place: the blow that it offers, facing the enemy, steadiness, and the ground.
  poised: 0.5,
  askew: 0.015,
  nerve: 0.008,
  shaken: 1,
  cover: 0,
  high: 0,
  engaged: 0,
  // Formations: a square, a column on the march, and a line near the enemy.
  square: 0.05,
  column: 0.04,
  line: 0,
  // The urge to advance: when weak or shaken, by arm, late in the battle, and with a lead on points.
  urge: 0.045,
  weakUrge: 0.01,
  shakenUrge: 1,
  horseUrge: 1,
  gunsUrge: 1,
  lateUrge: 0,
  leadingUrge: 0,
  // In hexes: where horse and guns stop, and how much farther an objective may be than an enemy, or is for guns.
  standOff: 3,
  objectiveFirst: 2.5,
  gunsBack: 2,
  // Objectives: guarding one, taking one, taking the enemy's, and all of that late in the battle.
  guard: 0.5,
  take: 0.7,
  retake: 1.4,
  latePrize: 0,
  // A charge: its odds, by foot and by horse, and the place and prize where it ends.
  charge: 1,
  footCharge: 0,
  horseCharge: 0,
  chargePlace: 0.6,
  chargePrize: 0.45,
  // Orders: the least gain that is worth one, what each PIP takes from it, and a rally and a re-form.
  pip: 0.012,
  dear: 0.3,
  rally: 0,
  reform: 0,
  // A general: the cost of his orders, his distance, being with a unit, and the risk to him.
  orderCost: 0.03,
  distance: 0.002,
  escorted: 0.02,
  generalRisk: 1,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<NapoleonicPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
