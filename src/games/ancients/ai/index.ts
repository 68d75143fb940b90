import { enemyOf, trackOf, type Evaluator, type Gait, type Piece, type SideId } from '../../../engine';
import { BANNERS, type Ancients, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, typeOf } from '../rules/pieces';
import { terrainBars, terrainStops } from '../rules/reach';
import { LEADER_WORTH, worthOf, type Post } from './exchange';
import { frontOf, objectivesFor, type Front } from './front';
import { keeping } from './hand';
import { scoreChoices } from './score-choices';
import { alsoRans, fearOf, footing, leaderStanding, threat } from './standing';
import { guesses } from './tuning';
import weights from './weights.json';

/** What a threat comes to in the turns that follow, for the side that plays next and the other; and what `footing` counts of it. */
const [NEXT, LATER, POISED] = [2, 1.3, 0.3];

/** What one army's next turn should cost another, and each striker's best blow. */
function menace(front: Front, strikers: readonly Post[], targets: readonly Post[]): { cost: number; bests: number[] } {
  const share = alsoRans(front);
  const borne = new Float64Array(targets.length);
  const bests = strikers.map((striker) => {
    let [best, mark] = [0, 0];
    for (let place = 0; place < targets.length; place++) {
      const blow = threat(front, striker, targets[place]!);
      borne[place]! += share * blow;
      if (blow > best) [best, mark] = [blow, place];
    }
    borne[mark]! += (1 - share) * best;
    return best;
  });
  return { cost: targets.reduce((sum, target, place) => sum + fearOf(front, target, borne[place]!), 0), bests };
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
  const { cost, bests } = menace(ours, friends, enemies);
  value += hoped * cost - feared * menace(ours, enemies, friends).cost;
  for (const held of hand) value += keeping(at, side, held, friends);
  friends.forEach(
    (post, place) => (value += worthOf(post, post.unit.strength) - 1 + footing(ours, post, bests[place]!)),
  );
  const prizes = objectivesFor(at, enemyOf(side));
  for (const post of enemies) value -= worthOf(post, post.unit.strength) - 1 + (prizes.includes(post.hex) ? 0.75 : 0);
  for (const leader of board.pieces) {
    if (!isLeader(leader) || !inPlay(leader)) continue;
    value += leader.side === side ? LEADER_WORTH - 1 + leaderStanding(ours, leader, leader.hex) : 1 - LEADER_WORTH;
  }
  return value;
}

/** A3.4: the blocks that a side has yet to take, if it won its banners from the weakest units. */
function features(at: AncientsPosition, side: SideId): number[] {
  const needed = at.scenario.sides[side]!.banners - trackOf(at.board, BANNERS, side);
  const foes = at.board.pieces.filter((piece) => piece.side !== side && inPlay(piece) && !isLeader(piece));
  const strengths = foes.map(({ strength }) => strength).sort((a, b) => a - b);
  const blocks = strengths.slice(0, Math.max(0, needed)).reduce((sum, it) => sum + it, 1);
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
  guesses,
  weights,
  features,
  of,
  scoreChoices,
  gait,
  rests: ['playCard', 'move', 'fight'],
  horizon: () => 1,
  doubt: 0.12,
  effort: { playCard: 3, order: 0.9, move: 1.7, fight: 1 },
};
