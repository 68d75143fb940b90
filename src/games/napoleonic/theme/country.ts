import {
  circle,
  gap,
  luckAt,
  mix,
  noise,
  ORIGIN,
  ramp,
  rgb,
  slab,
  stepped,
  TAU,
  type Cell,
  type Pen,
  type Point,
  type Sheet,
  type Strewn,
} from '../../../battlefield/painting';
import { BLUE, CARMINE, DEEP_BLUE, GREEN, SEPIA } from './inks';

/** Whether a point is clear of roads and brooks by so many units. */
export type Clear = (point: Point, by: number) => boolean;

const CROPS = ['#c9ab5548', '#9aa55e40', '#b98f5a38'];

/** Strips of plough here and there, and tufts of pasture. Both are faint, so that nobody takes them for terrain. */
export function paintFarmland(sheet: Sheet, clear: Clear): void {
  const { pen } = sheet;
  if (!sheet.detailed) return;
  const open = sheet.cellsOf('clear');
  for (const cell of open) {
    const luck = luckAt(cell.across, cell.down, 31);
    const farmed = sheet.land.around(cell).some(({ brush }) => brush === 'village') ? 0.7 : 0.16;
    const outermost = sheet.land.around(cell).some(({ onMap }) => !onMap);
    if (outermost || luck() > farmed || !clear(cell, 34)) continue;
    const strips = (): void => {
      for (let strip = 0; strip < 3; strip++) {
        const [x, y, length] = [strip * 17 - 25, -26 + luck() * 9, 38 + luck() * 12];
        const furrows = new Path2D();
        for (let furrow = 1; furrow < 5; furrow++)
          furrows.addPath(new Path2D(`M${x + furrow * 3.1} ${y + 2}v${length - 4}`));
        pen.fill(slab(x, y, 15.5, length), CROPS[Math.floor(luck() * CROPS.length)]!);
        pen.stroke(furrows, `${SEPIA}40`, 0.5, strip === 1 ? [1, 2.4] : []);
        pen.stroke(slab(x, y, 15.5, length), `${SEPIA}38`, 0.5);
      }
    };
    pen.at(cell, strips, noise(cell.x / 300, cell.y / 300, 4) * 4);
  }
  const tufts = new Path2D();
  const grassy = (x: number, y: number, luck: () => number): boolean =>
    luck() < ramp(0.45, 0.8, noise(x / 110, y / 110, 6)) * 0.6 && open.some((cell) => gap(cell, { x, y }) < 44);
  for (const { x, y } of sheet.scatter(19, 12, grassy)) {
    tufts.addPath(new Path2D(`M${x - 2.4} ${y}l-.9-2.2M${x} ${y}v-3.2M${x + 2.4} ${y}l.9-2.2`));
  }
  pen.stroke(tufts, '#55602f70', 0.6);
}

/** Still water, with the engraver's lines that follow the shore. */
export function paintLakes(sheet: Sheet): void {
  const mask = sheet.maskOf('lake', 9);
  if (!mask) return;
  const [water, pale, ink] = [rgb(BLUE), rgb('#bcd3c8'), rgb(DEEP_BLUE)];
  const fine = Math.max(0.7, 0.8 / sheet.scale);
  sheet.wash(mask, (pixel, inside) => {
    const { x, y } = pixel;
    if (inside < 0.4) return;
    const steep = Math.hypot(mask.at(x + 1, y) - inside, mask.at(x, y + 1) - inside) + 1e-4;
    const from = (level: number): number => Math.abs(inside - level) / steep;
    pixel.mix(water, ramp(0.49, 0.51, inside) * 0.92);
    pixel.mix(pale, ramp(0.55, 1, inside) * 0.8);
    pixel.mix(ink, ramp(fine * 1.7, fine * 0.4, from(0.5)));
    for (const level of [0.6, 0.72, 0.85, 0.95]) pixel.mix(ink, ramp(fine, 0, from(level)) * (1.25 - level));
  });
}

/** A tree in elevation, as the old surveys drew them, with its shadow to the east. */
function paintTree(pen: Pen, tree: Strewn, size: number): void {
  const { luck } = tree;
  const crown = new Path2D();
  for (let lobe = 0; lobe < 6; lobe++) {
    const { x, y } = stepped({ x: 0, y: -7 }, (lobe + luck() * 0.5) * (TAU / 6), 3.3);
    circle(x, y, 2.7 + luck() * 0.8, crown);
  }
  circle(0, -7, 3, crown);
  const draw = (): void => {
    pen.stroke(new Path2D('M0 1.5h7M2 3h3.5'), `${SEPIA}70`, 0.7);
    pen.stroke(new Path2D('M0 1.5v-4'), SEPIA, 1.2);
    pen.backed(crown, mix('#6f8a48', '#aab56a', luck()), '#37391c', 1.4);
    pen.stroke(new Path2D('M1-3q3.4-.5 4-4M1.2-5.4q1.6-.4 2-2.2'), '#37391c90', 0.7);
  };
  pen.at(tree, draw, 0, size);
}

export function paintWoods(sheet: Sheet, clear: Clear): void {
  const mask = sheet.maskOf('wood', 6);
  if (!mask) return;
  const green = rgb(mix(GREEN, '#5d7440', 0.35));
  sheet.wash(mask, (pixel, inside) => {
    const pooled = ramp(0.7, 0.45, inside) * 0.2;
    pixel.mix(green, ramp(0.4, 0.46, inside) * (0.5 + pooled + noise(pixel.x / 18, pixel.y / 18, 2) * 0.18));
  });
  const trees = sheet.scatter(13.5, 9, (x, y) => mask.at(x, y - 5) > 0.54 && clear({ x, y: y - 4 }, 9));
  for (const tree of trees) paintTree(sheet.pen, tree, 0.85 + tree.luck() * 0.35);
}

function paintHouse(pen: Pen, place: Point, angle: number, plan: string): void {
  const walls = new Path2D(plan);
  pen.at({ x: place.x + 1.1, y: place.y + 1.3 }, () => pen.fill(walls, `${SEPIA}c0`), angle);
  const draw = (): void => {
    pen.rimmed(walls, CARMINE, '#4d1a14', 0.7);
  };
  pen.at(place, draw, angle);
}

const HOUSES = ['M-3.5-6.5h7v13h-7z', 'M-4-7h10v5h-4.5v9h-5.5z', 'M-3-4.5h6.5v9h-6.5z'];
const CHURCH = 'M-2.5-9h5v4h4v5h-4v9h-5v-9h-4v-5h4z';

/** Houses in carmine, in a ring of gardens, so that they show round a unit. */
function paintVillage(pen: Pen, cell: Cell, clear: Clear): void {
  const luck = luckAt(cell.across, cell.down, 17);
  pen.at(cell, () => {
    pen.fill(circle(0, 0, 42), `${GREEN}58`);
    pen.stroke(circle(0, 0, 42), '#3f4a22b0', 1.8, [0.1, 3.4]);
  });
  for (const [radius, count] of [
    [33, 13],
    [18, 7],
  ] as const) {
    const start = luck() * TAU;
    for (let house = 0; house < count; house++) {
      const angle = start + ((house + luck() * 0.25) * TAU) / count;
      const place = stepped(cell, angle, radius + luck() * 4 - 2);
      const plan = house === 0 && radius > 20 ? CHURCH : HOUSES[Math.floor(luck() * HOUSES.length)]!;
      if (clear(place, 8.5)) paintHouse(pen, place, angle + luck() * 0.4 - 0.2, plan);
    }
  }
  if (clear(cell, 8)) pen.at(cell, () => paintHouse(pen, ORIGIN, luck(), HOUSES[1]!));
}

export function paintVillages(sheet: Sheet, clear: Clear): void {
  for (const cell of sheet.cellsOf('village')) paintVillage(sheet.pen, cell, clear);
}
