import type { StarfallPosition } from '../rules/game';
import weights from './weights.json';

/** Training starts from these. A 0 is something that only training has an eye for. */
export const guesses = {
  // The chance that the enemy attacks a hex: where he has an order, while he may yet place one, and next round.
  ordered: 0.75,
  planning: 0.3,
  nextRound: 0.2,
  // What is at stake there: a Home, which decides the game (S8.5); troops; and the share that counts with no prize.
  home: 6,
  losses: 1,
  unprized: 0.5,
  // A prize: its points now and for each later round, its credits, and a greater one beside the lesser.
  points: 1,
  later: 0.4,
  income: 0.7,
  greater: 1,
  // What it costs troops to be a hex from the next prize, and what holding any hex or massing in one gains.
  far: 0.07,
  spread: 0,
  massed: 0,
  // An attack: the hex, what the enemy loses with it, the exchange of troops, and its own appeal.
  taking: 1,
  denying: 1,
  exchange: 1,
  attack: 0,
  strongFirst: 0.03,
  // Orders: to build, at all and away from Home, and to resupply.
  build: 0.5,
  buildForward: 0.05,
  resupply: 1,
  // Which to reveal first: a Build, a Resupply, a march into an empty hex, and another march.
  buildFirst: 0.16,
  resupplyFirst: 0.12,
  claimFirst: 0.2,
  marchFirst: 0.05,
  // The same for an attack, one that the enemy could answer, and an order that lies on one of his.
  attackFirst: 0,
  exposedFirst: 0,
  uncover: 0,
  // A Mobilize: on an order of the enemy's, on one's own, for an attack that is placed early, and with nothing to do as yet.
  coverEnemy: 0,
  coverOwn: 0,
  earlyAttack: 0,
  guard: 0,
  // Buying: any unit, a dear one, attack, health, speed, air, an assist unit and cloaking.
  buyAny: 0,
  buyDear: 0,
  buyAttack: 0,
  buyHealth: 0,
  buySpeed: 0,
  buyAir: 0,
  buyAssist: 0,
  buyCloak: 0,
  // The same for the enemies that it can hit, that can hit it, and that few others can; more of a type; and cards that match it.
  buyMarks: 0,
  buyHunted: 0,
  buyWanted: 0,
  buyAlike: 0,
  buyMatched: 0,
};

export type Tuning = Readonly<typeof guesses>;

const tuned: Tuning = { ...guesses, ...weights.tuning };

/** Tuned figures outweigh the aims that special rules set, which are measured against the guesses. */
export function tuningOf({ tuning, aims }: Pick<StarfallPosition, 'tuning' | 'aims'>): Tuning {
  return aims ? guesses : ((tuning ?? tuned) as Tuning);
}
