import { enemyOf, specialScore, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import type { Napoleonic, NapoleonicPosition } from '../rules/game';
import { admits, groundAt, is, isUnit, onMap, typeOf } from '../rules/pieces';
import { describe, holderOf, turnsLeft } from './describe';
import { GENERAL, SHAKEN, worthOf } from './exchange';
import { scoreChoices } from './score-choices';
import { perilOf, POINT } from './standing';
import { guesses } from './tuning';
import weights from './weights.json';

/** A piece's worth in a fight, beyond the points that its loss would yield. */
function fightingWorth(piece: Piece): number {
  return isUnit(piece) ? worthOf(piece) - POINT - (is(piece, 'shaken') ? 0.75 * SHAKEN : 0) : GENERAL;
}

/** N13.5: as the end draws near, objectives count for more and strength for less, until only the score is left. */
function of(at: NapoleonicPosition, side: SideId): number {
  const { board, aims, rules, survey } = at;
  const [left, broken] = [
    turnsLeft(at),
    board.outcome && board.turn.number < 2 * (at.ruleset.lastRound?.(at) ?? Infinity),
  ];
  const [fighting, holding] = broken ? [1, 0.3] : [Math.min(1, left / 6), 0.3 + 0.7 * 0.8 ** left];
  const sign = (owner: SideId): number => Number(owner === side) - Number(owner === enemyOf(side));
  let value = POINT * (specialScore(board, side) - specialScore(board, enemyOf(side)));
  for (const hex of survey.objectives) value += sign(holderOf(at, hex)) * holding * POINT * rules.points.objective;
  for (const piece of board.pieces) {
    if (!onMap(piece)) continue;
    const worth =
      (isUnit(piece) ? POINT * rules.points.unit - perilOf(at, piece) : 0) + fighting * fightingWorth(piece);
    value += sign(piece.side) * (worth + (aims?.pull(piece, piece.hex) ?? 0));
  }
  return value;
}

/** N1.6 */
function gait(at: NapoleonicPosition, piece: Piece): Gait {
  const { arm, move } = isUnit(piece) ? typeOf(at, piece) : { arm: undefined, move: at.rules.general.move };
  const pace = move + (arm === 'infantry' ? at.rules.columnBonus : 0);
  return { name: arm ?? '', pace, cost: (hex) => (admits(groundAt(at, hex), arm) ? 1 : Infinity) };
}

export const value: Evaluator<Napoleonic> = {
  guesses,
  weights,
  of,
  describe,
  scoreChoices,
  point: POINT,
  gait,
  rests: ['fire', 'orders'],
  singly: ['orders', 'evade', 'react', 'fallBack'],
  horizon: () => 1,
  doubt: 0.15,
  effort: { orders: 1, evade: 0.3, react: 0.2, fallBack: 0.3, fire: 0, halt: 0.1, reform: 0.1, route: 0.2 },
};
