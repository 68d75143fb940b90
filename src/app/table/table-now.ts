import { useMemo } from 'react';
import { liveryOf } from '../../battlefield/art/factions';
import { SIDES, type Board } from '../../engine/state/board';
import type { Viewer } from '../../engine/view/view';
import { knownTo, type Table } from './table';

/** The table as things stand: each side in its livery, and the special rules that the viewer knows of by now. */
export function useTableNow(table: Table, board: Board, viewer: Viewer): Table {
  const [first, second] = SIDES.map((side) => liveryOf(table.look, board, side));
  const look = useMemo((): Table['look'] => ({ ...table.look, sides: [first!, second!] }), [table, first, second]);
  const { special } = board;
  return useMemo(
    () => ({ ...table, look, known: knownTo(viewer, table.setting, { special }) }),
    [table, look, viewer, special],
  );
}
