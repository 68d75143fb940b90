import { same, type Setting } from '../../engine';
import { checkScenario } from '../../formats/scenario-file';
import { address, goTo } from '../address';
import { keepScenario } from '../storage/scenarios';

export function shippedIdOf({ ruleset, scenario }: Setting): string | undefined {
  const isIt = (file: unknown): boolean =>
    (file as typeof scenario).title === scenario.title && same(checkScenario(ruleset, file).setting.scenario, scenario);
  return Object.keys(ruleset.scenarios).find((id) => isIt(ruleset.scenarios[id]));
}

/** The id that an address knows a scenario by: a shipped one's, or else its own in the library. */
export async function idOf(setting: Setting): Promise<string> {
  return shippedIdOf(setting) ?? keepScenario(setting.scenario);
}

/** Opens the lab on a scenario. Options that differ from its own make a variant to compare it with. */
export async function goToLab(setting: Setting, options = setting.options): Promise<void> {
  const flips = Object.keys(options).filter((option) => options[option] !== setting.options[option]);
  goTo(address('lab', await idOf(setting), { flip: flips.join(',') || undefined }));
}

/** The id under which the lab knows a draft without its house rules. */
export function standardTwinOf(id: string): string {
  return `${id}-standard`;
}
