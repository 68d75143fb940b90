import type { Badge, Icon } from '../../engine/view/look';
import type { Box, Point } from '../geometry';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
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

/** The canvas is kept in main memory, where a reset of the graphics card cannot wipe it. */
export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser could not make a 2D canvas.');
  return pen;
}

export function newPen(width: number, height: number): CanvasRenderingContext2D {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/** Draws with the origin moved, and leaves the pen as it was. */
export function at(pen: Pen, { x, y }: Point, draw: () => void, angle = 0, size = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  draw();
  pen.restore();
}

/** Draws with a shadow measured in world units; a canvas's own shadows ignore its transform. */
export function shadowed(pen: Pen, colour: string, blur: number, drop: number, draw: () => void): void {
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetX = drop * scale * 0.6;
  pen.shadowOffsetY = drop * scale;
  draw();
  pen.restore();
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

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number, dashes: number[] = []): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}

/** A line with a dark edge, which shows on any ground. */
export function edged(pen: Pen, path: Path2D, ink: Ink, width: number, dashes?: number[]): void {
  stroke(pen, path, '#1d140c99', width + 2.4, dashes);
  stroke(pen, path, ink, width, dashes);
}

function graded(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A gradient from the top left, where the light is, across a shape that reaches so far from the origin. */
export function lit(pen: Pen, reach: number, ...colours: string[]): CanvasGradient {
  return graded(pen.createLinearGradient(-reach / 2, -reach, reach / 2, reach), colours);
}

export function radiant(pen: Pen, radius: number, ...colours: string[]): CanvasGradient {
  return graded(pen.createRadialGradient(0, 0, 0, 0, 0, radius), colours);
}

/** Centred text with an edge. */
export function write(pen: Pen, words: string, { x, y }: Point, size: number, ink: Ink, edge = '#0000'): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 5;
  pen.strokeStyle = edge;
  pen.strokeText(words, x, y + size * 0.36);
  pen.fillStyle = ink;
  pen.fillText(words, x, y + size * 0.36);
}

export function drawIcon(pen: Pen, icon: Icon, { x, y }: Point, size: number, ink: string): void {
  at(pen, { x: x - size / 2, y: y - size / 2 }, () => fill(pen, new Path2D(icon), ink), 0, size / 512);
}

const BADGES: Record<Badge['shape'], string> = {
  circle: 'M10 0A10 10 0 1 1-10 0A10 10 0 1 1 10 0Z',
  triangle: 'M0-12L12 9H-12Z',
  square: 'M-8.8-8.8H8.8V8.8H-8.8Z',
};

export function drawBadge(pen: Pen, badge: Badge, centre: Point, radius: number): void {
  const draw = (): void => {
    const path = new Path2D(BADGES[badge.shape]);
    stroke(pen, path, '#1d140ccc', 6);
    stroke(pen, path, '#fff', 3.8);
    fill(pen, path, badge.colour);
  };
  at(pen, centre, draw, 0, radius / 10);
}

export function resized(original: Stamp, size: number): Stamp {
  const { x, y, width, height } = original.box;
  return {
    key: `${original.key} at ${size}`,
    box: { x: x * size, y: y * size, width: width * size, height: height * size },
    paint: (pen) => at(pen, { x: 0, y: 0 }, () => original.paint(pen), 0, size),
  };
}
