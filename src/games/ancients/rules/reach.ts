import { routesFrom, type Entry, type HexId, type Piece, type Route } from '../../../engine';
import { effects } from './command';
import { groundAt } from './field';
import type { AncientsPosition } from './game';
import { besideEnemyUnit, has, isFoot, isLeader, leaderAt, typeOf, unitAt } from './pieces';

/** A13.2 */
export function terrainBars(at: AncientsPosition, piece: Piece, hex: HexId): boolean {
  const { entry, barsMachines } = groundAt(at, hex);
  return entry === 'impassable' || (barsMachines && has(at, piece, 'machine'));
}

/** A13.2 */
export function terrainStops(at: AncientsPosition, piece: Piece, hex: HexId): boolean {
  const { entry } = groundAt(at, hex);
  return entry === 'stop' || (entry === 'rough' && (isLeader(piece) || !isFoot(at, piece)));
}

/** A13.2: whether entering a hex forbids a unit to fight this turn. A4.23: no card overrides that. */
export function terrainHinders(at: AncientsPosition, unit: Piece, hex: HexId): boolean {
  const { fightOnEntry } = groundAt(at, hex);
  return fightOnEntry === 'woodsmen' ? !has(at, unit, 'woodsmen') : fightOnEntry === 'foot' && !isFoot(at, unit);
}

/** A5.1, A5.2: what bars a unit however it moves. `stop` is a lone friendly leader, whom it takes on. */
export function unitEntry(at: AncientsPosition, unit: Piece, hex: HexId): Entry {
  if (terrainBars(at, unit, hex)) return 'barred';
  const there = at.piecesAt(hex);
  if (there.length === 0) return 'free';
  return there.length === 1 && isLeader(there[0]!) && there[0]!.side === unit.side && !leaderAt(at, unit.hex)
    ? 'stop'
    : 'barred';
}

function marchEntry(at: AncientsPosition, unit: Piece, hex: HexId, passesFriends: boolean): Entry {
  if (passesFriends && unitAt(at, hex)?.side === unit.side) {
    return terrainStops(at, unit, hex) ? 'barred' : 'pass'; // A5.5
  }
  const entry = unitEntry(at, unit, hex);
  return entry === 'free' && terrainStops(at, unit, hex) ? 'stop' : entry;
}

/** A5.4, A5.5 */
function leaderEntry(at: AncientsPosition, leader: Piece, hex: HexId): Entry {
  if (terrainBars(at, leader, hex) || at.piecesAt(hex).some((other) => other.side !== leader.side)) return 'barred';
  const stops = terrainStops(at, leader, hex);
  if (leaderAt(at, hex)) return stops ? 'barred' : 'pass';
  return stops ? 'stop' : 'free';
}

/** How far a unit may move, how far and still fight, and how far when it charges (A2.4). */
export interface Pace {
  move: number;
  fight: number;
  charge: number;
}

export function paceOf(at: AncientsPosition, unit: Piece, card = effects(at)): Pace {
  const { move, moveAndFight, class: weight } = typeOf(at, unit);
  const impetuous = has(at, unit, 'impetuous');
  const charge = impetuous ? Math.max(move, moveAndFight) : move;
  switch (card.pace) {
    case 'one-hex': // A4.19
      return { move: Math.min(move, 1), fight: moveAndFight, charge: Math.min(move, 1) };
    case 'quick': // A4.16
      if (has(at, unit, 'machine')) break;
      if (impetuous) return { move, fight: charge + 1, charge: charge + 1 };
      return { move: Math.max(move, 2), fight: Math.max(moveAndFight, 2), charge: Math.max(move, 2) };
    case 'gallop': // A4.21
      if (weight === 'heavy')
        return { move: Math.max(move, 3), fight: Math.max(moveAndFight, 3), charge: Math.max(move, 3) };
      break;
    default:
  }
  return { move, fight: moveAndFight, charge };
}

/** Where an ordered piece may go in up to so many steps. The route never matters, so each destination has one: the shortest. */
export function movesOf(at: AncientsPosition, piece: Piece, farthest = Infinity, card = effects(at)): Route[] {
  const { grid } = at.map;
  const limit = groundAt(at, piece.hex).boggy ? 1 : farthest; // A13.3
  if (isLeader(piece)) {
    return routesFrom(grid, piece.hex, Math.min(limit, at.rules.leaderMove), (hex) => leaderEntry(at, piece, hex));
  }
  const { move, charge } = paceOf(at, piece, card);
  const passes = card.passThrough && has(at, piece, 'light-foot');
  const routes = routesFrom(grid, piece.hex, Math.min(limit, charge), (hex) => marchEntry(at, piece, hex, passes));
  return charge > move
    ? routes.filter(({ hex, steps }) => steps <= move || besideEnemyUnit(at, piece.side, hex))
    : routes;
}

/** Whether a unit can take a first step, as most can. */
export function canStep(at: AncientsPosition, unit: Piece): boolean {
  return (
    !isLeader(unit) &&
    paceOf(at, unit).move > 0 &&
    at.map.grid.around(unit.hex).some((hex) => unitEntry(at, unit, hex) !== 'barred')
  );
}
