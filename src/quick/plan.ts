import { same } from '../engine/state/json';
import { isReadyMade, mayMeet, readyArmy, shopped, type Army } from './army';
import type { Edge } from './field';
import { luckFor, shuffled } from './luck';
import type { QuickGame, Size } from './recipe';

/** Six digits are easy to say, and are more maps than anyone will play. */
export const SEEDS = 1_000_000;

/** Every choice that makes a quick battle. */
export interface Plan {
  game: QuickGame;
  size: Size;
  country: string;
  seed: number;
  /** South's, then North's. */
  armies: readonly Army[];
}

type Choices = Omit<Plan, 'armies'>;

/** The battle that a seed gives by itself: two different ready armies, each as likely on one edge as on the other. */
export function seededPlan({ game, size, country, seed }: Choices): Plan {
  const { recipe } = game;
  const luck = luckFor('armies', seed);
  const [one, ...rest] = shuffled(luck, Object.keys(recipe.armies));
  const pair = shuffled(luck, [one!, rest.find((other) => mayMeet(recipe, one!, other)) ?? one!]);
  return { game, size, country, seed, armies: pair.map((ready) => readyArmy(recipe, size, ready)) };
}

export function hasSeededArmies(plan: Plan): boolean {
  return same(plan.armies, seededPlan(plan).armies);
}

export function firstToMove({ seed }: Plan): Edge {
  return luckFor('first', seed).below(2) as Edge;
}

/** Another map. Armies that the player has chosen or deployed are kept. */
export function withSeed(plan: Plan, seed: number): Plan {
  return hasSeededArmies(plan) ? seededPlan({ ...plan, seed }) : { ...plan, seed };
}

/** A ready army grows or shrinks to the new size, and a bought one keeps what it can still pay for. */
export function withSize(plan: Plan, size: Size): Plan {
  const { recipe } = plan.game;
  const refit = (army: Army): Army => {
    if (isReadyMade(recipe, plan.size, army)) return readyArmy(recipe, size, army.ready);
    // One of each first, so that no arm is lost for its place in the list.
    const turn = (piece: number): number => piece - army.troops.indexOf(army.troops[piece]!);
    const wanted = [...army.troops.keys()].sort((a, b) => turn(a) - turn(b)).map((piece) => army.troops[piece]!);
    return shopped(recipe, size, { ready: army.ready, troops: [] }, wanted);
  };
  return size === plan.size ? plan : { ...plan, size, armies: plan.armies.map(refit) };
}
