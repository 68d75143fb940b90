import type { ComponentProps, ReactElement } from 'react';
import { Focusable, Tooltip as Bubble, TooltipTrigger } from 'react-aria-components';
import styles from './Tooltip.module.css';

interface TooltipProps {
  text: string;
  /** A button or a link. */
  children: ComponentProps<typeof Focusable>['children'];
}

/** Only a popover is drawn above a modal dialog. */
function raise(bubble: HTMLElement | null): void {
  if (!bubble) return;
  bubble.popover = 'manual';
  bubble.showPopover();
}

/** Shows some words while a control is pointed at, or has the keyboard's focus. */
export function Tooltip({ text, children }: TooltipProps): ReactElement {
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      <Focusable>{children}</Focusable>
      <Bubble ref={raise} className={styles.tooltip} offset={4} containerPadding={4}>
        {text}
      </Bubble>
    </TooltipTrigger>
  );
}
