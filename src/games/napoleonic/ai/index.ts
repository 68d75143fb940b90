import { enemyOf, specialScore, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { commandOf, isLost } from '../rules/command';
import type { Napoleonic, NapoleonicPosition } from '../rules/game';
import { admits, generalsOf, groundAt, isUnit, onMap, typeOf } from '../rules/pieces';
import { GENERAL, SHAKEN, worthOf } from './exchange';
import { scoreChoices } from './score-choices';
import { exposure, footing, frontOf, generalStanding, POINT, type Front } from './standing';
import { guesses } from './tuning';
import weights from './weights.json';

/** What a unit's best blow, and all those that it could suffer, come to: for the side that plays next, and for the other. */
const [NEXT, LATER] = [
  { chance: 0.6, danger: 0 },
  { chance: 0.4, danger: 0.24 },
];

/** A side's units where they stand, its generals and its objectives. */
function assets(front: Front): number {
  const { at, side, goals, friends, greed } = front;
  // Whoever moves next strikes first, and can step out of harm's way.
  const by = at.board.turn.side === side && !at.vars.commanded ? NEXT : LATER;
  // An objective may yet change hands, until the end is near.
  const held = Math.min(1, 0.5 * greed) * at.rules.points.objective * (at.survey.objectives.length - goals.length);
  let worth = POINT * (held + specialScore(at.board, side));
  for (const post of friends) {
    const { chance, danger } = exposure(front, post);
    worth += worthOf(post.unit) + footing(front, post) + by.chance * chance - by.danger * danger;
    if (post.shaken) worth -= 0.6 * SHAKEN;
  }
  for (const general of generalsOf(at, side)) {
    if (onMap(general)) worth += generalStanding(front, general, commandOf(at, general), general.hex);
    else worth -= isLost(general) ? 1.5 * GENERAL : GENERAL;
  }
  return worth;
}

function of(at: NapoleonicPosition, side: SideId): number {
  return assets(frontOf(at, side)) - assets(frontOf(at, enemyOf(side)));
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
  doubt: 0.15,
  effort: { orders: 1.15, fire: 0, halt: 0.1, reform: 0.1, route: 0.2 },
};
