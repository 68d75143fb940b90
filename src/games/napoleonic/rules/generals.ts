import { because, enemyOf, NOWHERE, who, type Direction, type HexId, type Piece, type RuleId } from '../../../engine';
import { fallUntilReplaced } from '../../../mechanics';
import { setPips } from './command';
import { OFF_TABLE, type NapoleonicPosition, type NapoleonicTurn } from './game';
import { admitsGeneral } from './marches';
import { generalsAt, mark, placed } from './pieces';

/** Where a lone general's evade takes him. */
interface Flight {
  path: HexId[];
  /** He gets away, on the table or off it, or is captured because a hex stops him. */
  fate: 'evades' | 'leaves' | 'captured';
  /** His last hex on the table, or the one that stops him. */
  end: HexId;
}

/** N9.1: whatever befell him, his command gets no more orders (N4.2). */
export function loseGeneral(turn: NapoleonicTurn, general: Piece, rule: RuleId, key: string): void {
  turn.explain?.(because(rule, key, placed(general)));
  setPips(turn, general, 0);
  mark(turn, general, 'spurred', false);
  fallUntilReplaced(turn, general);
  turn.explain?.(because('N9.1', 'general.lost', { unit: who(general) }));
}

/** N12.1 */
export function leaveTable(turn: NapoleonicTurn, general: Piece, direction: Direction): void {
  const { id: piece, hex } = general;
  turn.explain?.(because('N12.1', 'general.left', { ...placed(general), count: turn.rules.general.offTable }));
  turn.emit({ kind: 'prop', piece, name: 'exit', value: hex });
  turn.emit({ kind: 'prop', piece, name: 'exitSide', value: direction });
  turn.emit({ kind: 'leave', piece, zone: OFF_TABLE });
}

/** N11.2, N11.4: a full move in a straight line, through friends if need be. */
function flightOf(at: NapoleonicPosition, general: Piece, direction: Direction): Flight {
  const path: HexId[] = [];
  let end = general.hex;
  while (path.length < at.rules.general.move) {
    const hex = at.map.grid.neighbour(end, direction);
    if (hex === NOWHERE) return { path, fate: 'leaves', end };
    if (!admitsGeneral(at, general, hex)) return { path: [], fate: 'captured', end: hex };
    path.push((end = hex));
  }
  return { path, fate: 'evades', end };
}

/** N11.3: the flight of a lone general before a charge that takes this path. */
export function flightFrom(at: NapoleonicPosition, general: Piece, path: readonly HexId[]): Flight {
  return flightOf(at, general, at.map.grid.direction(path[path.indexOf(general.hex) - 1]!, general.hex));
}

/** N11.5: the turn that holds his side's next Command phase. */
function nextCommand({ board, vars }: NapoleonicPosition, general: Piece): number {
  if (board.turn.side !== general.side) return board.turn.number + 1;
  return board.turn.number + (vars.commanded ? 2 : 0);
}

function evade(turn: NapoleonicTurn, general: Piece, direction: Direction): void {
  const { path, fate, end } = flightOf(turn, general, direction);
  if (fate === 'captured') {
    turn.explain?.(because('N11.4', 'general.barred', { unit: who(general), hex: { hex: end } }));
    return loseGeneral(turn, general, 'N11.4', 'general.captured');
  }
  if (path.length > 0) {
    turn.explain?.(because('N11.2', 'general.evaded', { ...placed(general), to: { hex: end } }));
    turn.emit({ kind: 'move', pieces: [general.id], path, manner: 'evade' });
  }
  if (fate === 'leaves') leaveTable(turn, general, direction);
  turn.emit({ kind: 'prop', piece: general.id, name: 'spurredUntil', value: nextCommand(turn, general) });
  mark(turn, general, 'spurred');
  turn.explain?.(because('N11.5', 'general.spurred', { unit: who(general) }));
}

/** N11.2, N11.3: the enemy's lone generals flee before a unit that is about to enter their hex. */
export function scatterGenerals(turn: NapoleonicTurn, unit: Piece, hex: HexId, rule: RuleId): void {
  for (const general of generalsAt(turn, hex, enemyOf(unit.side))) {
    turn.explain?.(because(rule, 'general.mustEvade', { ...placed(general), by: who(unit) }));
    evade(turn, general, turn.map.grid.direction(unit.hex, hex));
  }
}
