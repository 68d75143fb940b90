import type { Hints, Piece, Pointing, Threat } from '../../../engine';
import { isOpen, routesOf } from './field';
import type { Starfall, StarfallPosition } from './game';

/** S3.1, S3.2: a revealed Mobilize has left its pile, so the hex that it calls units to is marked. */
export function hints(_: StarfallPosition, { deciding }: Pointing<Starfall>): Hints {
  const { kind, hexes = [] } = deciding?.decision.prompt ?? {};
  return kind === 'move' || kind === 'attack' ? { hexes: hexes.map((hex) => ({ hex, tone: kind })) } : {};
}

/** S3.1, S3.2: a unit attacks by moving into a hex, so it threatens all that it can get to. */
export function threatOf(at: StarfallPosition, unit: Piece): Threat {
  const range = routesOf(at, unit).map(({ hex }) => hex);
  return { reach: range.filter((hex) => isOpen(at, hex, unit.side)), range };
}
