import { SIDES, type HexId, type Piece, type SideId } from '../../../engine';
import { cellsOf, columnFor } from '../../../mechanics';
import type { Result } from '../rules/effects/effect';
import type { MedievalPosition } from '../rules/game';
import { footingAt, isEngaged, neighboursOf } from '../rules/ground';
import { whileAsked } from '../rules/memo';
import { count, fieldedOf, has, is, isActive, isFit, isShaken, kitOf } from '../rules/men';
import type { Weapon } from '../rules/tables/missiles';
import { valueOf } from '../rules/values';
import { COSTS, lossBy, lossesOf, type Losses } from './blows';

/** Those who attack one man together. */
export interface Gang {
  att: number;
  men: number;
  /** The columns that its lead has, for his ground and his charge. */
  shift: number;
  /** Its lead rides, and has charged. */
  horse: boolean;
  charges: boolean;
}

export const NO_GANG: Gang = { att: 0, men: 0, shift: 0, horse: false, charges: false };

/** M7.2: a gang with one more man, who strikes from a hex. A charger leads, or else whoever stands best. */
export function joinedBy(gang: Gang, fighter: Fighter, hex: HexId, charges = false): Gang {
  const shift = footingAt(fighter.at, hex).melee + (charges ? 1 + Number(fighter.rides) : 0);
  const leads = gang.men === 0 || (charges === gang.charges ? shift > gang.shift : charges);
  const [att, men] = [gang.att + fighter.att, gang.men + 1];
  return leads ? { att, men, shift, horse: fighter.rides, charges } : { ...gang, att, men };
}

/** What a shot should gain, and the chance that it hits. */
export interface Arrow {
  gain: number;
  hits: number;
}

/** A man's part in a combat or a shot, near enough for choosing where to stand. */
export class Fighter {
  readonly att: number;
  readonly def: number;
  readonly mvt: number;
  readonly rides: boolean;
  readonly fit: boolean;
  readonly engaged: boolean;
  /** What he has to shoot with, if anything is left. */
  readonly bow: Weapon | undefined;
  readonly losses: Losses;
  private readonly pike: boolean;
  readonly polearm: boolean;
  readonly armour: number;
  /** His columns in defence. */
  private readonly guard: number;
  private readonly byColumn: (number | undefined)[] = [];
  private readonly byRow = new Map<string, Arrow[]>();

  constructor(
    readonly at: MedievalPosition,
    readonly man: Piece,
  ) {
    const [{ missile }, twoHanded] = [kitOf(at, man), has(at, man, 'two-handed')];
    this.fit = isFit(man);
    this.pike = has(at, man, 'pike') && !is(man, 'stunned');
    this.polearm = this.pike || has(at, man, 'polearm');
    this.att = (valueOf(at, man, 'att') + (this.pike ? 5 : 0)) * (twoHanded ? 2 : 1);
    this.def = valueOf(at, man, 'def');
    this.mvt = valueOf(at, man, 'mvt');
    this.rides = is(man, 'mounted');
    this.engaged = isEngaged(at, man);
    this.bow = missile && this.fit && count(man, 'thrown') < (missile.carried ?? Infinity) ? missile : undefined;
    this.losses = lossesOf(at, man);
    this.armour = Number(has(at, man, 'armour'));
    this.guard = Number(is(man, 'shield-wall')) - Number(twoHanded) - Number(isShaken(man));
  }

  /** M9.8, M10.2: the DEF that friends would lend him in a hex. */
  backing(hex: HexId, kneels: boolean): number {
    const { at, man } = this;
    let lent = 0;
    for (const other of neighboursOf(at, hex)) {
      if (other === man || other.side !== man.side || !isActive(other)) continue;
      const { def, polearm, engaged } = fighterFor(at, other);
      if (!engaged) lent += def * (Number(kneels) + Number(polearm));
    }
    return lent;
  }

  /** M6.1 to M6.7: what an attack on him should gain, if it is worth making. */
  suffers({ att, men, shift, horse, charges }: Gang, cornered: boolean, lent = 0, hex = this.man.hex): number {
    if (men === 0) return 0;
    const table = this.at.rules.meleeTable[this.rides ? 'riders' : 'foot'];
    // M13.7, M17.1
    const pike = this.pike ? (horse ? (charges ? 15 : 10) : 5) : 0;
    const def = (this.def + pike) * (charges && this.polearm ? 1.5 : 1) + lent;
    const odds = Math.max(0, columnFor(table, att / def));
    const shifted = odds + shift + Number(men > 1) - footingAt(this.at, hex).melee - this.guard;
    const column = Math.max(0, Math.min(table.columns.length - 1, shifted));
    return (this.byColumn[2 * column + Number(cornered)] ??= this.gainIn(cellsOf(table, column), cornered));
  }

  /** What one man's blow at him should gain, as they stand. */
  struckBy(striker: Fighter): number {
    return this.suffers(joinedBy(NO_GANG, striker, striker.man.hex), false);
  }

  private gainIn(cells: readonly Result[], cornered: boolean): number {
    const { wound, recoil } = COSTS;
    let gain = 0;
    for (const face of cells.keys()) {
      const cell = cells[Math.min(cells.length - 1, face + this.armour)]!;
      gain += cell === 'AW' ? -wound : cell === 'AR' ? -recoil : lossBy(this.losses, cell, cornered);
    }
    return Math.max(0, gain / cells.length);
  }

  /** About how much harm one of his own shots does, with so much added to its roll. */
  powerOf({ row }: Weapon, modifier: number): number {
    return Math.max(0, Math.max(...Object.values(this.at.rules.missileTable[row]!.foot)) - modifier - 2) / 8;
  }

  /** M5.6, M5.7: what a shot at him should come to, with so much added to its roll. */
  shotBy({ row: name }: Weapon, modifier: number): Arrow {
    let arrows = this.byRow.get(name);
    if (!arrows) this.byRow.set(name, (arrows = []));
    if (arrows[modifier]) return arrows[modifier];
    const row = this.at.rules.missileTable[name]![this.rides ? 'riders' : 'foot'];
    let [gain, faces] = [0, 0];
    for (const [cell, upTo] of Object.entries(row) as [Result, number][]) {
      const hits = Math.min(10, Math.max(faces, upTo - modifier));
      gain += (hits - faces) * lossBy(this.losses, cell);
      faces = hits;
    }
    return (arrows[modifier] = { gain: gain / 10, hits: faces / 10 });
  }
}

const musterOf = whileAsked<void, { sides: Fighter[][]; byId: Map<number, Fighter> }>((at) => {
  const sides = SIDES.map((side) =>
    fieldedOf(at, side).flatMap((man) => (is(man, 'captive') ? [] : [new Fighter(at, man)])),
  );
  return { sides, byId: new Map(sides.flat().map((fighter) => [fighter.man.id, fighter])) };
});

export function fightersOf(at: MedievalPosition, side: SideId): readonly Fighter[] {
  return musterOf(at).sides[side]!;
}

export function fighterFor(at: MedievalPosition, man: Piece): Fighter {
  return musterOf(at).byId.get(man.id) ?? new Fighter(at, man);
}

/** The nearest few of some men. */
export function nearestTo(at: MedievalPosition, hex: HexId, fighters: readonly Fighter[], most: number): Fighter[] {
  const gap = ({ man }: Fighter): number => at.map.grid.distance(hex, man.hex);
  return fighters.toSorted((a, b) => gap(a) - gap(b)).slice(0, most);
}
