import { startMatch, type Seating } from '../../engine/record/match';
import type { MatchRecord } from '../../engine/record/record';
import type { Setting } from '../../engine/rules/ruleset';
import { address, goTo } from '../address';
import { MatchStore } from './match-store';

/** Saves a record as a match of its own, and gives its id. */
export async function keepAsNew(record: MatchRecord): Promise<string> {
  const matchStore = new MatchStore();
  await matchStore.keep(record);
  return matchStore.id;
}

let beginning = false;

/** A second press while the first is still being saved begins no second match. */
export async function beginMatch(setting: Setting, seating: Seating): Promise<void> {
  if (beginning) return;
  const { record } = startMatch(setting, seating);
  beginning = true;
  goTo(address('match', await keepAsNew(record).finally(() => (beginning = false))));
}
