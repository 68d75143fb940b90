import { enemyOf, NOBODY, type SideId } from '../state/board';
import { NO_CHANCE } from '../chance/chance';
import type { GameEvent } from '../state/events';
import { isObject } from '../state/json';
import { copyState, Play } from '../rules/runner';
import { IllegalAction, type Result } from '../rules/reduce';
import type { Setting, State } from '../rules/ruleset';
import { because } from '../text/text';
import { endBattle } from '../rules/victory';

/** An end that the players make, at any time. It is recorded as a move, but is never among a decision's choices. */
export type Concession = { kind: 'resign' | 'outOfTime' | 'agreeDraw' };

export function isConcession(action: unknown): action is Concession {
  return isObject(action) && (action.kind === 'resign' || action.kind === 'outOfTime' || action.kind === 'agreeDraw');
}

export function conceded(setting: Setting, state: State, side: SideId, { kind }: Concession): Result {
  if (state.board.outcome) throw new IllegalAction('the game is over');
  if (side === NOBODY) throw new IllegalAction('only a side can end the game');
  const events: GameEvent[] = [];
  const play = new Play(setting, copyState(state), NO_CHANCE, events);
  // No rule book has a rule for it, so it cites none.
  if (kind === 'agreeDraw') endBattle(play, NOBODY, [because('', 'log.agreed')]);
  else
    endBattle(play, enemyOf(side), [because('', kind === 'resign' ? 'log.resigned' : 'log.late', { side: { side } })]);
  return { state: play.state, events };
}
