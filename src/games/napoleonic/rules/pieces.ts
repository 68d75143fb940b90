import { NOWHERE, text, who, type HexId, type Piece, type SideId, type Text, type Values } from '../../../engine';
import type { Marker, NapoleonicPosition, NapoleonicTurn } from './game';
import { FORMATIONS, GENERAL, type Formation, type Terrain, type Trait, type UnitType } from './tables';

type WithRules = Pick<NapoleonicPosition, 'rules'>;

/** N1.4: a general is no unit. */
export function isGeneral(piece: Piece): boolean {
  return piece.type === GENERAL;
}

export function isUnit(piece: Piece): boolean {
  return piece.type !== GENERAL;
}

export function onMap(piece: Piece): boolean {
  return piece.hex !== NOWHERE;
}

export function typeOf(at: WithRules, unit: Piece): UnitType {
  return at.rules.units[unit.type]!;
}

export function armOf(at: WithRules, unit: Piece): UnitType['arm'] {
  return typeOf(at, unit).arm;
}

export function has(at: WithRules, unit: Piece, trait: Trait): boolean {
  return typeOf(at, unit).traits.includes(trait);
}

export function is(piece: Piece, marker: Marker): boolean {
  return piece.markers.includes(marker);
}

export function mark(turn: NapoleonicTurn, piece: Piece, marker: Marker, on = true): void {
  if (is(piece, marker) !== on) turn.emit({ kind: 'mark', piece: piece.id, marker, on });
}

/** N2.2: only infantry has one. */
export function formationOf(unit: Piece): Formation | undefined {
  return FORMATIONS.find((formation) => is(unit, formation));
}

export function form(turn: NapoleonicTurn, unit: Piece, formation: Formation): void {
  for (const other of FORMATIONS) if (other !== formation) mark(turn, unit, other, false);
  mark(turn, unit, formation);
}

export function unitAt(at: NapoleonicPosition, hex: HexId): Piece | undefined {
  return at.piecesAt(hex).find(isUnit);
}

export function generalsAt(at: NapoleonicPosition, hex: HexId, side: SideId): Piece[] {
  return at.piecesAt(hex).filter((piece) => piece.side === side && isGeneral(piece));
}

/** N1.4 */
export function attachedTo(at: NapoleonicPosition, unit: Piece): Piece[] {
  return generalsAt(at, unit.hex, unit.side);
}

/** What a shot or a charge at a hex is aimed at: the side's unit there, or else its lone general. */
export function targetAt(at: NapoleonicPosition, hex: HexId, side: SideId): Piece | undefined {
  const target = unitAt(at, hex) ?? at.piecesAt(hex).find((general) => general.side === side);
  return target?.side === side ? target : undefined;
}

export function unitsOf(at: NapoleonicPosition, side: SideId): Piece[] {
  return at.board.pieces.filter((piece) => piece.side === side && onMap(piece) && isUnit(piece));
}

export function generalsOf({ board }: Pick<NapoleonicPosition, 'board'>, side: SideId): Piece[] {
  return board.pieces.filter((piece) => piece.side === side && isGeneral(piece));
}

/** The side's units beside a hex, in the order of their ids (N1.5). */
export function unitsAround(at: NapoleonicPosition, hex: HexId, side: SideId): Piece[] {
  const units = at.map.grid.around(hex).flatMap((next) => unitAt(at, next) ?? []);
  return units.filter((unit) => unit.side === side).sort((a, b) => a.id - b.id);
}

/** N8.4: the first listed, where several are as near. */
export function nearestEnemy(at: NapoleonicPosition, side: SideId, hex: HexId): Piece | undefined {
  const { grid } = at.map;
  let nearest: Piece | undefined;
  let least = Infinity;
  for (const piece of at.board.pieces) {
    if (piece.side === side || !onMap(piece) || isGeneral(piece)) continue;
    const distance = grid.distance(hex, piece.hex);
    if (distance >= least) continue;
    nearest = piece;
    least = distance;
  }
  return nearest;
}

export function groundAt(at: NapoleonicPosition, hex: HexId): Terrain {
  return at.survey.terrain[hex] ?? at.rules.terrain[at.terrainAt(hex)]!;
}

/** N1.6. A general has no arm. */
export function admits({ entry }: Terrain, arm: UnitType['arm'] | undefined, charging = false): boolean {
  if (entry === 'infantry') return arm === 'infantry' || arm === undefined;
  if (entry === 'no-cavalry-charge') return !charging || arm !== 'cavalry';
  return entry === 'all';
}

export function onEdge({ map }: NapoleonicPosition, hex: HexId): boolean {
  return map.grid.around(hex).length < 6;
}

/** Names a piece and its hex in a message, as `unit` and `hex`. */
export function placed(piece: Piece): Values {
  return { unit: who(piece), hex: { hex: piece.hex } };
}

/** Adds a second piece and its hex, as `target` and `to`. */
export function opposed(unit: Piece, target: Piece): Values {
  return { ...placed(unit), target: who(target), to: { hex: target.hex } };
}

export function terrainName(at: NapoleonicPosition, hex: HexId): Text {
  return text(`terrain.${at.terrainAt(hex)}`);
}
