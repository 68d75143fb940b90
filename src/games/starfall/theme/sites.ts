import {
  at,
  circle,
  corners,
  fill,
  line,
  lit,
  luckAt,
  ORIGIN,
  polygon,
  radiant,
  shadowed,
  stepped,
  stroke,
  TAU,
  type Pen,
  type Sheet,
} from '../../../battlefield/painting';
import { cellsOfKind } from './brush';

export const STARLIGHT = '#ffd978';
export const ORE = '#7dff9e';

/** A lit border, which still shows round a full stack. */
function paintBorder(pen: Pen, colour: string): void {
  const border = polygon(corners(ORIGIN, 0.93));
  fill(pen, border, radiant(pen, 50, `${colour}58`, `${colour}1c`, `${colour}24`));
  shadowed(pen, colour, 6, 0, () => stroke(pen, border, `${colour}d0`, 1.5));
}

function paintDeck(pen: Pen, radius: number): void {
  shadowed(pen, '#000b', 5, 2.5, () =>
    fill(pen, circle(0, 0, radius), lit(pen, radius, '#77839a', '#323a4e', '#1b2030')),
  );
  fill(pen, circle(0, 0, radius - 3), lit(pen, radius, '#161b2a', '#2d3548'));
}

function paintHome(pen: Pen): void {
  fill(pen, polygon(corners(ORIGIN, 0.93)), lit(pen, 48, '#566074', '#2a3142'));
  for (const corner of corners(ORIGIN, 0.93)) stroke(pen, line([ORIGIN, corner]), '#141926', 1);
  paintDeck(pen, 33);
  stroke(pen, circle(0, 0, 26), '#d7e3f470', 1.2, [5, 5.2]);
  for (const { x, y } of corners(ORIGIN, 0.78)) shadowed(pen, '#fff', 4, 0, () => fill(pen, circle(x, y, 1.5), '#fff'));
}

function paintStar(pen: Pen, reach: number, rays: number): void {
  const glow = radiant(pen, reach, '#fff', `${STARLIGHT}e0`, `${STARLIGHT}50`, `${STARLIGHT}00`);
  fill(pen, circle(0, 0, reach * 0.8), glow);
  const tips = Array.from({ length: rays * 2 }, (_, tip) =>
    stepped(ORIGIN, (tip * TAU) / (rays * 2), reach * (tip % 2 ? 0.14 : tip % 4 && rays > 4 ? 0.55 : 0.95)),
  );
  shadowed(pen, STARLIGHT, 7, 0, () => fill(pen, polygon(tips), '#fffbea'));
}

function paintBeacon(pen: Pen, radius: number, pylons: number): void {
  paintBorder(pen, STARLIGHT);
  paintDeck(pen, radius);
  shadowed(pen, STARLIGHT, 4, 0, () => stroke(pen, circle(0, 0, radius - 7), `${STARLIGHT}c0`, 1.2, [7, 4]));
  for (let pylon = 0; pylon < pylons; pylon++) {
    const paint = (): void => {
      const claw = new Path2D(`M${radius + 5} -4V4L${radius - 10} 1.5V-1.5Z`);
      shadowed(pen, '#000c', 3, 1.5, () => fill(pen, claw, '#9ba7bd'));
      fill(pen, circle(radius + 1, 0, 1.5), '#fff3c4');
    };
    at(pen, ORIGIN, paint, TAU * (pylon / pylons + 0.25 + 0.5 / pylons));
  }
  paintStar(pen, radius * 1.05, pylons > 3 ? 8 : 4);
}

function paintCrystal(pen: Pen, height: number): void {
  const wide = height * 0.2;
  const half = (side: number): Path2D =>
    new Path2D(`M0 2L${side * wide * 0.7} 0L${side * wide} ${-height * 0.72}L0 ${-height}Z`);
  shadowed(pen, ORE, 6, 0, () => fill(pen, half(1), lit(pen, height, '#3fd98a', '#0f6b52', '#0a3a38')));
  fill(pen, half(-1), lit(pen, height, '#eaffe9', '#62e79a', '#17795a'));
  stroke(pen, new Path2D(`M0 0V${-height}`), '#f2fff4a0', 0.5);
}

function paintMine(pen: Pen, luck: () => number): void {
  paintBorder(pen, ORE);
  const terraces = (): void => {
    for (const radius of [33, 25, 17])
      fill(pen, circle(0, 6, radius), lit(pen, radius, '#04101a90', '#0a202850', '#9fe8c528'));
  };
  pen.save();
  pen.scale(1, 0.8);
  terraces();
  pen.restore();
  for (const [x, y, size] of [
    [-21, -8, 13],
    [22, -4, 15],
    [0, 12, 30],
    [-20, 21, 11],
    [19, 23, 10],
  ] as const) {
    for (const lean of [-0.7, 0.65, 0]) {
      const height = size * (lean === 0 ? 1 : 0.55 + luck() * 0.2);
      at(pen, { x: x + lean * size * 0.2, y }, () => paintCrystal(pen, height), lean + (luck() - 0.5) * 0.25);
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
      at(sheet.pen, cell, () => paint(sheet.pen, luckAt(cell.across, cell.down, 6)));
  }
}
