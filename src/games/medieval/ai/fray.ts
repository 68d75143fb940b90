import { filled, NOWHERE, SIDES, type HexId, type SideId } from '../../../engine';
import type { MedievalPosition } from '../rules/game';
import { footingAt } from '../rules/ground';
import { is, isActive, isDown } from '../rules/men';
import { fightersOf, nearestTo, type Fighter } from './fighter';
import { FARTHEST, landOf, type Going, type Land, type Line } from './land';

/** A man where he stands, or might. The six sides of his hex are the bits of a number. */
export class Stand {
  readonly side: SideId;
  readonly active: boolean;
  readonly down: boolean;
  hex: HexId;
  kneels: boolean;
  /** The MP from his hex to others. */
  march: Uint8Array;
  /** The enemies who have him in reach and their ATT, and the friends beside him. */
  foes = 0;
  foeAtt = 0;
  friends = 0;
  /** The sides at which an enemy could stand, those that he could step out by, and those that he could recoil by (M6.7). */
  sides = 0;
  open = 0;
  exits = 0;
  /** M9.8, M10.2: the DEF that friends would lend him. */
  lent = 0;
  /** His hex or his posture has changed since he was last thought about. */
  stale = true;

  constructor(
    readonly fighter: Fighter,
    readonly going: Going,
    /** His place among all the men of his fray. */
    readonly place: number,
  ) {
    const { man } = fighter;
    [this.side, this.active, this.down] = [man.side, isActive(man), isDown(man)];
    this.hex = man.hex;
    this.kneels = is(man, 'kneeling');
    this.march = going.from(man.hex);
  }

  get upright(): boolean {
    return !this.down && !this.kneels;
  }
}

/** A side with more men than this is cut down to those nearest a focus, and a few more bowmen. */
const [MOST_MEN, BOWMEN] = [14, 4];

function menAbout(at: MedievalPosition, side: SideId, focus: HexId, most: number): Fighter[] {
  const all = fightersOf(at, side);
  if (all.length <= most + BOWMEN) return [...all];
  const sorted = nearestTo(at, focus, all, Infinity);
  return [
    ...sorted.slice(0, most),
    ...sorted
      .slice(most)
      .filter(({ bow }) => bow)
      .slice(0, BOWMEN),
  ];
}

/** Both bands, with men who can be moved in thought. */
export class Fray {
  readonly land: Land;
  readonly men: Stand[] = [];
  /** Each side's, the strongest first. */
  readonly bands: Stand[][];
  readonly manAt: (Stand | undefined)[];
  /** For each side and hex, how many of its active men have the hex in reach. */
  private readonly zones: number[][];

  constructor(
    readonly at: MedievalPosition,
    focus: HexId,
    most = MOST_MEN,
  ) {
    const land = (this.land = landOf(at));
    this.manAt = filled(at.map.grid.size, undefined);
    this.zones = SIDES.map(() => filled(at.map.grid.size, 0));
    this.bands = SIDES.map((side) =>
      menAbout(at, side, focus, most)
        .sort((a, b) => b.att - a.att)
        .map((fighter) => {
          const stand = new Stand(fighter, land.goingOf(fighter.man), this.men.length);
          this.men.push(stand);
          this.enter(stand, 1);
          return stand;
        }),
    );
  }

  shift(stand: Stand, hex: HexId, kneels: boolean): void {
    if (hex === stand.hex && kneels === stand.kneels) return;
    this.enter(stand, -1);
    stand.hex = hex;
    stand.kneels = kneels;
    stand.stale = true;
    stand.march = stand.going.from(hex);
    this.enter(stand, 1);
  }

  /** The man on one side of a hex, if the two are in reach. */
  beside(hex: HexId, side: number): Stand | undefined {
    return this.land.linksOf(hex) & (1 << side) ? this.manAt[this.at.map.grid.neighbour(hex, side)] : undefined;
  }

  /** M5.3 */
  isClear({ singly, pairs }: Line): boolean {
    const { manAt } = this;
    for (let place = 0; place < singly.length; place++) if (manAt[singly[place]!]?.upright) return false;
    for (let place = 0; place < pairs.length; place += 2)
      if (manAt[pairs[place]!]?.upright && manAt[pairs[place + 1]!]?.upright) return false;
    return true;
  }

  /** Brings what each man has about him up to date. */
  settle(): void {
    const { grid } = this.at.map;
    for (const stand of this.men) {
      const { hex, side: own, going } = stand;
      const [links, zone] = [this.land.linksOf(hex), this.zones[1 - own]!];
      stand.foes = zone[hex]!;
      stand.foeAtt = stand.friends = stand.sides = stand.open = stand.exits = stand.lent = 0;
      for (let side = 0; side < 6; side++) {
        const bit = 1 << side;
        if (!(links & bit)) continue;
        const next = grid.neighbour(hex, side);
        const other = this.manAt[next];
        if (!other) {
          stand.sides |= bit;
          if (going.step(hex, side) === FARTHEST) continue;
          stand.open |= bit;
          if (zone[next] === 0) stand.exits |= bit;
        } else if (other.side !== own) {
          stand.sides |= bit;
          if (other.active) stand.foeAtt += other.fighter.att;
        } else if (other.active) {
          stand.friends++;
          if (zone[next] === 0)
            stand.lent += other.fighter.def * (Number(stand.kneels) + Number(other.fighter.polearm));
        }
      }
    }
  }

  /** M6.4 */
  footingOf({ hex }: Stand): number {
    return footingAt(this.at, hex).melee;
  }

  private enter(stand: Stand, sign: number): void {
    const { hex } = stand;
    if (sign > 0) this.manAt[hex] ??= stand;
    else if (this.manAt[hex] === stand) this.manAt[hex] = undefined;
    const [links, zone] = [stand.active ? this.land.linksOf(hex) : 0, this.zones[stand.side]!];
    for (let side = 0; side < 6; side++) {
      const next = this.at.map.grid.neighbour(hex, side);
      if (links & (1 << side) && next !== NOWHERE) zone[next]! += sign;
    }
  }
}
