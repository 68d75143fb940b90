import { expose } from 'comlink';
import type { Forecast } from '../../engine/combat-line';
import { oddsOf, type Odds } from '../../engine/odds';
import type { Setting } from '../../engine/ruleset';
import { settingOf } from '../../engine/setting';
import { loadRuleset } from '../../rulesets';

let setting: Setting;

/** `terms` come only when they have changed, since a large map takes a while to lay out. */
async function workOut(
  forecast: Omit<Forecast, 'setting'>,
  terms?: Pick<Setting, 'scenario' | 'rules'>,
): Promise<Odds> {
  if (terms) setting = settingOf((await loadRuleset(terms.scenario.ruleset))!, terms.scenario, terms.rules);
  return oddsOf({ ...forecast, setting });
}

export type WorkOut = typeof workOut;

expose(workOut);
