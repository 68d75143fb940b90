import type { Board } from '../../engine/board';
import type { Look } from '../../engine/look';
import type { Setting } from '../../engine/ruleset';
import type { Scenario } from '../../engine/scenario';
import { stageAttack, type Staged } from '../../engine/staged-odds';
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
  /** It has a friend of its own kind on either hand. */
  flanked?: boolean;
}

/** The first side's unit attacks the second's. */
export interface MatchUp {
  fighters: Fighter[];
  distance: number;
  evade: boolean;
  options?: Record<string, boolean>;
}

export const FURTHEST = 8;

/** Room on every side for the longest shot and the retreats that follow it. */
const LEAST_SIZE = 4 * FURTHEST + 1;

/** An empty field with the two on it, under the sides and tables of a model scenario. */
function scenarioFor(setting: Setting, { fighters, distance, options }: MatchUp, walled: boolean): Scenario {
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
  const pieces = fighters.flatMap(({ type, strength, leader, flanked, terrain: ground }, index) => {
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
    const hands = flanked ? [1, -1].map((way) => turned(rear, way + (index === 0 ? 0 : 3))) : [];
    const friends = hands.map((way) => ({
      ...modelled(type),
      hex: grid.label(grid.offset(grid.parse(hex), ...STEPS[way]!)),
    }));
    return [{ ...modelled(type), strength }, reserve, ...friends, ...(leader ? [modelled(leader)] : [])];
  });
  const [wall] = ruleset.vocabulary(setting.rules).hexsides;
  const fronts = hexes.map((hex, index) => [hex, [DIRECTIONS[turned(rear, index === 0 ? 3 : 0)]]] as const);
  const works = fronts.filter((_, index) => fighters[index]!.terrain !== ruleset.openGround);
  const hexsides = walled && wall ? { [wall]: Object.fromEntries(works) } : undefined;
  const map = { ...scenario.map, columns, rows, terrain, missing: undefined, levels: undefined, hexsides };
  const staged: Scenario = JSON.parse(
    JSON.stringify({ ...scenario, map, pieces, options: { ...scenario.options, ...options } }),
  );
  return ruleset.refit?.(staged, setting.rules) ?? staged;
}

/** Ground that a scenario may not leave unwalled gets a wall, facing the enemy. */
function settingFor(model: Setting, matchUp: MatchUp): Setting {
  try {
    return checkScenario(model.ruleset, scenarioFor(model, matchUp, false)).setting;
  } catch {
    return checkScenario(model.ruleset, scenarioFor(model, matchUp, true)).setting;
  }
}

/** The types that can meet this one in battle. Those that share a colour of their own are of one army. */
export function foesOf({ pieces }: Look, type: string): string[] {
  const own = pieces[type]?.colour;
  return Object.keys(pieces).filter(
    (other) => pieces[other]!.shape === 'block' && (!own || pieces[other]!.colour !== own),
  );
}

/** The ground that a type of piece can stand on. */
export function groundFor(model: Setting, type: string): string[] {
  const { ruleset, rules } = model;
  const foes = foesOf(ruleset.look(model), type);
  const foe = { type: foes.includes(type) ? type : foes[0]!, strength: 1, terrain: ruleset.openGround, leader: '' };
  return ruleset.vocabulary(rules).terrain.filter((terrain) => {
    try {
      return settingFor(model, { fighters: [{ ...foe, type, terrain }, foe], distance: 1, evade: false });
    } catch {
      return false;
    }
  });
}

export interface Reckoning {
  setting: Setting;
  board: Board;
  attack: Staged | { refused: Text };
}

/** Throws a `FileError` for a position that no scenario could hold. */
export function reckon(model: Setting, matchUp: MatchUp): Reckoning {
  const setting = settingFor(model, matchUp);
  const { board } = setting.ruleset.setup(setting);
  const [from, to] = [0, 1].map((side) => board.pieces.find((piece) => piece.side === side)!.hex);
  return { setting, board, attack: stageAttack(setting, from!, to!, matchUp.evade) };
}
