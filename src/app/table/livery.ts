import { useMemo } from 'react';
import { SIDES, type Board, type SideId } from '../../engine/state/board';
import type { Livery, Look } from '../../engine/view/look';
import type { Table } from './table';

/** A side's colour and emblem: those of the faction that it has taken on this board, if it picks one. */
function liveryOf(look: Look, board: Board, side: SideId): Livery | undefined {
  const faction = Object.values(board.hexes).find(({ owner, props }) => owner === side && props?.faction)?.props
    ?.faction;
  return (typeof faction === 'string' && look.factions?.[faction]) || look.sides[side];
}

/** The table, with each side in its livery. */
export function useLiveries(table: Table, board: Board): Table {
  const [first, second] = SIDES.map((side) => liveryOf(table.look, board, side));
  return useMemo(() => ({ ...table, look: { ...table.look, sides: [first!, second!] } }), [table, first, second]);
}
