import { enemyOf, trackOf, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { BANNERS, type Ancients, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, typeOf } from '../rules/pieces';
import { terrainBars, terrainStops } from '../rules/reach';
import { blocksFor, kindOf, LEADER_WORTH, worthOf } from './kinds';
import { scoreChoices } from './score-choices';
import { describe } from './sketch';
import weights from './weights.json';

/** In banners. A piece counts for what it is worth beyond the banner that its loss would yield. */
function of(at: AncientsPosition, side: SideId): number {
  const { board } = at;
  let value = trackOf(board, BANNERS, side) - trackOf(board, BANNERS, enemyOf(side));
  for (const piece of board.pieces) {
    if (!inPlay(piece)) continue;
    const worth = isLeader(piece) ? LEADER_WORTH : worthOf(kindOf(at, piece), piece.strength);
    value += (piece.side === side ? 1 : -1) * (worth - 1);
  }
  return value;
}

/** A3.4: the blocks that a side has yet to take, if it won its banners from the weakest units. */
function features(at: AncientsPosition, side: SideId): number[] {
  const needed = at.scenario.sides[side]!.banners - trackOf(at.board, BANNERS, side);
  const foes = at.board.pieces.filter((piece) => piece.side !== side && inPlay(piece) && !isLeader(piece));
  const blocks = 1 + blocksFor(needed, foes);
  return [Math.log(blocks), 1 / Math.sqrt(blocks)];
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
  features,
  of,
  describe,
  foresee: (at, { kind }, side) => (kind === 'fight' ? of(at, side) : undefined),
  isMove: ({ kind }) => kind === 'playCard' || kind === 'order' || kind === 'move',
  scoreChoices,
  gait,
  rests: ['playCard', 'move', 'fight'],
  horizon: () => 1,
  doubt: 0.12,
  effort: {
    playCard: 0.15,
    order: 0.1,
    move: 0.15,
    fight: 0.1,
    advance: 0.09,
    rideOn: 0,
    retreat: 0,
    evade: 0,
    bonusCombat: 0.09,
  },
};
