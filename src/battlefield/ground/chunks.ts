import { gap, middleOf, type Box, type Point } from '../geometry';
import type { Patch } from '../themes/kit/sheet';

const SIDE = 512;
/** Chunks overlap by this many pixels, so that no seam shows when they are scaled. */
const LAP = 2;

export interface Chunk {
  key: string;
  patch: Patch;
  /** In world units, laps included. */
  box: Box;
}

/** How the ground is cut into chunks: at what scale, and from which pixel of the world's picture. */
export interface Tiling extends Point {
  scale: number;
}

/**
 * The tiling for a view that needs so many pixels to a world unit. The old one stays while it is sharp enough, so a
 * small zoom repaints nothing. A new one starts at the view's corner, so that the fewest chunks cover it.
 */
export function tilingFor(view: Box, scale: number, old?: Tiling): Tiling {
  if (old && scale <= old.scale * 1.05 && scale >= old.scale * 0.75) return old;
  return { scale, x: Math.floor(view.x * scale), y: Math.floor(view.y * scale) };
}

/** The chunks that cover a view, from its middle outwards. */
export function chunksFor(view: Box, { scale, ...start }: Tiling): Chunk[] {
  const chunks: Chunk[] = [];
  const side = SIDE + 2 * LAP;
  const first = (edge: number, from: number): number => from + Math.floor((edge * scale - from) / SIDE) * SIDE;
  for (let top = first(view.y, start.y); top < (view.y + view.height) * scale; top += SIDE) {
    for (let left = first(view.x, start.x); left < (view.x + view.width) * scale; left += SIDE) {
      const [x, y] = [left - LAP, top - LAP];
      chunks.push({
        key: `${scale} ${x} ${y}`,
        patch: { x, y, width: side, height: side, scale },
        box: { x: x / scale, y: y / scale, width: side / scale, height: side / scale },
      });
    }
  }
  const away = ({ box }: Chunk): number => gap(middleOf(box), middleOf(view));
  return chunks.sort((a, b) => away(a) - away(b));
}
