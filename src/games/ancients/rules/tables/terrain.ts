import * as z from 'zod';
import { idName } from '../../../../engine';
import { diceCount } from '../../../../mechanics';

const cap = diceCount.nullable();

export const terrainSchema = z.object({
  /** `rough` stops mounted units and lone leaders only. */
  entry: z.enum(['free', 'stop', 'rough', 'impassable']),
  /** Who may still fight on the turn they enter. */
  fightOnEntry: z.enum(['all', 'woodsmen', 'foot']),
  barsMachines: z.boolean(),
  closeCap: cap,
  /** The caps of high ground: against it from below, and from it. */
  hillCaps: z.object({ uphill: diceCount, foot: diceCount, mounted: diceCount }).nullable(),
  fireCapInto: cap,
  fireCapFrom: cap,
  obstructs: z.enum(['no', 'yes', 'hill']),
  fewerDice: diceCount,
  footCancelSword: z.boolean(),
  footIgnoreFlag: z.boolean(),
  /** A13.4: its protection holds only across walled sides. */
  walled: z.boolean(),
  /** A13.3 */
  boggy: z.boolean(),
  /** For a designer's own terrain: the standard terrain it is painted as. */
  looksLike: idName.optional(),
});

export type Terrain = z.infer<typeof terrainSchema>;

const open: Terrain = {
  entry: 'free',
  fightOnEntry: 'all',
  barsMachines: false,
  closeCap: null,
  hillCaps: null,
  fireCapInto: null,
  fireCapFrom: null,
  obstructs: 'no',
  fewerDice: 0,
  footCancelSword: false,
  footIgnoreFlag: false,
  walled: false,
  boggy: false,
};

const water: Terrain = { ...open, entry: 'impassable' };

/** A13.2 */
export const terrain: Record<string, Terrain> = {
  open,
  forest: { ...open, entry: 'stop', fightOnEntry: 'woodsmen', closeCap: 2, fireCapInto: 1, obstructs: 'yes' },
  hill: { ...open, hillCaps: { uphill: 2, foot: 3, mounted: 2 }, obstructs: 'hill' },
  'broken-ground': { ...open, entry: 'rough', fightOnEntry: 'foot', barsMachines: true, closeCap: 2 },
  ford: { ...open, entry: 'stop', closeCap: 2, fireCapFrom: 1 },
  marsh: { ...open, entry: 'stop', barsMachines: true, closeCap: 2, fireCapFrom: 1, boggy: true },
  bridge: { ...open, closeCap: 2, fireCapFrom: 1, footIgnoreFlag: true },
  camp: { ...open, obstructs: 'yes', fewerDice: 1, footCancelSword: true, footIgnoreFlag: true },
  rampart: { ...open, footCancelSword: true, footIgnoreFlag: true, walled: true },
  river: water,
  lake: water,
  sea: water,
  'steep-hill': { ...open, entry: 'impassable', obstructs: 'yes' },
};
