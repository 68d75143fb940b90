import { enemyOf, specialScore, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { commandOf, isLost } from '../rules/command';
import type { Napoleonic, NapoleonicPosition } from '../rules/game';
import { admits, generalsOf, groundAt, isUnit, onMap, typeOf } from '../rules/pieces';
import { GENERAL, worthOf, type Post } from './exchange';
import { scoreChoices } from './score-choices';
import { exposure, footing, frontOf, generalStanding, POINT, type Front } from './standing';
import { guesses } from './tuning';
import weights from './weights.json';

/** A side's units where they stand, its generals and its objectives. */
function assets(front: Front, army: readonly Post[]): number {
  const { at, side, goals } = front;
  // Whoever moves next strikes first, and can step out of harm's way.
  const feared = at.board.turn.side === side && !at.vars.commanded ? 0.35 : 0.8;
  let worth = POINT * at.rules.points.objective * (at.survey.objectives.length - goals.length);
  worth += POINT * specialScore(at.board, side);
  for (const post of army) worth += worthOf(post.unit) + footing(front, post) - feared * exposure(front, post).danger;
  for (const general of generalsOf(at, side)) {
    if (onMap(general)) worth += generalStanding(front, general, commandOf(at, general), general.hex);
    else worth -= isLost(general) ? 1.5 * GENERAL : GENERAL;
  }
  return worth;
}

function of(at: NapoleonicPosition, side: SideId): number {
  const [ours, theirs] = [frontOf(at, side), frontOf(at, enemyOf(side))];
  return assets(ours, theirs.enemies) - assets(theirs, ours.enemies);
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
  scoreChoices,
  point: POINT,
  gait,
  rests: ['fire', 'orders'],
  horizon: () => 1,
  effort: { orders: 4, fire: 0, halt: 0.3, reform: 0.3, route: 0.4 },
};
