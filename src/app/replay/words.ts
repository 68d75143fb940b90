import { NOBODY, type Board } from '../../engine';
import { replay } from '../messages/replay';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof replay> = wordsWith(replay);

/** Such as "turn 3", for the middle of a sentence. Where the sides act together, it is a round. */
export function turnName({ turn: { number, side } }: Board): string {
  return t(side === NOBODY ? 'during.round' : 'during.turn', { number: Math.max(1, number) });
}
