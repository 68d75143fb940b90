import { enemyOf, trackOf, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { BANNERS, type Ancients, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, typeOf } from '../rules/pieces';
import { terrainBars, terrainStops } from '../rules/reach';
import { handWorth } from './cards';
import { LEADER_WORTH, worthOf } from './exchange';
import { scoreChoices } from './score-choices';
import { danger, footing, frontOf, leaderStanding } from './standing';
import weights from './weights.json';

/** In banners. A piece counts for what it is worth beyond the banner that its loss would yield. */
function of(at: AncientsPosition, side: SideId): number {
  const { board } = at;
  const [ours, theirs] = [frontOf(at, side), frontOf(at, enemyOf(side))];
  // Whoever moves next strikes first, and can step out of harm's way.
  const toMove = board.turn.side === side && at.vars.command === null;
  // A3.4: the last banner is worth the battle.
  const stakes = (winner: SideId): number =>
    trackOf(board, BANNERS, winner) + 1 >= at.scenario.sides[winner]!.banners ? 2.2 : 1.2;
  const [feared, hoped] = [(toMove ? 0.4 : 1) * stakes(enemyOf(side)), (toMove ? 1 : 0.4) * stakes(side)];
  let value = trackOf(board, BANNERS, side) - trackOf(board, BANNERS, enemyOf(side)) + handWorth(at, side);
  for (const post of theirs.enemies) {
    value += worthOf(post.kind, post.unit.strength) - 1 + footing(ours, post) - feared * danger(ours, post);
  }
  for (const post of ours.enemies) {
    value -= worthOf(post.kind, post.unit.strength) - 1 - hoped * danger(theirs, post);
    if (theirs.objectives.includes(post.hex)) value -= 0.75;
  }
  for (const leader of board.pieces) {
    if (!isLeader(leader) || !inPlay(leader)) continue;
    value += leader.side === side ? LEADER_WORTH - 1 + leaderStanding(ours, leader, leader.hex) : 1 - LEADER_WORTH;
  }
  return value;
}

/** A5.4, A13.2: ground that stops a piece costs it about half a move more. */
function gait(at: AncientsPosition, piece: Piece): Gait {
  const pace = isLeader(piece) ? 3 : typeOf(at, piece).move;
  const stop = Math.max(1, Math.ceil((pace + 1) / 2));
  return {
    name: `${piece.type} ${pace} ${piece.own?.traits ? piece.id : ''}`,
    pace,
    cost: (hex) => (terrainBars(at, piece, hex) ? Infinity : terrainStops(at, piece, hex) ? stop : 1),
  };
}

export const value: Evaluator<Ancients> = {
  weights,
  of,
  scoreChoices,
  gait,
  rests: ['playCard', 'move', 'fight'],
  horizon: () => 1,
  doubt: 0.15,
  effort: { playCard: 6, order: 2, move: 3, fight: 1.5 },
};
