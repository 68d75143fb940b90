import { EXITED, who, type HexId, type Piece, type Setting } from '../../../engine';
import { applying, LOST, type Modifier } from '../../../mechanics';
import { OFF_TABLE, type Napoleonic, type NapoleonicPosition, type NapoleonicTurn } from './game';
import { armOf, has, is, onMap, unitsOf } from './pieces';
import type { Quality } from './tables';

type Ground = Pick<Setting<Napoleonic>, 'map' | 'rules'>;

/** N2.2. A side may have no general at all. */
export function commanderOf({ board }: Pick<NapoleonicPosition, 'board'>, unit: Piece): Piece | undefined {
  const general = typeof unit.props.general === 'number' ? board.pieces[unit.props.general] : undefined;
  return general?.zone === EXITED ? undefined : general;
}

export function commandOf(at: NapoleonicPosition, general: Piece): Piece[] {
  return unitsOf(at, general.side).filter((unit) => unit.props.general === general.id);
}

export function qualityOf(general: Piece): Quality {
  return general.props.quality as Quality;
}

export function isLost(general: Piece): boolean {
  return general.zone === LOST;
}

export function isOffTable(general: Piece): boolean {
  return general.zone === OFF_TABLE;
}

/** N12.1 */
export function exitOf(general: Piece): HexId {
  return Number(general.props.exit);
}

/** A piece's hex; for a general off the table, his exit. */
export function postOf(piece: Piece): HexId {
  return isOffTable(piece) ? exitOf(piece) : piece.hex;
}

export function pipsOf(general: Piece): number {
  return Number(general.props.pips ?? 0);
}

export function setPips(turn: NapoleonicTurn, general: Piece, pips: number): void {
  if (pips !== pipsOf(general)) turn.emit({ kind: 'prop', piece: general.id, name: 'pips', value: pips });
}

/** N4.3, N12.2: off the table, he commands from his supposed position. */
function commandDistance({ map, rules }: Ground, general: Piece, hex: HexId): number {
  if (!isOffTable(general)) return map.grid.distance(general.hex, hex);
  return map.grid.distance(exitOf(general), hex) + rules.general.offTable;
}

/** N4.3 */
export function costAt(ground: Ground, general: Piece, hex: HexId): number {
  const distance = commandDistance(ground, general, hex);
  return ground.rules.orderCost.beyond.reduce((cost, limit) => cost + Number(distance > limit), 1);
}

/** N4.4 */
function costOfFiring(at: Ground, unit: Piece): number {
  return is(unit, 'fired') && armOf(at, unit) === 'infantry' && !has(at, unit, 'drilled')
    ? at.rules.orderCost.fired
    : 0;
}

/** What an order costs, term by term. */
export function costTerms(at: Ground, general: Piece, unit: Piece, rally = false): Modifier[] {
  const away = isOffTable(general);
  return applying(
    {
      amount: costAt(at, general, unit.hex),
      rule: away ? 'N12.2' : 'N4.3',
      key: away ? 'cost.offTable' : 'cost.distance',
      values: { general: who(general), count: commandDistance(at, general, unit.hex) },
    },
    { amount: costOfFiring(at, unit), rule: 'N4.4', key: 'cost.fired' },
    rally && { amount: at.rules.orderCost.rally, rule: 'N4.5', key: 'cost.rally' },
  );
}

export function costOf(at: Ground, general: Piece, unit: Piece, rally = false): number {
  return costAt(at, general, unit.hex) + costOfFiring(at, unit) + (rally ? at.rules.orderCost.rally : 0);
}

/** N4.2 */
export function canOrder(at: NapoleonicPosition, unit: Piece, rally = false): boolean {
  const general = commanderOf(at, unit);
  if (!general || pipsOf(general) === 0 || is(unit, 'ordered')) return false;
  return costOf(at, general, unit, rally) <= pipsOf(general);
}

/** N4.8, N11.5 */
export function hasMove(at: NapoleonicPosition, general: Piece): boolean {
  return onMap(general) && !is(general, 'spurred') && !at.vars.moved.includes(general.id);
}
