import {
  groundRow,
  newBoard,
  newPiece,
  NOBODY,
  objectivesOf,
  secretPieces,
  sideNamed,
  SIDES,
  type Ground,
  type Piece,
  type Setting,
  type SideId,
  type State,
} from '../../../engine';
import { ELIMINATED, freshVars, POINTS, type Napoleonic, type Survey } from './game';
import { pointsOf } from './losses';
import { isGeneral, isUnit, nearestOf, onMap } from './pieces';
import { GENERAL } from './tables';

/** The way a unit faces, unless it says: away from its side's edge. */
const INWARDS = { north: 'south', south: 'north', east: 'north-west', west: 'south-east' } as const;
const FLAT_INWARDS = { north: 'south-west', south: 'north-east', east: 'west', west: 'east' } as const;

export function survey(ground: Ground<Napoleonic>): Survey {
  const { scenario, map, rules } = ground;
  // Nobody can tell what a secret piece is, so each counts as a unit.
  const secret = secretPieces(scenario);
  const units = (id: string): number =>
    scenario.pieces.filter(({ side, type }, piece) => side === id && (type !== GENERAL || secret.has(piece))).length;
  return {
    objectives: objectivesOf(ground).map(({ hex }) => hex),
    breakPoints: scenario.sides.map(({ id }) => Math.max(1, Math.ceil(units(id) / 2))),
    terrain: map.terrain.map((name, hex) => groundRow(map, hex, rules.terrain[name]!)),
    steps: Array.from({ length: 6 * map.grid.size }),
  };
}

function piecesOf({ scenario, rules, map }: Setting<Napoleonic>): Piece[] {
  return scenario.pieces.map((entry, id) => {
    const { type, name } = entry;
    const side = sideNamed(scenario, entry.side);
    const piece = { id, side, type, name, hex: map.grid.parse(entry.hex) };
    const unit = rules.units[type];
    if (!unit) return newPiece({ ...piece, strength: 1 });
    const edge = scenario.sides[side]!.edge ?? (side === 0 ? 'south' : 'north');
    return newPiece({
      ...piece,
      strength: entry.strength ?? unit.strength,
      facing: map.grid.corners.indexOf(entry.facing ?? (map.grid.flat ? FLAT_INWARDS : INWARDS)[edge]),
      markers: [...(unit.arm === 'infantry' ? [entry.formation ?? 'line'] : []), ...(entry.shaken ? ['shaken'] : [])],
    });
  });
}

/** N2.2: a unit belongs to the general it names, or else to the nearest. `command` numbers a side's commands. */
function formCommands({ scenario, map }: Setting<Napoleonic>, pieces: readonly Piece[], side: SideId): void {
  const army = pieces.filter((piece) => piece.side === side && onMap(piece));
  const generals = army.filter(isGeneral);
  for (const general of pieces.filter((piece) => piece.side === side && isGeneral(piece))) {
    const quality = scenario.pieces[general.id]!.quality ?? 'average';
    general.props = onMap(general) ? { command: generals.indexOf(general), quality } : { quality };
  }
  for (const unit of army.filter(isUnit)) {
    const name = scenario.pieces[unit.id]!.general;
    const named = name && generals.find(({ id }) => scenario.pieces[id]!.id === name);
    const general = named || nearestOf(map.grid, generals, unit.hex);
    if (general) unit.props = { command: general.props.command!, general: general.id };
  }
}

/** N3.1: the first side listed plays first. */
export function setup(setting: Setting<Napoleonic>): State<Napoleonic> {
  const pieces = piecesOf(setting);
  for (const side of SIDES) formCommands(setting, pieces, side);
  const board = newBoard({ pieces, tracks: { [ELIMINATED]: [0, 0] } });
  for (const { hex, side } of objectivesOf(setting)) if (side !== NOBODY) board.hexes[hex] = { owner: side };
  board.tracks[POINTS] = SIDES.map((side) => pointsOf({ ...setting, board }, side));
  return { board, vars: freshVars(), stack: [{ kind: 'startTurn', side: 0 }] };
}
