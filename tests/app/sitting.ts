import { Session } from '../../src/app/play/session';
import { startMatch } from '../../src/engine/record/match';
import { Host } from '../../src/host/host';
import { SHIPPED } from '../suite/games';

export function newMatch(scenario, seating = {}) {
  return startMatch(SHIPPED.find(({ id }) => id === scenario).setting, { seed: 7, ...seating });
}

/** Waits until a host in the same page has answered. */
export const answered = () => new Promise((resolve) => setImmediate(resolve));

/** A match at a device, with no page and no storage. `line` stands between the screen and each seat. */
export async function sitAt(match, line = (seat) => seat): Promise<any> {
  const { hands, players, computers = [null, null] } = match.record;
  const host = new Host(match, { computers });
  const venue: any = { setting: match.setting, hands, players, computers, seat: (side) => line(host.seat(side)) };
  const session = await Session.at(venue);
  session.follow();
  return Object.assign(session, { host });
}

export function seen(session) {
  const state = session.store.getState();
  if (state.fault) throw state.fault.error;
  return state;
}

/** Makes the first choice of each kind in turn. */
export async function choose(session, ...kinds) {
  for (const kind of kinds) {
    await answered();
    session.picker.choose(seen(session).decision.choices.find(({ action }) => action.kind === kind));
  }
  await answered();
}
