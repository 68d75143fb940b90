import { enemyOf, SIDES, trackOf, type Description, type HexId, type Piece, type SideId } from '../../../engine';
import { LiveRow, rowsWorth, squashed } from '../../../mechanics';
import { hasAttack, restraint } from '../rules/combat';
import { lastRound, POINTS, type MedievalPosition } from '../rules/game';
import { doneBy, fieldedOf } from '../rules/men';
import { mayShoot } from '../rules/orders/shooting';
import { pointOf } from './blows';
import { blowsDue, shotsDue } from './due';
import { Errand } from './errand';
import { Fray } from './fray';
import { Approach, Prospect } from './prospect';

/** The kinds of row. Each has two: for the side that has played, and then for the other. */
const [MAN, BAND] = [0, 2];
/** What a man's strength counts for at each distance. */
const NEARNESS = [0, 1, 0.7, 0.4];
/** How much of his peril a man fears whose loss would cost a special rule's prize, beyond what any man does. */
const WARY = 0.6;
/** The most men of a side that a whole position is described by. */
const MOST_DESCRIBED = 40;

/** The fight as one side sees it once the moves of this turn are made, with men who can be moved in thought. */
export class Sketch {
  readonly fray: Fray;
  readonly rows: LiveRow[];
  due = 0;
  private readonly men: Prospect[];
  private readonly bands: Prospect[][];
  private readonly bandRows: LiveRow[];
  /** For each side: whether it may play twice running (M3.3), how late it is, and how much of a lead it has to keep. */
  private readonly times: number[][];
  private readonly standings: number[][];
  private readonly wary: Prospect[];
  /** The side that has played. Until the shots of its turn are over, it is the other. */
  private readonly mover: SideId;

  constructor(
    private readonly at: MedievalPosition,
    private readonly side: SideId,
    focus: HexId,
    most?: number,
  ) {
    const { phase, turn } = at.board;
    const begun = phase !== 'fire' && turn.number > 0;
    const mover = (this.mover = begun ? turn.side : enemyOf(Math.max(0, turn.side)));
    const rowFor = (kind: number, owner: SideId): LiveRow =>
      new LiveRow(kind + Number(owner !== mover), owner === side ? 1 : -1);
    this.fray = new Fray(at, focus, most);
    this.men = this.fray.men.map((stand) => new Prospect(stand, rowFor(MAN, stand.side)));
    this.bands = SIDES.map((each) => this.men.filter(({ stand }) => stand.side === each));
    this.bandRows = SIDES.map((each) => rowFor(BAND, each));
    this.rows = [...this.men.map(({ row }) => row), ...this.bandRows];
    for (const man of this.men) {
      for (const foe of this.bands[1 - man.stand.side]!) {
        const approach = new Approach(man, foe);
        man.outward.push(approach);
        foe.inward.push(approach);
      }
      if (begun) this.arm(man);
    }
    this.wary = this.bands[side]!.filter(({ stand }) => at.aims?.stake(stand.fighter.man));
    const left = Math.max(0, 2 * lastRound(at) - turn.number + Number(!begun));
    const late = 2 / (2 + left);
    const scores = SIDES.map((each) => trackOf(at.board, POINTS, each) * pointOf(at));
    const needs = SIDES.map((each) => (at.scenario.sides[each]!.points ?? Infinity) * pointOf(at) - scores[each]!);
    const ahead = (each: SideId): number => Math.tanh((scores[each]! - scores[1 - each]!) / 1.5);
    const [first, second] = this.bands.map((band) =>
      band.reduce((sum, { stand }) => sum + stand.fighter.losses.kill, 0),
    );
    const stronger = (each: SideId): number => Math.tanh(((1 - 2 * each) * (first! - second!)) / 3);
    const twice = (each: SideId): boolean => left > 1 && (turn.number % 2 === 0) === (each === turn.side);
    this.times = SIDES.map((each) => [
      +(twice(each) && (begun || each !== mover)),
      late,
      (1 - late) * stronger(each) + late * ahead(each),
    ]);
    const near = (each: SideId): number => 1 / Math.max(1, needs[each]!);
    // prettier-ignore
    this.standings = SIDES.map((each) => [
      +(left === 0), +(left <= 2), ahead(each), ahead(each) * late, Math.sign(ahead(each)) * late * late,
      stronger(each), near(each), near(enemyOf(each)), ...this.times[each]!,
    ]);
  }

  of(man: Piece): Prospect | undefined {
    return this.men.find(({ stand }) => stand.fighter.man === man);
  }

  /** Thinks of a bowman as having no shot in hand. */
  disarm(bowman: Piece): void {
    const man = this.of(bowman);
    if (man) [man.loaded, man.stand.stale] = [false, true];
  }

  /** What the position is worth to the side, beyond what has been won and lost, and its men's errands. */
  worth(): number {
    this.redraw();
    return this.due - this.fears + rowsWorth(this.at.ruleset.value!.weights?.net, this.rows);
  }

  get fears(): number {
    let fears = 0;
    for (const { peril } of this.wary) fears += WARY * peril;
    return fears;
  }

  redraw(): this {
    const { fray, men, bands, mover } = this;
    fray.settle();
    for (const man of men) man.clear();
    for (const man of men) this.lookAbout(man);
    const shots = shotsDue(bands[1 - mover]!);
    for (const man of men) {
      if (man.stand.foes === 0) continue;
      for (const { gap, from } of man.inward) if (gap === 1 && from.stand.active) man.free *= 1 - from.arrives;
    }
    this.due = (this.side === mover ? 1 : -1) * (blowsDue(fray, men, bands[mover]!) - shots);
    for (const man of men) {
      if (man.rate > 0) man.shoot();
      man.fear();
    }
    for (const man of men) man.threaten();
    for (const man of men) {
      man.redraw(this.times[man.stand.side]!);
      man.stand.stale = false;
    }
    for (const each of SIDES) this.bandRows[each]!.figures = this.bandFigures(each);
    return this;
  }

  /** What a man has yet to do in the turn under way. */
  private arm(man: Prospect): void {
    const { at } = this;
    const { man: piece, bow } = man.stand.fighter;
    const moving = at.board.phase !== 'melee';
    if (piece.side === this.mover) {
      man.strikes = hasAttack(at, piece) && !restraint(at, piece);
      const quarry = this.men.find(({ stand }) => stand.fighter.man.id === doneBy(at, piece).charged);
      man.quarry = quarry && at.map.grid.distance(quarry.stand.hex, piece.hex) === 1 ? quarry : undefined;
    } else if (moving) man.loaded = bow !== undefined && mayShoot(at, piece, 'defensive');
    else man.spared = at.vars.thisPhase.attacked.includes(piece.id);
  }

  private lookAbout(man: Prospect): void {
    const { fray } = this;
    const { grid } = this.at.map;
    const { stand } = man;
    for (const approach of man.outward) {
      if (stand.stale || approach.to.stand.stale) approach.measure(fray);
      const { gap, line, to } = approach;
      if (line) approach.clear = fray.isClear(line);
      else approach.clear = false;
      if (gap < man.gap) man.gap = gap;
      if (gap < NEARNESS.length) man.pressure += NEARNESS[gap]! * to.force;
    }
    for (const friend of this.bands[stand.side]!) {
      const gap = grid.distance(stand.hex, friend.stand.hex);
      if (gap < NEARNESS.length) man.help += NEARNESS[gap]! * friend.force;
      if (gap > 0 && gap <= man.felt) man.echo += friend.nerves;
    }
  }

  /** What a band could do next turn, all told, and how the battle stands for it. */
  private bandFigures(owner: SideId): number[] {
    let [best, second, fire, force] = [0, 0, 0, 0];
    for (const { byAll } of this.bands[1 - owner]!) {
      second = Math.max(second, Math.min(best, byAll));
      best = Math.max(best, byAll);
    }
    for (const man of this.bands[owner]!) {
      fire += man.aim * man.free;
      force += man.force;
    }
    return [2 * best, 2 * second, 2 * squashed(fire), Math.log(1 + force), ...this.standings[owner]!];
  }
}

export function describe(at: MedievalPosition, side: SideId): Description {
  const sketch = new Sketch(at, side, fieldedOf(at, side)[0]?.hex ?? 0, MOST_DESCRIBED).redraw();
  const errands = sketch.fray.bands[side]!.reduce(
    (sum, { fighter, hex }) => sum + new Errand(at, fighter).worth(hex),
    0,
  );
  return { rows: sketch.rows, due: sketch.due, urge: errands - sketch.fears };
}
