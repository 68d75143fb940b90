import type { Board, Look } from '../engine';
import { Grid } from '../hex/grid';
import { penOf } from './art/pen';
import { HEX, Layout } from './geometry';
import { planOf } from './ground/plan';
import { Studio, type Painting, type Themes } from './ground/studio';

interface Swatch {
  canvas: HTMLCanvasElement;
  terrain: string;
}

const EMPTY: Board = { turn: { number: 0, side: 0 }, pieces: [], hexes: {}, zones: {}, tracks: {}, outcome: null };

/** By theme, brush and size. They are small and few. */
const painted = new Map<string, Promise<Painting>>();

/** Fills each canvas with one hex of its terrain, as the theme paints a strip of it across open ground. */
export async function paintSwatches(
  swatches: readonly Swatch[],
  given: Look,
  open: string,
  themes: Themes,
): Promise<void> {
  const theme = await themes.load(given.theme);
  const look = { ...given, dividers: [], scenery: [] };
  const layout = new Layout(new Grid(5, 5));
  const { grid } = layout;
  const middle = grid.at(2, 2);
  const studio = new Studio(themes);
  const paint = (terrain: string, { width, height }: HTMLCanvasElement): Promise<Painting> => {
    const cells = grid.hexes.map((hex) => (grid.row(hex) === grid.row(middle) ? terrain : open));
    const map = { grid, terrain: cells, levels: grid.hexes.map(() => 0), hexsides: new Map() };
    const [scale, { x, y }] = [width / HEX.width, layout.centre(middle)];
    const corner = { x: Math.round(x * scale - width / 2), y: Math.round(y * scale - height / 2) };
    return studio.paint(planOf({ map, look, board: EMPTY }, layout), { ...corner, width, height, scale });
  };
  const fill = async ({ canvas, terrain }: Swatch): Promise<void> => {
    const brush = look.terrain[terrain] ?? terrain;
    const key = [look.theme, brush, canvas.width].join();
    canvas.style.background = theme.flat(brush);
    canvas.dataset.swatch = key;
    if (!painted.has(key)) painted.set(key, paint(terrain, canvas));
    const painting = await painted.get(key)!;
    if (canvas.dataset.swatch === key) penOf(canvas).context.drawImage(painting, 0, 0);
  };
  await Promise.all(swatches.map(fill)).finally(() => studio.close());
}
