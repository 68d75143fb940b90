import type { HexId, Piece } from '../../../engine';
import type { AncientsPosition } from '../rules/game';
import { isLeader } from '../rules/pieces';
import { movesOf, paceOf, terrainHinders } from '../rules/reach';
import { obstacles } from '../rules/sight';
import type { CardType } from '../rules/tables/cards';
import { attackGain, huntGain, postOf, shotGain, type Post } from './exchange';
import type { Front } from './front';
import { leaderStanding, standing } from './standing';

/** The best blow that a unit could strike from a post under a card, or nothing if none is worth striking. */
function bestBlow(front: Front, post: Post, card: CardType, moved: boolean): number {
  const { at, enemies, loneLeaders } = front;
  const { grid } = at.map;
  const range = card.shots > 0 ? post.kind.type.range : 0;
  const dice = at.rules.fireDice[moved ? 'moved' : 'standing'] * card.shots + card.extraDice;
  let [blow, shot, engaged] = [0, 0, false];
  for (const enemy of enemies) {
    const gap = grid.distance(post.hex, enemy.hex);
    if (gap === 1) {
      engaged = true;
      if (card.closeCombat) blow = Math.max(blow, attackGain(post, enemy, card.extraDice));
    } else if (gap <= range && !engaged) {
      const gain = shotGain(post, enemy, dice);
      if (gain > shot && obstacles(at, post.unit, post.hex, enemy.hex).length === 0) shot = gain;
    }
  }
  for (const leader of card.closeCombat ? loneLeaders : []) {
    if (grid.distance(post.hex, leader.hex) === 1) blow = Math.max(blow, huntGain(at, post, leader));
  }
  return engaged ? blow : Math.max(blow, shot);
}

/** What a piece is worth in a hex, with the blow that it could then strike if it `fights`. */
export function prospect(front: Front, piece: Piece, hex: HexId, card: CardType, fights: boolean): number {
  if (isLeader(piece)) return leaderStanding(front, piece, hex);
  const post = postOf(front.at, piece, hex);
  return standing(front, post) + (fights ? bestBlow(front, post, card, hex !== piece.hex) : 0);
}

export function fightsAfter(at: AncientsPosition, piece: Piece, to: HexId): boolean {
  if (isLeader(piece)) return false;
  return at.map.grid.distance(piece.hex, to) <= paceOf(at, piece).fight && !terrainHinders(at, piece, to);
}

/** What an order would add to a piece's worth, if it made the best of it. */
export function orderGain(front: Front, piece: Piece, card: CardType): number {
  const { at } = front;
  let best = prospect(front, piece, piece.hex, card, true);
  for (const { hex } of card.moves === 'never' ? [] : movesOf(at, piece)) {
    best = Math.max(best, prospect(front, piece, hex, card, fightsAfter(at, piece, hex)));
  }
  return best - prospect(front, piece, piece.hex, card, false);
}
