import type { Tone } from '../contract';
import { bearing, between, boxAround, gap, spline, stepped, type Point } from '../geometry';
import { circle, INK, line, type Stamp } from './pen';
import { TONE_COLOURS } from './tones';

const HEAD = 'M0 0L-23 13L-19 0L-23-13Z';

/** Rounds a path's corners, and stops short of the pieces at its ends. */
export function course(centres: readonly Point[], short: number): Point[] {
  const points = centres.map((centre, index) => {
    if (index === 0) return stepped(centre, bearing(centre, centres[1] ?? centre), 26);
    return index < centres.length - 1 ? centre : stepped(centre, bearing(centre, centres[index - 1] ?? centre), short);
  });
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after ? spline(between(before, point, 0.5), point, between(point, after, 0.55)) : [point];
  });
}

export function arrowStamp(centres: readonly Point[], tone: Tone): Stamp {
  return {
    key: `arrow ${tone} ${JSON.stringify(centres)}`,
    box: boxAround(centres, 24),
    paint(pen) {
      const points = course(centres, tone === 'attack' ? 27 : 8);
      const [last, tip] = points.slice(-2);
      if (!last || !tip) return;
      const colour = tone === 'move' ? TONE_COLOURS.selected : TONE_COLOURS[tone];
      const angle = bearing(last, tip);
      const shaft = line([...points.slice(0, -1), stepped(tip, angle, -Math.min(18, gap(last, tip)))]);
      const dashes = tone === 'retreat' || tone === 'spent' ? [7, 12] : [];
      const head = new Path2D(HEAD);
      pen.shadowed('#0008', 4, 2, () => {
        pen.stroke(shaft, INK, 9.4, dashes);
        pen.at(tip, () => pen.stroke(head, INK, 2.8), angle);
      });
      pen.stroke(shaft, colour, 6.6, dashes);
      pen.at(tip, () => pen.fill(head, colour), angle);
    },
  };
}

/** Solid and ending in a ring when clear; broken and ending in a bar when blocked. */
export function sightStamp(from: Point, to: Point, blocked: boolean): Stamp {
  return {
    key: `sight ${blocked} ${JSON.stringify([from, to])}`,
    box: boxAround([from, to], 20),
    paint(pen) {
      const colour = blocked ? TONE_COLOURS.obstacle : TONE_COLOURS.move;
      const angle = bearing(from, to);
      const [start, end] = [stepped(from, angle, 24), stepped(to, angle, blocked ? -26 : -9)];
      pen.edged(line([start, end]), colour, 3.2, blocked ? [8, 9] : []);
      pen.edged(circle(start.x, start.y, 2), colour, 4);
      if (blocked) pen.at(end, () => pen.edged(new Path2D('M0-12V12'), colour, 4.5), angle);
      else pen.edged(circle(to.x, to.y, 9), colour, 2.6);
    },
  };
}
