import {
  enemyOf,
  isOffstage,
  NOWHERE,
  SPECIAL_RULES,
  text,
  who,
  withOwn,
  type Grid,
  type HexId,
  type Piece,
  type PieceId,
  type SideId,
  type Text,
  type Values,
} from '../../../engine';
import type { Modifier } from '../../../mechanics';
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
  return withOwn(at.rules.units[unit.type]!, unit.own);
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

/** The ids of the active side's pieces on the map that pass a test. */
export function ownPieces({ board }: NapoleonicPosition, passes: (piece: Piece) => boolean): PieceId[] {
  const ids: PieceId[] = [];
  for (const piece of board.pieces)
    if (piece.side === board.turn.side && onMap(piece) && passes(piece)) ids.push(piece.id);
  return ids;
}

export function generalsOf({ board }: Pick<NapoleonicPosition, 'board'>, side: SideId): Piece[] {
  return board.pieces.filter((piece) => piece.side === side && isGeneral(piece) && !isOffstage(piece));
}

/** The side's units beside a hex, in the order of their ids (N1.5). */
export function unitsAround(at: NapoleonicPosition, hex: HexId, side: SideId): Piece[] {
  return enemiesWithin(at, enemyOf(side), hex, 1).filter((piece) => piece.hex !== hex && isUnit(piece));
}

/** About how many pieces can be gone through in the time that it takes to look in one hex. */
const PIECES_PER_HEX = 8;

/** The other side's pieces within some distance of a hex, in the order of their ids. */
export function enemiesWithin(at: NapoleonicPosition, side: SideId, hex: HexId, radius: number): Piece[] {
  const { grid } = at.map;
  const { pieces } = at.board;
  if (pieces.length <= PIECES_PER_HEX * 3 * radius * (radius + 1)) {
    return pieces.filter((piece) => piece.side !== side && onMap(piece) && grid.distance(hex, piece.hex) <= radius);
  }
  const enemies: Piece[] = [];
  for (const near of grid.within(hex, radius)) {
    for (const piece of at.piecesAt(near)) if (piece.side !== side) enemies.push(piece);
  }
  return enemies.sort((a, b) => a.id - b.id);
}

/** The first listed, where several are as near. */
export function nearestOf<Placed extends { hex: HexId }>(
  grid: Grid,
  all: readonly Placed[],
  hex: HexId,
): Placed | undefined {
  let nearest = all[0];
  for (const one of all) if (grid.distance(hex, one.hex) < grid.distance(hex, nearest!.hex)) nearest = one;
  return nearest;
}

/** N8.4. It looks ever farther, until it has covered the map. */
export function nearestEnemy(at: NapoleonicPosition, side: SideId, hex: HexId, radius = 4): Piece | undefined {
  const { grid } = at.map;
  const nearest = nearestOf(grid, enemiesWithin(at, side, hex, radius).filter(isUnit), hex);
  return nearest || radius >= grid.columns + grid.rows ? nearest : nearestEnemy(at, side, hex, 3 * radius);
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

/** What a special rule adds to a unit's fire, melee or morale. */
export function ownShift({ own }: Piece, to: 'fire' | 'melee' | 'morale'): Modifier | undefined {
  return (
    own && {
      amount: Number(own[to] ?? 0),
      rule: SPECIAL_RULES.unit,
      key: to === 'morale' ? 'morale.special' : 'shift.special',
    }
  );
}

export function terrainName(at: NapoleonicPosition, hex: HexId): Text {
  return text(`terrain.${at.terrainAt(hex)}`);
}
