import { NOWHERE, typeName, withOwn, type Piece, type PieceId, type Scenario, type SideId } from '../../../engine';
import type { ActionCalled, Table } from './game';
import type { Keyword, UnitType } from './tables/units';

export function typeOf({ rules, board }: Table, unit: PieceId): UnitType {
  const { type, own } = board.pieces[unit]!;
  return withOwn(rules.units[type]!, own);
}

export function is(at: Table, unit: PieceId, keyword: Keyword): boolean {
  return typeOf(at, unit).keywords.includes(keyword);
}

/** S4.1 */
export function canHit(at: Table, unit: PieceId, target: PieceId): boolean {
  const { hits } = typeOf(at, unit);
  return hits === 'both' || hits === typeOf(at, target).kind;
}

/** S6.4: whether a supporter counts against an enemy front-line unit. */
export function canSupport(at: Table, unit: PieceId, against: PieceId): boolean {
  return is(at, unit, 'assist') || canHit(at, unit, against);
}

export function onMap(piece: Piece): boolean {
  return piece.hex !== NOWHERE;
}

export function armyOf({ board }: Table, side: SideId): Piece[] {
  return board.pieces.filter((unit) => unit.side === side && onMap(unit));
}

export function idsOf(pieces: readonly Piece[]): PieceId[] {
  return pieces.map(({ id }) => id);
}

/** Names units in a message. */
export function named(units: readonly PieceId[]): { piece: PieceId }[] {
  return units.map((piece) => ({ piece }));
}

/** The best first, where odds take the first choice. Equals keep their order. */
export function bestFirst<T>(items: readonly T[], merit: (item: T) => number): T[] {
  if (items.length < 2) return [...items];
  const rated = items.map((item) => ({ item, merit: merit(item) }));
  return rated.sort((a, b) => b.merit - a.merit).map(({ item }) => item);
}

/** The choices of a question that picks one of some units: the cheapest first, unless they have another merit. */
export function pickAmong(
  at: Table,
  units: readonly PieceId[],
  merit = (unit: PieceId): number => -typeOf(at, unit).cost,
): ActionCalled<'pick'>[] {
  return bestFirst(units, merit).map((piece) => ({ kind: 'pick', piece }));
}

/** Units stand in stacks, so those of a type need telling apart: Mite, Mite 2, Mite 3. */
export function callSign({ typeNames }: Scenario, type: string, pieces: readonly Piece[]): string | null {
  const taken = pieces.filter((piece) => piece.type === type && onMap(piece)).map(({ name }) => name);
  if (!taken.includes(null)) return null;
  const title = typeName(type, typeNames);
  let number = 2;
  while (taken.includes(`${title} ${number}`)) number++;
  return `${title} ${number}`;
}
