import {
  newBoard,
  newPiece,
  NOBODY,
  NOWHERE,
  sideNamed,
  SIDES,
  type Piece,
  type Setting,
  type State,
} from 'hexfield/game';
import { ownerOf, worthTo } from './effects';
import { FRESH_VARS, LOST, POINTS, type Counters } from './game';
import { factorsIn } from './units';

function piecesOf({ scenario, rules, map }: Setting<Counters>): Piece[] {
  const pictures = scenario.pictures ?? {};
  return scenario.pieces.map((entry, id) => {
    const { type, name, formation, untried, pool } = entry;
    const own = entry.steps ?? rules.units[type]?.steps ?? ['0-0-0'];
    // C1.4: until it is tried, it shows only how it moves.
    const steps = untried ? own.map((step) => `?-?-${factorsIn(step).movement}`) : entry.steps;
    const picture = entry.id !== undefined && Object.hasOwn(pictures, entry.id) && entry.id;
    return newPiece({
      id,
      type,
      name,
      side: sideNamed(scenario, entry.side),
      hex: map.grid.parse(entry.hex),
      strength: pool ? 0 : (entry.strength ?? own.length),
      zone: pool ? LOST : null,
      props: { ...(steps && { steps }), ...(formation && { formation }), ...(picture && { picture }) },
    });
  });
}

/** C1.4: the board is set up with the fog already on it, so that no record shows what is under a stack. */
function coverStacks({ map }: Setting<Counters>, pieces: readonly Piece[]): void {
  const tops = new Map(pieces.toReversed().map((unit) => [unit.hex, unit]));
  for (const unit of pieces) {
    if (unit.hex === NOWHERE || tops.get(unit.hex) === unit) continue;
    if (map.grid.around(unit.hex).every((hex) => (tops.get(hex) ?? unit).side === unit.side)) unit.hidden = true;
  }
}

export function setup(setting: Setting<Counters>): State<Counters> {
  const { scenario, survey, map, rules } = setting;
  const board = newBoard({ pieces: piecesOf(setting) });
  // C2.6
  const own = (hex: number, owner: number): void => {
    if (survey.owned.has(hex) && owner !== NOBODY) board.hexes[hex] = { owner };
  };
  for (const side of SIDES) for (const hex of survey.sides[side]!.depots) own(hex, side);
  for (const { hex, side = '' } of scenario.objectives ?? []) own(map.grid.parse(hex), sideNamed(scenario, side));
  for (const { hex, side } of board.pieces) own(hex, side);
  board.tracks[POINTS] = SIDES.map((side) =>
    [...survey.objectives.keys()].reduce(
      (sum, hex) => sum + (ownerOf({ board }, hex) === side ? worthTo(setting, hex, side) : 0),
      0,
    ),
  );
  if (rules.fog) coverStacks(setting, board.pieces);
  return { board, vars: { ...FRESH_VARS }, stack: [{ kind: 'startTurn', side: 0 }] };
}
