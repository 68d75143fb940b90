import type { Pen } from '../art/pen';
import { grown, HEX, type Box, type Layout } from '../geometry';
import { Land } from '../themes/kit/land';
import type { Plan } from './plan';

/** In CSS pixels: the smallest lettering, and the narrowest hex that has room for it. */
const SMALLEST = 7;
const NARROWEST = 22;
const DARK_ON_LIGHT = { ink: '#2a2410c0', edge: '#fffbe070' };

/** Names the hexes in a box. The pen is in world units, shown at `zoom` CSS pixels each. */
export function paintLabels(
  pen: Pen,
  plan: Plan,
  layout: Layout,
  box: Box,
  zoom: number,
  { ink, edge } = DARK_ON_LIGHT,
): void {
  if (HEX.width * zoom < NARROWEST) return;
  const size = Math.max(9.5, SMALLEST / zoom);
  const named = new Set(plan.scenery.flatMap(({ name, points: [at] }) => (name && at ? `${at.x} ${at.y}` : [])));
  for (const cell of new Land(plan).within(grown(box, HEX.radius))) {
    // A place's name lies where the label of the hex below it would.
    if (!cell.onMap || (cell.flat && named.has(`${cell.x} ${cell.y - HEX.width}`))) continue;
    const place = { x: cell.x, y: cell.y - (cell.flat ? 44 : 46) + size * 0.75 };
    pen.write(layout.grid.label(layout.hexAt(cell)), place, size, ink, edge);
  }
}
