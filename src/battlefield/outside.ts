import type { Look, Piece } from '../engine';
import { circle, GOLD, line, type Stamp } from './art/pen';
import type { Spot } from './contract';
import { boxAround, gap, HEX, ORIGIN, stepped, type Box, type Layout, type Point } from './geometry';

/** Where a piece stands outside the map, and the way it went there. */
export interface Post extends Point {
  angle: number;
  hexes: number;
}

export function postOf({ outside }: Look, piece: Piece, layout: Layout): Post | undefined {
  const { exit, exitSide } = piece.props;
  if (piece.hex >= 0 || piece.zone !== outside?.zone || typeof exit !== 'number') return undefined;
  const [angle, hexes] = [layout.angle(Number(exitSide) || 0), Math.max(1, outside.hexes)];
  return { ...stepped(layout.centre(exit), angle, hexes * HEX.width), angle, hexes };
}

/** The nearest of those who stand outside the map, if the point is on him. His hex is the one he left by. */
export function spotOutside(standing: readonly { piece: Piece; rest: Point }[], point: Point): Spot | undefined {
  const [nearest] = standing.toSorted((a, b) => gap(a.rest, point) - gap(b.rest, point));
  if (!nearest || gap(nearest.rest, point) > HEX.width / 2) return undefined;
  return { hex: Number(nearest.piece.props.exit), piece: nearest.piece.id };
}

/** The map, and all who stand outside it. */
export function extentOf(look: Look, pieces: readonly Piece[], layout: Layout): Box {
  const posts = pieces.flatMap((piece) => postOf(look, piece, layout) ?? []);
  const boxes = [layout.bounds, ...posts.map((post) => boxAround([post], HEX.width / 2))];
  return boxAround(boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]));
}

/** A dotted line from a post back to the map's edge, with a ring for each hex between. */
export function trailStamp({ angle, hexes }: Post): Stamp {
  const back = (length: number): Point => stepped(ORIGIN, angle, -length * HEX.width);
  return {
    key: `trail ${angle} ${hexes}`,
    box: boxAround([ORIGIN, back(hexes)], 12),
    paint(pen) {
      pen.edged(line([back(0.4), back(hexes - 0.42)]), GOLD, 4, [0.1, 9]);
      for (let hex = 1; hex < hexes; hex++) pen.edged(circle(back(hex).x, back(hex).y, 8), GOLD, 2.4);
    },
  };
}
