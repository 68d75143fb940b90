import { useEffect } from 'react';
import type { SessionState } from './session';

let byKeyboard = false;
addEventListener('keydown', () => (byKeyboard = true), true);
addEventListener('pointerdown', () => (byKeyboard = false), true);

/** For someone at the keyboard: when what had the focus is gone or of no more use, it goes to what answers next. */
export function useKeyboardFocus({ decision, awaited, picks }: SessionState): void {
  useEffect(() => {
    if (!byKeyboard || !decision || awaited !== undefined || document.querySelector('dialog[open]')) return;
    const board = document.querySelector<HTMLElement>('.battlefield');
    const next = decision.choices.flatMap((choice) => choice.picks[picks.length] ?? []);
    const onBoard = next.some((target) => 'piece' in target || 'hex' in target);
    const { activeElement } = document;
    if (activeElement !== document.body && (activeElement !== board || onBoard)) return;
    const button =
      document.querySelector<HTMLElement>('[data-part=hand] button[data-part=card]') ??
      document.querySelector<HTMLElement>('[data-part=answers] button');
    (onBoard ? board : button)?.focus();
  }, [decision, awaited, picks]);
}
