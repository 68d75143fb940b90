import { same } from '../../engine/state/json';
import type { MatchRecord } from '../../engine/record/record';
import { keepAsNew } from '../storage/begin';
import { listMatches, readMatch } from '../storage/matches';

/** Saves a game between bots and gives its id, unless it is saved already, perhaps with notes and branches. */
export async function keepOnce(record: MatchRecord): Promise<string> {
  const { scenario, players, moves } = record;
  for (const { id, ...entry } of await listMatches()) {
    if (entry.title !== scenario.title || !same(entry.players, players)) continue;
    const saved = (await readMatch(id))?.record;
    if (same(saved?.scenario, scenario) && moves.every(({ events }, move) => same(saved?.moves[move]?.events, events)))
      return id;
  }
  return keepAsNew(record);
}
