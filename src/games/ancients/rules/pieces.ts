import { NOWHERE, text, who, type HexId, type Piece, type SideId, type Text, type Values } from '../../../engine';
import type { AncientsPosition } from './game';
import { LEADER } from './tables';
import type { Trait, UnitType } from './tables/units';

type WithRules = Pick<AncientsPosition, 'rules'>;

/** A1.4: a leader is no unit. */
export function isLeader(piece: Piece): boolean {
  return piece.type === LEADER;
}

function isUnit(piece: Piece): boolean {
  return piece.type !== LEADER;
}

export function inPlay(piece: Piece): boolean {
  return piece.hex !== NOWHERE;
}

export function typeOf(at: WithRules, unit: Piece): UnitType {
  return at.rules.units[unit.type]!;
}

export function has(at: WithRules, piece: Piece, trait: Trait): boolean {
  return isUnit(piece) && typeOf(at, piece).traits.includes(trait);
}

export function isFoot(at: WithRules, unit: Piece): boolean {
  return typeOf(at, unit).arm === 'foot';
}

export function isElephant(at: WithRules, unit: Piece): boolean {
  return typeOf(at, unit).arm === 'elephant';
}

/** A2.2: horses are cavalry and chariots. */
export function isHorse(at: WithRules, unit: Piece): boolean {
  const { arm } = typeOf(at, unit);
  return arm === 'cavalry' || arm === 'chariot';
}

/** A16.2 */
export function splashes(at: Pick<AncientsPosition, 'rules' | 'options'>, unit: Piece): boolean {
  return at.options.splash && has(at, unit, 'machine');
}

export function atFullStrength(at: WithRules, unit: Piece): boolean {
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
  return unitAt(at, hex) ?? leaderAt(at, hex);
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
  for (const hex of [unit.hex, ...at.map.grid.around(unit.hex)]) {
    const leader = leaderAt(at, hex);
    if (leader?.side === unit.side) return leader;
  }
  return undefined;
}

export function armyOf(at: AncientsPosition, side: SideId): Piece[] {
  return at.board.pieces.filter((piece) => piece.side === side && inPlay(piece));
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
