import { use, useEffect, useMemo, useState, type ReactElement } from 'react';
import { BattlefieldContext } from '../table/Field';
import { useTable } from '../table/table';
import type { Showing } from '../table/kit';
import { tagsAfter } from './picking';
import styles from './Tags.module.css';

/** In pixels: in a narrower hex a figure would hide more than it tells. */
const LEAST_WIDTH = 20;
/** With more costs than this in narrower hexes than that, only the one under the pointer is written. */
const [MOST_COSTS, ROOMY] = [40, 48];
/** How far below a hex's centre each kind stands, in hex widths, clear of a mark or a man. */
const DROP = { cost: 0.3, odds: 0.46, risk: 0.46 };

/** Writes on the board the figures of what can be picked next, such as a move's cost or an attack's odds. */
export function Tags({ deciding, spot }: Showing): ReactElement | null {
  const field = use(BattlefieldContext);
  const { say } = useTable();
  const [layer, setLayer] = useState<HTMLDivElement | null>(null);
  const [, setView] = useState('');
  const [choices, picks] = [deciding?.decision.choices, deciding?.picks];
  const all = useMemo(() => (choices && picks ? tagsAfter(choices, picks) : []), [choices, picks]);
  const shown = all.length > 0;

  // Frames are drawn for flames and moves too, but only a new view moves the figures.
  useEffect(() => {
    if (!shown) return undefined;
    return field?.onFrame(() => setView(JSON.stringify([field.view(), field.locate({ hex: 0 })])));
  }, [field, shown]);
  if (!field) return null;

  const origin = shown && layer?.getBoundingClientRect();
  const width = field.hexWidth();
  const many = width < ROOMY && all.filter(({ kind }) => kind === 'cost').length > MOST_COSTS;
  const figures = many ? all.filter(({ kind, hex }) => kind !== 'cost' || hex === spot?.hex) : all;
  return (
    <div
      ref={setLayer}
      className={styles.tags}
      data-part="tags"
      style={{ fontSize: Math.min(14, Math.max(9, width / 4.6)) }}
      aria-hidden
    >
      {origin &&
        width >= LEAST_WIDTH &&
        figures.map(({ hex, kind, text }) => {
          const { x, y } = field.locate({ hex });
          return (
            <span
              key={hex}
              className={styles[kind]}
              style={{ left: x - origin.x, top: y - origin.y + DROP[kind] * width }}
            >
              {say(text)}
            </span>
          );
        })}
    </div>
  );
}
