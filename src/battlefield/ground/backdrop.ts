import type { Picture } from '../../engine/scenario/scenario';
import { polygon, type Pen } from '../art/pen';
import { bearing, corners, grown, HEX, ORIGIN, placeOf, type Box, type Layout } from '../geometry';
import { Land } from '../themes/kit/land';
import type { Plan } from './plan';

/** A scenario's picture of its board, ready to draw. */
export interface Backdrop extends Pick<Picture, 'origin' | 'step' | 'opacity'> {
  image: HTMLImageElement;
}

/** Hexes narrower than this many pixels would be all outline. */
const NARROWEST = 10;

/** Undefined for a picture that the browser cannot decode: the painted ground is enough to play on. */
export async function loadBackdrop(picture: Picture | undefined): Promise<Backdrop | undefined> {
  if (!picture?.image.startsWith('data:image/')) return undefined;
  const image = new Image();
  image.src = picture.image;
  return image.decode().then(
    () => ({ ...picture, image }),
    () => undefined,
  );
}

/** Lays the picture over the ground in a box, and the grid over the picture. The pen is in world units. */
export function paintBackdrop(pen: Pen, backdrop: Backdrop, plan: Plan, layout: Layout, box: Box): void {
  const { image, origin, step, opacity = 1 } = backdrop;
  if (opacity === 0) return;
  const scale = (layout.sign * HEX.width) / Math.hypot(step.x, step.y);
  pen.context.save();
  pen.context.globalAlpha = opacity;
  pen.context.scale(scale, scale);
  pen.context.rotate(bearing(ORIGIN, placeOf(plan, { column: 1, row: 0 })) - bearing(ORIGIN, step));
  pen.context.drawImage(image, -origin.x, -origin.y);
  pen.context.restore();
  if (HEX.width * pen.context.getTransform().a < NARROWEST) return;
  for (const cell of new Land(plan).within(grown(box, HEX.radius))) {
    if (!cell.onMap) continue;
    const outline = polygon(corners(cell));
    pen.stroke(outline, '#ffffff30', 2.6);
    pen.stroke(outline, '#00000060', 1);
  }
}
