import { startMatch, type Seating } from '../../engine/match';
import type { MatchRecord } from '../../engine/record';
import type { Setting } from '../../engine/ruleset';
import { address, goTo } from '../address';
import { Keeper } from './keeper';

/** Saves a record as a match of its own, and gives its id. */
export async function keepAsNew(record: MatchRecord): Promise<string> {
  const keeper = new Keeper();
  await keeper.keep(record);
  return keeper.id;
}

export async function beginMatch(setting: Setting, seating: Seating): Promise<void> {
  const { record } = startMatch(setting, seating);
  goTo(address('match', await keepAsNew(record)));
}
