import {
  circle,
  corners,
  line,
  luckAt,
  ORIGIN,
  polygon,
  stepped,
  TAU,
  type Pen,
  type Sheet,
} from '../../../battlefield/painting';
import { cellsOfKind } from './brush';

export const STARLIGHT = '#ffd978';
export const ORE = '#7dff9e';

/** A lit border, which still shows round a full stack. */
function paintBorder(pen: Pen, colour: string): void {
  const border = polygon(corners(pen.centre, 0.93));
  pen.fill(border, pen.radiant(50, `${colour}58`, `${colour}1c`, `${colour}24`));
  pen.shadowed(colour, 6, 0, () => pen.stroke(border, `${colour}d0`, 1.5));
}

function paintDeck(pen: Pen, radius: number): void {
  pen.shadowed('#000b', 5, 2.5, () => pen.fill(circle(0, 0, radius), pen.lit(radius, '#77839a', '#323a4e', '#1b2030')));
  pen.fill(circle(0, 0, radius - 3), pen.lit(radius, '#161b2a', '#2d3548'));
}

function paintHome(pen: Pen): void {
  pen.fill(polygon(corners(pen.centre, 0.93)), pen.lit(48, '#566074', '#2a3142'));
  for (const corner of corners(pen.centre, 0.93)) pen.stroke(line([ORIGIN, corner]), '#141926', 1);
  paintDeck(pen, 33);
  pen.stroke(circle(0, 0, 26), '#d7e3f470', 1.2, [5, 5.2]);
  for (const { x, y } of corners(pen.centre, 0.78))
    pen.shadowed('#fff', 4, 0, () => pen.fill(circle(x, y, 1.5), '#fff'));
}

function paintStar(pen: Pen, reach: number, rays: number): void {
  const glow = pen.radiant(reach, '#fff', `${STARLIGHT}e0`, `${STARLIGHT}50`, `${STARLIGHT}00`);
  pen.fill(circle(0, 0, reach * 0.8), glow);
  const tips = Array.from({ length: rays * 2 }, (_, tip) =>
    stepped(ORIGIN, (tip * TAU) / (rays * 2), reach * (tip % 2 ? 0.14 : tip % 4 && rays > 4 ? 0.55 : 0.95)),
  );
  pen.shadowed(STARLIGHT, 7, 0, () => pen.fill(polygon(tips), '#fffbea'));
}

function paintBeacon(pen: Pen, radius: number, pylons: number): void {
  paintBorder(pen, STARLIGHT);
  paintDeck(pen, radius);
  pen.shadowed(STARLIGHT, 4, 0, () => pen.stroke(circle(0, 0, radius - 7), `${STARLIGHT}c0`, 1.2, [7, 4]));
  for (let pylon = 0; pylon < pylons; pylon++) {
    const paint = (): void => {
      const claw = new Path2D(`M${radius + 5} -4V4L${radius - 10} 1.5V-1.5Z`);
      pen.shadowed('#000c', 3, 1.5, () => pen.fill(claw, '#9ba7bd'));
      pen.fill(circle(radius + 1, 0, 1.5), '#fff3c4');
    };
    pen.at(ORIGIN, paint, TAU * (pylon / pylons + 0.25 + 0.5 / pylons));
  }
  paintStar(pen, radius * 1.05, pylons > 3 ? 8 : 4);
}

function paintCrystal(pen: Pen, height: number): void {
  const wide = height * 0.2;
  const half = (side: number): Path2D =>
    new Path2D(`M0 2L${side * wide * 0.7} 0L${side * wide} ${-height * 0.72}L0 ${-height}Z`);
  pen.shadowed(ORE, 6, 0, () => pen.fill(half(1), pen.lit(height, '#3fd98a', '#0f6b52', '#0a3a38')));
  pen.fill(half(-1), pen.lit(height, '#eaffe9', '#62e79a', '#17795a'));
  pen.stroke(new Path2D(`M0 0V${-height}`), '#f2fff4a0', 0.5);
}

function paintMine(pen: Pen, luck: () => number): void {
  paintBorder(pen, ORE);
  pen.at(ORIGIN, () => {
    pen.context.scale(1, 0.8);
    for (const radius of [33, 25, 17])
      pen.fill(circle(0, 6, radius), pen.lit(radius, '#04101a90', '#0a202850', '#9fe8c528'));
  });
  for (const [x, y, size] of [
    [-21, -8, 13],
    [22, -4, 15],
    [0, 12, 30],
    [-20, 21, 11],
    [19, 23, 10],
  ] as const) {
    for (const lean of [-0.7, 0.65, 0]) {
      const height = size * (lean === 0 ? 1 : 0.55 + luck() * 0.2);
      pen.at({ x: x + lean * size * 0.2, y }, () => paintCrystal(pen, height), lean + (luck() - 0.5) * 0.25);
    }
  }
}

const SITES: Record<string, (pen: Pen, luck: () => number) => void> = {
  home: paintHome,
  mine: paintMine,
  beacon: (pen) => paintBeacon(pen, 22, 3),
  'core-beacon': (pen) => paintBeacon(pen, 33, 6),
};

export function paintSites(sheet: Sheet): void {
  for (const [kind, paint] of Object.entries(SITES)) {
    for (const cell of cellsOfKind(sheet, kind))
      sheet.pen.at(cell, () => paint(sheet.pen, luckAt(cell.across, cell.down, 6)));
  }
}
