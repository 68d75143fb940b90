import { enemyOf, NOBODY, objectivesOf, ownerOf, type HexId, type Piece, type SideId } from '../../../engine';
import { Marching, oncePer } from '../../../mechanics';
import type { AncientsPosition } from '../rules/game';
import { inPlay, isLeader, unitAt } from '../rules/pieces';
import { attackGain, huntGain, leaderWorth, postOf, shotGain, type Post } from './exchange';

/** The enemy and the objectives, as one side has them before it. */
export interface Front {
  at: AncientsPosition;
  ways: Marching;
  enemies: Post[];
  loneLeaders: Piece[];
  objectives: HexId[];
  /** What a hex nearer the enemy is worth. It grows, so that two careful armies still come to blows. */
  urge: number;
}

/** The chance that an enemy who could strike a unit is ordered to: from beside it, after a move, and by a shot. */
const LIKELY = { beside: 0.38, moving: 0.28, shooting: 0.17 };

const waysOf = oncePer(
  (at: AncientsPosition) => at.survey,
  ({ map, rules }) => new Marching(map.grid, (hex) => rules.terrain[map.terrain[hex]!]?.entry !== 'impassable'),
);

export function frontOf(at: AncientsPosition, side: SideId): Front {
  const [enemies, loneLeaders]: [Post[], Piece[]] = [[], []];
  for (const piece of at.board.pieces) {
    if (piece.side === side || !inPlay(piece)) continue;
    if (!isLeader(piece)) enemies.push(postOf(at, piece));
    else if (!unitAt(at, piece.hex)) loneLeaders.push(piece);
  }
  const objectives = objectivesOf(at)
    .filter((it) => it.side !== enemyOf(side) && ownerOf(at.board, it.hex) === NOBODY)
    .map(({ hex }) => hex);
  return {
    at,
    ways: waysOf(at),
    enemies,
    loneLeaders,
    objectives,
    urge: 0.04 + 0.0006 * at.board.turn.number,
  };
}

function gapTo({ ways, enemies }: Front, hex: HexId): number {
  let gap = enemies.length > 0 ? Infinity : 0;
  for (const enemy of enemies) gap = Math.min(gap, ways.between(hex, enemy.hex));
  return gap;
}

/** What the enemy's next turn should cost a unit. */
export function danger({ ways, enemies }: Front, post: Post): number {
  let loss = 0;
  for (const enemy of enemies) {
    const { moveAndFight, range } = enemy.kind.type;
    const gap = ways.between(post.hex, enemy.hex);
    const blow = gap > moveAndFight + 1 ? 0 : attackGain(enemy, post) * (gap === 1 ? LIKELY.beside : LIKELY.moving);
    const shot = gap > range || gap === 1 ? 0 : shotGain(enemy, post, 2) * LIKELY.shooting;
    loss += Math.max(0, blow, shot);
  }
  return Math.min(loss, 0.8 * (1 + post.stake + post.leaderStake));
}

/** What a unit's place is worth, danger apart: near the enemy unless it is spent, in line, and on an objective. */
export function footing(front: Front, post: Post): number {
  const { unit, kind, hex, friends, led, room } = post;
  const { range, blocks, dice } = kind.type;
  const health = unit.strength / blocks;
  const keenness = health > 0.5 ? 1 : unit.strength > 1 ? 0.6 : 0.15;
  const punch = kind.elephant ? 1 : 0.4 + 0.15 * dice;
  const gap = Math.max(0, gapTo(front, hex) - (dice > 2 ? 1.5 : Math.max(2, range)));
  let worth = 0.025 * Math.min(friends, 2) + (led ? 0.015 : 0) - (room === 0 ? 0.02 : 0);
  const { aims } = front.at;
  worth -= front.urge * keenness * punch * gap * (aims?.keenness(unit) ?? 1);
  if (aims) worth += aims.pull(unit, hex);
  for (const objective of front.objectives) {
    const way = front.ways.between(hex, objective);
    worth += way === 0 ? 0.75 : 0.3 / (way + 1);
  }
  return worth;
}

export function standing(front: Front, post: Post): number {
  return footing(front, post) - danger(front, post);
}

/** A leader belongs with a sound unit, where his helmets count for the most fighters (A7.2), and never alone. */
export function leaderStanding(front: Front, leader: Piece, hex: HexId): number {
  const { at, ways, enemies } = front;
  const unit = unitAt(at, hex);
  let worth = (unit ? 0.1 : 0) + (at.aims?.pull(leader, hex) ?? 0);
  const keenness = at.aims?.keenness(leader) ?? 1;
  for (const near of [hex, ...at.map.grid.around(hex)]) {
    const friend = unitAt(at, near);
    if (friend?.side === leader.side) worth += (0.07 / Math.max(1, gapTo(front, near))) * keenness;
  }
  for (const enemy of enemies) {
    if (ways.between(hex, enemy.hex) > enemy.kind.type.moveAndFight + 1) continue;
    worth -=
      LIKELY.beside * (unit ? (leaderWorth(at, leader) * 0.12) / unit.strength ** 2 : huntGain(at, enemy, leader));
  }
  return worth;
}
