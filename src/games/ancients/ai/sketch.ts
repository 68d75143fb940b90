import {
  enemyOf,
  SIDES,
  trackOf,
  type Description,
  type HexId,
  type Piece,
  type Row,
  type SideId,
} from '../../../engine';
import { LiveRow, rowsWorth, squashed } from '../../../mechanics';
import { commandRating, effects } from '../rules/command';
import { sectionsOf } from '../rules/field';
import { BANNERS, type AncientsPosition } from '../rules/game';
import { isLeader } from '../rules/pieces';
import { plainOrder, type CardType } from '../rules/tables/cards';
import { mayFight } from '../rules/targets';
import { strike } from './blows';
import { Details } from './details';
import { huntGain } from './exchange';
import { cardFigures, heldBy, orders } from './hand';
import { Lines, type Chief } from './lines';
import { Prospect, threatOf } from './prospect';
import { Urges } from './urges';

/** The kinds of row. Each has two: for the side that has played, and then for the one that plays next. */
const [UNIT, ARMY, LEADER, CARD] = [0, 2, 4, 6];
/** What a unit's strength counts for at each distance. */
const NEARNESS = [0, 1, 0.4];

/** The sum of the best few blows in some sections, of an army that has the best first. */
function bestOf(army: readonly Prospect[], most: number, sections = 7): number {
  let sum = 0;
  for (let place = 0, left = most; place < army.length && left > 0 && army[place]!.best > 0; place++) {
    if (!(army[place]!.sections & sections)) continue;
    sum += army[place]!.best;
    left--;
  }
  return sum;
}

/** Few units change places from one thought to the next, and this is far quicker than `sort` then. */
function bestFirst(army: Prospect[]): void {
  for (let next = 1; next < army.length; next++) {
    const unit = army[next]!;
    let place = next;
    for (; place > 0 && army[place - 1]!.best < unit.best; place--) army[place] = army[place - 1]!;
    army[place] = unit;
  }
}

/** The battle as one side sees it once the moves of this turn are made, with pieces that can be moved in thought. */
export class Sketch implements Description {
  readonly lines: Lines;
  readonly rows: LiveRow[];
  due = 0;
  urge = 0;
  private readonly units: Prospect[];
  private readonly armies: Prospect[][];
  private readonly armyRows: LiveRow[];
  private readonly chiefRows: LiveRow[];
  private readonly cardRows: LiveRow[];
  /** How much each side's next banner matters (A3.4). */
  private readonly stakes: number[];
  private readonly urges: Urges;
  /** The card that is thought of as played. */
  private spent = -1;

  /** `mover` is the side that has played. */
  constructor(
    private readonly at: AncientsPosition,
    private readonly side: SideId,
    private readonly mover: SideId,
    focus?: HexId,
    private readonly hand = heldBy(at, side),
  ) {
    const lines = (this.lines = new Lines(at, focus));
    const rowFor = (kind: number, owner: SideId): LiveRow =>
      new LiveRow(kind + Number(owner !== mover), owner === side ? 1 : -1);
    this.units = lines.posts.map((post) => new Prospect(post, rowFor(UNIT, post.unit.side)));
    this.armies = SIDES.map((each) => this.units.filter(({ post }) => post.unit.side === each));
    this.armyRows = SIDES.map((each) => rowFor(ARMY, each));
    this.chiefRows = lines.chiefs.map(({ piece }) => rowFor(LEADER, piece.side));
    this.cardRows = this.hand.map(() => rowFor(CARD, side));
    this.rows = [...this.units.map(({ row }) => row), ...this.armyRows, ...this.chiefRows, ...this.cardRows];
    this.stakes = SIDES.map(
      (each) => 1 / Math.max(1, at.scenario.sides[each]!.banners - trackOf(at.board, BANNERS, each)),
    );
    this.urges = new Urges(lines, side);
    for (const unit of this.units) unit.help = this.helpFor(unit);
  }

  /** Has the units that are under orders fight, if they still may. */
  underOrders(): this {
    const { at } = this;
    for (const order of at.vars.orders) {
      const unit = this.units.find(({ post }) => post.unit.id === order.piece);
      if (unit) this.order(unit, effects(at), mayFight(at, order), order.moved > 0);
    }
    return this;
  }

  /** Thinks of a piece in a hex, under a card or with no order. */
  suppose(piece: Piece, hex: HexId, card?: CardType, fights = false): void {
    if (isLeader(piece)) return this.lines.shift(piece, hex);
    const unit = this.units[this.lines.postOf(piece).place]!;
    this.help(unit, -1);
    this.lines.shift(piece, hex);
    this.help(unit, 1);
    this.order(unit, card ?? plainOrder, fights, hex !== piece.hex);
  }

  /** Thinks of a card as gone from the hand. */
  spend(face: string | undefined): void {
    this.spent = this.hand.findIndex((held) => held.face === face);
    this.cardRows.forEach((row, place) => (row.weight = Number(place !== this.spent)));
    for (const { post } of this.armies[this.side]!) post.stale = true;
  }

  /** What the position is worth to the side, beyond what has been won and lost. */
  worth(): number {
    this.redraw();
    return this.due + this.urge + rowsWorth(this.at.ruleset.value!.weights?.net, this.rows);
  }

  redraw(): this {
    const { at, units, armies, stakes, side, mover } = this;
    this.lines.settle();
    for (const unit of units) unit.clear();
    this.face();
    this.due = (side === mover ? 1 : -1) * strike(this.lines, units);
    for (const unit of units) unit.threaten(units);
    for (const unit of units) {
      const { post } = unit;
      if (post.stale) this.provide(unit);
      unit.redraw(stakes[post.unit.side]!, stakes[1 - post.unit.side]!);
      post.stale = false;
    }
    for (const army of armies) bestFirst(army);
    this.cardRows.forEach((row, place) => (row.figures = cardFigures(this.hand[place]!, 1 << place, armies[side]!)));
    for (const each of SIDES) this.armyRows[each]!.figures = this.armyFigures(each, commandRating(at, each));
    this.urge = this.urges.of(armies[side]!);
    this.lines.chiefs.forEach((chief, place) => (this.chiefRows[place]!.figures = this.chiefFigures(chief)));
    return this;
  }

  detailedRows(): Row[] {
    const { units, hand, side } = this;
    const details = new Details(this.lines, this.armies, this.stakes);
    const more = [
      ...units.map((unit) => details.ofUnit(unit)),
      ...SIDES.map((each) => details.ofArmy(each)),
      ...this.chiefRows.map(() => []),
      ...hand.map((_, place) => details.ofCard(hand, place, side)),
    ];
    return this.rows.map(({ kind, weight, figures }, at) => ({ kind, weight, figures: figures.concat(more[at]!) }));
  }

  private order(unit: Prospect, card: CardType, fights: boolean, moved: boolean): void {
    unit.card = fights ? card : undefined;
    [unit.moved, unit.again, unit.post.stale] = [moved, card.moves === 'twice', true];
  }

  /** Adds a unit's strength to what its friends have near them, or takes it away. */
  private help(unit: Prospect, sign: number): void {
    const { ways, unit: piece } = unit.post;
    for (const friend of this.armies[piece.side]!) {
      const gap = ways[friend.post.hex]!;
      if (gap >= NEARNESS.length) continue;
      friend.help += sign * NEARNESS[gap]! * unit.force;
    }
    unit.help = this.helpFor(unit);
  }

  private helpFor({ post }: Prospect): number {
    let help = 0;
    for (const friend of this.armies[post.unit.side]!) {
      const gap = post.ways[friend.post.hex]!;
      if (gap < NEARNESS.length) help += NEARNESS[gap]! * friend.force;
    }
    return help;
  }

  /** Measures the armies against each other, and finds again each threat that may have changed. */
  private face(): void {
    const { lines, armies } = this;
    for (const { threats, post } of this.units) {
      let kept = 0;
      if (!post.stale) for (const threat of threats) if (!threat.blow.target.stale) threats[kept++] = threat;
      if (kept < threats.length) threats.length = kept;
    }
    for (const one of armies[0]!) {
      const { ways, stale } = one.post;
      for (const other of armies[1]!) {
        const gap = ways[other.post.hex]!;
        if (gap < one.gap) one.gap = gap;
        if (gap < other.gap) other.gap = gap;
        if (gap < NEARNESS.length) {
          one.pressure += NEARNESS[gap]! * other.force;
          other.pressure += NEARNESS[gap]! * one.force;
        }
        if (!stale && !other.post.stale) continue;
        const out = threatOf(lines, one.post, other.post);
        const back = threatOf(lines, other.post, one.post);
        if (out) one.threats.push(out);
        if (back) other.threats.push(back);
      }
    }
  }

  private provide(unit: Prospect): void {
    const { at, hand } = this;
    unit.sections = sectionsOf(at, unit.post.hex);
    if (unit.post.unit.side !== this.side || hand.length === 0) return;
    let lack = 1;
    unit.cards = 0;
    for (let place = 0; place < hand.length; place++) {
      if (place === this.spent || !orders(at, hand[place]!, unit)) continue;
      unit.cards |= 1 << place;
      lack *= 0.5;
    }
    unit.provided = 0.4 - lack;
  }

  private armyFigures(owner: SideId, command: number): number[] {
    const army = this.armies[owner]!;
    const [ours, theirs, few] = [this.stakes[owner]!, this.stakes[enemyOf(owner)]!, bestOf(army, 3)];
    // Most cards order two or three units of one section.
    const [west, centre, east] = [bestOf(army, 3, 1), bestOf(army, 3, 2), bestOf(army, 3, 4)];
    let [best, second, third] = [0, 0, 0];
    if (owner === this.side) {
      for (const { figures, weight } of this.cardRows) {
        const blows = weight * figures[0]!;
        third = Math.max(third, Math.min(second, blows));
        second = Math.max(second, Math.min(best, blows));
        best = Math.max(best, blows);
      }
    }
    // prettier-ignore
    return [
      2 * bestOf(army, 1), few, bestOf(army, 6) / 2, Math.max(west, centre, east), centre, (west + east) / 2,
      command / 5, ours, theirs, few * ours, few * theirs, +(owner === this.side && this.hand.length > 0), best, second, third,
    ];
  }

  /** A11.2, A11.4: where a leader is, and what he has to fear. */
  private chiefFigures(chief: Chief): number[] {
    const { lines, at } = this;
    const { side } = chief.piece;
    const post = lines.postAt[chief.hex];
    const unit = post && this.units[post.place]!;
    let [gap, hunted, led] = [unit?.gap ?? 99, 0, 0];
    for (const foe of unit ? [] : lines.armies[enemyOf(side)]!) {
      gap = Math.min(gap, foe.ways[chief.hex]!);
      if (foe.ways[chief.hex]! <= foe.kind.type.moveAndFight + 1) hunted += huntGain(foe, chief);
    }
    for (const next of at.map.grid.around(chief.hex)) {
      const friend = lines.postAt[next];
      if (friend?.unit.side === side) led += this.units[friend.place]!.force;
    }
    const risk = unit ? unit.worstKill + (unit.struck?.kills ?? 0) + unit.worst / 5 : 0;
    if (side === this.side) this.urge += this.urges.ofChief(chief, gap, unit ? risk / 5 : squashed(hunted));
    return [
      +!unit,
      2 * squashed(hunted),
      2 * risk,
      2 / gap,
      led / 2,
      led / gap,
      unit?.force ?? 0,
      this.stakes[1 - side]!,
    ];
  }
}

/** The side whose turn it is has played once its card is down. */
export function describe(at: AncientsPosition, side: SideId): Description {
  const { turn } = at.board;
  return new Sketch(at, side, at.vars.command === null ? enemyOf(turn.side) : turn.side).underOrders().redraw();
}
