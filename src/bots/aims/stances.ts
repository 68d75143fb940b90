import { roundOf } from '../../engine/rules/rounds';
import type { Position } from '../../engine/rules/ruleset';
import { inForce, isNamed } from '../../engine/special/state';
import type { Effect } from '../../engine/special/vocabulary';
import type { Piece } from '../../engine/state/board';

/**
 * X7.1: the stance that each piece is under. The latest given holds. Of those given together, one with `until` comes
 * before one without, and then one for some pieces before one for a whole side.
 */
export function stancesAt(at: Position): (piece: Piece) => Effect | undefined {
  const { scenario, board } = at;
  const ranked = inForce(at).flatMap(([effect, { trigger }]) => {
    if (!effect.stance || roundOf(board) >= (effect.until ?? Infinity)) return [];
    const fired = board.special!.standing.findIndex((entry) => entry.trigger === trigger);
    const given = scenario.triggers![trigger]!.when ? fired + 1 : 0;
    const some = effect.for !== undefined && !scenario.sides.some(({ id }) => id === effect.for);
    return { effect, rank: 4 * given + 2 * Number(effect.until !== undefined) + Number(some) };
  });
  const stances = ranked.sort((a, b) => a.rank - b.rank).map(({ effect }) => effect);
  return (piece) => stances.findLast((stance) => isNamed(scenario, piece, stance.for, stance.side));
}
