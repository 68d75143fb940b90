import { Session } from '../../src/app/play/session';
import { act, startMatch, undo, undoLock } from '../../src/engine/match';
import { SHIPPED } from '../suite/games';

export function newMatch(scenario, seating = {}) {
  return startMatch(SHIPPED.find(({ id }) => id === scenario).setting, { seed: 7, ...seating });
}

/** A match at a device, with no page and no storage. */
export function sitAt(match) {
  const keeper = { standing: [{}, {}] };
  return new Session(match, { keeper, act: (at, action) => act(at, action), undo, undoLock, keep() {} });
}

export function seen(session) {
  const state = session.store.getState();
  if (state.fault) throw state.fault.error;
  return state;
}

/** Makes the first choice of each kind in turn. */
export function choose(session, ...kinds) {
  for (const kind of kinds) session.choose(seen(session).decision.choices.find(({ action }) => action.kind === kind));
}
