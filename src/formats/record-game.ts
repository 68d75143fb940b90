import type { Ruleset } from '../engine';
import { FileError } from './file-error';
import { asId, quote } from './names';
import { valueAt } from './places';
import { damagedRecord } from './record-file';

export interface Rulesets {
  ids: readonly string[];
  find(id: string): Promise<Ruleset | undefined>;
}

/** What is said of a record whose game is not here. */
export function gameLacking(id: string, version: unknown, { ids }: Rulesets): string {
  const game = `${quote(id)}${typeof version === 'string' ? `, version ${quote(version)}` : ''}`;
  return `This record needs the ruleset ${game}, and this Hexfield has only: ${ids.join(', ')}. If it is a game from outside, start Hexfield with --game and its folder. The record is unchanged.`;
}

/** The ruleset that a record, or an excerpt of one, was played with. */
export async function rulesetOf(file: Record<string, unknown>, rulesets: Rulesets): Promise<Ruleset> {
  const id = valueAt(file, ['scenario', 'ruleset']);
  if (typeof id !== 'string') throw damagedRecord([{ path: 'scenario.ruleset', message: 'This is missing.' }]);
  const ruleset = await rulesets.find(asId(id));
  if (ruleset) return ruleset;
  throw new FileError(gameLacking(id, file.gameVersion, rulesets));
}
