import type { Hints, Pointing } from '../../../engine';
import type { Starfall, StarfallPosition } from './game';

/** S3.1, S3.2: a revealed Mobilize has left its pile, so the hex that it calls units to is marked. */
export function hints(_: StarfallPosition, { deciding }: Pointing<Starfall>): Hints {
  const { kind, hexes = [] } = deciding?.decision.prompt ?? {};
  return kind === 'move' || kind === 'attack' ? { hexes: hexes.map((hex) => ({ hex, tone: kind })) } : {};
}
