import { corners, type Layout } from '../../battlefield/geometry';
import type { HexId } from '../../hex/grid';

/** More outlines than this are slow to draw, so a sample stands for them. */
const MOST_OUTLINED = 3000;

/** An SVG path round each of some hexes, in the battlefield's units. */
export function outlineOf(layout: Layout, hexes: readonly HexId[]): string {
  const every = Math.ceil(hexes.length / MOST_OUTLINED);
  const points = (hex: HexId): string[] =>
    corners({ ...layout.centre(hex), flat: layout.grid.flat }).map(({ x, y }) => `${x} ${y}`);
  return hexes.flatMap((hex, index) => (index % every === 0 ? `M${points(hex).join('L')}Z` : [])).join('');
}
