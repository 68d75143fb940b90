import { enemyOf, NOBODY, ownerOf, roundOf, trackOf, type HexId, type Piece, type SideId } from '../../../engine';
import { Marching, Marks, oncePer } from '../../../mechanics';
import { costAt } from '../rules/command';
import { POINTS, type NapoleonicPosition } from '../rules/game';
import { admits, groundAt, unitAt, unitsOf } from '../rules/pieces';
import { obstacles } from '../rules/shots';
import {
  askew,
  bearing,
  chargeGain,
  contactFrom,
  GENERAL,
  mayCharge,
  postOf,
  SHAKEN,
  shotGain,
  type Post,
} from './exchange';
import { tuningOf } from './tuning';

/** The enemy and the objectives, as one side has them before it. */
export interface Front {
  at: NapoleonicPosition;
  side: SideId;
  enemies: Post[];
  /** The enemy's best charges. */
  marks: Marks<Post>;
  /** The objectives still to be taken. */
  goals: HexId[];
  /** What the time and the score multiply the urge to advance by, and the worth of an objective. */
  haste: number;
  greed: number;
}

/** The chance that a charge which is open is made. It is not trained: self-play makes light of it, and then forms no square. */
const CHARGES = 0.6;

/** N13.5: a point of the score. */
export const POINT = 0.55;

const waysOf = oncePer(
  (at: NapoleonicPosition) => at.survey,
  ({ map, rules }) => {
    const waysFor = (arm: 'infantry' | 'cavalry'): Marching =>
      new Marching(map.grid, (hex) => admits(rules.terrain[map.terrain[hex]!]!, arm));
    return { foot: waysFor('infantry'), others: waysFor('cavalry') };
  },
);

export function frontOf(at: NapoleonicPosition, side: SideId): Front {
  const enemies = unitsOf(at, enemyOf(side)).map((unit) => postOf(at, unit));
  const friends = unitsOf(at, side).map((unit) => postOf(at, unit));
  const goals = at.survey.objectives.filter((hex) => ownerOf(at.board, hex) !== side);
  const { lateUrge, leadingUrge, latePrize, lastRush } = tuningOf(at);
  const [round, last] = [roundOf(at.board), at.ruleset.lastRound?.(at) ?? Infinity];
  const late = round / last - 0.5;
  const lead = Math.sign(trackOf(at.board, POINTS, side) - trackOf(at.board, POINTS, enemyOf(side)));
  const haste = Math.exp(lateUrge * late + leadingUrge * lead);
  // N13.5: only the objectives that are held at the end count.
  const greed = Math.exp(latePrize * late) * (1 + lastRush * 0.4 ** Math.max(0, last - round));
  return { at, side, enemies, marks: new Marks(friends), goals, haste, greed };
}

function byArm({ type: { arm } }: Post, horse: number, guns: number): number {
  return arm === 'infantry' ? 1 : arm === 'cavalry' ? horse : guns;
}

export function paceOf({ rules }: NapoleonicPosition, { type, formation }: Post): number {
  return formation === 'square' ? 0 : type.move + (formation === 'column' ? rules.columnBonus : 0);
}

/** What a unit could do to another by its fire, as it faces now. */
export function shotAt(at: NapoleonicPosition, post: Post, target: Post, gap: number, towards: number): number {
  const faces = post.formation === 'square' || askew(post.facing, towards) < 0.51;
  if (!faces || !(post.type.arm === 'artillery' || (gap === 1 && post.formation))) return 0;
  const gain = shotGain(at, post, target, gap);
  return gain > 0 && gap > 1 && obstacles(at, { ...post.unit, hex: post.hex }, target.hex).length > 0 ? 0 : gain;
}

/** N6.1: the hexes beside a target from which a unit could strike it, near enough. */
export function strikingHexes(at: NapoleonicPosition, post: Post, target: Post): HexId[] {
  const { grid } = at.map;
  const pace = paceOf(at, post);
  return grid.around(target.hex).filter((hex) => {
    const steps = grid.distance(post.hex, hex);
    if (steps >= pace) return false;
    const last = grid.direction(hex, target.hex);
    // N4.5: each step allows a pivot.
    if (askew(post.facing, last) > steps + 1.51) return false;
    if (steps === 0) return true;
    const there = unitAt(at, hex);
    if ((there && there !== post.unit && there !== target.unit) || groundAt(at, hex).entry !== 'all') return false;
    if (steps === 1) {
      const first = grid.direction(post.hex, hex);
      return askew(post.facing, first) < 1.51 && askew(first, last + 0.5) < 2.01;
    }
    const first = bearing(grid, post.hex, hex);
    return askew(post.facing, first) < steps + 0.51 && askew(last, first + 0.5) < 2.01;
  });
}

/** What a unit's best charge at another should gain, if it has one worth making. */
export function chargeAt(at: NapoleonicPosition, post: Post, target: Post, gap: number): number {
  if (gap > paceOf(at, post) || !mayCharge(post, target)) return 0;
  let gain = 0;
  for (const hex of strikingHexes(at, post, target))
    gain = Math.max(gain, chargeGain(at, post, target, contactFrom(at, post, target, hex), gap));
  return gain;
}

/** How far a unit is from what it should be making for: an objective to take, or else the enemy. */
function wayToGo({ at, enemies, goals }: Front, { type, hex }: Post): number {
  const ways = waysOf(at)[type.arm === 'infantry' ? 'foot' : 'others'];
  const tuning = tuningOf(at);
  const standOff = type.arm === 'infantry' ? 1 : tuning.standOff;
  let least = enemies.length > 0 ? Infinity : 0;
  for (const enemy of enemies) {
    const way = Math.max(0, ways.between(hex, enemy.hex) - standOff) + (goals.length > 0 ? tuning.objectiveFirst : 0);
    least = Math.min(least, way);
  }
  for (const goal of goals) {
    const way = ways.between(hex, goal) + (type.arm === 'artillery' ? tuning.gunsBack : 0);
    least = Math.min(least, way);
  }
  return least;
}

/** What the enemy's next turn should cost a unit, and the most that it could do in its own. */
function exposure(front: Front, post: Post): { danger: number; chance: number; askew: number } {
  const { at, enemies } = front;
  const { mostFear, horseFear, gunsFear, decoys, poisedShot, shots } = tuningOf(at);
  const { grid } = at.map;
  const found = { danger: 0, chance: 0, askew: 0 };
  let nearest = Infinity;
  for (const enemy of enemies) {
    const gap = grid.distance(post.hex, enemy.hex);
    if (gap > 5 && gap >= nearest) continue;
    const towards = bearing(grid, post.hex, enemy.hex);
    if (gap < nearest) [nearest, found.askew] = [gap, askew(post.facing, towards)];
    const charge = CHARGES * chargeAt(at, enemy, post, gap);
    const other = (friend: Post): number => CHARGES * chargeAt(at, enemy, friend, grid.distance(enemy.hex, friend.hex));
    const spared = charge > 0 ? Math.min(charge, front.marks.elsewhere(enemy.unit, post.unit, other)) : 0;
    found.danger += shots * shotAt(at, enemy, post, gap, (towards + 3) % 6) + charge - (spared * decoys) / (1 + decoys);
    const chance =
      poisedShot * shots * shotAt(at, post, enemy, gap, towards) + CHARGES * chargeAt(at, post, enemy, gap);
    found.chance = Math.max(found.chance, chance);
  }
  found.danger = byArm(post, horseFear, gunsFear) * Math.min(found.danger, mostFear + post.stake);
  return found;
}

/** How far from the enemy a sheltered unit keeps, and the share of its stake that each hex nearer costs. */
const [SHELTER, VENTURING] = [5, 0.04];

/** What a unit's place risks of the stake that a special rule sets on it. The net has met no such unit, and would send it on. */
export function perilOf(at: NapoleonicPosition, unit: Piece): number {
  const stake = at.aims?.stake(unit) ?? 0;
  if (stake <= 0) return 0;
  const front = frontOf(at, unit.side);
  const gap = Math.min(SHELTER, ...front.enemies.map(({ hex }) => at.map.grid.distance(unit.hex, hex)));
  const venturing = at.aims!.keenness(unit) === 0 ? VENTURING * stake * (SHELTER - gap) : 0;
  return exposure(front, postOf(at, unit)).danger + venturing;
}

/** What a unit's place is worth, whoever strikes next. */
export function footing(front: Front, post: Post): number {
  const { at, side, enemies } = front;
  const { hex, formation, shaken, nerve, unit, ground } = post;
  const { aims } = at;
  const heading = aims?.heading(unit, hex);
  const way = wayToGo(front, post) * (aims?.keenness(unit) ?? 1);
  const tuning = tuningOf(at);
  const urge =
    (unit.strength > 4 ? tuning.urge : tuning.weakUrge) *
    (shaken ? tuning.shakenUrge : 1) *
    front.haste *
    byArm(post, tuning.horseUrge, tuning.gunsUrge);
  let worth = tuning.nerve * (nerve - unit.strength) - (shaken ? tuning.shaken * SHAKEN : 0) - urge * way;
  let gap = Infinity;
  for (const enemy of enemies) gap = Math.min(gap, at.map.grid.distance(hex, enemy.hex));
  if (gap <= 4) worth += (ground.cover ? tuning.cover : 0) + (ground.high ? tuning.high : 0);
  if (gap <= 2) worth += (formation === 'line' ? tuning.line : 0) + (gap === 1 ? tuning.engaged : 0);
  if (formation === 'square') worth -= tuning.square;
  else if (formation === 'column' && (way > 1 || heading !== undefined)) worth += tuning.column;
  if (aims) worth += aims.pull(unit, hex);
  // N4.5: a unit that is to march must face its way.
  if (heading !== undefined) worth -= 0.05 * Math.max(0, askew(post.facing, bearing(at.map.grid, hex, heading)) - 0.5);
  if (!at.survey.objectives.includes(hex)) return worth;
  const owner = ownerOf(at.board, hex);
  const prize = front.greed * POINT * at.rules.points.objective;
  if (gap <= 4) worth += tuning.guard * prize;
  return owner === side ? worth : worth + prize * (owner === NOBODY ? tuning.take : tuning.retake);
}

export function standing(front: Front, post: Post): number {
  const { danger, chance, askew: turn } = exposure(front, post);
  const tuning = tuningOf(front.at);
  return footing(front, post) - tuning.fear * danger + tuning.poised * chance - tuning.askew * Math.max(0, turn - 0.5);
}

/** A general belongs where his orders are cheap (N4.3), and out of the way of a charge (N11.2). */
export function generalStanding({ at, enemies }: Front, general: Piece, command: readonly Piece[], hex: HexId): number {
  const { grid } = at.map;
  const [there, tuning] = [{ ...general, hex }, tuningOf(at)];
  let worth = at.aims?.pull(general, hex) ?? 0;
  const stake = at.aims?.stake(general) ?? 0;
  for (const unit of command)
    worth -= tuning.orderCost * costAt(at, there, unit.hex) + tuning.distance * grid.distance(hex, unit.hex);
  const escort = unitAt(at, hex);
  if (escort) worth += tuning.escorted;
  for (const enemy of enemies) {
    if (enemy.shaken || grid.distance(hex, enemy.hex) > paceOf(at, enemy)) continue;
    worth -=
      tuning.generalRisk * GENERAL * (escort ? (escort.strength < 7 ? 0.1 : -0.02) : 0.2) +
      stake * (escort ? 0.05 : 0.2);
  }
  return worth;
}
