import * as z from 'zod';
import { diceTableSchema, type DiceTable } from '../../../../mechanics';

export const DIE = 'battle';

/** A16.1 */
export const MORALE_DIE = { id: 'd10', faces: 10 } as const;

/** A1.5 */
export const FACES = ['light', 'medium', 'heavy', 'swords', 'flag', 'helmet'] as const;

const ROWS = ['light', 'medium', 'heavy', 'elephants', 'leader'] as const;
export type Row = (typeof ROWS)[number];

/** `sword` hits if the roller's swords do, and `led` if it has a leader with or beside it. */
const cell = z.enum(['hit', 'sword', 'led', 'flag', 'miss']);
export type Cell = z.infer<typeof cell>;

export const combatTableSchema = diceTableSchema(ROWS, FACES.length, cell);

/** A6.3, A11.4 */
// prettier-ignore
export const fireTable: DiceTable<Row, Cell> = {
  light:     ['hit',  'miss', 'miss', 'miss', 'flag', 'miss'],
  medium:    ['miss', 'hit',  'miss', 'miss', 'flag', 'miss'],
  heavy:     ['miss', 'miss', 'hit',  'miss', 'flag', 'miss'],
  elephants: ['miss', 'miss', 'hit',  'miss', 'flag', 'miss'],
  leader:    ['miss', 'miss', 'miss', 'miss', 'flag', 'hit'],
};

/** A7.2, A10.3, A11.4. By A14.6, chariots use the row of their class. */
// prettier-ignore
export const meleeTable: DiceTable<Row, Cell> = {
  light:     ['hit',  'miss', 'miss', 'sword', 'flag', 'led'],
  medium:    ['miss', 'hit',  'miss', 'sword', 'flag', 'led'],
  heavy:     ['miss', 'miss', 'hit',  'sword', 'flag', 'led'],
  elephants: ['miss', 'miss', 'hit',  'miss',  'flag', 'led'],
  leader:    ['miss', 'miss', 'miss', 'miss',  'flag', 'hit'],
};
