import type { AncientsPosition } from '../rules/game';

/** `greedy` plays by these, and training starts from them. */
export const guesses = {
  // The share of a unit's worth that lies in its last block.
  lastBlock: 0.24,
  // What a blow that could be struck counts for: from beside its target, after a move, after a Quick March, and by a shot.
  beside: 0.21,
  moving: 0.24,
  quickMarch: 0.009,
  shooting: 0.13,
  movedShot: 0.037,
  // How much a striker's other targets spare a unit, and the most that it fears.
  decoys: 1.8,
  mostFear: 0.35,
  // A blow that a unit could strike next turn, and what cards to order it add.
  poised: 0.085,
  readyPoised: 0.36,
  // The urge to advance: at first and each turn; for horse, light troops, the weak and the spent; and what a lead takes from it.
  urge: 0.016,
  lateUrge: 0.00025,
  horseUrge: 1.2,
  lightUrge: 0.88,
  weakUrge: 0.85,
  spentUrge: 0.11,
  leading: 0.17,
  // A place: friends beside it, a leader, no room to retreat, room for three hexes, and good ground.
  friend: 0.01,
  led: 0.008,
  cornered: 0.009,
  room: 0.012,
  ground: 0.0045,
  // A leader: with a unit, each unit that he leads, and the risk to him.
  escorted: 0.053,
  helmets: 0.024,
  leaderRisk: 0.18,
  // A card kept: for each unit that it could order, each extra die, any but a section card, a Mirror and a Pre-empt.
  keepOrder: 0.0094,
  keepDice: 0.03,
  keepSpecial: 0.0088,
  keepMirror: 0.021,
  keepPreEmpt: 0.23,
  // What a Quick March and a Surge are made of, what an even exchange is worth, and what evading costs.
  quick: 1.3,
  surge: 0.69,
  exchange: 0.017,
  evade: 0.02,
};

export type Tuning = Readonly<typeof guesses>;

export function tuningOf({ tuning }: Pick<AncientsPosition, 'tuning'>): Tuning {
  return (tuning ?? guesses) as Tuning;
}
