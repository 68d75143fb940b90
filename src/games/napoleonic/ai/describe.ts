import { enemyOf, ownerOf, SIDES, type Description, type HexId, type Row, type SideId } from '../../../engine';
import { commanderOf, costAt, isLost } from '../rules/command';
import type { NapoleonicPosition } from '../rules/game';
import { generalsOf, onMap, unitAt, unitsOf } from '../rules/pieces';
import { askew, bearing, postOf, type Post } from './exchange';
import { chargeAt, paceOf, shotAt } from './standing';

/** The kinds of row. Units and armies have two each: for the side that has played, and then for the one that plays next. */
const [UNIT, ARMY, OBJECTIVE] = [0, 2, 4];
/** What an order is taken to cost where there is no general to give it. */
const NO_GENERAL = 4;
/** The longest shot (N5.5). */
const FARTHEST = 5;

/** A unit, and what passes between it and the enemy. */
class Prospect {
  /** Its own best charge and shot. */
  charge = 0;
  shot = 0;
  /** The charges that are open against it: how many, in all, the worst, and those that have no better mark. */
  chargers = 0;
  charges = 0;
  worst = 0;
  likely = 0;
  shots = 0;
  /** The nearest enemy, and the strength of all that are near. */
  gap = 12;
  askew = 0;
  pressure = 0;
  readonly cost: number;

  constructor(
    private readonly at: NapoleonicPosition,
    readonly post: Post,
  ) {
    const general = commanderOf(at, post.unit);
    this.cost = general && !isLost(general) ? costAt(at, general, post.hex) : NO_GENERAL;
  }

  face(enemies: readonly Prospect[]): void {
    const { at, post } = this;
    let mark: Prospect | undefined;
    for (const enemy of enemies) {
      const gap = at.map.grid.distance(post.hex, enemy.post.hex);
      if (gap > FARTHEST && gap >= this.gap) continue;
      const towards = bearing(at.map.grid, post.hex, enemy.post.hex);
      if (gap < this.gap) [this.gap, this.askew] = [gap, Math.max(0, askew(post.facing, towards) - 0.5)];
      if (gap <= 3) this.pressure += weightOf(enemy.post) / gap;
      const charge = this.cost === NO_GENERAL ? 0 : chargeAt(at, post, enemy.post, gap);
      const shot = shotAt(at, post, enemy.post, gap, towards);
      if (charge > this.charge) [this.charge, mark] = [charge, enemy];
      this.shot = Math.max(this.shot, shot);
      enemy.chargers += Number(charge > 0);
      enemy.charges += charge;
      enemy.worst = Math.max(enemy.worst, charge);
      enemy.shots += shot;
    }
    if (mark) mark.likely += this.charge;
  }

  figures(friends: readonly Prospect[], time: number): number[] {
    const { post, cost, gap, charge, askew } = this;
    const { unit, type, shaken, formation, ground } = post;
    let help = 0;
    for (const friend of friends) {
      const apart = this.at.map.grid.distance(post.hex, friend.post.hex);
      if (apart > 0 && apart <= 2 && !friend.post.shaken) help += weightOf(friend.post) / apart;
    }
    // prettier-ignore
    return [
      weightOf(post), +(unit.strength < 6), +(type.arm === 'cavalry'), +(type.arm === 'artillery'), +type.traits.includes('evades'),
      +shaken, +shaken / gap, +(formation === 'line'), +(formation === 'square'),
      +post.led, (post.nerve - unit.strength) / 4, post.friends / 2, help / 2, +ground.cover, +ground.high,
      2 * charge, (2 * charge) / cost, 4 * this.shot,
      Math.min(3, this.chargers) / 2, Math.tanh(this.charges), 2 * this.worst, 1.5 * Math.tanh(this.likely), 4 * this.shots,
      +(gap === 1), +(gap === 2), +(gap === 3), 1 / gap, Math.min(8, gap) / 6, askew / 2, askew / gap, this.pressure / 2,
      +(cost > 1), +(cost > 2), +(cost > 3), time,
    ];
  }
}

function weightOf({ unit }: Post): number {
  return unit.strength / 12;
}

/** The side whose turn is over, or would be if it stopped now. */
function lastToPlay({ board, vars }: NapoleonicPosition): SideId {
  return vars.commanded ? board.turn.side : enemyOf(board.turn.side);
}

/** N13.5: both sides' turns that are yet to begin. */
export function turnsLeft(at: NapoleonicPosition): number {
  const last = 2 * (at.ruleset.lastRound?.(at) ?? Infinity);
  return at.board.outcome ? 0 : Math.max(0, last - at.board.turn.number + Number(!at.vars.commanded));
}

/** N13.3 */
export function holderOf(at: NapoleonicPosition, objective: HexId): SideId {
  return unitAt(at, objective)?.side ?? ownerOf(at.board, objective);
}

/** How soon an army could be on an objective, in what strength, and how firmly if it is there. */
function claim(at: NapoleonicPosition, army: readonly Prospect[], objective: HexId, turns: number): number[] {
  let [soonest, force, firmness, risk] = [9, 0, 0, 0];
  for (const { post, worst } of army) {
    const way = at.map.grid.distance(post.hex, objective) / Math.max(1, paceOf(at, post));
    soonest = Math.min(soonest, Math.ceil(way));
    force += weightOf(post) * (post.shaken ? 0.6 : 1) * 0.5 ** way;
    if (way === 0) [firmness, risk] = [post.nerve / 14, 2 * worst];
  }
  const reach = [+(soonest === 0), +(soonest <= 1), 1 / (1 + soonest), +(soonest <= turns)];
  return [...reach, 1.5 * Math.tanh(force / 2), firmness, risk];
}

/** The charges that an army's generals could pay for, and those of them who are away or in danger (N11.2). */
function command(at: NapoleonicPosition, side: SideId, army: readonly Prospect[], foes: readonly Prospect[]): number[] {
  const [best = 0, second = 0, third = 0] = army.map((it) => it.charge / Math.sqrt(it.cost)).sort((a, b) => b - a);
  const generals = generalsOf(at, side);
  const isHunted = (hex: HexId): boolean =>
    !unitAt(at, hex) && foes.some(({ post }) => at.map.grid.distance(post.hex, hex) <= paceOf(at, post));
  const present = generals.filter(onMap);
  return [
    2 * best,
    best + second + third,
    present.filter(({ hex }) => isHunted(hex)).length,
    generals.length - present.length,
  ];
}

export function describe(at: NapoleonicPosition, side: SideId): Description {
  const [last, left] = [lastToPlay(at), turnsLeft(at)];
  const sides = [last, enemyOf(last)];
  const armies = sides.map((it) => unitsOf(at, it).map((unit) => new Prospect(at, postOf(at, unit))));
  for (const next of SIDES) for (const unit of armies[next]!) unit.face(armies[1 - next]!);
  const time = [Math.min(1, left / 6), +(left <= 1), +(left <= 2), Math.min(1, left / 16)];
  const rows: Row[] = [];
  armies.forEach((army, next) => {
    const weight = sides[next] === side ? 1 : -1;
    for (const unit of army) rows.push({ kind: UNIT + next, weight, figures: unit.figures(army, time[0]!) });
    rows.push({ kind: ARMY + next, weight, figures: [...time, ...command(at, sides[next]!, army, armies[1 - next]!)] });
  });
  for (const hex of at.survey.objectives) {
    const holder = holderOf(at, hex);
    const claims = armies.flatMap((army, next) => claim(at, army, hex, Math.floor((left + next) / 2)));
    const weight = ((last === side ? 1 : -1) * at.rules.points.objective) / 2;
    rows.push({ kind: OBJECTIVE, weight, figures: [+(holder === last), +(holder === sides[1]), ...time, ...claims] });
  }
  return { rows };
}
