import { use, useEffect, useEffectEvent } from 'react';
import { BattlefieldContext } from '../../table/Field';
import { useTable } from '../../table/table';
import type { Showing } from '../kit';

/** In pixels: a hex too narrow to tell its man by, and the width that is zoomed to instead. */
const TOO_SMALL = 21;
const LEGIBLE = 31;

/** Opens a large map close enough to play on, in the midst of the two armies. */
export function CloseUp({ board }: Showing): null {
  const field = use(BattlefieldContext);
  const { look, setting } = useTable();
  const closeIn = useEffectEvent(() => {
    const { grid } = setting.map;
    const men = board.pieces.filter(({ type, hex }) => look.pieces[type]?.shape === 'block' && grid.has(hex));
    if (!field || men.length === 0 || grid.columns < 2) return;
    const width = Math.abs(field.locate({ hex: 1 }).x - field.locate({ hex: 0 }).x);
    if (width >= TOO_SMALL) return;
    const [first, last] = [field.locate({ hex: 0 }), field.locate({ hex: grid.size - 1 })];
    const middle = (axis: 'x' | 'y'): number => {
      const mean = men.reduce((sum, { hex }) => sum + field.locate({ hex })[axis], 0) / men.length;
      return (mean - Math.min(first[axis], last[axis])) / (Math.abs(last[axis] - first[axis]) || 1);
    };
    const centre = { x: middle('x'), y: middle('y') };
    field.zoomBy(LEGIBLE / width);
    field.centreOn(centre);
  });
  useEffect(() => closeIn(), [field]);
  return null;
}
