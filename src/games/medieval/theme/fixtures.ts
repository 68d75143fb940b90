import {
  circle,
  corners,
  GOLD,
  INK,
  IVORY,
  line,
  luckAt,
  mix,
  ORIGIN,
  polygon,
  shade,
  slab,
  stepped,
  TAU,
  type Pen,
  type PieceFace,
  type PiecePainter,
} from '../../../battlefield/painting';
import { paintSigns } from './counters';
import { PLANK } from './masonry';

const OAK = '#5a3b1c';

function solid(pen: Pen, path: Path2D, ink: string | CanvasGradient, drop = 4): void {
  pen.shadowed('#0d090490', 4, drop, () => pen.fill(path, ink));
  pen.stroke(path, '#2a1a0b', 1.4);
}

function boards(pen: Pen, width: number, height: number, colour = PLANK): void {
  solid(pen, slab(-width / 2, -height / 2, width, height, 2), colour);
  for (let y = 8 - height / 2; y < height / 2 - 2; y += 8)
    pen.stroke(new Path2D(`M${-width / 2} ${y}h${width}`), '#2a1a0b70', 1);
}

function timber(pen: Pen, path: string, width: number): void {
  pen.stroke(new Path2D(path), '#2a1a0b', width + 2.4);
  pen.stroke(new Path2D(path), shade(PLANK, 0.2), width);
}

/** A roof of so many faces round a peak, each lit by the way it looks. */
function roof(pen: Pen, faces: number, radius: number, colourOf: (face: number) => string): void {
  const eaves = Array.from({ length: faces }, (_, corner) => stepped(ORIGIN, (corner * TAU) / faces, radius));
  solid(pen, polygon(eaves), OAK, 3);
  eaves.forEach((from, index) => {
    const sunlit = -Math.cos(((index + 0.5) * TAU) / faces - 0.9);
    pen.fill(polygon([from, eaves[(index + 1) % faces]!, ORIGIN]), shade(colourOf(index), sunlit * 0.2 - 0.06));
  });
}

function wagon(length: number, axles: readonly number[]): PiecePainter {
  return (pen) => {
    pen.context.rotate(-0.4);
    timber(pen, `M${length / 2} -7H42M${length / 2} 7H42`, 2);
    for (const x of axles) solid(pen, slab(x - 11, -25, 22, 50, 3), '#33241a', 2);
    boards(pen, length, 38);
  };
}

/** A war machine: its picture on a platform edged in its side's colour. */
const machine: PiecePainter = (pen, { icon, colour }) => {
  const base = slab(-36, -33, 72, 66, 9);
  solid(pen, base, pen.lit(36, '#e2c58e', '#b98f55'), 3);
  pen.stroke(slab(-33, -30, 66, 60, 7), colour, 5);
  pen.drawIcon(icon, ORIGIN, 52, '#2e1c0b');
};

const door: PiecePainter = (pen, { icon, states }) => {
  if (states.includes('open')) return timber(pen, 'M-28-14L-16 20M28-14L16 20', 5);
  solid(pen, new Path2D('M-30 32V-8A30 28 0 0 1 30-8V32Z'), shade(PLANK, 0.1), 3);
  pen.drawIcon(icon, ORIGIN, 56, OAK);
};

const ladder: PiecePainter = (pen, { pose, states }) => {
  const raised = states.includes('leant');
  pen.context.rotate(raised ? (pose?.angle ?? 0) : -0.9);
  const [from, to] = [raised ? -14 : -40, 43];
  for (let x = from + 6; x < to; x += 10) timber(pen, `M${x} -10V10`, 2.2);
  timber(pen, `M${from} -10H${to}M${from} 10H${to}`, 3);
};

function paintFlames(pen: Pen): void {
  pen.fill(circle(0, 0, 46), pen.radiant(46, '#fff0a0f0', '#ff9a20d0', '#e2401090', '#e2401000'));
  const tongue = new Path2D('M0 0C-13-2-14-16-7-25C-6-19-2-18-3-24C-3-31 1-35 3-40C6-29 15-22 13-10C12-3 6 0 0 0Z');
  for (const [x, y, size] of [
    [2, -2, 1],
    [-25, 12, 0.85],
    [26, 14, 0.9],
    [-13, 38, 0.75],
    [14, 39, 0.7],
  ] as const) {
    for (const [share, colour] of [
      [1, '#d8300c'],
      [0.76, '#ff9417'],
      [0.46, '#fff0a0'],
    ] as const) {
      pen.at({ x, y }, () => pen.fill(tongue, colour), x / 160, size * share);
    }
  }
}

function fallen(radius: number, place: { x: number; y: number }): PiecePainter {
  return (pen, { icon }) => {
    const draw = (): void => {
      pen.fill(circle(0, 3, radius, circle(radius * 0.8, radius * 0.5, radius * 0.5)), '#6d130e90');
      pen.drawIcon(icon, ORIGIN, radius * 1.8, '#e6dcc8');
    };
    pen.at(place, draw, -0.9);
  };
}

const nothing: PiecePainter = () => undefined;

/** Walls are painted with the ground, so only their damage shows here. Anything unlisted is a machine. */
const PAINTERS: Record<string, PiecePainter> = {
  wall: nothing,
  'fortified-wall': nothing,
  battlement: nothing,
  door,
  'reinforced-door': door,
  'hand-ladder': ladder,
  'mobile-ladder': ladder,
  fire: paintFlames,
  body: fallen(13, { x: -14, y: 16 }),
  'dead-horse': fallen(19, { x: 12, y: -8 }),
  cart: wagon(46, [-2]),
  wagon: wagon(62, [-18, 18]),
  table: (pen) => boards(pen, 58, 36, shade(PLANK, -0.25)),
  barricade: (pen) => timber(pen, 'M-36-14L36-6M-38 4L34-2M-34 12L38 18M-24-26L-14 28M22-26L12 28', 6),
  stakes: (pen) =>
    timber(pen, 'M-32 14L-18-14M-32-14L-18 14M-7 14L7-14M-7-14L7 14M18 14L32-14M18-14L32 14M-38 0H38', 3),
  window(pen) {
    solid(pen, slab(-14, -14, 28, 28, 3), '#27313d', 0);
    timber(pen, 'M0-13V13M-13 0H13', 2);
  },
  hut(pen) {
    roof(pen, 18, 37, () => '#c9a353');
    const [luck, straw] = [luckAt(1, 1), new Path2D()];
    for (let wisp = 0; wisp < 150; wisp++) {
      const [angle, out] = [luck() * TAU, 3 + Math.floor(luck() * 3) * 11];
      line([stepped(ORIGIN, angle, out + 2), stepped(ORIGIN, angle, out + 11)], straw);
    }
    pen.stroke(straw, '#5c3f1466', 0.9);
    solid(pen, circle(0, 0, 5), OAK, 1);
  },
  tent(pen) {
    roof(pen, 12, 38, (face) => (face % 2 ? '#f1e7cf' : '#a8432f'));
    solid(pen, circle(0, 0, 3.5), GOLD, 1);
  },
  drawbridge(pen, face) {
    if (!face.states.includes('open')) return door(pen, face);
    pen.context.clip(polygon(corners(pen.centre)));
    boards(pen, 70, 92);
    pen.stroke(new Path2D('M-31-46V46M31-46V46'), '#33363b', 3, [4, 4]);
  },
  horse(pen, { icon, strength, fullStrength }) {
    solid(pen, circle(0, 0, 27), pen.lit(27, '#b98048', '#6b3f1a'), 3);
    pen.drawIcon(icon, ORIGIN, 38, IVORY);
    if (strength < fullStrength) pen.stroke(new Path2D('M-22 14L24 2'), '#d3160f', 7);
  },
};

const CRACKS = [
  'M-4-30L3-17L-5-6L4 4',
  'M30-12L17-6L13 5L4 4L-3 17',
  'M-31 2L-18-3L-5-6M-18-3L-21-19',
  'M4 4L16 19L28 17M-3 17L-19 22',
];

/** Cracks that spread as a structure fails, and a bar of the points it has left. */
function paintDamage(pen: Pen, { strength, fullStrength }: PieceFace): void {
  const left = strength / fullStrength;
  const cracks = new Path2D(CRACKS.slice(0, Math.ceil((1 - left) * CRACKS.length)).join(''));
  pen.at({ x: 1, y: 1 }, () => pen.stroke(cracks, '#ffffff70', 3));
  pen.stroke(cracks, INK, 3);
  pen.fill(slab(-27, 29, 54, 15, 4), INK);
  pen.fill(slab(-25.5, 30.5, 51 * left, 12, 3), mix('#c8281a', '#b99a1e', left));
  pen.write(String(strength), { x: 0, y: 36.5 }, 14, IVORY, INK);
}

/** A structure, a loose horse, a body or a fire. All but the fire lie under the night's `veil`. */
export function paintFixture(pen: Pen, face: PieceFace, veil: string | false): void {
  const name = face.figure?.name ?? '';
  pen.at(ORIGIN, () => (Object.hasOwn(PAINTERS, name) ? PAINTERS[name]! : machine)(pen, face));
  if (veil && name !== 'fire') {
    pen.context.save();
    pen.context.globalCompositeOperation = 'source-atop';
    pen.context.globalAlpha = 0.7;
    pen.fill(slab(-46, -46, 92, 92), veil);
    pen.context.restore();
  }
  if (name !== 'horse' && face.strength < face.fullStrength) paintDamage(pen, face);
  paintSigns(pen, face);
}
