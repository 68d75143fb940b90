import {
  NOWHERE,
  text,
  who,
  withOwn,
  type HexId,
  type Piece,
  type SideId,
  type Text,
  type Values,
} from '../../../engine';
import type { AncientsPosition } from './game';
import { LEADER } from './tables';
import type { Trait, UnitType } from './tables/units';

type Surveyed = Pick<AncientsPosition, 'survey'>;

/** A1.4: a leader is no unit. */
export function isLeader(piece: Piece): boolean {
  return piece.type === LEADER;
}

export function isUnit(piece: Piece): boolean {
  return piece.type !== LEADER;
}

export function inPlay(piece: Piece): boolean {
  return piece.hex !== NOWHERE;
}

export function typeOf(at: Surveyed, unit: Piece): UnitType {
  return withOwn(at.survey.types[unit.id]!, unit.own);
}

export function has(at: Surveyed, piece: Piece, trait: Trait): boolean {
  return isUnit(piece) && typeOf(at, piece).traits.includes(trait);
}

export function isFoot(at: Surveyed, unit: Piece): boolean {
  return typeOf(at, unit).arm === 'foot';
}

export function isElephant(at: Surveyed, unit: Piece): boolean {
  return typeOf(at, unit).arm === 'elephant';
}

/** A2.2: horses are cavalry and chariots. */
export function isHorse(at: Surveyed, unit: Piece): boolean {
  const { arm } = typeOf(at, unit);
  return arm === 'cavalry' || arm === 'chariot';
}

/** A16.2 */
export function splashes({ options }: Pick<AncientsPosition, 'options'>, { traits }: UnitType): boolean {
  return options.splash && traits.includes('machine');
}

export function atFullStrength(at: Surveyed, unit: Piece): boolean {
  return unit.strength >= typeOf(at, unit).blocks;
}

export function unitAt(at: AncientsPosition, hex: HexId): Piece | undefined {
  return at.piecesAt(hex).find(isUnit);
}

export function leaderAt(at: AncientsPosition, hex: HexId): Piece | undefined {
  return at.piecesAt(hex).find(isLeader);
}

/** What an attack on a hex would strike: its unit, or else its lone leader. */
export function occupantOf(at: AncientsPosition, hex: HexId): Piece | undefined {
  const there = at.piecesAt(hex);
  return there.length === 0 ? undefined : (there.find(isUnit) ?? there[0]);
}

export function neighboursOf(at: AncientsPosition, hex: HexId): Piece[] {
  const found: Piece[] = [];
  for (const next of at.map.grid.around(hex)) {
    const occupant = occupantOf(at, next);
    if (occupant) found.push(occupant);
  }
  return found;
}

export function besideEnemyUnit(at: AncientsPosition, side: SideId, hex: HexId): boolean {
  return at.map.grid.around(hex).some((next) => (unitAt(at, next)?.side ?? side) !== side);
}

/** A friendly leader attached to a unit or beside it. */
export function leaderNear(at: AncientsPosition, unit: Piece): Piece | undefined {
  const attached = leaderAt(at, unit.hex);
  if (attached?.side === unit.side) return attached;
  for (const hex of at.map.grid.around(unit.hex)) {
    const leader = leaderAt(at, hex);
    if (leader?.side === unit.side) return leader;
  }
  return undefined;
}

/** Those of a side's pieces in play that pass a test. */
export function armyOf(at: AncientsPosition, side: SideId, test: (piece: Piece) => boolean): Piece[] {
  const found: Piece[] = [];
  for (const id of at.survey.armies[side]!) {
    const piece = at.board.pieces[id]!;
    if (inPlay(piece) && test(piece)) found.push(piece);
  }
  return found;
}

export function armyHas(at: AncientsPosition, side: SideId, test: (piece: Piece) => boolean): boolean {
  return at.survey.armies[side]!.some((id) => inPlay(at.board.pieces[id]!) && test(at.board.pieces[id]!));
}

/** A side's pieces within a radius, in the order of the board. It looks through the army or the hexes, whichever is less. */
export function armyNear(at: AncientsPosition, side: SideId, centre: HexId, radius: number): Piece[] {
  const { grid } = at.map;
  if (at.survey.armies[side]!.length <= 12 * radius * radius) {
    return armyOf(at, side, ({ hex }) => grid.distance(centre, hex) <= radius);
  }
  const found: Piece[] = [];
  for (const hex of grid.within(centre, radius)) {
    for (const piece of at.piecesAt(hex)) if (piece.side === side) found.push(piece);
  }
  return found.sort((a, b) => a.id - b.id);
}

/** Names a piece and its hex in a message, as `unit` and `hex`. */
export function placed(piece: Piece): Values {
  return { unit: who(piece), hex: { hex: piece.hex } };
}

/** Names two pieces and their hexes in a message. */
export function facing(unit: Piece, target: Piece): Values {
  return { unit: who(unit), hex: { hex: unit.hex }, target: who(target), to: { hex: target.hex } };
}

export function terrainName(at: AncientsPosition, hex: HexId): Text {
  return text(`terrain.${at.terrainAt(hex)}`);
}
