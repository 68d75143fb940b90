import type { Look, Picture } from '../../engine';
import type { Pictures } from '../art/pieces';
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

/** Undefined for a picture that the browser cannot decode: what is painted is enough to play on. */
async function imageOf(source: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!source?.startsWith('data:image/')) return undefined;
  const image = new Image();
  image.src = source;
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

export async function loadBackdrop(picture: Picture | undefined): Promise<Backdrop | undefined> {
  const image = await imageOf(picture?.image);
  return image && { ...picture!, image };
}

/** Those of a look's pictures that the browser can decode. */
export async function loadPictures({ pictures = {} }: Look): Promise<Pictures> {
  const decoded = await Promise.all(
    Object.entries(pictures).map(async ([name, source]) => [name, await imageOf(source)] as const),
  );
  return new Map(decoded.flatMap(([name, image]) => (image ? [[name, image]] : [])));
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
