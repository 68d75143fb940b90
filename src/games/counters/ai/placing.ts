import { enemyOf, roundOf, trackOf, type HexId, type Piece, type SideId } from 'hexfield/game';
import { ownerOf, worthTo } from '../rules/effects';
import { POINTS, type At } from '../rules/game';
import { isSideBarred, obstaclesBetween } from '../rules/ground';
import { coverAt } from '../rules/reckoning';
import { supplyFor, supplyLength } from '../rules/supply';
import { phasesOf } from '../rules/survey';
import { adjoinsEnemy, armyOf, attackOf, classOf, holdsEnemy, is, movementOf, rowOf } from '../rules/units';
import { groundWorth } from './attacks';
import { gainOf, partyOf } from './exchange';
import { fieldTo, fieldToArmy } from './fields';
import { frontLine } from './front';
import { likely, scaleOf } from './worth';
import { tuningOf, type Tuning } from './tuning';

/** Only so many objectives, the nearest, draw a unit. */
const MOST_GOALS = 6;

/** What each hex is worth to one unit: for what it can take, whom it can attack, who can attack it, and the front. */
export class Placing {
  private readonly tuning: Tuning;
  private readonly side: SideId;
  private readonly mover: string;
  private readonly pace: number;
  /** Those near enough to matter. */
  private readonly friends: Piece[];
  private readonly foes: Piece[];
  private readonly toFoe: Float32Array;
  private readonly toHome: Float32Array;
  private readonly goals: { hex: HexId; worth: number; field: Float32Array }[];
  /** From 0 for a side that need only hold, to 1 for one that must attack. */
  private readonly urge: number;
  private readonly attacksSoon: boolean;
  private readonly roundsLeft: number;
  private readonly isSupplied: ReturnType<typeof supplyFor>;
  /** The hexes of the front that no other unit shields, for a side that is on the defensive. */
  private readonly gaps: HexId[];
  private readonly helpers = new Map<HexId, Piece[]>();

  constructor(
    private readonly at: At,
    private readonly unit: Piece,
    from = unit.hex,
  ) {
    const { grid } = at.map;
    const side = (this.side = unit.side);
    this.tuning = tuningOf(at);
    this.mover = classOf(at, unit);
    this.pace = Math.max(1, Math.min(movementOf(at, unit), at.rules.mostHexes ?? Infinity));
    const [ours, theirs] = [armyOf(at, side), armyOf(at, enemyOf(side))];
    const isNear = (other: Piece): boolean => other !== unit && grid.distance(from, other.hex) <= 2 * this.pace + 10;
    [this.friends, this.foes] = [ours.filter(isNear), theirs.filter(isNear)];
    this.toFoe = fieldToArmy(at, enemyOf(side));
    const objectives = [...at.survey.objectives.keys()];
    const held = objectives.filter((hex) => ownerOf(at, hex) === side);
    this.toHome = fieldTo(at, held.length > 0 ? held : at.survey.sides[side]!.sources);
    this.roundsLeft = at.rules.rounds - roundOf(at.board);

    const might = (army: Piece[]): number =>
      army.reduce((sum, each) => sum + likely(at, each).attack + likely(at, each).defence, 1);
    const lead = trackOf(at.board, POINTS, side) - trackOf(at.board, POINTS, enemyOf(side));
    this.urge = Math.max(0, Math.min(1, (lead > 0 ? 0 : 0.8) + might(ours) / might(theirs) - 1));
    this.goals = objectives
      .sort((a, b) => grid.distance(from, a) - grid.distance(from, b))
      .slice(0, MOST_GOALS)
      .map((hex) => ({ hex, worth: this.goalWorth(hex, from), field: fieldTo(at, [hex], this.mover) }));
    const phases = phasesOf(at, side, roundOf(at.board));
    this.attacksSoon = phases
      .slice(phases.findIndex(({ name }) => name === at.board.phase) + 1)
      .some(({ kind }) => kind === 'combat');
    this.isSupplied = supplyFor(at, side);
    this.gaps = (this.urge < 0.5 ? frontLine(at, side) : []).filter(
      (hex) =>
        grid.distance(from, hex) <= 2 * this.pace + 2 &&
        !this.friends.some((friend) => grid.distance(friend.hex, hex) <= 1),
    );
  }

  worthOf(hex: HexId): number {
    return this.standingIn(hex) + this.tuning.assault * this.assaultFrom(hex);
  }

  /** What a hex is worth, the unit's own attack apart. */
  standingIn(hex: HexId): number {
    const { at, unit, tuning } = this;
    const keenness = at.aims?.keenness(unit) ?? 1;
    const approach =
      -(tuning.approach + tuning.pressing * this.urge) * Math.max(0, this.toFoe[hex]! - 3 + 2 * this.urge);
    const cutOff =
      supplyLength(at) !== undefined && this.roundsLeft > 0 && !this.isSupplied(unit, hex) ? tuning.cutOff : 0;
    const safety =
      this.roundsLeft > 0 || this.side === 0
        ? this.frontAt(hex) +
          Math.min(1, keenness) * tuning.gaps * this.gapsAt(hex) -
          tuning.fear * (1 - this.urge / 2.2) * this.dangerAt(hex)
        : 0;
    return keenness * (approach + this.pullAt(hex)) + safety - cutOff + (at.aims?.pull(unit, hex) ?? 0);
  }

  /** An objective draws a unit less for each friend that is nearer. One that is held needs a guard only if threatened. */
  private goalWorth(hex: HexId, from: HexId): number {
    const { at, side } = this;
    const { grid } = at.map;
    const worth = scaleOf(at).point * (worthTo(at, hex, side) + worthTo(at, hex, enemyOf(side)));
    const nearer = this.friends.filter((friend) => grid.distance(friend.hex, hex) < grid.distance(from, hex)).length;
    if (ownerOf(at, hex) === side)
      return (this.tuning.guard * worth * Math.min(1, (5 / Math.max(1, this.toFoe[hex]!)) ** 2)) / (1 + 1.5 * nearer);
    return (worth * (0.3 + 0.7 * this.urge)) / (1 + (holdsEnemy(at, hex, side) ? 0.1 : 0.3) * nearer);
  }

  private pullAt(hex: HexId): number {
    let [pull, taken] = [0, 0];
    for (const goal of this.goals) {
      const turns = goal.field[hex]! / this.pace;
      const guarded = this.at.piecesAt(hex).some((other) => other !== this.unit);
      if (goal.hex === hex && !guarded) taken = goal.worth * (ownerOf(this.at, hex) === this.side ? 0.6 : 1);
      if (turns <= this.roundsLeft + 0.5) pull = Math.max(pull, (this.tuning.pull * goal.worth) / (1.5 + turns));
    }
    return pull + this.tuning.taking * taken;
  }

  /** A unit is best with a friend within two hexes, and with its zone over approaches that nobody else covers. */
  private frontAt(hex: HexId): number {
    const { grid } = this.at.map;
    const near = this.friends.filter((friend) => grid.distance(hex, friend.hex) <= 3);
    const closest = Math.min(4, ...near.map((friend) => grid.distance(hex, friend.hex)));
    let cover = 0;
    for (const place of [hex, ...grid.around(hex)]) {
      if (near.some((friend) => grid.distance(place, friend.hex) <= 1)) continue;
      cover += 1 / (1 + Math.max(0, this.toFoe[place]! - 3) / 2);
    }
    const exposed = Math.max(0, this.toHome[hex]! - this.toHome[this.unit.hex < 0 ? hex : this.unit.hex]!);
    const { tuning } = this;
    return (
      tuning.together * [0.1, 0.17, 0.17, 0.1, 0][closest]! +
      tuning.cover * (1 - this.urge / 1.75) * cover -
      tuning.exposed * (1 - this.urge) * exposed
    );
  }

  /** What a unit does for the line by closing its gaps, or by coming nearer to one. */
  private gapsAt(hex: HexId): number {
    if (this.gaps.length === 0) return 0;
    const distances = this.gaps.map((gap) => this.at.map.grid.distance(hex, gap));
    const closed = distances.filter((distance) => distance <= 1).length;
    return (1 - 2 * this.urge) * (closed > 0 ? 1 + 0.3 * closed : -0.2 * Math.min(6, ...distances.map((it) => it - 1)));
  }

  private canReach(other: Piece, hex: HexId): boolean {
    const { at } = this;
    const reach = Math.min(0.8 * movementOf(at, other), at.rules.mostHexes ?? Infinity) + (rowOf(at, other).range ?? 1);
    return at.map.grid.distance(other.hex, hex) <= reach;
  }

  private strongest(units: readonly Piece[], count: number): Piece[] {
    const force = (unit: Piece): number => attackOf(this.at, unit, likely(this.at, unit));
    return units.toSorted((a, b) => force(b) - force(a)).slice(0, Math.max(0, count));
  }

  /** What the unit adds to the enemy's best attack on a hex. */
  private dangerAt(hex: HexId): number {
    const { at, unit, side } = this;
    const able = this.foes.filter((foe) => this.canReach(foe, hex));
    if (able.length === 0) return 0;
    const around = at.map.grid.around(hex);
    const beside = around.filter((next) =>
      at.piecesAt(next).some((other) => other.side === side && other !== unit),
    ).length;
    const second = this.friends.filter((friend) => at.map.grid.distance(hex, friend.hex) === 2).length;
    const faces = Math.max(1.5, 4 - beside - 0.4 * second);
    const attackers = this.strongest(able, Math.round(faces * (1 + (at.rules.stacking - 1) / 2)));
    const nearest = around.toSorted((a, b) => this.toFoe[a]! - this.toFoe[b]!).slice(0, 2);
    const cover = coverAt(at, hex, side, nearest);
    const trapped =
      at.rules.retreatIntoZone === 'free' || attackers.length < 2 ? 0 : Math.max(0.05, 0.2 * (faces - 1.5));
    const threat = partyOf(at, attackers, 'attack');
    threat.force *= this.tuning.threat;
    const harm = (stack: Piece[]): number =>
      stack.length > 0 ? Math.max(0, gainOf(at, threat, partyOf(at, stack, 'defence', trapped), cover, false) ?? 0) : 0;
    const others = at.piecesAt(hex).filter((other) => other !== unit);
    return harm([...others, unit]) - harm(others);
  }

  /** Friends that have yet to move, and could come up to an enemy hex. */
  private helpersFor(target: HexId): Piece[] {
    const { at, side } = this;
    if (!this.helpers.has(target)) {
      const room = at.map.grid
        .around(target)
        .filter((hex) => !holdsEnemy(at, hex, side) && this.toFoe[hex]! <= 1).length;
      const free = this.friends.filter(
        (friend) => !is(friend, 'done') && !adjoinsEnemy(at, friend.hex, side) && this.canReach(friend, target),
      );
      this.helpers.set(target, this.strongest(free, Math.min(3, room) * at.rules.stacking - 1));
    }
    return this.helpers.get(target)!;
  }

  /** The unit's share in the best attack that it could join from a hex. */
  private assaultFrom(hex: HexId): number {
    const { at, unit, side } = this;
    const { grid } = at.map;
    const own = is(unit, 'disrupted') ? 0 : attackOf(at, unit, likely(at, unit));
    const { range = 1 } = rowOf(at, unit);
    if (this.toFoe[hex]! > range) return 0;
    const engaged = this.toFoe[hex] === 1;
    const targets = (engaged ? grid.around(hex) : grid.within(hex, range)).filter(
      (target) =>
        holdsEnemy(at, target, side) &&
        (engaged
          ? !isSideBarred(at, this.mover, hex, grid.direction(hex, target))
          : obstaclesBetween(at, hex, target).length === 0),
    );
    const duty = engaged && at.rules.mustAttack;
    let [best, unfaced] = [duty && targets.length > 0 ? -Infinity : 0, 0];
    for (const target of own > 0 ? targets : []) {
      const there = this.friends.filter((friend) => grid.distance(friend.hex, target) === 1);
      const coming = this.helpersFor(target).slice(0, Math.max(0, 3 * at.rules.stacking - there.length - 1));
      const party = partyOf(at, [...there, ...coming, ...(engaged ? [unit] : [])], 'attack');
      party.force =
        own + partyOf(at, there, 'attack').force + this.tuning.helpers * partyOf(at, coming, 'attack').force;
      const from = [hex, ...there.map((friend) => friend.hex)];
      const ringed = engaged && at.rules.retreatIntoZone !== 'free' && this.closesRing(target, from);
      const held = partyOf(
        at,
        at.piecesAt(target),
        'defence',
        ringed ? this.tuning.ringed : 0.05,
        groundWorth(at, target),
      );
      const gain = gainOf(at, party, held, coverAt(at, target, enemyOf(side), from), duty) ?? 0;
      best = Math.max(best, gain * Math.sqrt(own / party.force) * (there.length > 0 ? this.tuning.joining : 1));
      unfaced += Number(there.length === 0);
    }
    if (best === -Infinity) best = 0;
    return best * (this.attacksSoon ? 1 : this.roundsLeft > 0 ? 0.5 : 0) - (duty ? 0.3 * Math.max(0, unfaced - 1) : 0);
  }

  /** Whether units in some hexes would have every way out of a target in their zones. */
  private closesRing(target: HexId, from: readonly HexId[]): boolean {
    const { at } = this;
    const { grid } = at.map;
    return grid
      .around(target)
      .every(
        (hex) =>
          !(at.rules.friendsCancelZones && holdsEnemy(at, hex, this.side)) &&
          from.some((place) => grid.distance(place, hex) <= 1),
      );
  }
}
