import {
  bearing,
  circle,
  gap,
  INK,
  IVORY,
  mix,
  ORIGIN,
  polygon,
  RIDER,
  shade,
  slab,
  stepped,
  type Pen,
  type PieceFace,
  type PiecePainter,
  type Point,
} from '../../../battlefield/painting';
import { figures, inkOf, paintPlate } from './plates';
import { paintFigures } from './ranks';

const BRASS = '#e9be52';

/** A company, squadron or gun, with the unit facing along x: its centre, depth and width. */
type Body = readonly [x: number, y: number, depth: number, width: number];

function abreast(count: number, x: number, depth: number, frontage: number): Body[] {
  const pitch = frontage / count;
  return Array.from({ length: count }, (_, file) => [x, (file - (count - 1) / 2) * pitch, depth, pitch - 1]);
}

const FORMATIONS: Record<string, { bodies: Body[]; front?: number; plate: number }> = {
  line: { bodies: abreast(6, 13, 14, 78), front: 21, plate: -10 },
  column: { bodies: [25, 14, 3, -8, -19, -30].map((x) => [x, 0, 9.6, 37]), front: 31, plate: -9 },
  square: {
    bodies: [
      [23.5, 0, 11, 58],
      [-23.5, 0, 11, 58],
      [0, 23.5, 34.5, 11],
      [0, -23.5, 34.5, 11],
    ],
    plate: 0,
  },
  'light-horse': { bodies: abreast(3, 15, 20, 66), front: 26, plate: -11 },
  'heavy-horse': { bodies: abreast(2, 15, 28, 62), front: 30, plate: -12 },
  'foot-guns': { bodies: abreast(3, 16, 0, 69), plate: -14 },
  'horse-guns': { bodies: abreast(2, 16, 0, 54), plate: -14 },
};

/** Where each body of a shaken unit has strayed to, and how far it has turned. */
const DISORDER = [
  [-4, -1.5, -0.36],
  [3, 0, 0.3],
  [-3, 1.5, -0.2],
  [4, -1, 0.42],
  [-4, 2, -0.34],
  [1, 1, 0.26],
] as const;

function paintGun(pen: Pen, colour: string, mounted: boolean): void {
  const carriage = new Path2D('M-17-2.6L3-4V4L-17 2.6Z');
  const wheels = new Path2D('M-6-7.5H8M-6 7.5H8M1-7.5V7.5');
  const barrel = new Path2D('M-4-3L18-1.9V1.9L-4 3Q-7 0-4-3Z');
  if (mounted) pen.at({ x: -21, y: 0 }, () => paintBlock(pen, [0, 0, 12, 20], colour, 'light-horse'));
  pen.shadowed('#1d140c90', 2.5, 1.6, () => pen.stroke(wheels, INK, 4.6));
  pen.stroke(wheels, colour, 2.4);
  pen.backed(carriage, colour, INK, 2);
  pen.backed(barrel, BRASS, INK, 2);
}

/** As on the period's plans: foot is solid, and horse is halved on the diagonal. */
function paintBlock(pen: Pen, [, , depth, width]: Body, colour: string, figure: string): void {
  const [x, y] = [depth / 2, width / 2];
  const block = slab(-x, -y, depth, width, 0.6);
  pen.shadowed('#1d140c90', 2.5, 1.8, () => pen.fill(block, colour));
  if (figure.endsWith('horse')) {
    pen.fill(
      polygon([
        { x, y: -y },
        { x: -x, y },
        { x: -x, y: -y },
      ]),
      figure === 'heavy-horse' ? '#c4c9cc' : IVORY,
    );
  } else if (figure === 'militia') pen.fill(slab(-x, -y, depth * 0.5, width), shade(colour, 0.68));
  else if (figure === 'guard') pen.stroke(slab(2.2 - x, 2.2 - y, depth - 4.4, width - 4.4), BRASS, 1.7);
  else pen.fill(slab(x - 2.8, -y, 2.2, width), shade(colour, 0.4));
  pen.stroke(block, INK, figure === 'heavy-horse' ? 2 : 1.1);
}

/** The smoke of a unit that has fired hangs before it for the rest of the turn. */
function paintSmoke(pen: Pen, front: number): void {
  const cloud = new Path2D();
  [-22, -15, -8, 9, 16, 23].forEach((y, puff) =>
    circle(front + (puff % 3 === 1 ? 2 : -1), y, puff % 3 === 1 ? 6.5 : 4.6, cloud),
  );
  pen.backed(cloud, '#faf8f2', '#5a524890', 1.6);
}

/** A ragged white flag, so that shaken troops are known at a glance. */
function paintWavering(pen: Pen): void {
  const flag = new Path2D('M0-12L17-11L12-7L18-3.5L11-1L15 3L0 2Z');
  pen.stroke(new Path2D('M0 12V-13'), INK, 2.2);
  pen.backed(flag, '#fff', INK, 2.4);
}

/** A general rides on the upper left of his unit, where he must not hide its strength. */
function clearOfGeneral(place: Point): Point {
  return stepped(RIDER, bearing(RIDER, place), Math.max(32, gap(RIDER, place)));
}

function paintUnit(pen: Pen, face: PieceFace): void {
  const { angle = 0, markers = [] } = face.pose ?? {};
  const figure = face.figure?.name ?? 'regulars';
  const { bodies, front, plate } = FORMATIONS[markers.find((it) => it in FORMATIONS) ?? figure] ?? FORMATIONS.line!;
  const shaken = markers.includes('shaken');
  const colour = face.dim ? mix(face.colour, '#a0977f', 0.55) : face.colour;
  const troops = (): void => {
    if (markers.includes('fired')) paintSmoke(pen, figure.endsWith('guns') ? 31 : Math.min(31, (front ?? 29) + 7));
    if (face.dress) return;
    if (front) {
      const arrow = new Path2D(`M${front}-10l14 10l-14 10z`);
      pen.backed(arrow, INK, IVORY, 3);
    }
    bodies.forEach((body, index) => {
      const [back, aside, turn] = shaken ? DISORDER[index % DISORDER.length]! : [0, 0, 0];
      const draw = (): void =>
        figure.endsWith('guns')
          ? paintGun(pen, colour, figure === 'horse-guns')
          : paintBlock(pen, body, colour, figure);
      pen.at({ x: body[0] + back, y: body[1] + aside }, draw, turn * Math.min(1, 24 / body[3]), shaken ? 0.9 : 1);
    });
  };
  const place = face.dress ? paintFigures(pen, face) : clearOfGeneral(stepped(ORIGIN, angle, plate));
  pen.at(ORIGIN, troops, angle);
  // Behind the troops, and to the right, where no general stands.
  const rear = [-0.72, 0.72].map((aside) => stepped({ x: -7, y: 2 }, angle + Math.PI + aside, 34));
  if (shaken) pen.at(rear[0]!.x > rear[1]!.x ? rear[0]! : rear[1]!, () => paintWavering(pen), 0.15);
  const size = face.dress && face.small ? 1.3 : 1;
  paintPlate(pen, { ...face, colour }, place, size, face.side === 1 ? IVORY : colour);
  figures(pen, String(face.strength), place, 19.5 * size, inkOf({ ...face, colour }));
}

const BICORNE = 'M-19 7Q-13 3-10-4Q-6-12 0-12Q6-12 10-4Q13 3 19 7Q10 9 0 5Q-10 9-19 7Z';

/** His hat on his command's plate, with his PIPs beside it, or a sign that he has spent his move. */
function paintGeneral(pen: Pen, face: PieceFace): void {
  const pips = Number(face.pose?.props.pips ?? 0);
  paintPlate(pen, face, ORIGIN, 1.7, BRASS);
  pen.fill(new Path2D(BICORNE), inkOf(face));
  pen.stroke(new Path2D('M4-4L5.5 5'), BRASS, 1.8);
  pen.fill(circle(3.8, -4.5, 3.8), BRASS);
  pen.fill(circle(3.8, -4.5, 2), face.colour);
  if (face.pose?.markers.includes('spurred')) {
    const dashes = new Path2D('M-40-8h9M-44 1h14M-40 10h9');
    pen.stroke(dashes, IVORY, 5.4);
    pen.stroke(dashes, INK, 2.8);
  }
  if (pips === 0) return;
  const badge = circle(22, -22, 15);
  pen.shadowed('#1d140ca0', 3, 1.5, () => pen.fill(badge, '#ffd75e'));
  pen.stroke(badge, INK, 1.8);
  figures(pen, String(pips), { x: 22, y: -22 }, 26, INK);
}

export const paintTroops: PiecePainter = (pen, face) => (face.shape === 'disc' ? paintGeneral : paintUnit)(pen, face);
