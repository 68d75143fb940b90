import { enemyOf, roundOf, type HexId, type Piece } from '../../../engine';
import { lastRound, type MedievalPosition } from '../rules/game';
import { footingAt, neighboursOf, structureAt } from '../rules/ground';
import { is, isWounded } from '../rules/men';
import { Archery, fireOf } from './archery';
import { fighterFor, type Fighter } from './fighter';
import { Threats } from './threats';
import { tuningOf } from './tuning';
import { BARRED, GUARD, guardedBy, isGarrison, openGoals, trainOf, waysFor, waysOnWheels } from './ways';

/** What an MP nearer the goal is worth to a man, by what he is and by how the battle goes. */
function urgeOf(at: MedievalPosition, me: Fighter): number {
  const { man, bow, rides } = me;
  const [tuning, enemy] = [tuningOf(at), enemyOf(man.side)];
  const late = Math.min(1, roundOf(at.board) / lastRound(at));
  const pressed = at.survey.objectives[man.side]!.length > 0 || at.scenario.sides[enemy]!.holdsOut;
  const arm = bow?.carried === undefined && fireOf(at, me) > 0 ? tuning.bowUrge : rides ? tuning.horseUrge : 1;
  const turn = (at.board.turn.number % 2 === 0 ? tuning.secondUrge : 1) * (pressed ? tuning.goalUrge : 1);
  return (
    tuning.urge * arm * turn * (isWounded(man) ? tuning.woundedUrge : 1) * Math.exp(tuning.lateUrge * (late - 0.4))
  );
}

/** One man's estimate of the hexes that he might stand in. */
export class Outlook {
  readonly ways: Int32Array;
  readonly guarded: HexId[];
  readonly me: Fighter;
  private readonly shoots: boolean;
  private readonly keenness: number;
  private readonly urge: number;
  private readonly objectives: ReturnType<typeof openGoals>;
  /** With no way in, he follows the siege train. */
  private readonly escorts?: { engine: Piece; ways: Int32Array };
  private threats?: Threats;
  private archery?: Archery;

  /** `roams` is whether he will be asked about any hex but his own. */
  constructor(
    private readonly at: MedievalPosition,
    private readonly man: Piece,
    private readonly roams = true,
  ) {
    const gap = (piece: Piece): number => at.map.grid.distance(man.hex, piece.hex);
    const me = (this.me = fighterFor(at, man));
    this.ways = waysFor(at, man);
    this.shoots = me.bow !== undefined && me.bow.carried === undefined;
    this.keenness = at.aims?.keenness(man) ?? 1;
    this.urge = urgeOf(at, me);
    this.guarded = guardedBy(at, man.side);
    this.objectives = openGoals(at, man.side);
    if (this.ways[man.hex]! < BARRED || isGarrison(at, man.side)) return;
    const [engine] = trainOf(at, man.side).sort((a, b) => gap(a) - gap(b));
    if (engine) this.escorts = { engine, ways: waysOnWheels(at, man.side) };
  }

  /** What it is worth to end his move in a hex, his own blow apart. */
  standing(hex: HexId, kneels = hex === this.man.hex && is(this.man, 'kneeling')): number {
    const shots = (this.archery ??= new Archery(this.at, this.me)).gainIn(hex);
    return this.footing(hex) + Math.min(1, this.keenness) * shots - this.danger(hex, kneels);
  }

  /** What the enemy's next turn should cost him. */
  danger(hex: HexId, kneels = false): number {
    return this.blowsFeared(hex, kneels) + (this.archery ??= new Archery(this.at, this.me)).lossIn(hex, kneels);
  }

  blowsFeared(hex: HexId, kneels: boolean): number {
    return (this.threats ??= new Threats(this.at, this.me, this.roams ? this.me.mvt : 0)).lossIn(hex, kneels);
  }

  /** How well a hex suits his task, if special rules give him one, and his usual work. */
  footing(hex: HexId): number {
    const { aims } = this.at;
    return aims ? aims.pull(this.man, hex) + this.keenness * this.usualFooting(hex) : this.usualFooting(hex);
  }

  /** Being near his goal. */
  private usualFooting(hex: HexId): number {
    const { at, man, escorts, urge } = this;
    const [{ grid }, { cover, apart, straying, goal: prize }] = [at.map, tuningOf(at)];
    let worth = cover * footingAt(at, hex).cover;
    if (neighboursOf(at, hex).some((it) => it.side === man.side && it !== man)) worth -= apart;
    if (isGarrison(at, man.side) && !at.survey.forts[man.side]!.has(hex)) worth -= 0.5;
    if (this.guarded.length > 0)
      worth -= straying * Math.max(0, Math.min(...this.guarded.map((it) => grid.distance(it, hex))) - GUARD.post);
    for (const { hex: place, goal, points } of this.objectives) {
      const there = goal === 'hold' ? hex === place : grid.distance(hex, place) === 1;
      if (there) return worth + prize * points;
    }
    if (this.shoots) return worth - urge * (this.ways[hex]! % BARRED);
    if (!escorts) return worth - urge * Math.min(this.ways[hex]!, 3 * BARRED);
    const ahead = escorts.ways[hex]! <= escorts.ways[escorts.engine.hex]! && !structureAt(at, hex);
    return worth - urge * grid.distance(hex, escorts.engine.hex) - (ahead ? 0.15 : 0);
  }
}
