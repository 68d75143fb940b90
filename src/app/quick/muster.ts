import type { Setting } from '../../engine/rules/ruleset';
import { settingOf } from '../../engine/scenario/setting';
import type { Board, SideId } from '../../engine/state/board';
import type { Translate } from '../../engine/text/wording';
import type { Look } from '../../engine/view/look';
import { landOf, scenarioOf, sideOrder } from '../../quick/battle';
import type { Edge, Field } from '../../quick/field';
import { seededPlan, SEEDS, type Plan } from '../../quick/plan';
import type { QuickGame, Size } from '../../quick/recipe';
import { wordsOf } from '../../quick/words';

/** A plan as the screen shows it. Its armies may be unfinished, so the scenario is not checked. */
export interface Muster {
  plan: Plan;
  field: Field;
  setting: Setting;
  look: Look;
  board: Board;
  words: Translate;
  /** Each edge's side in the scenario. */
  sides: readonly SideId[];
}

/** What each step's panel is given. */
export interface StepProps {
  muster: Muster;
  edge: Edge;
  onChange: (plan: Plan) => void;
}

export function musterOf(plan: Plan): Muster {
  const { ruleset } = plan.game;
  const land = landOf(plan);
  const setting = settingOf(ruleset, scenarioOf(plan, land));
  const [look, { board }] = [ruleset.look(setting), ruleset.setup(setting)];
  // Two edges are either in order or swapped, so the order is its own inverse.
  return { plan, field: land.field, setting, look, board, words: wordsOf(plan.game), sides: sideOrder(plan) };
}

/** The board's id for the first of an edge's troops. The rest follow it. */
export function firstPieceOf({ plan, sides }: Muster, edge: Edge): number {
  return sides[edge] === 0 ? 0 : plan.armies[1 - edge]!.troops.length;
}

export function sideName({ setting, sides }: Muster, edge: Edge): string {
  return setting.scenario.sides[sides[edge]!]!.name;
}

export function typeOf({ plan }: Muster, troop: string): string {
  return plan.game.recipe.troops[troop]!.piece?.type ?? troop;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

export function freshPlan(game: QuickGame, size: Size, seed = freshSeed()): Plan {
  const countries = Object.keys(game.recipe.countries);
  return seededPlan({ game, size, seed, country: countries[seed % countries.length]! });
}
