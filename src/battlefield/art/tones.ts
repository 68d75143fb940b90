import type { Icon } from '../../engine/view/look';
import type { Tone } from '../contract';
import { oval } from '../figures/parts';
import { between, corners, ORIGIN, stepped, type Point } from '../geometry';
import { circle, GOLD, INK, line, polygon, slab, stamp, type Pen, type Stamp } from './pen';

export const TONE_COLOURS: Record<Tone, string> = {
  select: '#fff6cf',
  selected: GOLD,
  move: '#fffbe8',
  threat: '#ffb347',
  spent: '#e4e1d6',
  attack: '#ff4633',
  retreat: '#d2b0ff',
  focus: '#8ff0ff',
  area: '#ff9d4d',
  obstacle: '#ff4633',
  cursor: '#ffffff',
};

/** A hex, or the edge round a small piece, with points spaced about it. */
interface Frame {
  outline: Path2D;
  points: Point[];
}

function sign(pen: Pen, icon: Icon, colour: string): void {
  pen.rimmed(circle(0, 0, 15), '#1d140cc8', colour, 1.6);
  pen.drawIcon(icon, ORIGIN, 20, colour);
}

function wash(pen: Pen, outline: Path2D, colour: string, middle: string, rim: string): void {
  pen.fill(outline, pen.radiant(48, colour + middle, colour + middle, colour + rim));
}

/** Each tone has a shape of its own, so none rests on hue. */
const PAINTERS: Record<Tone, (pen: Pen, frame: Frame, colour: string) => void> = {
  select(pen, { outline, points }, colour) {
    wash(pen, outline, colour, '40', '70');
    const brackets = new Path2D();
    points.forEach((corner, index) => {
      const towards = (step: number): Point => between(corner, points[(index + step) % points.length] ?? corner, 0.3);
      line([towards(points.length - 1), corner, towards(1)], brackets);
    });
    pen.stroke(brackets, INK, 6.6);
    pen.stroke(brackets, colour, 4.2);
  },
  selected(pen, { outline }, colour) {
    wash(pen, outline, colour, '60', 'a0');
    pen.shadowed(colour, 8, 0, () => pen.stroke(outline, colour, 5));
    pen.edged(outline, colour, 5);
  },
  move(pen, { outline }, colour) {
    wash(pen, outline, colour, '38', '78');
    pen.edged(outline, colour, 2.6);
  },
  threat(pen, { outline }, colour) {
    wash(pen, outline, '#ffe2ad', '40', '88');
    pen.edged(outline, colour, 3);
    sign(pen, import.meta.icon('crossed-swords'), colour);
  },
  spent(pen, { outline }, colour) {
    wash(pen, outline, colour, '14', '30');
    pen.edged(outline, colour, 2, [6, 8]);
  },
  attack(pen, { outline, points }, colour) {
    wash(pen, outline, colour, '50', '90');
    pen.edged(outline, colour, 4.5);
    points.forEach((corner, index) => {
      const towards = (step: number): Point => between(corner, points[(index + step) % points.length] ?? corner, 0.15);
      const tooth = polygon([towards(points.length - 1), corner, towards(1), between(corner, ORIGIN, 0.3)]);
      pen.backed(tooth, '#ffe9df', INK, 2);
    });
  },
  retreat(pen, { outline }, colour) {
    wash(pen, outline, colour, '50', '90');
    pen.edged(outline, colour, 4.6, [0.1, 8]);
    sign(pen, import.meta.icon('flying-flag'), colour);
  },
  focus(pen, { outline }, colour) {
    wash(pen, outline, colour, '30', '60');
    pen.edged(outline, colour, 6.5);
    pen.stroke(outline, '#123840', 2);
  },
  area(pen, { outline }, colour) {
    pen.fill(outline, `${colour}38`);
    pen.context.clip(outline);
    for (let x = -105; x <= 105; x += 15) pen.stroke(new Path2D(`M${x - 55} 55l110-110`), '#c8500fa0', 2.6);
  },
  cursor(pen, { points }, colour) {
    const sights = circle(0, 0, 44);
    for (const corner of points) line([between(ORIGIN, corner, 0.78), between(ORIGIN, corner, 1.12)], sights);
    pen.stroke(sights, INK, 7);
    pen.stroke(sights, colour, 3.5);
  },
  obstacle(pen, { outline }, colour) {
    pen.fill(outline, '#1d140c50');
    pen.edged(outline, colour, 2.4);
    const cross = new Path2D('M-17-17L17 17M17-17L-17 17');
    pen.edged(cross, '#fff', 9);
    pen.stroke(cross, colour, 5.5);
  },
};

const FRAMES = {
  hex: ({ centre }: Pen): Frame => ({ outline: polygon(corners(centre, 0.935)), points: corners(centre, 0.935) }),
  ring: (): Frame => ({
    outline: circle(0, 0, 37),
    points: corners(ORIGIN).map((_, index) => stepped(ORIGIN, ((index + 0.5) * Math.PI) / 3, 40)),
  }),
  /** Round the stand of a lone figure, which would hide most of its hex's edge. */
  stand: (): Frame => ({
    outline: new Path2D(oval(0, 15, 50, 38)),
    points: Array.from({ length: 8 }, (_, at) => stepped(ORIGIN, (at * Math.PI) / 4, 1)).map(({ x, y }) => ({
      x: 53 * x,
      y: 15 + 41 * y,
    })),
  }),
  /** For a block in a stack, where hexes would overlap. */
  tile: (): Frame => ({
    outline: slab(-34.5, -34.5, 69, 69, 6),
    points: [0, 1, 2, 3].map((index) => stepped(ORIGIN, ((index + 0.5) * Math.PI) / 2, 49)),
  }),
};

export function toneStamp(tone: Tone, shape: keyof typeof FRAMES): Stamp {
  return stamp(`tone ${tone} ${shape}`, 66, (pen) => PAINTERS[tone](pen, FRAMES[shape](pen), TONE_COLOURS[tone]));
}

/** What stands in each hex within reach: a dot, a ring where the piece could not fight, and swords where it has a target. */
export function reachMark(tone: Tone): Stamp {
  const colour = TONE_COLOURS[tone];
  return stamp(`reach mark ${tone}`, 18, (pen) => {
    if (tone === 'threat') sign(pen, import.meta.icon('crossed-swords'), colour);
    else if (tone === 'spent') pen.edged(circle(0, 0, 6.5), colour, 2.4);
    else pen.backed(circle(0, 0, 6.5), colour, '#1d140c99', 3);
  });
}
