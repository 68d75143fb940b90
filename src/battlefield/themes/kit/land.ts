import { STEPS, turned, type Direction } from '../../../hex/directions';
import { clamp, HEX, type Box, type Point } from '../../geometry';
import { HOLE, type Plan } from '../../ground/plan';

/** A hex as a painter sees it: at its place in the world, and with directions as they appear on screen. */
export interface Cell extends Point {
  /** Half-hexes across and rows down from the origin. */
  across: number;
  down: number;
  onMap: boolean;
  /** Off the map, this is the brush of the nearest edge, so that a sea can run on. */
  brush: string;
  level: number;
  sides: readonly { direction: Direction; brush: string }[];
}

/** The map as an endless field of cells, already turned if the board is. */
export class Land {
  constructor(private readonly plan: Plan) {}

  cell(across: number, down: number): Cell {
    const { columns, rows, sign, cells, brushes, levels, hexsides } = this.plan;
    const [column, row] = [(across * sign) >> 1, down * sign];
    const [nearColumn, nearRow] = [clamp(column, 0, columns - 1), clamp(row, 0, rows - 1)];
    const hex = nearRow * columns + nearColumn;
    const hole = cells[hex] === HOLE;
    const onMap = column === nearColumn && row === nearRow && !hole;
    const edge = hole && nearColumn === columns - 1 ? hex - 1 : hex;
    const sides = (onMap && hexsides.get(hex)) || [];
    return {
      x: (across * HEX.width) / 2,
      y: down * HEX.row,
      across,
      down,
      onMap,
      brush: brushes[cells[edge] ?? HOLE] ?? '',
      level: onMap ? (levels[hex] ?? 0) : 0,
      sides: sides.map(({ direction, brush }) => ({ direction: turned(direction, sign < 0 ? 3 : 0), brush })),
    };
  }

  /** The six neighbours, by direction. */
  around({ across, down }: Cell): Cell[] {
    return STEPS.map(([x, y]) => this.cell(across + x, down + y));
  }

  /** Every cell whose centre is in a box, on the map or off it, row by row. */
  within({ x, y, width, height }: Box): Cell[] {
    const found: Cell[] = [];
    const first = Math.ceil((2 * x) / HEX.width);
    for (let down = Math.ceil(y / HEX.row); down * HEX.row <= y + height; down++) {
      for (let across = first + ((first + down) & 1); (across * HEX.width) / 2 <= x + width; across += 2) {
        found.push(this.cell(across, down));
      }
    }
    return found;
  }
}
