import {
  between,
  blades,
  circle,
  clouds,
  line,
  mix,
  paintRock,
  palette,
  ramp,
  rgb,
  shade,
  specks,
  spline,
  type Cell,
  type Sheet,
} from '../../../battlefield/painting';

export const SOIL = '#b39668';
export const ASH = '#3b3632';

/** Bare ground of one colour, with a ragged edge. */
function bare(sheet: Sheet, cells: readonly Cell[], colour: string, strength: number): void {
  if (cells.length === 0) return;
  const ground = rgb(colour);
  sheet.wash(sheet.mask(cells, 8), (pixel, inside) => {
    const patchy = specks(pixel.x, pixel.y, 7);
    const cover = ramp(0.32, 0.56, inside + patchy * 0.22);
    pixel.mix(ground, cover * strength);
    pixel.light(cover * (specks(pixel.x, pixel.y, 1.6) * 0.16 + patchy * 0.12));
  });
}

const WAYS = ['road', 'bridge', 'gateway', 'doorway'];

function paintRoads(sheet: Sheet): void {
  const { pen, land } = sheet;
  const road = new Path2D();
  for (const cell of sheet.cellsOf('road')) {
    const around = land.around(cell);
    // It runs straight on into a ford, but does not fork towards every shallow beside it.
    const leadsOn = ({ brush }: Cell, side: number): boolean =>
      WAYS.includes(brush) || (brush === 'ford' && around[(side + 3) % 6]!.brush === 'road');
    const ends = around.filter(leadsOn).map((next) => between(cell, next, 0.5));
    const [first = cell, ...others] = ends;
    for (const end of others.length > 0 ? others : [cell]) line(spline(first, cell, end), road);
  }
  pen.stroke(road, `${shade(SOIL, -0.2)}38`, 56);
  pen.stroke(road, `${SOIL}d0`, 44);
  if (!sheet.detailed) return;
  pen.stroke(road, shade(SOIL, -0.13), 23);
  pen.stroke(road, shade(SOIL, 0.05), 17);
}

export function paintSoil(sheet: Sheet): void {
  bare(sheet, sheet.cellsOf('hut', 'tent', 'cart', 'wagon', 'barricade', 'stakes', 'doorway', 'gateway'), SOIL, 0.6);
  bare(sheet, sheet.cellsOf('scrub'), '#6c7438', 0.6);
  bare(sheet, sheet.cellsOf('burnt-ground'), ASH, 0.9);
  paintRoads(sheet);
}

/** Water fills its hexes, since a man in one is in it. */
export function paintWaters(sheet: Sheet): void {
  const wet = sheet.cells.filter(({ brush }) => ['river', 'moat', 'ford', 'bridge'].includes(brush));
  const filled = sheet.cellsOf('filled-moat');
  if (wet.length > 0) {
    const [mask, depths] = [
      sheet.mask(wet, 6),
      sheet.mask(
        wet.filter(({ brush }) => brush !== 'ford'),
        6,
      ),
    ];
    const mottle = sheet.field((x, y) => clouds(x, y * 1.6, 40, 61) - 0.5, 4);
    const [deep, middle, shallow] = palette.water.map(rgb);
    const [bank, foam] = [rgb(mix(palette.earth[0], SOIL, 0.5)), rgb('#eefaf4')];
    sheet.wash(mask, (pixel, inside) => {
      const vary = mottle.at(pixel.x, pixel.y);
      const cover = ramp(0.44, 0.48, inside);
      pixel.mix(bank, ramp(0.26, 0.38, inside + vary * 0.15) * 0.85);
      pixel.mix(shallow!, cover);
      pixel.mix(middle!, ramp(0.46, 0.8, inside + vary * 0.3) * cover * 0.8);
      pixel.mix(deep!, ramp(0.42, 0.8, depths.at(pixel.x, pixel.y) + vary * 0.2) * cover);
      pixel.mix(foam, ramp(0.025, 0, Math.abs(inside - 0.49)) * 0.4);
      pixel.light(cover * vary * 0.16);
    });
    const ripples = new Path2D();
    for (const { x, y } of sheet.scatter(17, 8, (u, v, luck) => mask.at(u, v) > 0.66 && luck() < 0.5)) {
      ripples.addPath(new Path2D(`M${x - 6} ${y}q3 2.4 6 0q3 2.4 6 0`));
    }
    sheet.pen.stroke(ripples, '#eafcff58', 1);
  }
  if (filled.length === 0) return;
  bare(sheet, filled, palette.earth[0], 0.95);
  const mask = sheet.mask(filled, 4);
  // Bundles of brushwood.
  for (const bundle of sheet.scatter(15, 12, (x, y) => mask.at(x, y) > 0.55)) {
    const sticks = new Path2D('M-10-2.4H10M-11 0H11M-10 2.4H10');
    const draw = (): void => {
      sheet.pen.stroke(sticks, '#33220f', 3.4);
      sheet.pen.stroke(sticks, shade('#b08a50', bundle.luck() * 0.3 - 0.15), 1.6);
    };
    sheet.pen.at(bundle, draw, 1.2 + bundle.luck() * 0.8);
  }
}

export function paintScrub(sheet: Sheet): void {
  const mask = sheet.maskOf('scrub', 4);
  if (!mask) return;
  const { pen } = sheet;
  const tussocks = sheet.scatter(10, 14, (x, y) => mask.at(x, y) > 0.45);
  pen.stroke(blades(tussocks, 9, 4), '#3c4c1ec0', 1);
  for (const { x, y, luck } of sheet.scatter(19, 13, (u, v, chance) => mask.at(u, v) > 0.55 && chance() < 0.85)) {
    const [leaf, size] = [mix('#5d7a2f', '#96953f', luck()), 5 + luck() * 3];
    const lobes = [0, 1, 2, 3].map(() => [x + (luck() - 0.5) * size * 1.8, y + (luck() - 0.5) * size] as const);
    for (const [shift, share, colour] of [
      [2.5, 1, '#14200a50'],
      [0, 1, shade(leaf, -0.38)],
      [-1.3, 0.7, leaf],
    ] as const) {
      pen.fill(
        lobes.reduce((path, [u, v]) => circle(u + shift, v + shift, size * share * 0.8, path), new Path2D()),
        colour,
      );
    }
    if (luck() < 0.4) pen.fill(circle(x - 2, y - 3, 1.2, circle(x + 3, y - 1, 1.1)), '#f2d648');
  }
}

export function paintRubble(sheet: Sheet): void {
  const cells = sheet.cellsOf('rubble');
  if (cells.length === 0) return;
  bare(sheet, cells, '#8d857a', 0.95);
  const mask = sheet.mask(cells, 9);
  for (const rock of sheet.scatter(11, 5, (x, y, luck) => mask.at(x, y) > 0.36 && luck() < 0.85)) {
    paintRock(sheet.pen, rock, 3 + rock.luck() ** 2 * 9, 0.3, palette.stone);
  }
}
