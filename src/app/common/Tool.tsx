import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Tooltip } from './Tooltip';
import styles from './Glyph.module.css';

/** Strokes in a 24 × 24 box. */
const GLYPHS = {
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  list: 'M9 7h11M9 12h11M9 17h11M4.500 7v.1M4.500 12v.1M4.500 17v.1',
  home: 'M12 3l8 4.500v9L12 21l-8-4.500v-9zM14 8.500L10.500 12l3.500 3.500',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  turn: 'M5 11a7 7 0 0112-4l2 2m0-5v5h-5M19 13a7 7 0 01-12 4l-2-2m0 5v-5h5',
  labels: 'M3 18L7.500 6 12 18M4.700 14h5.600M16 9l3-3v12',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  hint: 'M9.500 18h5M10.500 21h3M9.500 15c0-2-3.500-3-3.500-6.500a6 6 0 0112 0c0 3.500-3.500 4.500-3.500 6.500z',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  spin: 'M19 13a7 7 0 11-2.500-6.400L19 9m0-5v5h-5',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  aim: 'M12 6a6 6 0 100 12 6 6 0 000-12M12 2v6m0 8v6M2 12h6m8 0h6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 5l-7 7 7 7',
  up: 'M5 15l7-7 7 7',
  forward: 'M9 5l7 7-7 7',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.500 6.500a8 8 0 010 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.500l5 5m0-5l-5 5',
  help: 'M8.500 9a3.500 3.500 0 115.500 2.900c-1.200.8-2 1.500-2 3.100M12 19v.1',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  scroll: 'M7 4h11a2 2 0 012 2v2h-4M7 4a2 2 0 00-2 2v10m11-10v12a2 2 0 01-2 2H5a2 2 0 01-2-2v-2h9v2M9 9h3M9 12h3',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9.500a2.500 2.500 0 100 5 2.500 2.500 0 000-5',
  bin: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  save: 'M12 4v11m-4-4l4 4 4-4M5 19h14',
} as const;

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }): ReactElement {
  return (
    <svg className={styles.glyph} viewBox="0 0 24 24" aria-hidden>
      <path d={GLYPHS[name]} />
    </svg>
  );
}

/** A tool with one of these takes a step, and so takes every press of a quick run. */
const STEPS: readonly GlyphName[] = ['plus', 'minus', 'back', 'forward', 'undo', 'redo', 'spin'];

type ToolProps = { glyph?: GlyphName; label: string } & ButtonHTMLAttributes<HTMLButtonElement>;

/** A button that shows a glyph, or else its children, in place of its name. */
export function Tool({ glyph, label, children, ...rest }: ToolProps): ReactElement {
  return (
    <Tooltip text={label}>
      <button
        type="button"
        className="tool"
        aria-label={label}
        data-repeats={(glyph && STEPS.includes(glyph)) || undefined}
        {...rest}
      >
        {glyph ? <Glyph name={glyph} /> : children}
      </button>
    </Tooltip>
  );
}

/** A link that looks like a tool. */
export function ToolLink({ glyph, label, href }: { glyph: GlyphName; label: string; href: string }): ReactElement {
  return (
    <Tooltip text={label}>
      <a className="tool" href={href} aria-label={label}>
        <Glyph name={glyph} />
      </a>
    </Tooltip>
  );
}
