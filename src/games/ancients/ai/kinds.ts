import type { Piece } from '../../../engine';
import { oncePer } from '../../../mechanics';
import type { AncientsPosition } from '../rules/game';
import { typeOf } from '../rules/pieces';
import type { Cell } from '../rules/tables/dice';
import type { UnitType } from '../rules/tables/units';

/** A type of unit, digested for quick estimates. */
export interface Kind {
  type: UnitType;
  foot: boolean;
  elephant: boolean;
  fierce: boolean;
  armoured: boolean;
  /** Its dice in close combat, or an elephant's against most. */
  might: number;
  /** A4.16: the most hexes that it could move and fight, and how far off it could do any harm. */
  pace: number;
  reach: number;
  /** The share of faces that hit it: by its class, by swords, by a leader's helmets, and from a shot. */
  exposure: Record<'hit' | 'sword' | 'led' | 'shot', number>;
  /** In banners, at full strength. */
  worth: number;
}

export const LEADER_WORTH = 1.3;
/** The share of a unit's worth that lies in its last block. */
const LAST_BLOCK = 0.3;

function digest({ rules }: AncientsPosition, type: UnitType): Kind {
  const [foot, elephant] = [type.arm === 'foot', type.arm === 'elephant'];
  const row = elephant ? 'elephants' : type.class;
  const share = (cells: readonly Cell[], cell: Cell): number => cells.filter((it) => it === cell).length / cells.length;
  const melee = (cell: Cell): number => share(rules.meleeTable[row], cell);
  const might = elephant ? 4 : type.dice;
  const pace = foot && type.moveAndFight > 0 ? Math.max(2, type.moveAndFight) : type.moveAndFight;
  return {
    type,
    foot,
    elephant,
    fierce: type.traits.includes('fierce'),
    armoured: type.traits.includes('armoured'),
    might,
    pace,
    reach: Math.max(pace + 1, type.range + type.moveAndFight),
    exposure: { hit: melee('hit'), sword: melee('sword'), led: melee('led'), shot: share(rules.fireTable[row], 'hit') },
    worth: 1 + 0.06 * might,
  };
}

const kindsOf = oncePer(
  (at: AncientsPosition) => at.rules,
  () => new WeakMap<UnitType, Kind>(),
);

/** X4.1: a special unit has a type of its own. */
export function kindOf(at: AncientsPosition, unit: Piece): Kind {
  const [kinds, type] = [kindsOf(at), typeOf(at, unit)];
  let kind = kinds.get(type);
  if (!kind) kinds.set(type, (kind = digest(at, type)));
  return kind;
}

/** A2.2: losses never reduce dice, so the last block is worth the most. */
export function worthOf({ worth, type }: Kind, strength: number): number {
  return strength <= 0 ? 0 : worth * (LAST_BLOCK + (1 - LAST_BLOCK) * Math.min(1, strength / type.blocks));
}

/** A3.4: the fewest blocks whose loss would yield so many banners from some units. */
export function blocksFor(banners: number, units: readonly Piece[]): number {
  const strengths = units.map(({ strength }) => strength).sort((a, b) => a - b);
  return strengths.slice(0, Math.max(0, banners)).reduce((sum, it) => sum + it, 0);
}
