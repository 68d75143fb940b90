import type { NapoleonicPosition } from '../rules/game';

/** `greedy` plays by these, and training starts from them. */
export const guesses = {
  // What the enemy could do to a unit: in all, at most, to horse, to guns, and by a shot.
  fear: 0.21,
  mostFear: 2.2,
  horseFear: 1.4,
  gunsFear: 0.67,
  shots: 1.7,
  // How much a charger's other targets spare a unit, and what a rout costs for each friend beside it.
  decoys: 1,
  contagion: 0.036,
  // A place: the blow that it offers, by a shot too; facing the enemy, steadiness, and the ground.
  poised: 0.099,
  poisedShot: 0.81,
  askew: 0.0083,
  nerve: 0.0029,
  shaken: 0.36,
  cover: 0.0035,
  high: 0.0029,
  engaged: 0.0085,
  // Formations: a square, a column on the march, and a line near the enemy.
  square: 0.018,
  column: 0.017,
  line: 0.0044,
  // The urge to advance: when weak or shaken, by arm, late in the battle, and with a lead on points.
  urge: 0.019,
  weakUrge: 0.0046,
  shakenUrge: 0.82,
  horseUrge: 0.8,
  gunsUrge: 0.94,
  lateUrge: 0.37,
  leadingUrge: -0.075,
  // In hexes: where horse and guns stop, and how much farther an objective may be than an enemy, or is for guns.
  standOff: 2.8,
  objectiveFirst: 2.6,
  gunsBack: 1.6,
  // Objectives: guarding one, taking one, taking the enemy's, and all of that late in the battle and at its very end.
  guard: 0.082,
  take: 0.15,
  retake: 0.25,
  latePrize: 0.6,
  lastRush: 2,
  // A charge: by foot and by horse, and the place and prize where it ends.
  footCharge: 0.021,
  horseCharge: 0.013,
  chargePlace: 1.4,
  chargePrize: 0.24,
  // Orders: the least gain that is worth one, what each PIP takes from it, and a rally.
  pip: 0.0063,
  dear: 0.32,
  rally: 0.013,
  // A general: the cost of his orders, his distance, being with a unit, and the risk to him.
  orderCost: 0.036,
  distance: 0.00068,
  escorted: 0.0028,
  generalRisk: 0.16,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<NapoleonicPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
