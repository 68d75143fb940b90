import type { Judged } from '../../../bots/judge/findings';
import { SIDES } from '../../../engine';
import { keyedGenerator, newKey } from '../../../engine/chance/keyed-dice';
import { lineTo, moveAt, type MatchRecord } from '../../../engine/record/record';
import { seatingOf } from '../../computer/seats';

/** A match of its own that stands just before a decision, against the computer, with luck that nobody has seen. */
export function retried(record: MatchRecord, { move, side }: Pick<Judged, 'move' | 'side'>): MatchRecord {
  const moves = lineTo(record, moveAt(record, move).parent!).map((id, index) => {
    const { side: by, action, events, snapshot } = moveAt(record, id);
    return { parent: index === 0 ? null : index - 1, side: by, action, events, ...(snapshot && { snapshot }) };
  });
  const computers = SIDES.map((each) => (each === side ? null : (record.computers?.[each] ?? 'medium')));
  const names = record.players.map((name, each) => (record.computers?.[each] ? '' : name));
  const { seed: _seed, dice: _dice, ...kept } = record;
  const key = newKey();
  return {
    ...kept,
    ...seatingOf(computers, names, 'hidden'),
    key,
    generator: keyedGenerator(key, []).state(),
    moves,
    head: moves.length - 1,
  };
}
