import {
  circle,
  clouds,
  corners,
  grown,
  hash,
  HEX,
  line,
  ORIGIN,
  polygon,
  ramp,
  rgb,
  sideOf,
  slab,
  specks,
  type Box,
  type Sheet,
} from '../../../battlefield/painting';
import { CARMINE, GREEN, PAPER, SEPIA, TABLE } from './inks';

/** In world units past the outermost hexes: the inner and outer rule of the border, and the paper's edge. */
const [NEAT, RULE, EDGE] = [1.5, 8, 26];
/** About how far apart the sheet's folds are. */
const FOLD = 420;

function outline({ x, y, width, height }: Box): Path2D {
  return slab(x, y, width, height);
}

/** How far a coordinate is past the nearest fold of a sheet. */
function pastFold(value: number, start: number, length: number): number {
  const folds = Math.max(2, Math.round(length / FOLD));
  const nearest = Math.min(folds - 1, Math.max(1, Math.round(((value - start) / length) * folds)));
  return value - start - (nearest * length) / folds;
}

function crease(past: number): number {
  if (Math.abs(past) > 26) return 0;
  return ramp(1.6, 0, Math.abs(past)) * -0.07 + ramp(26, 0, Math.abs(past)) * (past > 0 ? 0.018 : -0.025);
}

/** Laid paper, unevenly tinted, foxed, and creased from a dispatch case. */
export function paintPaper(sheet: Sheet): void {
  const { bounds } = sheet.plan;
  const [dark, light, green] = [rgb(PAPER[0]), rgb(PAPER[1]), rgb(GREEN)];
  const tone = sheet.field((x, y) => 0.01 + ramp(0.1, 0.8, clouds(x, y, 260, 3)), 8);
  const meadow = sheet.field((x, y) => ramp(0.5, 0.72, clouds(x, y, 170, 14)), 5);
  const foxing = sheet.field((x, y) => ramp(0.76, 0.9, clouds(x, y, 30, 8)), 3);
  sheet.wash(tone, (pixel, share) => {
    const { x, y } = pixel;
    pixel.mix(dark);
    pixel.mix(light, 0.25 + share * 0.7);
    pixel.mix(green, meadow.at(x, y) * 0.2);
    const folds = crease(pastFold(x, bounds.x, bounds.width)) + crease(pastFold(y, bounds.y, bounds.height));
    const grain = hash(Math.floor(x * sheet.scale), Math.floor(y * sheet.scale), 5) - 0.5;
    pixel.light(folds + grain * 0.035 + specks(x, y, 2.5) * 0.03 - foxing.at(x, y) * 0.09);
  });
}

/** The hexes in faint pencil, and a light hatch over whatever is inside the border but is no hex. */
export function paintHexes(sheet: Sheet): void {
  const { pen, land, scale } = sheet;
  const [grid, rim, unused] = [new Path2D(), new Path2D(), new Path2D()];
  for (const cell of sheet.cells) {
    if (!cell.onMap) polygon(corners(cell), unused);
    if (!cell.onMap || !sheet.detailed) continue;
    land
      .around(cell)
      .forEach((next, side) => (side < 3 || !next.onMap) && line(sideOf(cell, side), next.onMap ? grid : rim));
  }
  pen.fill(unused, '#6b502a38');
  pen.stroke(grid, `${SEPIA}48`, Math.max(0.9, 0.6 / scale));
  pen.stroke(rim, `${SEPIA}b0`, Math.max(1.2, 0.8 / scale));
}

/** Facings are named by the compass, and the map can be turned, so a rose shows north in an open corner. */
export function paintCompass({ pen, land, plan: { bounds, sign } }: Sheet): void {
  const reach = HEX.width * 1.2;
  const [right, bottom] = [bounds.x + bounds.width - reach, bounds.y + bounds.height - reach];
  const nooks = [bounds.y, bottom].flatMap((y) =>
    [right, bounds.x].map((x) => ({ x, y, width: reach, height: reach })),
  );
  const cell = nooks.flatMap((nook) => land.within(nook)).find(({ onMap, brush }) => onMap && brush === 'clear');
  if (!cell) return;
  const rose = (): void => {
    for (const radius of [17, 19.5]) pen.stroke(circle(0, 0, radius), `${SEPIA}80`, 0.6);
    for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
      const length = point % 2 ? 16 : 27;
      const ray = (): void => {
        pen.fill(new Path2D(`M0 0L-4-5L0-${length}Z`), PAPER[1]);
        pen.fill(new Path2D(`M0 0L4-5L0-${length}Z`), point === 0 ? CARMINE : '#86704c');
        pen.stroke(new Path2D(`M0 0L-4-5L0-${length}L4-5Z`), `${SEPIA}90`, 0.5);
      };
      pen.at(ORIGIN, ray, (point * Math.PI) / 4);
    }
    pen.stroke(new Path2D('M-3.2-31v-9l6.4 9v-9'), SEPIA, 1.1);
  };
  // Low in its hex, clear of the label.
  pen.at({ x: cell.x, y: cell.y + 8 }, rose, sign < 0 ? Math.PI : 0, 0.9);
}

/** A graduated border, the paper's margin, and the table that it lies on. */
export function paintBorder({ pen, plan: { bounds }, box }: Sheet): void {
  const around = (inner: Box): Path2D => {
    const path = outline(grown(box, 200));
    path.addPath(outline(inner));
    return path;
  };
  const paper = grown(bounds, EDGE);
  pen.context.save();
  pen.context.clip(around(grown(bounds, NEAT)), 'evenodd');
  pen.fill(outline(grown(box, 10)), TABLE);
  pen.shadowed('#000', 26, 6, () => pen.fill(outline(paper), '#e2d0a2'));
  pen.context.clip(outline(paper));
  for (const width of [26, 14, 5]) pen.stroke(outline(paper), '#7a562418', width);
  pen.context.restore();

  pen.context.save();
  pen.context.strokeStyle = `${SEPIA}d0`;
  pen.context.lineWidth = 2.6;
  pen.context.lineCap = 'butt';
  pen.context.lineJoin = 'miter';
  pen.context.setLineDash([45, 45]);
  pen.context.stroke(outline(grown(bounds, NEAT + 1.5)));
  pen.context.restore();
  for (const away of [NEAT, NEAT + 3]) pen.stroke(outline(grown(bounds, away)), SEPIA, 0.7);
  pen.stroke(outline(grown(bounds, RULE)), SEPIA, 1.8);
}
