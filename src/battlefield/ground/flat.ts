import { polygon, type Pen } from '../art/pen';
import { corners, HEX, type Layout } from '../geometry';
import type { Theme } from '../themes/theme';
import type { Plan } from './plan';

/** Above this many, hexes are too small in the flat picture for their shape to show. */
const MANY = 3000;

/** The map, or some hexes of it, in flat colours, shown until the ground is painted. The pen is in world units. */
export function paintFlat(pen: Pen, plan: Plan, layout: Layout, theme: Theme, hexes = layout.grid.hexes): void {
  for (const hex of hexes) {
    const colour = layout.grid.has(hex) ? theme.flat(plan.brushes[plan.cells[hex] ?? 0] ?? '') : theme.beyond;
    const centre = layout.centre(hex);
    if (hexes.length > MANY) {
      pen.context.fillStyle = colour;
      pen.context.fillRect(centre.x - HEX.radius, centre.y - HEX.radius, 2 * HEX.radius, 2 * HEX.radius);
    } else {
      const outline = polygon(corners({ ...centre, flat: plan.flat }));
      pen.rimmed(outline, colour, '#0002', 1);
    }
  }
}
