import { gap, middleOf, type Box } from '../geometry';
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

/** The next scale in steps of √2 that is sharp enough, so that a small zoom repaints nothing. */
export function paintingScale(needed: number): number {
  return 2 ** (Math.ceil(Math.log2(needed) * 2 - 0.1) / 2);
}

/** The chunks that cover a view, from its middle outwards. */
export function chunksFor(view: Box, scale: number): Chunk[] {
  const chunks: Chunk[] = [];
  const side = SIDE + 2 * LAP;
  for (let row = Math.floor((view.y * scale) / SIDE); row * SIDE < (view.y + view.height) * scale; row++) {
    for (let file = Math.floor((view.x * scale) / SIDE); file * SIDE < (view.x + view.width) * scale; file++) {
      const [x, y] = [file * SIDE - LAP, row * SIDE - LAP];
      chunks.push({
        key: `${scale} ${file} ${row}`,
        patch: { x, y, width: side, height: side, scale },
        box: { x: x / scale, y: y / scale, width: side / scale, height: side / scale },
      });
    }
  }
  const away = ({ box }: Chunk): number => gap(middleOf(box), middleOf(view));
  return chunks.sort((a, b) => away(a) - away(b));
}
