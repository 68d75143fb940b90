import type { PiecePainter } from '../art/pieces';
import type { Sheet } from './kit/sheet';

/** How a kind of battlefield looks. A theme is loaded in a worker too, so it must not touch the page. */
export interface Theme {
  /** What the ground fades to, far beyond the map. */
  beyond: string;
  /** A brush's colour until it is painted. It answers for unknown brushes too. */
  flat(brush: string): string;
  /** Paints one patch of ground. What it paints must depend only on place, or patches will not join. */
  paint(sheet: Sheet): void;
  /** For hex labels, where dark ink would not show. */
  lettering?: { ink: string; edge: string };
  /** Replaces the wooden blocks and medallions. */
  paintPiece?: PiecePainter;
}
