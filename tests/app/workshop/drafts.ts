import { copy } from '../../../src/engine/state/json';
import type { Scenario } from '../../../src/engine/scenario/scenario';
import { asRuleset } from '../../../src/engine/rules/ruleset';
import { findScenario, loadRuleset, loadRulesets } from '../../../src/games';
import brawl from '../../../src/cli/template/game';

/** The guide's example game stands for any that may be added. */
export const GAMES = [...(await loadRulesets()), asRuleset(brawl)];

export const ancients = (await loadRuleset('ancients'))!;

export async function shipped(id: string) {
  const { ruleset, file } = (await findScenario(id))!;
  return { ruleset, draft: copy(file) as Scenario };
}

/** The draft that an attempt gives, which must not be refused. */
export function made(attempt): Scenario {
  if ('refused' in attempt) throw new Error(attempt.refused.message);
  return attempt.scenario;
}
