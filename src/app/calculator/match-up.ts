import type { Board } from '../../engine/board';
import type { Odds } from '../../engine/odds';
import type { Setting } from '../../engine/ruleset';
import type { Scenario } from '../../engine/scenario';
import { stagedOdds } from '../../engine/staged-odds';
import type { Text } from '../../engine/text';
import { checkScenario } from '../../formats/scenario-file';
import { DIRECTIONS, STEPS, turned } from '../../hex/directions';
import { Grid } from '../../hex/grid';

export interface Fighter {
  type: string;
  strength: number;
  terrain: string;
  /** The type of the leader in its hex, or empty. */
  leader: string;
}

/** The first side's unit attacks the second's. */
export interface MatchUp {
  fighters: Fighter[];
  distance: number;
  evade: boolean;
}

export const FURTHEST = 8;

/** Room on every side for the longest shot and the retreats that follow it. */
const LEAST_SIZE = 4 * FURTHEST + 1;

/** An empty field with the two on it, under the sides and tables of a model scenario. */
function scenarioFor(setting: Setting, { fighters, distance }: MatchUp): Scenario {
  const { scenario, ruleset } = setting;
  // Corners have no names in common, so there a piece takes its ruleset's default: away from its own edge.
  const { facesCorners } = ruleset.look(setting);
  const [columns, rows] = [Math.max(LEAST_SIZE, scenario.map.columns), Math.max(LEAST_SIZE, scenario.map.rows)];
  const grid = new Grid(columns, rows);
  const rear = DIRECTIONS.findIndex((name) => name.startsWith(scenario.sides[0]!.edge ?? 'south'));
  const middle = grid.at(columns >> 1, rows >> 1);
  const [across, down] = STEPS[rear]!;
  const hexes = [grid.offset(middle, across * distance, down * distance), middle].map((hex) => grid.label(hex));

  const terrain: Record<string, string[]> = {};
  const pieces = fighters.flatMap(({ type, strength, leader, terrain: ground }, index) => {
    const [side, hex] = [scenario.sides[index]!.id, hexes[index]!];
    if (ground !== ruleset.openGround) (terrain[ground] ??= []).push(hex);
    const modelled = (kind: string): Scenario['pieces'][number] => {
      const own = scenario.pieces.filter((piece) => piece.side === side);
      const model = own.find((piece) => piece.type === kind) ?? own[0];
      const facing =
        model?.facing === undefined || facesCorners ? undefined : DIRECTIONS[turned(rear, index === 0 ? 3 : 0)];
      return { ...model, id: undefined, name: undefined, strength: undefined, facing, side, hex, type: kind };
    };
    // A second unit far away, so that losing the first does not end the battle in mid-combat.
    const reserve = { ...modelled(type), hex: grid.label(index === 0 ? grid.size - 1 : 0) };
    return [{ ...modelled(type), strength }, reserve, ...(leader ? [modelled(leader)] : [])];
  });
  const map = { ...scenario.map, columns, rows, terrain, missing: undefined, levels: undefined, hexsides: undefined };
  return JSON.parse(JSON.stringify({ ...scenario, map, pieces }));
}

export interface Reckoning {
  setting: Setting;
  board: Board;
  odds: Odds | { refused: Text };
}

/** Throws a `FileError` for a position that no scenario could hold. */
export function reckon(model: Setting, matchUp: MatchUp): Reckoning {
  const { setting } = checkScenario(model.ruleset, scenarioFor(model, matchUp));
  const { board } = setting.ruleset.setup(setting);
  const [from, to] = [0, 1].map((side) => board.pieces.find((piece) => piece.side === side)!.hex);
  return { setting, board, odds: stagedOdds(setting, from!, to!, matchUp.evade) };
}
