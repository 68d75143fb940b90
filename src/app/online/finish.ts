import { diceFault } from '../../engine/record/check-dice';
import { eventsTo, type MatchRecord } from '../../engine/record/record';
import type { Setting } from '../../engine/rules/ruleset';
import type { GameEvent } from '../../engine/state/events';
import { same } from '../../engine/state/json';
import { openRecord } from '../../formats/open';
import { RULESETS } from '../../games';
import { inTurn, summaryOf, writeMatch } from '../storage/matches';
import { ask, type Pass } from './api';
import type { Connection } from './connection';
import { t } from './words';

/** The whole record once the match is over; until then, what the key has seen. */
export async function fetchRecord(pass: Pass): Promise<{ setting: Setting; record: MatchRecord }> {
  return openRecord(await ask(pass, 'record'), RULESETS);
}

/** The id of a finished match among the saved ones. */
export function replayId({ match }: Pass): string {
  return `link-${match}`;
}

/** Saves a finished match as a replay, and checks its dice. It gives what is wrong with them, if anything is. */
export async function finish(connection: Connection, commitment: string): Promise<string | undefined> {
  const { pass, seat, heard } = connection;
  const { record } = await fetchRecord(pass);
  if (seat && !seat.kept) {
    const entry = { ...summaryOf(record), id: replayId(pass), revision: 1, writer: '', standing: [{}, {}] };
    // If it cannot be saved, it is still on the server, and the next visit tries again.
    const saved = await inTurn(() => writeMatch({ entry, record }, [])).catch(() => undefined);
    if (saved) connection.note(() => ({ kept: true }));
  }
  const { dice } = record;
  if (dice?.commitment !== commitment) return t('far.otherKey');
  if ((seat?.nonce ?? dice.nonce) !== dice.nonce) return t('far.otherNonce');
  const rolls = (events: readonly GameEvent[]): unknown[] =>
    events.flatMap((event) => (event.kind === 'roll' && event.secret === undefined ? [event.faces] : []));
  const shown = heard.view!.moves.flatMap(({ events }) => events);
  return diceFault(record, dice) ?? (same(rolls(shown), rolls(eventsTo(record))) ? undefined : t('far.otherRolls'));
}
