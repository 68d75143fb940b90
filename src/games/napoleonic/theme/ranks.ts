import { figureOf, GOLD, INK, ORIGIN, paintRanks, paintStand, slab, stepped } from '../../../battlefield/painting';
import type { Pen, PieceFace, Point, Ranks } from '../../../battlefield/painting';

/** A formation, facing along x: its stand's depth and width, and where its figures are. */
interface Drawn extends Ranks {
  depth: number;
  width: number;
}

/** The front rank comes first, so that losses thin the rear. */
function drawnUp(ranks: number, files: number, depth: number, width: number, size: number): Drawn {
  const spread = (at: number, count: number, room: number): number => (count > 1 ? (0.5 - at / (count - 1)) * room : 0);
  const places = Array.from({ length: ranks * files }, (_, at) => ({
    x: spread(Math.floor(at / files), ranks, depth - 15),
    y: spread(at % files, files, width - (files > 2 ? 16 : 36)) + (Math.floor(at / files) % 2) * 3,
  }));
  return { places, size, depth, width };
}

const SQUARE = [0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11].map((at) => {
  const { x, y } = stepped(ORIGIN, (at * Math.PI) / 6, 1);
  const reach = 23 / Math.max(Math.abs(x), Math.abs(y));
  return { x: x * reach, y: y * reach };
});

const FORMATIONS: Record<string, Drawn> = {
  line: drawnUp(2, 5, 28, 82, 0.82),
  column: drawnUp(3, 3, 56, 46, 0.82),
  square: { places: SQUARE, size: 0.72, depth: 62, width: 62 },
  horse: drawnUp(2, 2, 38, 68, 0.8),
  guns: drawnUp(1, 2, 32, 72, 0.92),
};

/** The men stand upright on a stand that turns. It gives where the unit's plate is clear of them. */
export function paintFigures(pen: Pen, face: PieceFace): Point {
  const { angle = 0, markers = [] } = face.pose ?? {};
  const arm = /horse$|guns$/.exec(face.figure!.name)?.[0];
  const { places, size, depth, width } = FORMATIONS[arm ?? markers.find((it) => it in FORMATIONS) ?? 'line']!;
  const shaken = markers.includes('shaken');
  pen.at(ORIGIN, () => paintStand(pen, face, slab(-depth / 2, -width / 2, depth, width, 4)), angle);
  const turned = places.map(({ x, y }, at) => {
    const place = stepped(stepped(ORIGIN, angle, x), angle + Math.PI / 2, y);
    return stepped({ x: place.x, y: place.y + 8 }, at * 2.4, shaken ? 5 : 0);
  });
  paintRanks(pen, face, { places: turned, size }, { ...figureOf(face), ...(shaken && !arm && { act: 'flee' }) });
  if (markers.includes('square')) return ORIGIN;
  // Over the men, who would hide it when they face up the map.
  pen.at(ORIGIN, () => pen.backed(new Path2D('M35-13l17 13l-17 13l4-13z'), GOLD, INK, 4), angle);
  return { x: Math.cos(angle - 0.8) > 0.8 ? -26 : 26, y: 27 };
}
