import { useMemo } from 'react';
import { liveryOf } from '../../battlefield/art/factions';
import { SIDES, type Board } from '../../engine/state/board';
import type { Table } from './table';

/** The table, with each side in its livery. */
export function useLiveries(table: Table, board: Board): Table {
  const [first, second] = SIDES.map((side) => liveryOf(table.look, board, side));
  return useMemo(() => ({ ...table, look: { ...table.look, sides: [first!, second!] } }), [table, first, second]);
}
