import { enemyOf, trackOf, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { BANNERS, type Ancients, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, typeOf } from '../rules/pieces';
import { terrainBars, terrainStops } from '../rules/reach';
import { LEADER_WORTH, worthOf, type Post } from './exchange';
import { frontOf, objectivesFor, type Front } from './front';
import { keeping } from './hand';
import { scoreChoices } from './score-choices';
import { alsoRans, footing, leaderStanding, threat } from './standing';
import { guesses } from './tuning';
import weights from './weights.json';

/** What a threat comes to in the turns that follow, for the side that plays next and the other; and what `footing` counts of it. */
const [NEXT, LATER, POISED] = [2, 1.3, 0.3];

/** What one army's next turn should cost another. */
function menace(front: Front, strikers: readonly Post[], targets: readonly Post[]): number {
  const share = alsoRans(front);
  const borne = targets.map(() => 0);
  for (const striker of strikers) {
    const blows = targets.map((target) => threat(front, striker, target));
    const best = blows.indexOf(Math.max(...blows));
    blows.forEach((blow, place) => (borne[place]! += place === best ? blow : share * blow));
  }
  return targets.reduce((sum, { stake, leaderStake }, place) => {
    const most = front.tuning.mostFear * (1 + stake + leaderStake);
    return sum + most * Math.tanh(borne[place]! / most);
  }, 0);
}

/** In banners. A piece counts for what it is worth beyond the banner that its loss would yield. */
function of(at: AncientsPosition, side: SideId): number {
  const { board } = at;
  const ours = frontOf(at, side);
  const { friends, enemies, hand } = ours;
  // Whoever moves next strikes first, and can step out of harm's way.
  const toMove = board.turn.side === side && at.vars.command === null;
  // A3.4: the last banner is worth the battle.
  const stakes = (winner: SideId): number =>
    trackOf(board, BANNERS, winner) + 1 >= at.scenario.sides[winner]!.banners ? 1.8 : 1;
  const [ourTurn, theirTurn] = toMove ? [NEXT, LATER] : [LATER, NEXT];
  const [feared, hoped] = [theirTurn * stakes(enemyOf(side)), ourTurn * stakes(side) - POISED];
  let value = trackOf(board, BANNERS, side) - trackOf(board, BANNERS, enemyOf(side));
  value += hoped * menace(ours, friends, enemies) - feared * menace(ours, enemies, friends);
  for (const held of hand) value += keeping(at, side, held, friends);
  for (const post of friends) value += worthOf(post, post.unit.strength) - 1 + footing(ours, post);
  const prizes = objectivesFor(at, enemyOf(side));
  for (const post of enemies) value -= worthOf(post, post.unit.strength) - 1 + (prizes.includes(post.hex) ? 0.75 : 0);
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
  guesses,
  weights,
  of,
  scoreChoices,
  gait,
  rests: ['playCard', 'move', 'fight'],
  horizon: () => 1,
  doubt: 0.12,
  effort: { playCard: 3, order: 0.9, move: 1.7, fight: 1 },
};
