import {
  angleOf,
  bearing,
  between,
  corners,
  line,
  luckAt,
  polygon,
  shade,
  sideOf,
  slab,
  type Cell,
  type Pen,
  type Sheet,
} from '../../../battlefield/painting';

export const STONE = '#b4ad9f';
export const PLANK = '#a87e4c';
const MORTAR = '#3d3833';
const SHADOW = '#0e0c0858';

const WALLS = ['wall', 'fortified-wall', 'window'];
const OPENINGS = ['doorway', 'gateway'];
/** What rises by masonry, and not as a hill. */
export const BUILT = [...WALLS, ...OPENINGS, 'battlement', 'stairs', 'floor', 'rubble'];

/** Blocks in courses that run on from hex to hex, within an outline. */
function lay(sheet: Sheet, outline: Path2D, cell: Cell, colour: string, [wide, high]: readonly [number, number]): void {
  const { pen } = sheet;
  pen.fill(outline, sheet.detailed ? shade(colour, -0.3) : colour);
  if (!sheet.detailed) return;
  pen.within(outline, () => {
    for (let row = Math.floor((cell.y - 56) / high); row * high < cell.y + 56; row++) {
      for (let file = Math.floor((cell.x - 56) / wide) - 1; file * wide < cell.x + 56; file++) {
        pen.context.fillStyle = shade(colour, luckAt(file, row, 3)() * 0.2 - 0.1);
        pen.context.fillRect((file + (row & 1) / 2) * wide + 0.5, row * high + 0.5, wide - 1, high - 1);
      }
    }
  });
}

const PLANKS = [60, 9] as const;
const FLAGS = [22, 15] as const;
const ASHLAR = [15, 9] as const;

export function paintFloors(sheet: Sheet): void {
  const isInside = ({ brush, level }: Cell): boolean => (brush === 'floor' || brush === 'table') && level === 0;
  for (const cell of sheet.cellsOf('floor', 'table', 'bridge')) {
    if (cell.brush !== 'table' || sheet.land.around(cell).some(isInside))
      lay(sheet, polygon(corners(cell, 1.01)), cell, PLANK, PLANKS);
  }
  // A floor runs on under its walls, as far as their middle.
  for (const cell of sheet.cellsOf(...WALLS, ...OPENINGS)) {
    const inner = new Path2D();
    sheet.land.around(cell).forEach((next, side) => {
      if (!isInside(next)) return;
      const [before, after] = [sideOf(cell, (side + 5) % 6, 1.01), sideOf(cell, (side + 1) % 6, 1.01)];
      polygon([cell, between(...before, 0.5), before[1], after[0], between(...after, 0.5)], inner);
    });
    lay(sheet, inner, cell, PLANK, PLANKS);
  }
}

/** A wall's outline in its hex: an arm to each neighbour that carries it on. */
function wallOutline(sheet: Sheet, cell: Cell, half: number): Path2D {
  const outline = polygon(corners(cell, half / 45));
  for (const next of sheet.land.around(cell)) {
    if (!next.onMap || ![...WALLS, ...OPENINGS, 'battlement', 'rubble'].includes(next.brush)) continue;
    const reach = OPENINGS.includes(next.brush) ? 60 : 46;
    const turn = new DOMMatrix().translate(cell.x, cell.y).rotate((bearing(cell, next) * 180) / Math.PI);
    outline.addPath(slab(0, -half, reach, 2 * half), turn);
  }
  return outline;
}

export function paintWalls(sheet: Sheet): void {
  const { pen } = sheet;
  const stout = (cell: Cell): boolean =>
    cell.brush === 'fortified-wall' ||
    (cell.brush === 'window' && sheet.land.around(cell).some(({ brush }) => brush === 'fortified-wall'));
  const walls = sheet
    .cellsOf(...WALLS)
    .map((cell) => ({ cell, outline: wallOutline(sheet, cell, stout(cell) ? 29 : 19) }));
  const all = new Path2D();
  for (const { outline } of walls) all.addPath(outline);
  pen.at({ x: 9, y: 12 }, () => pen.fill(all, SHADOW));
  pen.stroke(all, MORTAR, 4);
  for (const { cell, outline } of walls)
    lay(sheet, outline, cell, stout(cell) ? shade(STONE, -0.14) : '#cfc0a0', ASHLAR);
}

function paintMerlons(pen: Pen, cell: Cell, side: number): void {
  const draw = (): void => {
    pen.fill(slab(35, -26, 10, 52), shade(STONE, -0.42));
    for (const y of [-26, -6.5, 13]) {
      pen.rimmed(slab(33, y, 12, 13, 1), shade(STONE, 0.28), MORTAR, 1.2);
    }
  };
  pen.at(cell, draw, angleOf(cell, side));
}

function paintStairs(sheet: Sheet, cell: Cell): void {
  const { pen } = sheet;
  const around = sheet.land.around(cell);
  const top = Math.max(...around.map(({ level }) => level));
  const highest = around.filter(({ level }) => level === top);
  const towards = between(highest[0]!, highest.at(-1)!, 0.5);
  const steps = (): void => {
    for (let step = 0; step < 7; step++) {
      pen.fill(slab(-52 + step * 15, -55, 15.5, 110), shade(STONE, -0.34 + step * 0.06));
      pen.fill(slab(-52 + step * 15, -55, 2.2, 110), MORTAR);
    }
  };
  pen.within(polygon(corners(cell)), () => {
    pen.at(cell, steps, bearing(cell, towards));
  });
  pen.stroke(polygon(corners(cell)), MORTAR, 1.5);
}

/** Wall-walks and raised floors stand clear of the ground, with a shadow as long as they are high. */
export function paintRamparts(sheet: Sheet): void {
  const { pen, land } = sheet;
  const raised = sheet.cellsOf('battlement', 'floor').filter(({ brush, level }) => level > 0 || brush === 'battlement');
  const stairs = sheet.cellsOf('stairs');
  const shadow = new Path2D();
  for (const { x, y, flat, level } of [...raised, ...stairs]) {
    for (const share of [0.5, 1])
      polygon(corners({ x: x + Math.min(3, level) * 7 * share, y: y + Math.min(3, level) * 9 * share, flat }), shadow);
  }
  pen.fill(shadow, SHADOW);
  for (const cell of stairs) paintStairs(sheet, cell);
  for (const cell of raised) {
    lay(
      sheet,
      polygon(corners(cell, 1.01)),
      cell,
      cell.brush === 'floor' ? PLANK : STONE,
      cell.brush === 'floor' ? PLANKS : FLAGS,
    );
  }
  for (const cell of raised) {
    pen.stroke(polygon(corners(cell)), '#3d383340', 1);
    land.around(cell).forEach((next, side) => {
      const broken = next.brush === 'rubble';
      if ((next.level >= cell.level && !broken) || next.brush === 'stairs') return;
      if (cell.brush === 'battlement' && !broken) paintMerlons(pen, cell, side);
      pen.at(cell, () => pen.stroke(line(sideOf(pen.centre, side)), MORTAR, 2.6));
    });
  }
}
