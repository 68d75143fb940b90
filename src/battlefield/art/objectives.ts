import type { Board, Look } from '../../engine';
import type { HexId } from '../../hex/grid';
import { stepped } from '../geometry';
import { circle, GOLD, polygon, stamp, type Stamp } from './pen';
import { sideColour } from './pieces';

/** A ring round the hex, in the colour of whoever holds it or, dashed, may take it. */
export function objectiveRing(colour: string, held: boolean): Stamp {
  return stamp(`ring ${colour} ${held}`, 56, (pen) => {
    const ring = circle(0, 0, 39);
    if (held) pen.fill(ring, `${colour}55`);
    pen.edged(ring, GOLD, held ? 6.5 : 5, held ? [] : [10, 10.4]);
    pen.stroke(ring, colour, held ? 4 : 2.4, held ? [] : [10, 10.4]);
  });
}

/** The ring, with a star at its foot. */
function objectiveStamp(colour: string, held: boolean): Stamp {
  return stamp(`objective ${colour} ${held}`, 56, (pen) => {
    objectiveRing(colour, held).paint(pen);
    const foot = { x: 0, y: 41 };
    const star = Array.from({ length: 10 }, (_, tip) =>
      stepped(foot, ((tip - 2.5) * Math.PI) / 5, tip % 2 ? 3.6 : 8.4),
    );
    pen.fill(circle(foot.x, foot.y, 10), colour);
    pen.edged(circle(foot.x, foot.y, 10), GOLD, 1.4);
    pen.fill(polygon(star), '#fff3c4');
  });
}

export function objectiveStamps(look: Look, board: Board): { hex: HexId; stamp: Stamp }[] {
  return look.objectives.map(({ hex, side }) => {
    const owner = board.hexes[hex]?.owner ?? -1;
    return { hex, stamp: objectiveStamp(sideColour(look, owner < 0 ? side : owner), owner >= 0) };
  });
}
