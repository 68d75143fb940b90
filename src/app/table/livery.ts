import { useMemo } from 'react';
import { SIDES, type Board } from '../../engine/board';
import type { Table } from './table';

/** The table, with each side in the colours of the faction that it has taken on this board, if it picks one. */
export function useLiveries(table: Table, board: Board): Table {
  const [first, second] = SIDES.map((side) => {
    const faction = Object.values(board.hexes).find(({ owner, props }) => owner === side && props?.faction)?.props
      ?.faction;
    const worn = typeof faction === 'string' ? table.look.factions?.[faction] : undefined;
    return worn ?? table.look.sides[side]!;
  });
  return useMemo(() => ({ ...table, look: { ...table.look, sides: [first!, second!] } }), [table, first, second]);
}
