import type { Rgb } from '../../art/colour';
import type { Pen } from '../../art/pen';
import { grown, HEX, type Box, type Point } from '../../geometry';
import type { Plan } from '../../ground/plan';
import { Field } from './field';
import { Land, type Cell } from './land';
import { luckAt, noise } from './noise';

/** A rectangle of pixels in the picture of the whole world that has `scale` pixels to a unit. */
export interface Patch extends Box {
  scale: number;
}

/** Fields reach this far past the patch, so a thing that overhangs its edge is placed alike from both sides. */
const BLEED = 36;

/** One pixel of a wash: where it is in the world, and its colour so far. */
class Pixel {
  x = 0;
  y = 0;
  red = 0;
  green = 0;
  blue = 0;

  mix(colour: Rgb, share = 1): void {
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }

  /** Brightens above 0 and darkens below. Light is warm and shadow cool. */
  light(by: number): void {
    this.red *= 1 + by;
    this.green *= 1 + by * 0.92;
    this.blue *= 1 + by * 0.72;
  }
}

/** What a theme paints on: one patch of ground, with a pen in world units and the cells that can reach it. */
export class Sheet {
  readonly box: Box;
  /** Pixels to a world unit. */
  readonly scale: number;
  readonly land: Land;
  /** The cells near the patch, on the map and off it. */
  readonly cells: readonly Cell[];

  constructor(
    readonly pen: Pen,
    readonly plan: Plan,
    private readonly patch: Patch,
  ) {
    const { x, y, width, height, scale } = patch;
    this.scale = scale;
    this.box = { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
    this.land = new Land(plan);
    this.cells = this.land.within(grown(this.box, BLEED + HEX.width + 10 / scale));
    pen.lieAs(plan).context.setTransform(scale, 0, 0, scale, -x, -y);
  }

  /** Whether things the size of a tree are large enough to be worth drawing. */
  get detailed(): boolean {
    return this.scale > 0.17;
  }

  /** The map's cells near the patch that have one of these brushes. */
  cellsOf(...brushes: string[]): Cell[] {
    return this.cells.filter((cell) => cell.onMap && brushes.includes(cell.brush));
  }

  /** `step` is how far apart, in world units, the value need be worked out. */
  field(value?: (x: number, y: number) => number, step = 2.5): Field {
    const field = new Field(grown(this.box, BLEED + 4 / this.scale), Math.max(step, 2 / this.scale));
    return value ? field.update(value) : field;
  }

  /** 1 deep inside a group of cells, a half along its edge and 0 outside. The edge wanders by up to `rough` units. */
  mask(cells: readonly Cell[], rough = 8): Field {
    const mask = this.field();
    const reach = HEX.row;
    const weight = (x: number, y: number): number => Math.max(0, 1 - (x * x + y * y) / (reach * reach)) ** 2;
    for (const cell of cells) {
      const share = (x: number, y: number, was: number): number => {
        const u = x + (noise(x / 24, y / 24, 71) - 0.5) * 2 * rough;
        const v = y + (noise(x / 24, y / 24, 72) - 0.5) * 2 * rough;
        const own = weight(u - cell.x, v - cell.y);
        if (own === 0) return was;
        // Only the four centres round a point are in reach of it.
        const [along, between] = cell.flat ? [v, u] : [u, v];
        const down = between - Math.floor(between / HEX.row) * HEX.row;
        const slant = along - (between * HEX.width) / (2 * HEX.row);
        const across = slant - Math.floor(slant / HEX.width) * HEX.width + (down * HEX.width) / (2 * HEX.row);
        const above = weight(across, down) + weight(across - HEX.width, down);
        const below = weight(across - HEX.width / 2, down - HEX.row) + weight(across - 1.5 * HEX.width, down - HEX.row);
        return was + own / (above + below);
      };
      mask.update(share, grown({ x: cell.x, y: cell.y, width: 0, height: 0 }, reach + rough));
    }
    return mask;
  }

  /** The mask of one brush. Undefined if there is none of it near the patch. */
  maskOf(brush: string, rough: number): Field | undefined {
    const cells = this.cellsOf(brush);
    return cells.length > 0 ? this.mask(cells, rough) : undefined;
  }

  /** Recolours, pixel by pixel, wherever a field is above 0. */
  wash(field: Field, recolour: (pixel: Pixel, value: number) => void): void {
    const { x, y, width, height, scale } = this.patch;
    const image = this.pen.context.getImageData(0, 0, width, height);
    const { data } = image;
    const pixel = new Pixel();
    for (let row = 0, index = 0; row < height; row++) {
      pixel.y = (y + row + 0.5) / scale;
      for (let column = 0; column < width; column++, index += 4) {
        pixel.x = (x + column + 0.5) / scale;
        const value = field.at(pixel.x, pixel.y);
        if (value <= 0) continue;
        pixel.red = data[index] ?? 0;
        pixel.green = data[index + 1] ?? 0;
        pixel.blue = data[index + 2] ?? 0;
        recolour(pixel, value);
        data[index] = pixel.red;
        data[index + 1] = pixel.green;
        data[index + 2] = pixel.blue;
        data[index + 3] = 255;
      }
    }
    this.pen.context.putImageData(image, 0, 0);
  }

  /** Points strewn about `spacing` apart, from top to bottom, each with its own luck. None unless `detailed`. */
  scatter(spacing: number, seed: number, keep: (x: number, y: number, luck: () => number) => boolean): Strewn[] {
    if (!this.detailed) return [];
    const { x, y, width, height } = grown(this.box, BLEED);
    const points: Strewn[] = [];
    for (let row = Math.floor(y / spacing); row * spacing < y + height; row++) {
      for (let file = Math.floor(x / spacing) - 1; file * spacing < x + width; file++) {
        const luck = luckAt(file, row, seed);
        const point = { x: (file + (row & 1) / 2 + luck() * 0.75) * spacing, y: (row + luck() * 0.75) * spacing, luck };
        const inside = point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
        if (inside && keep(point.x, point.y, luck)) points.push(point);
      }
    }
    return points.sort((a, b) => a.y - b.y);
  }
}

export interface Strewn extends Point {
  luck: () => number;
}
