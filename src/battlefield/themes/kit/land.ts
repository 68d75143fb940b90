import { STEPS, turned, type Direction } from '../../../hex/directions';
import { columnDrop } from '../../../hex/grid';
import { cellAt, clamp, pitchOf, placeOf, type Box, type Centre, type Point } from '../../geometry';
import { HOLE, type Plan } from '../../ground/plan';

/** A hex as a painter sees it: at its place in the world, and with directions as they appear on screen. */
export interface Cell extends Centre {
  /** Its `easting` and `southing`, as it appears. */
  across: number;
  down: number;
  onMap: boolean;
  /** Off the map, this is the brush of the nearest edge, so that a sea can run on. */
  brush: string;
  level: number;
  sides: readonly { direction: Direction; brush: string }[];
}

const FLAT_STEPS: typeof STEPS = [
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
];

/** The map as an endless field of cells, already turned if the board is. */
export class Land {
  private readonly pitch: Point;

  constructor(private readonly plan: Plan) {
    this.pitch = pitchOf(plan);
  }

  cell(across: number, down: number): Cell {
    const { columns, rows, sign, cells, brushes, levels, hexsides, flat } = this.plan;
    const column = flat ? across * sign : (across * sign) >> 1;
    const row = flat ? (down * sign - columnDrop(this.plan, column)) >> 1 : down * sign;
    const [nearColumn, nearRow] = [clamp(column, 0, columns - 1), clamp(row, 0, rows - 1)];
    const hex = nearRow * columns + nearColumn;
    const hole = cells[hex] === HOLE;
    const onMap = column === nearColumn && row === nearRow && !hole;
    const edge = hole && nearColumn === columns - 1 ? hex - 1 : hex;
    const sides = (onMap && hexsides.get(hex)) || [];
    return {
      x: across * this.pitch.x,
      y: down * this.pitch.y,
      flat,
      across,
      down,
      onMap,
      brush: brushes[cells[edge] ?? HOLE] ?? '',
      level: onMap ? (levels[hex] ?? 0) : 0,
      sides: sides.map(({ direction, brush }) => ({ direction: turned(direction, sign < 0 ? 3 : 0), brush })),
    };
  }

  /** The cell under a point. */
  under({ x, y }: Point): Cell {
    const { plan, pitch } = this;
    const centre = placeOf(plan, cellAt(plan, { x: x * plan.sign, y: y * plan.sign }));
    return this.cell((centre.x * plan.sign) / pitch.x + 0, (centre.y * plan.sign) / pitch.y + 0);
  }

  /** The six neighbours, by direction. */
  around({ across, down }: Cell): Cell[] {
    return (this.plan.flat ? FLAT_STEPS : STEPS).map(([x, y]) => this.cell(across + x, down + y));
  }

  /** Every cell whose centre is in a box, on the map or off it, row by row. */
  within({ x, y, width, height }: Box): Cell[] {
    const found: Cell[] = [];
    const first = Math.ceil(x / this.pitch.x);
    for (let down = Math.ceil(y / this.pitch.y); down * this.pitch.y <= y + height; down++) {
      for (let across = first + ((first + down) & 1); across * this.pitch.x <= x + width; across += 2) {
        found.push(this.cell(across, down));
      }
    }
    return found;
  }
}
