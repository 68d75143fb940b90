import { clamp, type Point } from './geometry';
import { Gestures, type GestureListener } from './gestures';

export interface InputListener extends GestureListener {
  /** Undefined once the mouse has left, and while it drags. */
  hover(at: Point | undefined, dragging: boolean): void;
  /** Whether a finger that stays here points at something, as a mouse would. */
  holds?(at: Point): boolean;
}

/** Milliseconds for which a finger must stay down to point, and not to tap. */
const HOLD = 550;

/** Pixels in each `deltaMode` of a wheel: pixel, line, page. */
const WHEEL_UNITS = [1, 30, 300];

/** Turns a canvas's pointer and wheel events into gestures, in its own CSS pixels, until the signal aborts. */
export function listen(canvas: HTMLCanvasElement, listener: InputListener, signal: AbortSignal): void {
  const gestures = new Gestures(listener);
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    canvas.addEventListener(type, handle, { signal, passive: false });
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * canvas.clientWidth) / width,
      y: ((clientY - top) * canvas.clientHeight) / height,
    };
  };
  const hover = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') listener.hover(gestures.dragging ? undefined : place(event), gestures.dragging);
  };

  let holding: ReturnType<typeof setTimeout> | undefined;
  on('pointerdown', (event) => {
    clearTimeout(holding);
    if (event.button !== 0 && !listener.stroke) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const pointer = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    gestures.down(event.pointerId, place(event), event.button === 0 ? pointer : undefined);
    const at = place(event);
    if (pointer === 'mouse' || !listener.holds) return;
    listener.hover(undefined, false);
    holding = setTimeout(() => listener.holds!(at) && gestures.rest() && listener.hover(at, false), HOLD);
  });
  // Where the first button paints, the others move the view.
  on('contextmenu', (event) => listener.stroke && event.preventDefault());
  on('pointermove', (event) => {
    // A context menu can swallow the release.
    if (event.pointerType === 'mouse' && event.buttons === 0) gestures.cancel(event.pointerId);
    gestures.move(event.pointerId, place(event));
    hover(event);
  });
  on('pointerup', (event) => {
    const dragged = gestures.dragging;
    gestures.up(event.pointerId, place(event));
    if (dragged) hover(event);
  });
  on('pointercancel', (event) => gestures.cancel(event.pointerId));
  on('pointerleave', (event) => {
    if (event.pointerType !== 'touch') listener.hover(undefined, false);
  });
  on('wheel', (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as small steps of the wheel with Ctrl held.
    const turn = event.deltaY * (WHEEL_UNITS[event.deltaMode] ?? 1) * (event.ctrlKey ? 0.01 : 0.0018);
    listener.zoom(Math.exp(-clamp(turn, -0.4, 0.4)), place(event));
  });
}
