import { timeOf, type Board, type Scenario } from '../../engine';
import { replay } from '../messages/replay';
import { wordsWith, type Words } from '../words';

export const t: Words<typeof replay> = wordsWith(replay);

/** Such as "turn 3" or "round 2", for the middle of a sentence. */
export function turnName(scenario: Scenario, board: Board): string {
  const { by, number } = timeOf(scenario, board);
  return t(`during.${by}`, { number });
}
