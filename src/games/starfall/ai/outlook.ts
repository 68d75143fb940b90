import { cardsIn, enemyOf, roundOf, SIDES, trackOf, type HexId, type Piece, type SideId } from '../../../engine';
import { canEnter, groundAt, holds, isOpen, routeTo } from '../rules/field';
import { POINTS, type StarfallPosition } from '../rules/game';
import { armyOf, typeOf } from '../rules/units';
import { pileAt, tokensOf } from '../rules/zones';
import { CREDIT, kindsIn, prospectOf, type Kind } from './forces';
import { tuningOf, type Tuning } from './tuning';

export const POINT = 0.6;

/** S3.1: whether a unit has a way to a hex. Short ways are quicker to try one by one than to search for. */
export function reaches(at: StarfallPosition, unit: Piece, to: HexId): boolean {
  const [{ grid }, type] = [at.map, typeOf(at, unit.id)];
  if (unit.hex === to || grid.distance(unit.hex, to) > type.move || !canEnter(at, type, to)) return false;
  if (type.move > 3) return routeTo(at, unit, to) !== undefined;
  const leads = (hex: HexId, left: number): boolean =>
    grid.distance(hex, to) === 1 ||
    grid
      .around(hex)
      .some(
        (next) =>
          grid.distance(next, to) < left &&
          canEnter(at, type, next) &&
          isOpen(at, next, unit.side) &&
          leads(next, left - 1),
      );
  return leads(unit.hex, type.move);
}

/** One side's estimate of what each hex is worth, with units that it can move about in thought. */
export class Outlook {
  /** What a credit's worth of troops counts for. It falls as the end draws near. */
  readonly credit: number;
  readonly roundsLeft: number;
  readonly tuning: Tuning;
  readonly army: Piece[];
  private readonly enemies: Piece[];
  private readonly planning: boolean;
  private readonly goals: HexId[];
  private readonly garrisons: (readonly Piece[] | undefined)[] = [];
  private readonly threats: (Kind[] | undefined)[] = [];
  private readonly gaps: (number | undefined)[] = [];

  constructor(
    readonly at: StarfallPosition,
    readonly side: SideId,
  ) {
    const { board, rules, survey } = at;
    const lead = Math.max(...SIDES.map((each) => trackOf(board, POINTS, each)));
    this.roundsLeft = Math.max(0, Math.min(rules.rounds - roundOf(board), (rules.pointsToWin - lead) / 2.5 - 1));
    this.credit = CREDIT * Math.min(1, 0.15 + 0.35 * this.roundsLeft);
    const foe = enemyOf(side);
    const unplaced =
      cardsIn(board, tokensOf(foe)).length - Object.values(rules.tokens).reduce((sum, count) => sum + count, 0);
    this.planning = unplaced + rules.ordersPerRound > 0;
    this.tuning = tuningOf(at);
    this.army = armyOf(at, side);
    this.enemies = armyOf(at, foe);
    const beacons = survey.prizes.filter((hex) => groundAt(at, hex).points > 0);
    const wanted = beacons.filter((hex) => groundAt(at, hex).points > 1 || !holds(at, hex, side));
    this.goals = wanted.length > 0 ? wanted : [survey.homes[enemyOf(side)]!];
  }

  garrison(hex: HexId): readonly Piece[] {
    return (this.garrisons[hex] ??= this.at.piecesAt(hex).filter(({ side }) => side === this.side));
  }

  suppose(hex: HexId, units: readonly Piece[]): void {
    this.garrisons[hex] = units;
  }

  /** A unit with a task farther on is imagined in its new hex, since another order may take it from there. */
  movedOn(unit: Piece, hex: HexId): Piece {
    return this.at.aims?.heading(unit, hex) === undefined ? unit : { ...unit, hex };
  }

  /** What holding a hex at Regrouping is worth (S2.5). */
  prize(hex: HexId, holder = this.side): number {
    if (hex === this.at.survey.homes[enemyOf(holder)]) return this.tuning.home;
    const { points, credits } = groundAt(this.at, hex);
    const later = Math.min(this.roundsLeft, 2);
    const { tuning } = this;
    const point = POINT * tuning.points * (points > 1 ? tuning.greater : 1);
    return points * point * (1 + tuning.later * later) + credits * this.credit * tuning.income * later;
  }

  /** What it is worth to have these units in a hex: its prize if they can keep it, and being near the next one. */
  worth(hex: HexId, units: readonly Kind[]): number {
    const home = hex === this.at.survey.homes[this.side];
    if (units.length === 0 && !home) return 0;
    const { taken, exchange } = prospectOf(this.threat(hex), units);
    const { tuning } = this;
    const prize = home ? 0 : this.prize(hex);
    const loss =
      taken * (home ? tuning.home : prize + this.prize(hex, enemyOf(this.side))) +
      tuning.losses * this.credit * exchange;
    let worth = prize - this.menace(hex) * (prize > 0 || home ? 1 : tuning.unprized) * Math.max(0, loss);
    if (units.length > 0) worth += tuning.spread + (units.length > 1 ? 2 * tuning.massed : 0);
    const { aims } = this.at;
    for (const { worth: size, type, unit } of units) {
      const far = this.credit * size * tuning.far * Math.max(0, this.gap(hex) - Math.min(type.move, 2) / 2);
      worth -= aims && unit ? far * aims.keenness(unit) - aims.pull(unit, hex) : far;
    }
    return worth;
  }

  /** The chance that the enemy makes an attack that is open to it: this round, only where it has an order. */
  private menace(hex: HexId): number {
    const { board } = this.at;
    if (cardsIn(board, pileAt(hex)).some(({ owner }) => owner !== this.side)) return this.tuning.ordered;
    return this.planning ? this.tuning.planning : this.roundsLeft > 0 ? this.tuning.nextRound : 0;
  }

  private gap(hex: HexId): number {
    return (this.gaps[hex] ??= Math.min(...this.goals.map((goal) => this.at.map.grid.distance(hex, goal))));
  }

  /** The most that the enemy could bring against a hex (S3.2), less what it needs to keep its own prizes. */
  private threat(hex: HexId): Kind[] {
    const { at } = this;
    const tied = (unit: Piece): boolean =>
      at.piecesAt(unit.hex)[0] === unit && this.prize(unit.hex, unit.side) >= this.prize(hex, unit.side);
    // S8.5: a Home is worth two Mobilize orders to a fast unit.
    const raids = (unit: Piece): boolean => {
      const { move } = typeOf(at, unit.id);
      return hex === at.survey.homes[this.side] && move > 2 && at.map.grid.distance(unit.hex, hex) <= 2 * move;
    };
    return (this.threats[hex] ??= kindsIn(
      at,
      this.enemies.filter((unit) => (reaches(at, unit, hex) || raids(unit)) && !tied(unit)),
    )
      .sort((a, b) => b.worth - a.worth)
      .slice(0, groundAt(at, hex).limit + at.rules.attackExcess));
  }
}
