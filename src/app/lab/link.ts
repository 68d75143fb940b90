import { same } from '../../engine/json';
import type { Setting } from '../../engine/ruleset';
import { checkScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { keepScenario, listScenarios } from '../storage/scenarios';

async function idOf({ ruleset, scenario }: Setting): Promise<string | undefined> {
  const isIt = (file: unknown): boolean =>
    (file as typeof scenario).title === scenario.title && same(checkScenario(ruleset, file).setting.scenario, scenario);
  const shipped = Object.keys(ruleset.scenarios).find((id) => isIt(ruleset.scenarios[id]));
  if (shipped) return shipped;
  await keepScenario(scenario);
  return (await listScenarios()).find((own) => same(own.scenario, scenario))?.id;
}

/** Opens the lab on a scenario. Options that differ from its own make a variant to compare it with. */
export async function goToLab(setting: Setting, options = setting.options): Promise<void> {
  const flips = Object.keys(options).filter((option) => options[option] !== setting.options[option]);
  goTo(address('lab', await idOf(setting), { flip: flips.join(',') || undefined }));
}
