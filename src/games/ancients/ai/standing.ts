import type { HexId, Piece } from '../../../engine';
import { unitAt } from '../rules/pieces';
import { attackGain, huntGain, leaderWorth, shotGain, type Post } from './exchange';
import type { Front } from './front';
import { readiness } from './hand';

function wayTo({ ways }: Front, post: Post, from: HexId): number {
  return (post.ways ??= ways.to(post.hex))[from]!;
}

function gapTo(front: Front, hex: HexId): number {
  const { enemies } = front;
  let gap = enemies.length > 0 ? Infinity : 0;
  for (const enemy of enemies) gap = Math.min(gap, wayTo(front, enemy, hex));
  return gap;
}

/** A5.1: the moves that a unit needs to come beside another. It cannot stand where a third does. */
function approach(front: Front, striker: Post, target: Post, gap: number): number {
  const { at } = front;
  let least = Infinity;
  for (const next of at.map.grid.around(target.hex)) {
    const way = wayTo(front, striker, next);
    if (way >= least) continue;
    const there = at.piecesAt(next)[0];
    if (there && there !== target.unit && there.side !== striker.unit.side) continue;
    if (way < gap) return way;
    least = way;
  }
  return least;
}

/** What one unit should do to another in its next turn, by the chance that it is ordered to. */
export function threat(front: Front, striker: Post, target: Post): number {
  const { tuning } = front;
  const { moveAndFight, range } = striker.kind.type;
  const gap = wayTo(front, striker, target.hex);
  if (gap === 1) return tuning.beside * Math.max(0, attackGain(striker, target));
  // A4.16
  const pace = striker.kind.foot && moveAndFight > 0 ? Math.max(2, moveAndFight) : moveAndFight;
  if (gap > pace + 1 && gap > range + moveAndFight) return 0;
  const moves = gap > pace + 1 ? Infinity : approach(front, striker, target, gap);
  const blow =
    moves > pace ? 0 : attackGain(striker, target) * (moves > moveAndFight ? tuning.quickMarch : tuning.moving);
  if (range === 0 || gap > range + moveAndFight) return Math.max(0, blow);
  const shot =
    gap > range ? tuning.movedShot * shotGain(striker, target, 1) : tuning.shooting * shotGain(striker, target, 2);
  return Math.max(blow, shot);
}

/** A unit strikes only once, so its other targets count for only this share. */
export function alsoRans({ tuning }: Front): number {
  return 1 / (1 + tuning.decoys);
}

/** A unit can be lost only once, however many blows it draws. */
export function fearOf({ tuning }: Front, { stake, leaderStake }: Post, blows: number): number {
  const most = tuning.mostFear * (1 + stake + leaderStake);
  return blows === 0 ? 0 : most * Math.tanh(blows / most);
}

/** What a unit adds to the cost of the enemy's next turn. */
function danger(front: Front, post: Post): number {
  const share = alsoRans(front);
  let loss = 0;
  for (const enemy of front.enemies) {
    const blow = threat(front, enemy, post);
    if (blow <= 0) continue;
    const elsewhere = front.marks.elsewhere(enemy.unit, post.unit, (friend) => threat(front, enemy, friend));
    loss += share * blow + (1 - share) * Math.max(0, blow - elsewhere);
  }
  return fearOf(front, post, loss);
}

/** What a unit's place is worth, danger apart: near the enemy unless it is spent, in line, poised for a `blow`, and on an objective. */
export function footing(front: Front, post: Post, blow: number): number {
  const { at, tuning } = front;
  const { unit, kind, hex, friends, led, room, ground } = post;
  const { range, blocks, dice } = kind.type;
  const health = unit.strength / blocks;
  let keenness = health > 0.5 ? 1 : unit.strength > 1 ? tuning.weakUrge : tuning.spentUrge;
  keenness *=
    (kind.elephant ? 1 : 0.4 + 0.15 * dice) * (kind.foot ? 1 : tuning.horseUrge) * (dice > 2 ? 1 : tuning.lightUrge);
  keenness *= at.aims?.keenness(unit) ?? 1;
  const gap = gapTo(front, hex);
  let worth = tuning.friend * Math.min(friends, 2) + (led ? tuning.led : 0) - (room === 0 ? tuning.cornered : 0);
  worth += (tuning.room * Math.min(3, room)) / 3;
  if (gap <= 3 && (ground.hillCaps || ground.closeCap)) worth += tuning.ground;
  worth -= front.urge * keenness * Math.max(0, gap - (dice > 2 ? 1 : Math.max(2, range)));
  if (blow > 0) worth += blow * (tuning.poised + tuning.readyPoised * readiness(at, front.hand, post));
  if (at.aims) worth += at.aims.pull(unit, hex);
  for (const objective of front.objectives) {
    const way = front.ways.between(hex, objective);
    worth += way === 0 ? 0.75 : 0.3 / (way + 1);
  }
  return worth;
}

export function standing(front: Front, post: Post): number {
  let blow = 0;
  for (const enemy of front.enemies) blow = Math.max(blow, threat(front, post, enemy));
  return footing(front, post, blow) - danger(front, post);
}

/** A leader belongs with a sound unit, where his helmets count for the most fighters (A7.2), and never alone. */
export function leaderStanding(front: Front, leader: Piece, hex: HexId): number {
  const { at, ways, enemies, tuning } = front;
  const unit = unitAt(at, hex);
  let worth = (unit ? tuning.escorted : 0) + (at.aims?.pull(leader, hex) ?? 0);
  const keenness = at.aims?.keenness(leader) ?? 1;
  for (const near of [hex, ...at.map.grid.around(hex)]) {
    const friend = unitAt(at, near);
    if (friend?.side === leader.side) worth += (tuning.helmets / Math.max(1, gapTo(front, near))) * keenness;
  }
  for (const enemy of enemies) {
    if (ways.between(hex, enemy.hex) > enemy.kind.type.moveAndFight + 1) continue;
    worth -=
      tuning.leaderRisk * (unit ? (leaderWorth(at, leader) * 0.12) / unit.strength ** 2 : huntGain(at, enemy, leader));
  }
  return worth;
}
