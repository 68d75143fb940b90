import { useState, type HTMLAttributes, type KeyboardEvent, type RefObject } from 'react';
import type { Battlefield, Overlay, Spot, Tone } from '../../battlefield/contract';
import { OFFERS } from '../../battlefield/hints';
import type { Board, Grid, HexId } from '../../engine';
import { ARROWS, useKeys } from '../common/keys';
import { t, type MessageKey } from '../words';
import { describeHex } from './describe';
import { useTable } from './table';

/** The next hex along a row or a column, past any holes in the map. */
function along(grid: Grid, from: HexId, columns: number, rows: number): HexId {
  for (let steps = 1; steps < Math.max(grid.columns, grid.rows); steps++) {
    const hex = grid.at(grid.column(from) + columns * steps, grid.row(from) + rows * steps);
    if (grid.has(hex)) return hex;
  }
  return from;
}

/** What can be clicked, in reading order. */
function markedSpots({ hexes, pieces }: Overlay, board: Board): (Spot & { tone: Tone })[] {
  const spots = [...pieces.map((hint) => ({ ...hint, hex: board.pieces[hint.piece]?.hex ?? -1 })), ...hexes];
  return spots.filter(({ hex, tone }) => hex >= 0 && OFFERS.has(tone)).sort((a, b) => a.hex - b.hex);
}

function nextMarked(spots: readonly Spot[], from: Spot | undefined, way: 1 | -1): Spot | undefined {
  const ordered = way > 0 ? spots : spots.toReversed();
  const at = ordered.findIndex(({ hex, piece }) => hex === from?.hex && piece === from.piece);
  const onward = at >= 0 ? ordered[at + 1] : ordered.find(({ hex }) => !from || (hex - from.hex) * way > 0);
  return onward ?? ordered[0];
}

interface CursorProps {
  host: RefObject<HTMLElement | null>;
  field: Battlefield | undefined;
  board: Board;
  overlay: Overlay;
  turned: boolean;
  onTap: (spot: Spot | undefined) => void;
  onHover: (spot: Spot | undefined) => void;
}

interface Cursor {
  /** Undefined unless the board has the keyboard. */
  hex: HexId | undefined;
  /** What a screen reader says of it. */
  words: string;
  handlers: HTMLAttributes<HTMLElement>;
}

/** Stands in for the pointer: keys move it from hex to hex, and Enter clicks. */
export function useHexCursor({ host, field, board, overlay, turned, onTap, onHover }: CursorProps): Cursor {
  const table = useTable();
  const { grid } = table.setting.map;
  const [kept, setSpot] = useState<Spot>();
  const [focused, setFocused] = useState(false);
  // A piece may have left the hex since the cursor came to it.
  const stayed = kept?.piece !== undefined && board.pieces[kept.piece]?.hex === kept.hex;
  const spot = kept && grid.has(kept.hex) ? (stayed ? kept : { hex: kept.hex }) : undefined;
  const marked = (): (Spot & { tone: Tone })[] => markedSpots(overlay, board);
  const moveTo = (to: Spot | undefined): void => {
    if (!to) return;
    setSpot({ hex: to.hex, piece: to.piece });
    onHover({ hex: to.hex, piece: to.piece });
    field?.reveal([to.hex]);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const [way, sign] = [ARROWS[key], turned ? -1 : 1];
    if (!spot || ctrlKey || metaKey || altKey) return;
    if (way) moveTo({ hex: along(grid, spot.hex, way.x * sign, way.y * sign) });
    else if (key.toLowerCase() === 'n') moveTo(nextMarked(marked(), spot, shiftKey ? -1 : 1));
    else if (key === 'Enter' || key === ' ') onTap(spot);
    else return;
    event.preventDefault();
  };
  useKeys(({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return false;
    if (key === 'b') host.current?.focus();
    else if (key === '+' || key === '=' || key === '-') field?.zoomBy(key === '-' ? 1 / 1.4 : 1.4);
    else if (key === '0') field?.fit();
    else return false;
    return true;
  });

  const shown = focused ? spot : undefined;
  const tone = shown && marked().find(({ hex, piece }) => hex === shown.hex && piece === (shown.piece ?? piece))?.tone;
  return {
    hex: shown?.hex,
    words: shown ? `${describeHex(table, board, shown.hex)} ${tone ? t(`tone.${tone}` as MessageKey) : ''}` : '',
    handlers: {
      role: 'application',
      'aria-description': t('cursor.how'),
      tabIndex: 0,
      onKeyDown,
      onFocus() {
        const spots = marked();
        setFocused(true);
        moveTo(
          spots.find(({ hex }) => hex === spot?.hex) ??
            spots[0] ??
            spot ?? { hex: grid.hexes[grid.hexes.length >> 1]! },
        );
      },
      onBlur() {
        setFocused(false);
        onHover(undefined);
      },
      // A click is not a wish for the cursor, and in a replay the arrow keys should go on stepping.
      onMouseDown(event) {
        event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
      },
    },
  };
}
