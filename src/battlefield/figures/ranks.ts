import { shade } from '../art/colour';
import { INK, IVORY, polygon, slab, type Pen } from '../art/pen';
import type { PieceFace } from '../art/pieces';
import { corners, type Point } from '../geometry';
import { mountOf, paintFigure, type Figure } from './figure';

/** Where a unit's figures stand, the first to fall last, and how large they are. */
export interface Ranks {
  places: readonly Point[];
  size: number;
}

/** More would be specks, so beyond this each figure stands for several. */
const MOST = 12;

function ranksOf({ dress, fullStrength, strength }: PieceFace): Ranks {
  const bulk = mountOf(dress!)?.bulk ?? 1;
  const count = Math.min(Math.max(fullStrength, strength), MOST);
  const rows = count > 8 ? 3 : count > 1 ? 2 : 1;
  const size = Math.min(1.08, 2.25 / Math.sqrt(count * bulk ** 1.7));
  const width = 68 - 17 * size * bulk;
  const places = Array.from({ length: count }, (_, index) => ({
    x: count > 1 ? (index / (count - 1) - 0.5) * width : 0,
    y: rows > 1 ? 23 - (18 * ((index + (count & 1)) % rows)) / (rows - 1) : 16,
  }));
  return { places: places.sort((a, b) => b.y - a.y || Math.abs(a.x) - Math.abs(b.x)), size };
}

export function figureOf({ dress, colour, side, act, dim, heading }: PieceFace): Figure {
  const way = heading === undefined ? 0 : Math.round(10 * Math.cos(heading));
  return { dress: dress!, colour, left: way === 0 ? side === 1 : way < 0, act, pale: side === 1, faded: dim };
}

/** Those who are left, from the back to the front. */
export function paintRanks(pen: Pen, face: PieceFace, { places, size }: Ranks, figure = figureOf(face)): void {
  const standing = Math.ceil((face.strength * places.length) / Math.max(face.fullStrength, face.strength));
  for (const place of places.slice(0, standing).toSorted((a, b) => a.y - b.y || a.x - b.x))
    paintFigure(pen, figure, place, size);
}

/** One side's stands are light and the other's dark, so that they differ without colour. */
export function paintStand(pen: Pen, { side, colour, dim }: PieceFace, outline: Path2D): void {
  const ground = side === 1 ? [shade(colour, -0.22), shade(colour, -0.5)] : ['#fdf6df', '#dfcf9f'];
  pen.context.globalAlpha = dim ? 0.55 : 1;
  pen.shadowed('#0d0904a0', 4, 2.2, () => pen.stroke(outline, INK, 5.4));
  pen.rimmed(outline, pen.lit(36, ...ground), side === 1 ? shade(colour, 0.3) : colour, 3.6);
  pen.context.globalAlpha = 1;
}

/** The class and the strength, on a tab at the foot of the stand. */
function paintTab(pen: Pen, { badge, strength, side, colour, small }: PieceFace): void {
  const half = badge ? 19 : 12;
  const draw = (): void => {
    pen.backed(
      slab(-half, -9, 2 * half, 18, 9),
      side === 1 ? shade(colour, -0.6) : '#fffaea',
      side === 1 ? IVORY : INK,
      2.4,
    );
    if (badge) pen.drawBadge(badge, { x: -9, y: 0 }, 5.6);
    pen.write(String(strength), { x: badge ? 8.5 : 0, y: 0 }, strength > 9 ? 13 : 17, side === 1 ? IVORY : INK);
  };
  pen.at({ x: 0, y: small ? 31 : 33 }, draw, 0, small ? 1.6 : 1.05);
}

/** The hex, foreshortened, since the figures are seen from the side. */
export function standOutline(pen: Pen, size = 0.82): Path2D {
  return polygon(corners(pen.centre, size).map(({ x, y }) => ({ x, y: 9 + y * 0.68 })));
}

export function paintUnit(pen: Pen, face: PieceFace): void {
  paintStand(pen, face, standOutline(pen));
  paintRanks(pen, face, ranksOf(face));
  paintTab(pen, face);
}
