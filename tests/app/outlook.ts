import { outlookOf, stageMatchUp } from '../../src/app/workshop/odds';
import { oddsOf } from '../../src/engine/odds/odds';

/** What the workshop shows for a match-up, worked out here and not in a worker. */
export function outlookFor(...question: Parameters<typeof stageMatchUp>) {
  const staged = stageMatchUp(...question);
  return 'refused' in staged ? staged : outlookOf(staged.forecast, oddsOf(staged.forecast));
}
