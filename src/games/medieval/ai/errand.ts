import { enemyOf, roundOf, type HexId, type Piece } from '../../../engine';
import { lastRound, type MedievalPosition } from '../rules/game';
import { structureAt } from '../rules/ground';
import { foesSeenBy } from '../rules/sight';
import type { Fighter } from './fighter';
import { BARRED, GUARD, guardedBy, isGarrison, openGoals, trainOf, waysFor, waysOnWheels } from './ways';

/** What an MP nearer the goal is worth: at first, at last, and to a side that has something to take. */
const [EARLY, LATE, PRESSED] = [0.004, 0.006, 0.016];
/** The share of that for a bowman who has a mark. */
const SHOOTING = 0.1;
/** For each point of an objective, being at it; each hex too far from one that he guards; and leaving the fort. */
const [GOAL, STRAYING, SALLY] = [0.15, 0.08, 0.5];
/** To a man on guard: standing on a hex that the enemy has to hold, and each hex that he walks from his place. */
const [KEEPING, WANDERING] = [0.3, 0.04];

function urgeOf(at: MedievalPosition, { man, bow }: Fighter): number {
  const pressed = at.survey.objectives[man.side]!.length > 0 || at.scenario.sides[enemyOf(man.side)]!.holdsOut;
  const urge = pressed ? PRESSED : EARLY + (LATE - EARLY) * Math.min(1, roundOf(at.board) / lastRound(at));
  const shoots = bow && bow.carried === undefined && foesSeenBy(at, man, bow.range.medium).length > 0;
  return urge * (shoots ? SHOOTING : 1);
}

/** What draws a man on, beyond what self-play in the open has taught: the enemy, objectives, walls and special rules. */
export class Errand {
  readonly ways: Int32Array;
  readonly guarded: HexId[];
  private readonly man: Piece;
  /** The hexes that the enemy has to hold. Against raiders, a guard must be freer to move. */
  private readonly crests: HexId[];
  /** How far from what he guards he may go. Until the enemy is near, it is no farther than he is. */
  private readonly post: number;
  private readonly shoots: boolean;
  private readonly keenness: number;
  private readonly urge: number;
  private readonly objectives: ReturnType<typeof openGoals>;
  /** With no way in, he follows the siege train. */
  private readonly escorts?: { engine: Piece; ways: Int32Array };

  constructor(
    private readonly at: MedievalPosition,
    fighter: Fighter,
  ) {
    const { man, bow } = fighter;
    const gap = (piece: Piece): number => at.map.grid.distance(man.hex, piece.hex);
    this.man = man;
    this.ways = waysFor(at, man);
    this.shoots = bow !== undefined && bow.carried === undefined;
    this.keenness = at.aims?.keenness(man) ?? 1;
    this.urge = urgeOf(at, fighter);
    this.guarded = guardedBy(at, man.side);
    this.crests = openGoals(at, enemyOf(man.side)).flatMap(({ hex, goal }) => (goal === 'hold' ? hex : []));
    this.post = this.ways[man.hex]! > 0 ? GUARD.post : Math.min(GUARD.post, this.strayed(man.hex));
    this.objectives = openGoals(at, man.side);
    if (this.ways[man.hex]! < BARRED || isGarrison(at, man.side)) return;
    const [engine] = trainOf(at, man.side).sort((a, b) => gap(a) - gap(b));
    if (engine) this.escorts = { engine, ways: waysOnWheels(at, man.side) };
  }

  /** How well a hex suits his task, if special rules give him one, and his usual work. */
  worth(hex: HexId): number {
    const { aims } = this.at;
    return aims ? aims.pull(this.man, hex) + this.keenness * this.usualWorth(hex) : this.usualWorth(hex);
  }

  private strayed(hex: HexId): number {
    return Math.min(...this.guarded.map((it) => this.at.map.grid.distance(it, hex)));
  }

  private onGuard(hex: HexId): number {
    const { at, man, crests } = this;
    const worth = -STRAYING * Math.max(0, this.strayed(hex) - this.post);
    if (crests.length === 0) return worth;
    return worth + (crests.includes(hex) ? KEEPING : 0) - WANDERING * at.map.grid.distance(man.hex, hex);
  }

  /** Being near his goal. */
  private usualWorth(hex: HexId): number {
    const { at, man, escorts, urge } = this;
    const { grid } = at.map;
    let worth = isGarrison(at, man.side) && !at.survey.forts[man.side]!.has(hex) ? -SALLY : 0;
    if (this.guarded.length > 0) worth += this.onGuard(hex);
    for (const { hex: place, goal, points } of this.objectives) {
      const there = goal === 'hold' ? hex === place : grid.distance(hex, place) === 1;
      if (there) return worth + GOAL * points;
    }
    if (this.shoots) return worth - urge * (this.ways[hex]! % BARRED);
    if (!escorts) return worth - urge * Math.min(this.ways[hex]!, 3 * BARRED);
    const ahead = escorts.ways[hex]! <= escorts.ways[escorts.engine.hex]! && !structureAt(at, hex);
    return worth - urge * grid.distance(hex, escorts.engine.hex) - (ahead ? 0.15 : 0);
  }
}
