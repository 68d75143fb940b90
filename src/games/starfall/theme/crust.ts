import {
  between,
  circle,
  clouds,
  corners,
  hash,
  line,
  luckAt,
  noise,
  polygon,
  ramp,
  rgb,
  sideOf,
  specks,
  type Pen,
  type Point,
  type Sheet,
} from '../../../battlefield/painting';
import { cellsOfKind } from './brush';

const [BASALT, DUST, LICHEN, HEATHER] = [rgb('#2b3c50'), rgb('#5b7480'), rgb('#2f7d76'), rgb('#5a4a78')];

/** The rock under the map's lower edges, ending in broken teeth. */
export function paintCliffs({ pen, land, cells }: Sheet): void {
  for (const cell of cells.filter((it) => it.onMap)) {
    for (const direction of [1, 2]) {
      if (land.around(cell)[direction]?.onMap) continue;
      const [from, to] = sideOf(cell, direction);
      const tops = [0, 1, 2, 3, 4, 5].map((step) => between(from, to, step / 5));
      const feet = tops.map(({ x, y }) => ({ x, y: y + 9 + hash(Math.round(x), Math.round(y), 4) ** 2 * 24 }));
      for (let facet = 0; facet < 5; facet++) {
        const face = polygon([tops[facet]!, tops[facet + 1]!, feet[facet + 1]!, feet[facet]!]);
        const ink = pen.context.createLinearGradient(0, tops[facet]!.y, 0, tops[facet]!.y + 34);
        ink.addColorStop(0, (direction === 2 ? ['#39465e', '#2f3a52'] : ['#222a40', '#1a2034'])[facet % 2]!);
        ink.addColorStop(1, '#0c0b1c');
        pen.rimmed(face, ink, ink, 0.6);
      }
    }
  }
}

function paintCrater(pen: Pen, radius: number): void {
  pen.context.scale(1, 0.82);
  pen.stroke(circle(0, 0, radius * 1.08), pen.lit(radius, '#c9ecf055', '#c9ecf010', '#050a1650'), radius * 0.28);
  pen.fill(circle(0, 0, radius * 0.94), pen.lit(radius, '#050a16a0', '#0a142440', '#b6dde030'));
}

function paintGrowth(pen: Pen, luck: () => number): void {
  for (let stalk = 0; stalk < 4; stalk++) {
    const [x, y] = [(luck() - 0.5) * 9, -2 - luck() * 4.5];
    pen.stroke(new Path2D(`M${x * 0.4} 0Q${x * 0.4} ${y * 0.6} ${x} ${y}`), '#123c42', 0.7);
    pen.shadowed('#5fffe0', 2.5, 0, () => pen.fill(circle(x, y, 0.6 + luck() * 0.5), '#8ff7dfc8'));
  }
}

export function paintCrust(sheet: Sheet): void {
  const { pen, land } = sheet;
  const cells = sheet.cells.filter((cell) => cell.onMap);
  if (cells.length === 0) return;
  const rim = new Path2D();
  for (const cell of cells) {
    land.around(cell).forEach((next, side) => next.onMap || line(sideOf(cell, side), rim));
  }
  pen.shadowed('#4fd8ff', 14, 0, () => pen.stroke(rim, '#4fd8ff70', 3));

  const ridges = sheet.field((x, y) => 22 * clouds(x, y, 70, 31) - 7 * Math.abs(clouds(x, y, 38, 37) - 0.5), 1.5);
  const lichen = sheet.field((x, y) => ramp(0.52, 0.7, clouds(x, y, 95, 41)));
  const heather = sheet.field((x, y) => ramp(0.48, 0.75, clouds(x, y, 150, 47)));
  const inland = sheet.mask(cells, 0);
  const wellInland = (x: number, y: number): boolean => inland.at(x, y) > 0.85;
  sheet.wash(inland, (pixel, share) => {
    const { x, y } = pixel;
    if (share < 0.2 || (share < 0.85 && !sheet.land.under({ x, y }).onMap)) return;
    pixel.mix(BASALT);
    pixel.mix(DUST, ramp(5, 17, ridges.at(x, y)) * 0.8);
    pixel.mix(HEATHER, heather.at(x, y) * 0.55);
    pixel.mix(LICHEN, lichen.at(x, y) * (0.3 + 0.4 * noise(x / 2.2, y / 2.2, 43)));
    pixel.light(ridges.light(x, y) * 0.62 + specks(x, y, 1.1) * 0.13);
  });

  for (const spot of sheet.scatter(34, 2, (x, y, luck) => luck() < 0.4 && wellInland(x, y))) {
    pen.at(spot, () => paintCrater(pen, 2 + spot.luck() ** 3 * 8));
  }
  for (const spot of sheet.scatter(13, 3, (x, y, luck) => luck() < lichen.at(x, y) * 0.4 && wellInland(x, y))) {
    pen.at(spot, () => paintGrowth(pen, spot.luck));
  }
  pen.stroke(rim, '#b9f1ffa0', 1.3);
}

/** A tear right through the ground, with the stars beneath it. */
function paintRift(pen: Pen, luck: () => number): void {
  const lip = (side: number): Point[] =>
    Array.from({ length: 11 }, (_, step) => {
      const along = (step / 10) * 2 - 1;
      const open = (1 - along * along) ** 0.8;
      return { x: side * (along * 44 + (luck() - 0.5) * 5 * open), y: side * open * (17 + luck() * 13) };
    });
  const edge = [...lip(1), ...lip(-1)];
  const tear = polygon(edge);
  for (const { x, y } of edge.filter((_, index) => index % 2 === 1)) {
    const crack = [1, 1.15, 1.32].map((out) => ({ x: x * Math.min(out, 1.08) + (luck() - 0.5) * 6, y: y * out }));
    pen.shadowed('#ff4fd0', 3, 0, () => pen.stroke(line([{ x, y }, ...crack]), '#ff9be6a0', 0.7));
  }
  for (const blur of [18, 7]) pen.shadowed('#e83fd0', blur, 0, () => pen.fill(tear, '#0a0316'));
  pen.within(tear, () => {
    for (const [width, ink] of [
      [24, '#4a127040'],
      [14, '#7b1d9660'],
      [6, '#c738c480'],
    ] as const)
      pen.stroke(tear, ink, width);
    for (let star = 0; star < 16; star++) {
      pen.fill(circle((luck() - 0.5) * 64, (luck() - 0.5) * 30, 0.3 + luck() * 0.5), '#ffe9ff');
    }
  });
  pen.stroke(tear, '#ffc2f2', 1);
}

export function paintRifts(sheet: Sheet): void {
  for (const cell of cellsOfKind(sheet, 'rift')) {
    const luck = luckAt(cell.across, cell.down, 5);
    sheet.pen.fill(polygon(corners(cell)), '#1c082c70');
    sheet.pen.at(cell, () => paintRift(sheet.pen, luck), -0.3 - luck() * 0.35);
  }
}
