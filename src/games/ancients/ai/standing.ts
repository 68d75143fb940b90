import { enemyOf, NOBODY, objectivesOf, ownerOf, trackOf, type HexId, type Piece, type SideId } from '../../../engine';
import { Marching, oncePer } from '../../../mechanics';
import { BANNERS, type AncientsPosition } from '../rules/game';
import { inPlay, isLeader, unitAt } from '../rules/pieces';
import { attackGain, huntGain, leaderWorth, postOf, shotGain, type Post } from './exchange';
import { tuningOf } from './tuning';

/** The enemy and the objectives, as one side has them before it. */
export interface Front {
  at: AncientsPosition;
  side: SideId;
  ways: Marching;
  enemies: Post[];
  loneLeaders: Piece[];
  objectives: HexId[];
  /** What a hex nearer the enemy is worth. It grows, so that two careful armies still come to blows. */
  urge: number;
  /** From 0 to 1, as the enemy nears his last banner (A3.4). */
  peril: number;
  /** How far the side's units are from the enemy on average, once that has been asked. */
  line?: number;
}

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
    side,
    ways: waysOf(at),
    enemies,
    loneLeaders,
    objectives,
    urge: 0.04 + 0.0006 * at.board.turn.number,
    peril: 1 / Math.max(1, at.scenario.sides[enemyOf(side)]!.banners - trackOf(at.board, BANNERS, enemyOf(side))),
    line: undefined,
  };
}

function gapTo({ ways, enemies }: Front, hex: HexId): number {
  let gap = enemies.length > 0 ? Infinity : 0;
  for (const enemy of enemies) gap = Math.min(gap, ways.between(hex, enemy.hex));
  return gap;
}

/** What the enemy's next turn should cost a unit. */
export function danger({ ways, enemies, peril }: Front, post: Post): number {
  const { tuning } = post;
  let loss = 0;
  for (const enemy of enemies) {
    const { moveAndFight, range } = enemy.kind.type;
    const gap = ways.between(post.hex, enemy.hex);
    const blow = gap > moveAndFight + 1 ? 0 : attackGain(enemy, post) * (gap === 1 ? tuning.beside : tuning.moving);
    const shot = gap > range || gap === 1 ? 0 : shotGain(enemy, post, 2) * tuning.shooting;
    loss += Math.max(0, blow, shot);
  }
  const dread = Math.exp(8 * (tuning.lateFear * peril + tuning.frailFear / post.unit.strength ** 2));
  return dread * Math.min(loss, tuning.mostFear * (1 + post.stake + post.leaderStake));
}

function lineOf(front: Front): number {
  if (front.line !== undefined) return front.line;
  let [sum, count] = [0, 0];
  for (const piece of front.at.board.pieces) {
    if (piece.side !== front.side || !inPlay(piece) || isLeader(piece)) continue;
    sum += Math.min(gapTo(front, piece.hex), 8);
    count++;
  }
  return (front.line = sum / (count || 1));
}

/** The best attack that a unit could make in its next turn, if nobody moves. */
function nextBlow({ ways, enemies }: Front, post: Post): number {
  let best = 0;
  for (const enemy of enemies) {
    if (ways.between(post.hex, enemy.hex) <= post.kind.type.moveAndFight + 1)
      best = Math.max(best, attackGain(post, enemy));
  }
  return best;
}

/** What a unit's place is worth, danger apart: near the enemy unless it is spent, in line, and on an objective. */
export function footing(front: Front, post: Post): number {
  const { unit, kind, hex, friends, led, room, steady, tuning } = post;
  const { range, blocks, dice } = kind.type;
  const health = unit.strength / blocks;
  const keenness =
    (health > 0.5 ? 1 : unit.strength > 1 ? tuning.hurt : tuning.spent) * (kind.foot ? 1 : tuning.mounted);
  const punch = kind.elephant ? 1 : tuning.punch + tuning.punchADie * dice;
  const way = gapTo(front, hex);
  const gap = Math.max(0, way - (dice > 2 ? tuning.heavyGap : Math.max(tuning.lightGap, range)));
  let worth = tuning.friend * Math.min(friends, 2) + (led ? tuning.led : 0) - (room === 0 ? tuning.cornered : 0);
  worth += (steady && way <= 3 ? tuning.steady : 0) + (way === 1 ? tuning.engaged : 0);
  if (tuning.ahead !== 0 && way < Infinity) worth -= 0.4 * tuning.ahead * Math.max(0, lineOf(front) - way - 1);
  if (tuning.poised !== 0) worth += 4 * tuning.poised * nextBlow(front, post);
  const { aims } = front.at;
  worth -= front.urge * keenness * punch * gap * (aims?.keenness(unit) ?? 1);
  if (aims) worth += aims.pull(unit, hex);
  for (const objective of front.objectives) {
    const way = front.ways.between(hex, objective);
    worth += way === 0 ? tuning.onObjective : tuning.nearObjective / (way + 1);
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
  const tuning = tuningOf(at);
  let worth = (unit ? tuning.escorted : 0) + (at.aims?.pull(leader, hex) ?? 0);
  const keenness = at.aims?.keenness(leader) ?? 1;
  for (const near of [hex, ...at.map.grid.around(hex)]) {
    const friend = unitAt(at, near);
    if (friend?.side === leader.side) worth += (tuning.leading / Math.max(1, gapTo(front, near))) * keenness;
  }
  for (const enemy of enemies) {
    if (ways.between(hex, enemy.hex) > enemy.kind.type.moveAndFight + 1) continue;
    worth -=
      tuning.beside *
      (unit ? (leaderWorth(at, leader) * tuning.leaderRisk) / unit.strength ** 2 : huntGain(at, enemy, leader));
  }
  return worth;
}
