import { use, useEffect, useEffectEvent } from 'react';
import { BattlefieldContext, hexOf, useTable, type Battlefield, type Showing } from '../../../app/panels';
import type { Grid, HexId } from '../../../engine';

/** In pixels: a hex too narrow to tell its man by, and the width that is zoomed to instead. */
const TOO_SMALL = 21;
const LEGIBLE = 31;
/** The hexes kept in view around the man picked. */
const ELBOW_ROOM = 3;

/** Where hexes lie, in shares of the map as it appears. */
function sharesOf(field: Battlefield, grid: Grid, hexes: readonly HexId[]): { x: number; y: number }[] {
  const [first, last] = [field.locate({ hex: 0 }), field.locate({ hex: grid.size - 1 })];
  const share = (hex: HexId, axis: 'x' | 'y'): number =>
    (field.locate({ hex })[axis] - Math.min(first[axis], last[axis])) / (Math.abs(last[axis] - first[axis]) || 1);
  return hexes.map((hex) => ({ x: share(hex, 'x'), y: share(hex, 'y') }));
}

/** Opens a large map close enough to play on, and never leaves all who can act out of sight. */
export function CloseUp({ board, deciding }: Showing): null {
  const field = use(BattlefieldContext);
  const { look, setting } = useTable();
  const { grid } = setting.map;
  const decision = deciding?.decision;

  const closeIn = useEffectEvent(() => {
    const own = board.pieces.filter(({ side }) => side === (decision?.side ?? side));
    const men = own.filter(({ type, hex }) => look.pieces[type]?.shape === 'block' && grid.has(hex));
    if (!field || men.length === 0) return;
    const width = field.hexWidth();
    if (width >= TOO_SMALL) return;
    const places = sharesOf(
      field,
      grid,
      men.map(({ hex }) => hex),
    );
    const mean = (axis: 'x' | 'y'): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    field.zoomBy(LEGIBLE / width);
    field.centreOn({ x: mean('x'), y: mean('y') });
  });
  const follow = useEffectEvent(() => {
    if (!field || !decision) return;
    const [picked] = decision.prompt.selected ?? [];
    if (picked !== undefined) return field.reveal(grid.within(board.pieces[picked]!.hex, ELBOW_ROOM));
    const hexes = decision.choices.flatMap(({ picks }) => hexOf(board, picks[0]) ?? []);
    const { x, y, width, height } = field.view();
    const inView = sharesOf(field, grid, hexes).some(
      (it) => it.x > x && it.x < x + width && it.y > y && it.y < y + height,
    );
    if (!inView && hexes[0] !== undefined) field.reveal(grid.within(hexes[0], ELBOW_ROOM));
  });
  useEffect(() => closeIn(), [field]);
  useEffect(() => follow(), [field, decision]);
  return null;
}
