/** Room for a line before and after. */
const MARGIN = 44;

/** Scrolls a list to its current step, and leaves the page around it still. */
export function keepInView(list: HTMLElement | null): void {
  const current = list?.querySelector('[aria-current="step"]');
  if (!list || !current) return;
  const scroller = list.scrollHeight > list.clientHeight ? list : (list.closest('section')?.parentElement ?? list);
  const [frame, line] = [scroller.getBoundingClientRect(), current.getBoundingClientRect()];
  const [above, below] = [line.top - frame.top - MARGIN, line.bottom - frame.bottom + MARGIN];
  scroller.scrollTop += Math.min(above, Math.max(0, below));
}
