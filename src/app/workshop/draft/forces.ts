import {
  columnDrop,
  turned,
  type Grid,
  type HexId,
  type Look,
  type Ruleset,
  type Scenario,
  type Setting,
  type SideId,
} from '../../../engine';
import { shapeUnder } from '../../../formats/json-schema';
import { painted, withHexside, withTerrain } from './ground';
import { withMentions, withoutStrays } from './hexes';
import { startsWith, withValue } from '../../../formats/paths';
import { compassFor, pieceShape } from './shapes';
import { flawsIn, type View } from './view';

type Entry = Scenario['pieces'][number];

/** The types that a side can field: all but those in another's colours. */
export function typesFor({ setting, look }: View, side: SideId): string[] {
  const all = setting.ruleset.vocabulary(setting.rules).pieces;
  const own = all.filter((type) => [undefined, look.sides[side]?.colour].includes(look.pieces[type]?.colour));
  return own.length > 0 ? own : all;
}

/** The names of a piece's facings, in the board's order; none in a game without them. */
export function facingsOf({ ruleset, map }: Setting): readonly string[] {
  return compassFor(shapeUnder(pieceShape(ruleset), 'facing'), map.grid) ?? [];
}

export function withoutPieces(scenario: Scenario, doomed: (piece: Entry, index: number) => boolean): Scenario {
  const kept = scenario.pieces.filter((piece, index) => !doomed(piece, index));
  return withoutStrays(withValue(scenario, ['pieces'], kept), scenario);
}

/** Adds a piece. Where the rules leave no room for it, it takes the place of one of its shape. */
export function withPiece(ruleset: Ruleset, scenario: Scenario, look: Look, piece: Entry): Scenario {
  const add = (to: Scenario): Scenario => ({ ...to, pieces: [...to.pieces, piece] });
  const crowded = (draft: Scenario): boolean =>
    flawsIn(ruleset, draft).some(({ path }) => startsWith(path, ['pieces', draft.pieces.length - 1, 'hex']));
  const shape = ({ type }: Entry): unknown => look.pieces[type]?.shape;
  const rival = scenario.pieces.findLastIndex((other) => other.hex === piece.hex && shape(other) === shape(piece));
  if (rival < 0 || !crowded(add(scenario))) return add(scenario);
  return add(withoutPieces(scenario, (_, index) => index === rival));
}

export function withPieceTurned({ setting, board }: View, index: number, clockwise: number): Scenario {
  const { ruleset, scenario } = setting;
  const facing = facingsOf(setting)[turned(board.pieces[index]?.facing ?? -clockwise, clockwise)];
  if (!facing || !scenario.pieces[index]) return scenario;
  const result = withValue(scenario, ['pieces', index, 'facing'], facing);
  const refused = flawsIn(ruleset, result).some(({ path }) => startsWith(path, ['pieces', index, 'facing']));
  return refused ? scenario : result;
}

/** Finds the hex across the map's middle from another; `NOWHERE` where the map is not symmetrical. */
function opposites(grid: Grid): (hex: HexId) => HexId {
  const span = (measure: (hex: HexId) => number): number => {
    const values = grid.hexes.map(measure).sort((a, b) => a - b);
    return values[0]! + values.at(-1)!;
  };
  const [width, height] = [span((hex) => grid.easting(hex)), span((hex) => grid.southing(hex))];
  // A half turn must take hexes to hexes, so its pivot may be a little off the middle.
  const odd = (width + height) & 1;
  return (hex) => {
    const [east, south] = [width - grid.easting(hex), height - grid.southing(hex)];
    return grid.flat ? grid.at(east, (south - odd - columnDrop(grid, east)) >> 1) : grid.at((east - odd) >> 1, south);
  };
}

/** Gives the other side this side's army, turned half a circle about the map's middle. Waiting pieces stay as they are. */
export function withArmyMirrored(view: View, side: SideId): { scenario: Scenario; left: number } {
  const {
    scenario,
    map: { grid },
  } = view.setting;
  const [from, to] = [scenario.sides[side]!.id, scenario.sides[1 - side]!.id];
  const [opposite, facings] = [opposites(grid), facingsOf(view.setting)];
  const [ours, theirs] = [typesFor(view, side), typesFor(view, 1 - side)];
  const rest = withoutPieces(scenario, (piece) => piece.side === to && piece.hex !== undefined);
  const army = rest.pieces.filter((piece) => piece.side === from && piece.hex !== undefined);
  const held = new Set(army.map(({ hex }) => grid.parse(hex)));
  const placed = army.filter(({ hex }) => grid.has(opposite(grid.parse(hex))) && !held.has(opposite(grid.parse(hex))));
  const ids = new Map<unknown, string | undefined>(
    army.flatMap((piece) =>
      piece.id ? [[piece.id, placed.includes(piece) ? `${piece.id}-${to}`.slice(-80) : undefined]] : [],
    ),
  );
  const twins = placed.map((piece): Entry => {
    const { name: _, ...twin } = withMentions(piece, (id) => (ids.has(id) ? ids.get(id) : id));
    const facing = facings.indexOf(piece.facing as string);
    return {
      ...twin,
      side: to,
      ...(piece.group && { group: `${piece.group}-${to}`.slice(-80) }),
      // Factions have units of their own, listed in like order.
      type: theirs.includes(piece.type) ? piece.type : (theirs[ours.indexOf(piece.type)] ?? piece.type),
      hex: grid.label(opposite(grid.parse(piece.hex))),
      ...(facing >= 0 && { facing: facings[turned(facing, 3)] }),
    };
  });
  return { scenario: { ...rest, pieces: [...rest.pieces, ...twins] }, left: army.length - placed.length };
}

/** Copies the ground of the map's top or bottom half to the other, turned half a circle. */
export function withGroundMirrored({ setting: { scenario, map, ruleset } }: View, half: 'top' | 'bottom'): Scenario {
  const { grid } = map;
  const opposite = opposites(grid);
  const targets = grid.hexes.filter(
    (hex) => grid.has(opposite(hex)) && (half === 'top' ? hex > opposite(hex) : hex < opposite(hex)),
  );
  const taking = <T>(values: readonly T[], value: T): HexId[] =>
    targets.filter((hex) => values[opposite(hex)] === value);
  let result = scenario;
  for (const terrain of new Set(map.terrain)) {
    result = withTerrain(
      result,
      map,
      terrain === ruleset.openGround ? undefined : terrain,
      taking(map.terrain, terrain),
    );
  }
  for (const level of new Set(map.levels)) {
    result = painted(
      result,
      'levels',
      level ? String(level) : undefined,
      taking(map.levels, level).map((hex) => grid.label(hex)),
    );
  }
  for (const hex of targets) {
    for (const { feature, direction } of map.hexsides.get(hex) ?? [])
      result = withHexside(result, feature, grid.label(hex), direction, false);
    for (const { feature, direction } of map.hexsides.get(opposite(hex)) ?? []) {
      result = withHexside(result, feature, grid.label(hex), turned(direction, 3), true);
    }
  }
  return result;
}
