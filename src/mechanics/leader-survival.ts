import * as z from 'zod';
import type { Piece } from '../engine/board';
import type { Roll } from '../engine/events';
import type { Turn } from '../engine/ruleset';
import { diceCount, tally } from './dice-table';

/** So many dice are rolled at a leader, and so many deadly faces among them kill him. */
export const riskSchema = z.object({ dice: diceCount, deadly: z.int().min(1) });

export type Risk = z.infer<typeof riskSchema>;

export type Fate = 'kill' | 'safe';

/** Where lost leaders and destroyed units lie. */
export const LOST = 'lost';

export function survives(turn: Pick<Turn, 'roll'>, risk: Risk, roll: Omit<Roll<Fate>, 'count'>): boolean {
  return tally(turn.roll({ ...roll, count: risk.dice }), 'kill') < risk.deadly;
}

/** Takes a leader off the field, and remembers where he fell. */
export function fall(turn: Pick<Turn, 'emit'>, leader: Piece): void {
  turn.emit({ kind: 'prop', piece: leader.id, name: 'fellAt', value: leader.hex });
  turn.emit({ kind: 'strength', piece: leader.id, strength: 0, was: leader.strength });
  turn.emit({ kind: 'leave', piece: leader.id, zone: LOST });
}
