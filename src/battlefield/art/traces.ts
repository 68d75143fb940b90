import { bearing, boxAround, gap, ORIGIN, stepped, type Point } from '../geometry';
import { course } from './arrows';
import { shade } from './colour';
import { circle, INK, IVORY, line, polygon, slab, stamp, type Stamp } from './pen';

/** Footprints from a ring where a piece stood. The points are from its first, so that like trails share a picture. */
export function trailStamp(points: readonly Point[], colour: string): Stamp {
  return {
    key: `trail ${colour} ${JSON.stringify(points)}`,
    box: boxAround(points, 14),
    paint(pen) {
      const way = line([stepped(ORIGIN, bearing(ORIGIN, points[1]!), 16), ...course(points, 20).slice(1)]);
      pen.stroke(way, `${IVORY}d0`, 8.5, [0.1, 12]);
      pen.stroke(way, shade(colour, -0.1), 5.5, [0.1, 12]);
      pen.stroke(circle(0, 0, 8), `${IVORY}d0`, 6);
      pen.stroke(circle(0, 0, 8), shade(colour, -0.1), 3.4);
    },
  };
}

/** A barb at the edge of the hex that was attacked, with a thin line back to a shooter. */
export function attackStamp(to: Point, colour: string): Stamp {
  return {
    key: `attack ${colour} ${to.x} ${to.y}`,
    box: boxAround([ORIGIN, to], 16),
    paint(pen) {
      const [angle, length] = [bearing(ORIGIN, to), gap(ORIGIN, to)];
      const draw = (): void => {
        const tip = length - 29;
        if (length > 100)
          pen.edged(
            line([
              { x: 34, y: 0 },
              { x: tip - 14, y: 0 },
            ]),
            shade(colour, 0.35),
            1.8,
            [7, 7],
          );
        const barb = polygon([
          { x: tip, y: 0 },
          { x: tip - 21, y: -11 },
          { x: tip - 15, y: 0 },
          { x: tip - 21, y: 11 },
        ]);
        pen.stroke(barb, INK, 5.5);
        pen.backed(barb, colour, IVORY, 3.2);
      };
      pen.at(ORIGIN, draw, angle);
    },
  };
}

/** `scale` keeps it legible from afar. */
export function lossStamp(loss: number, scale: number): Stamp {
  return stamp(`loss ${loss} ${scale}`, 30 + 20 * scale, (pen) => {
    const draw = (): void => {
      pen.backed(slab(-15, -10, 30, 20, 10), '#b3170c', IVORY, 3);
      pen.write(`−${loss}`, ORIGIN, 16, '#fff');
    };
    pen.at({ x: -24, y: 27 }, draw, 0, scale);
  });
}
