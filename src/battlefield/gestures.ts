import { between, gap, type Point } from './geometry';

type Pointer = 'mouse' | 'touch';

export interface GestureListener {
  tap(at: Point, pointer: Pointer): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  /** Offered each drag of one finger, which then pans nothing if it is grabbed. */
  stroke?: {
    grab(at: Point): boolean;
    drag(from: Point, to: Point): void;
    drop(kept: boolean): void;
  };
}

/** How far a press may wander and still be a tap, in CSS pixels. */
const SLOP: Record<Pointer, number> = { mouse: 5, touch: 10 };

/** Tells taps from drags and pinches. Once a press has wandered or been joined by another, it is never a tap. */
export class Gestures {
  private readonly held = new Map<number, Point>();
  private tap: Pointer | undefined;
  private grabbed = false;
  private resting = false;

  constructor(private readonly listener: GestureListener) {}

  get dragging(): boolean {
    return this.held.size > 0 && !this.tap;
  }

  /** With no pointer given, as for the middle button, it can only pan. */
  down(id: number, at: Point, pointer?: Pointer): void {
    this.release(false);
    this.held.set(id, at);
    this.resting = false;
    this.tap = this.held.size === 1 ? pointer : undefined;
  }

  move(id: number, to: Point): void {
    const from = this.held.get(id);
    if (!from || (this.tap && gap(from, to) <= SLOP[this.tap])) return;
    if (this.tap) this.grabbed = this.listener.stroke?.grab(from) ?? false;
    this.tap = undefined;
    this.held.set(id, to);
    if (this.grabbed) return this.listener.stroke?.drag(from, to);
    const { size } = this.held;
    this.listener.pan({ x: (to.x - from.x) / size, y: (to.y - from.y) / size });
    const other = [...this.held].find(([finger]) => finger !== id)?.[1];
    if (size === 2 && other && gap(from, other) > 0 && gap(to, other) > 0) {
      this.listener.zoom(gap(to, other) / gap(from, other), between(to, other, 0.5));
    }
  }

  /** A press that has not wandered may yet be a drag, but no longer a tap. It says whether there is one. */
  rest(): boolean {
    return (this.resting = this.tap !== undefined);
  }

  up(id: number, at: Point): void {
    this.move(id, at);
    const [start, pointer] = [this.held.get(id), this.tap];
    if (start) this.release(true);
    this.cancel(id);
    if (start && pointer && !this.resting) this.listener.tap(start, pointer);
  }

  cancel(id: number): void {
    if (!this.held.delete(id)) return;
    this.tap = undefined;
    this.release(false);
  }

  private release(kept: boolean): void {
    if (this.grabbed) this.listener.stroke?.drop(kept);
    this.grabbed = false;
  }
}
