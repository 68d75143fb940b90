import { between, gap, type Point } from './geometry';

type Pointer = 'mouse' | 'touch';

export interface GestureListener {
  tap(at: Point, pointer: Pointer): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

/** How far a press may wander and still be a tap, in CSS pixels. */
const SLOP: Record<Pointer, number> = { mouse: 5, touch: 10 };

/** Tells taps from drags and pinches. Once a press has wandered or been joined by another, it is never a tap. */
export class Gestures {
  private readonly held = new Map<number, Point>();
  private tap: Pointer | undefined;

  constructor(private readonly listener: GestureListener) {}

  get dragging(): boolean {
    return this.held.size > 0 && !this.tap;
  }

  down(id: number, at: Point, pointer: Pointer): void {
    this.held.set(id, at);
    this.tap = this.held.size === 1 ? pointer : undefined;
  }

  move(id: number, to: Point): void {
    const from = this.held.get(id);
    if (!from || (this.tap && gap(from, to) <= SLOP[this.tap])) return;
    this.tap = undefined;
    this.held.set(id, to);
    const { size } = this.held;
    this.listener.pan({ x: (to.x - from.x) / size, y: (to.y - from.y) / size });
    const other = [...this.held].find(([finger]) => finger !== id)?.[1];
    if (size === 2 && other && gap(from, other) > 0 && gap(to, other) > 0) {
      this.listener.zoom(gap(to, other) / gap(from, other), between(to, other, 0.5));
    }
  }

  up(id: number, at: Point): void {
    this.move(id, at);
    const [start, pointer] = [this.held.get(id), this.tap];
    this.cancel(id);
    if (start && pointer) this.listener.tap(start, pointer);
  }

  cancel(id: number): void {
    if (this.held.delete(id)) this.tap = undefined;
  }
}
