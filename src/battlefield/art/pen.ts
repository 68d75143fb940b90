import type { Badge, Icon } from '../../engine/view/look';
import type { Box, Centre, Point } from '../geometry';

type AnyContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Ink = string | CanvasGradient;

/** A small picture in world units. Equal keys paint equal pictures. */
export interface Stamp {
  key: string;
  box: Box;
  paint(pen: Pen): void;
}

export const INK = '#1d140c';
export const IVORY = '#fbf2d9';
export const GOLD = '#ffd34d';
export const TAU = 2 * Math.PI;

/** A stamp that reaches so far from its centre. */
export function stamp(key: string, reach: number, paint: Stamp['paint']): Stamp {
  return { key, box: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach }, paint };
}

export function line(points: readonly Point[], path = new Path2D()): Path2D {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

export function polygon(points: readonly Point[], path = new Path2D()): Path2D {
  line(points, path).closePath();
  return path;
}

export function circle(x: number, y: number, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TAU);
  return path;
}

export function slab(x: number, y: number, width: number, height: number, rounding = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, rounding);
  return path;
}

function graded(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

const BADGES: Record<Badge['shape'], string> = {
  circle: 'M10 0A10 10 0 1 1-10 0A10 10 0 1 1 10 0Z',
  triangle: 'M0-12L12 9H-12Z',
  square: 'M-8.8-8.8H8.8V8.8H-8.8Z',
};

/** What everything on the battlefield is drawn with. Its `context` does whatever it has no stroke for. */
export class Pen<Context extends AnyContext = AnyContext> {
  /** The origin as the centre of a hex, for drawing one. */
  centre: Centre = { x: 0, y: 0 };

  constructor(readonly context: Context) {}

  /** Has its hexes lie as a map's do. */
  lieAs({ flat }: Pick<Centre, 'flat'>): this {
    this.centre = { x: 0, y: 0, flat };
    return this;
  }

  /** Draws with the origin moved, and leaves the pen as it was. */
  at({ x, y }: Point, draw: () => void, angle = 0, size = 1): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size, size);
    draw();
    context.restore();
  }

  /** Draws with a shadow measured in world units; a canvas's own shadows ignore its transform. */
  shadowed(colour: string, blur: number, drop: number, draw: () => void): void {
    const { context } = this;
    const { a, b } = context.getTransform();
    const scale = Math.hypot(a, b);
    context.save();
    context.shadowColor = colour;
    context.shadowBlur = blur * scale;
    context.shadowOffsetX = drop * scale * 0.6;
    context.shadowOffsetY = drop * scale;
    draw();
    context.restore();
  }

  /** Draws only inside an outline. */
  within(outline: Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(outline);
    draw();
    this.context.restore();
  }

  fill(path: Path2D, ink: Ink): void {
    const { context } = this;
    context.fillStyle = ink;
    context.fill(path);
  }

  stroke(path: Path2D, ink: Ink, width: number, dashes: number[] = []): void {
    const { context } = this;
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.setLineDash(dashes);
    context.stroke(path);
    context.setLineDash([]);
  }

  /** A filled shape, with a line along its edge. */
  rimmed(path: Path2D, ink: Ink, rim: Ink, width: number): void {
    this.fill(path, ink);
    this.stroke(path, rim, width);
  }

  /** The same with the line behind the shape, where only its outer half shows. */
  backed(path: Path2D, ink: Ink, rim: Ink, width: number): void {
    this.stroke(path, rim, width);
    this.fill(path, ink);
  }

  /** A line with a dark edge, which shows on any ground. */
  edged(path: Path2D, ink: Ink, width: number, dashes?: number[]): void {
    this.stroke(path, '#1d140c99', width + 2.4, dashes);
    this.stroke(path, ink, width, dashes);
  }

  /** A gradient from the top left, where the light is, across a shape that reaches so far from the origin. */
  lit(reach: number, ...colours: string[]): CanvasGradient {
    return graded(this.context.createLinearGradient(-reach / 2, -reach, reach / 2, reach), colours);
  }

  radiant(radius: number, ...colours: string[]): CanvasGradient {
    return graded(this.context.createRadialGradient(0, 0, 0, 0, 0, radius), colours);
  }

  /** Centred text with an edge. */
  write(words: string, { x, y }: Point, size: number, ink: Ink, edge = '#0000'): void {
    const { context } = this;
    context.font = `700 ${size}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.lineJoin = 'round';
    context.lineWidth = size / 5;
    context.strokeStyle = edge;
    context.strokeText(words, x, y + size * 0.36);
    context.fillStyle = ink;
    context.fillText(words, x, y + size * 0.36);
  }

  drawIcon(icon: Icon, { x, y }: Point, size: number, ink: string): void {
    this.at({ x: x - size / 2, y: y - size / 2 }, () => this.fill(new Path2D(icon), ink), 0, size / 512);
  }

  drawBadge(badge: Badge, centre: Point, radius: number): void {
    const draw = (): void => {
      const path = new Path2D(BADGES[badge.shape]);
      this.stroke(path, '#1d140ccc', 6);
      this.stroke(path, '#fff', 3.8);
      this.fill(path, badge.colour);
    };
    this.at(centre, draw, 0, radius / 10);
  }
}

/** The canvas is kept in main memory, where a reset of the graphics card cannot wipe it. */
export function penOf(canvas: HTMLCanvasElement): Pen<CanvasRenderingContext2D> {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser could not make a 2D canvas.');
  return new Pen(context);
}

export function newPen(width: number, height: number): Pen<CanvasRenderingContext2D> {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }));
}

export function resized(original: Stamp, size: number): Stamp {
  const { x, y, width, height } = original.box;
  return {
    key: `${original.key} at ${size}`,
    box: { x: x * size, y: y * size, width: width * size, height: height * size },
    paint: (pen) => pen.at({ x: 0, y: 0 }, () => original.paint(pen), 0, size),
  };
}
