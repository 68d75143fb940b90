/** Two taps or keystrokes this close, in milliseconds, are one gesture. A mouse's clicks are counted by the system. */
const DOUBLE_MS = 400;
/** How far apart the halves of a double tap may land, in CSS pixels. */
const DOUBLE_REACH = 24;

/** What acts when it is pressed. Fields and text do not: a double click there selects. */
const CONTROLS = 'button, a, [role=application], canvas, [role=button], [role=menuitem]';

interface Pressed {
  element: Element;
  words: string;
}

function pressedBy({ target }: Event): Pressed {
  const element = target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;
  return { element, words: element.matches(CONTROLS) ? `${element.ariaLabel} ${element.textContent}` : '' };
}

/** Whether a second press finds the same thing unchanged, and that thing is meant to be pressed again and again. */
function mayRepeat(first: Pressed | undefined, event: Event): boolean {
  const { element, words } = pressedBy(event);
  if (element !== first?.element || words !== first.words) return false;
  return !element.matches(CONTROLS) || element.closest('[data-repeats]') !== null;
}

function near(one: MouseEvent, other: MouseEvent): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= DOUBLE_REACH;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function on<K extends keyof WindowEventMap>(type: K, handle: (event: WindowEventMap[K]) => void): void {
  addEventListener(type, handle, { capture: true });
}

function guardPointer(): void {
  let first: Pressed | undefined;
  let lifted: { event: PointerEvent; at: number } | undefined;
  let down: PointerEvent | undefined;
  let dropping = false;

  on('pointerdown', (event) => {
    down = event;
    // Not every browser counts taps.
    const again = lifted && event.timeStamp - lifted.at < DOUBLE_MS && near(event, lifted.event);
    dropping = event.pointerType !== 'mouse' && Boolean(again) && !mayRepeat(first, event);
  });
  on('mousedown', (event) => {
    if (down?.pointerType === 'mouse') dropping = event.detail > 1 && !mayRepeat(first, event);
    if (dropping) swallow(event);
  });
  on('pointerup', (event) => {
    // A press that travels is a drag, however soon it came.
    if (!down || !near(event, down)) [dropping, lifted] = [false, undefined];
    else if (!dropping) [first, lifted] = [pressedBy(down), { event, at: event.timeStamp }];
    else {
      event.stopImmediatePropagation();
      event.target?.dispatchEvent(new PointerEvent('pointercancel', event));
    }
  });
  on('click', (event) => {
    // A click that a key or a script makes has no count.
    if (dropping && event.detail > 0) swallow(event);
  });
}

let struckAt = -Infinity;

function guardKeys(): void {
  let first: Pressed | undefined;
  on('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) [first, struckAt] = [pressedBy(event), performance.now()];
    else if (!mayRepeat(first, event)) swallow(event);
  });
}

/**
 * Makes a double click, a double tap or a held key one press, on every screen, so that its second half never answers
 * what its first half brought up. A control that is meant for quick repeats opts out with `data-repeats`.
 */
export function guardAgainstDoublePresses(): void {
  guardPointer();
  guardKeys();
}

/** Gives a dialog's button the focus, once the key that opened the dialog can no longer be the first of two. */
export function focusWhenSafe(dialog: HTMLElement, button: HTMLElement): void {
  const wait = struckAt + DOUBLE_MS - performance.now();
  (wait > 0 ? dialog : button).focus({ preventScroll: true });
  if (wait > 0) setTimeout(() => document.activeElement === dialog && button.focus({ preventScroll: true }), wait);
}
