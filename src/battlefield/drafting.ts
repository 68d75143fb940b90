import { turned } from '../hex/directions';
import { Grid, NOWHERE } from '../hex/grid';
import type { Editor, Spot, Touch } from './contract';
import { bearing, between, gap, HEX, Layout, type Box, type Point } from './geometry';
import type { InputListener } from './input';

/** A quick drag is looked at this often along its way, in world units, so that it skips no hex. */
const STRIDE = HEX.radius / 2;

/** Turns gestures into an editor's touches. It sees the map without its holes, so that they can be filled. */
export class Drafting {
  readonly bounds: Box;
  readonly listener: Pick<InputListener, 'tap' | 'hover' | 'stroke'>;

  constructor(editor: Editor, grid: Grid, toWorld: (at: Point) => Point, spotAt: (at: Point) => Spot | undefined) {
    const whole = new Layout(new Grid(grid.columns, grid.rows, [], grid));
    const touchAt = (at: Point): Touch | undefined => {
      const point = toWorld(at);
      const hex = whole.hexAt(point);
      if (hex === NOWHERE) return undefined;
      const side = turned(0, Math.round((bearing(whole.centre(hex), point) - whole.angle(0)) / (Math.PI / 3)));
      const piece = spotAt(at)?.piece;
      return { hex, side, ...(piece !== undefined && { piece }) };
    };
    this.bounds = whole.bounds;
    this.listener = {
      tap: (at) => editor.tap(touchAt(at)),
      hover: (at) => editor.hover(at && touchAt(at)),
      stroke: {
        grab(at) {
          const touch = touchAt(at);
          return touch !== undefined && editor.grab(touch);
        },
        drag(from, to) {
          const length = Math.ceil(gap(toWorld(from), toWorld(to)) / STRIDE);
          const points = Array.from({ length }, (_, index) => between(from, to, (index + 1) / length));
          editor.drag(points.flatMap((point) => touchAt(point) ?? []));
        },
        drop: (kept) => editor.drop(kept),
      },
    };
  }
}
