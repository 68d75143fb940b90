import { NOBODY, type SideId } from '../../engine/state/board';
import type { GameEvent } from '../../engine/state/events';
import { logLines, type LogLine } from '../../engine/text/log';
import type { SeenMove } from '../../host/seat';

type Kind = GameEvent['kind'] | undefined;

/** The line before one of these tells of it. */
const TOLD_BEFORE: readonly Kind[] = ['move', 'strength', 'track', 'add', 'combatEnd'];
/** So does the line after one of these. */
const TOLD_AFTER: readonly Kind[] = ['combat', 'card', 'track', 'add'];
const BOOKKEEPING: readonly Kind[] = ['hex', 'mark', 'prop'];

/** Whether a cue of one move tells what happened, and not how it was worked out. */
function isNews(events: readonly GameEvent[], at: number, inCombat: boolean): boolean {
  const next = (past: readonly Kind[]): Kind => events.slice(at + 1).find(({ kind }) => !past.includes(kind))?.kind;
  // A decision made in the middle of a combat, such as to battle back, is told by its first line.
  const answers = inCombat && events.findIndex(({ kind }) => kind === 'cue') === at;
  const causesLoss = next(['cue']) === 'strength';
  return answers || causesLoss || TOLD_BEFORE.includes(next(BOOKKEEPING)) || TOLD_AFTER.includes(events[at - 1]?.kind);
}

/** What has happened since a side last acted in a turn of its own, as both players know it. */
export function recapFor(moves: readonly Pick<SeenMove, 'side' | 'events'>[], side: SideId): LogLine[] {
  let news: GameEvent[] = [];
  let [turnOf, inCombat] = [NOBODY, false];
  for (const move of moves) {
    const { events } = move;
    if (move.side === side && (turnOf === side || turnOf === NOBODY)) news = [];
    else if (move.side !== NOBODY)
      news.push(...events.filter(({ kind }, at) => kind === 'cue' && isNews(events, at, inCombat)));
    for (const event of events) {
      if (event.kind === 'turn') turnOf = event.side;
      if (event.kind === 'combat' || event.kind === 'combatEnd') inCombat = event.kind === 'combat';
    }
  }
  return logLines(news);
}
