import type { Board } from '../engine/board';
import type { Look } from '../engine/look';
import { Grid } from '../hex/grid';
import { penOf } from './art/pen';
import { HEX, Layout } from './geometry';
import { planOf } from './ground/plan';
import { discard, Studio } from './ground/studio';
import { loadTheme } from './themes';

interface Swatch {
  canvas: HTMLCanvasElement;
  terrain: string;
}

/** Fills each canvas with one hex of its terrain, as the theme paints it amid open ground. */
export async function paintSwatches(
  swatches: readonly Swatch[],
  given: Look,
  open: string,
  signal: AbortSignal,
): Promise<void> {
  const theme = await loadTheme(given.theme);
  const look = { ...given, dividers: [], scenery: [] };
  const layout = new Layout(new Grid(5, 5));
  const { grid } = layout;
  const middle = grid.at(2, 2);
  const board: Board = { turn: { number: 0, side: 0 }, pieces: [], hexes: {}, zones: {}, tracks: {}, outcome: null };
  for (const { canvas, terrain } of swatches) canvas.style.background = theme.flat(look.terrain[terrain] ?? terrain);
  const studio = new Studio();
  try {
    for (const { canvas, terrain } of swatches) {
      if (signal.aborted) return;
      const { width, height } = canvas;
      const map = {
        grid,
        terrain: grid.hexes.map((hex) => (hex === middle ? terrain : open)),
        levels: grid.hexes.map(() => 0),
        hexsides: new Map(),
      };
      const [scale, { x, y }] = [width / HEX.width, layout.centre(middle)];
      const patch = {
        x: Math.round(x * scale - width / 2),
        y: Math.round(y * scale - height / 2),
        width,
        height,
        scale,
      };
      const painting = await studio.paint(planOf({ map, look, board }, layout), patch);
      penOf(canvas).drawImage(painting, 0, 0);
      discard(painting);
    }
  } finally {
    studio.close();
  }
}
