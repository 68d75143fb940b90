import { expose } from 'comlink';
import type { Forecast } from '../../engine/odds/combat-line';
import { oddsOf, type Odds } from '../../engine/odds/odds';
import type { Setting } from '../../engine/rules/ruleset';
import { settingOf } from '../../engine/scenario/setting';
import { loadRuleset } from '../../games';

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
