import type { Evaluator } from '../engine/rules/evaluator';
import { enemyOf } from '../engine/state/board';
import { NOWHERE } from '../hex/grid';

/** For a ruleset with no evaluator of its own: keep your strength, score on the tracks, and close with the enemy. */
export const plainEvaluator: Evaluator = {
  horizon: () => 1,
  of({ board, map, aims }, side) {
    const present = board.pieces.filter(({ hex }) => hex !== NOWHERE);
    const enemies = present.filter((piece) => piece.side === enemyOf(side));
    let value = 0;
    for (const track of Object.values(board.tracks)) value += track[side]! - track[enemyOf(side)]!;
    for (const enemy of enemies) value -= enemy.strength / 4;
    for (const piece of present.filter((it) => it.side === side)) {
      const { hex, strength } = piece;
      const gap = enemies.reduce((least, enemy) => Math.min(least, map.grid.distance(hex, enemy.hex)), map.grid.size);
      value += strength / 4 - (enemies.length > 0 ? gap / 50 : 0) * (aims?.keenness(piece) ?? 1);
      value += aims?.pull(piece, hex) ?? 0;
    }
    return value;
  },
};
