import { enemyOf } from '../../engine/state/board';
import { Collection } from './collection';
import { database, type Win } from './database';
import { listMatches } from './matches';

/** Victories over the computer. They outlast the matches in which they were won. */
export const wins = new Collection('wins');

/** Notes those in the saved matches that are not yet noted, and gives them all. */
export async function listWins(): Promise<Win[]> {
  const noted = new Set((await wins.list()).map(({ id }) => id));
  for (const { id, outcome, players, sides, title, savedAt, viewer } of await listMatches()) {
    // The computer always has a name, which spares reading most matches.
    if (!outcome || noted.has(id) || viewer !== undefined || !players[enemyOf(outcome.winner)]) continue;
    const opening = await (await database().catch(() => undefined))?.get('openings', id);
    const level = !opening?.computers?.[outcome.winner] && opening?.computers?.[enemyOf(outcome.winner)];
    if (!level) continue;
    await wins.put({
      id,
      kind: 'battle',
      ruleset: opening.scenario.ruleset,
      title,
      side: sides[outcome.winner]!,
      level,
      savedAt,
    });
  }
  return wins.list();
}
