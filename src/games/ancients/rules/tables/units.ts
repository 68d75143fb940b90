import * as z from 'zod';
import { idName } from '../../../../engine';
import { diceCount } from '../../../../mechanics';

const CLASSES = ['light', 'medium', 'heavy'] as const;
export type UnitClass = (typeof CLASSES)[number];

export const TRAITS = [
  'light-foot', // A4.7, A4.20: may pass through friends
  'woodsmen', // A13.2: may fight on entering a forest
  'fierce', // A2.3
  'impetuous', // A2.4
  'armoured', // A2.5
  'machine', // A8.4, A13.2
] as const;
export type Trait = (typeof TRAITS)[number];

const hexes = z.int().min(0).max(20);

export const unitSchema = z.object({
  class: z.enum(CLASSES),
  arm: z.enum(['foot', 'cavalry', 'chariot', 'camel', 'elephant']),
  blocks: z.int().min(1).max(20),
  move: hexes,
  moveAndFight: hexes,
  range: hexes,
  dice: diceCount,
  battleBack: diceCount,
  swordsHit: z.boolean(),
  evades: z.enum(['all', 'none', 'foot-and-heavy-mounted', 'foot-and-elephants']),
  retreat: hexes.min(1),
  momentum: z.enum(['none', 'basic', 'bonus', 'cavalry']),
  /** A10.1: what elephants roll against this unit. Their own `dice` and `battleBack` are unused. */
  elephantDice: diceCount,
  traits: z.array(z.enum(TRAITS)),
  /** For a designer's own type: the standard type whose picture it borrows. */
  looksLike: idName.optional(),
});

export type UnitType = z.infer<typeof unitSchema>;

const COLUMNS = Object.keys(unitSchema.shape);

function unit(...cells: (string | number | boolean | Trait[])[]): UnitType {
  return unitSchema.parse(Object.fromEntries(cells.map((cell, column) => [COLUMNS[column], cell])));
}

/** A2.1, with A10.1's dice and the traits last. The columns are the schema's, in order. */
// prettier-ignore
export const units: Record<string, UnitType> = {
  'light-infantry':  unit('light',  'foot',     4, 2, 2, 2, 2, 2, false, 'all',                    2, 'basic',   2, ['light-foot', 'woodsmen']),
  archers:           unit('light',  'foot',     4, 2, 2, 3, 2, 2, false, 'all',                    2, 'basic',   2, ['light-foot', 'woodsmen']),
  slingers:          unit('light',  'foot',     4, 2, 2, 3, 2, 2, false, 'all',                    2, 'basic',   2, ['light-foot', 'woodsmen']),
  auxilia:           unit('light',  'foot',     4, 2, 1, 2, 3, 3, true,  'none',                   1, 'basic',   3, ['light-foot', 'woodsmen']),
  warriors:          unit('medium', 'foot',     4, 1, 2, 0, 3, 3, true,  'none',                   2, 'bonus',   3, ['woodsmen', 'fierce', 'impetuous']),
  'medium-infantry': unit('medium', 'foot',     4, 1, 1, 0, 4, 4, true,  'none',                   1, 'basic',   4, []),
  'heavy-infantry':  unit('heavy',  'foot',     4, 1, 1, 0, 5, 5, true,  'none',                   1, 'basic',   5, []),
  'war-machine':     unit('heavy',  'foot',     2, 1, 0, 6, 2, 2, false, 'all',                    1, 'none',    2, ['machine']),
  'light-cavalry':   unit('light',  'cavalry',  3, 4, 4, 2, 2, 2, false, 'all',                    4, 'cavalry', 2, []),
  'horse-archers':   unit('light',  'cavalry',  3, 4, 4, 3, 2, 2, false, 'all',                    4, 'cavalry', 2, []),
  'medium-cavalry':  unit('medium', 'cavalry',  3, 3, 3, 0, 3, 3, true,  'foot-and-heavy-mounted', 3, 'cavalry', 3, []),
  'heavy-cavalry':   unit('heavy',  'cavalry',  3, 2, 2, 0, 4, 4, true,  'foot-and-elephants',     2, 'cavalry', 4, []),
  cataphracts:       unit('heavy',  'cavalry',  3, 2, 2, 0, 4, 4, true,  'foot-and-elephants',     2, 'cavalry', 4, ['armoured']),
  'light-chariots':  unit('light',  'chariot',  3, 3, 3, 0, 2, 2, false, 'all',                    3, 'bonus',   2, ['fierce', 'armoured']),
  'heavy-chariots':  unit('heavy',  'chariot',  2, 2, 2, 0, 4, 3, true,  'foot-and-elephants',     2, 'bonus',   3, ['armoured']),
  camels:            unit('medium', 'camel',    3, 3, 3, 0, 3, 2, true,  'foot-and-heavy-mounted', 3, 'bonus',   3, []),
  'armoured-camels': unit('medium', 'camel',    3, 3, 3, 0, 3, 2, true,  'foot-and-heavy-mounted', 3, 'bonus',   3, ['armoured']),
  elephants:         unit('heavy',  'elephant', 2, 2, 2, 0, 0, 0, true,  'none',                   1, 'bonus',   3, []),
};
