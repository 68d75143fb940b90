import { useRef, useState, type DOMAttributes } from 'react';
import type { Point } from '../../battlefield/geometry';

/** Pixels a pointer must travel before a press is a drag. */
const SLOP = 7;

interface Drag {
  /** How far it has been dragged, while it is. */
  offset: Point | undefined;
  /** Where the pointer is meanwhile. */
  at: Point | undefined;
  handlers: DOMAttributes<HTMLElement>;
}

/** Lets an element be clicked, or dragged by mouse or finger. `drop` is given what lies under the pointer. */
export function useDrag(on: { click(): void; lift(): void; drop?: (under: Element[], at: Point) => void }): Drag {
  const press = useRef<{ from: Point; dragged: boolean }>(undefined);
  const [dragged, setDragged] = useState<Pick<Drag, 'offset' | 'at'>>();
  const handlers: Drag['handlers'] = {
    onPointerDown(event) {
      press.current = { from: { x: event.clientX, y: event.clientY }, dragged: false };
      if (on.drop) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove({ clientX, clientY, pointerId, currentTarget }) {
      if (!press.current || !currentTarget.hasPointerCapture(pointerId) || !on.drop) return;
      const moved = { x: clientX - press.current.from.x, y: clientY - press.current.from.y };
      if (!press.current.dragged && Math.hypot(moved.x, moved.y) < SLOP) return;
      if (!press.current.dragged) on.lift();
      press.current.dragged = true;
      setDragged({ offset: moved, at: { x: clientX, y: clientY } });
    },
    onPointerUp({ clientX, clientY }) {
      setDragged(undefined);
      if (press.current?.dragged) on.drop?.(document.elementsFromPoint(clientX, clientY), { x: clientX, y: clientY });
    },
    onPointerCancel: () => setDragged(undefined),
    onClick({ detail }) {
      // A drag ends in a click too; a key's click has no detail.
      if (detail === 0 || !press.current?.dragged) on.click();
    },
  };
  return { offset: dragged?.offset, at: dragged?.at, handlers };
}
