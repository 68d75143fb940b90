import type { Setting } from '../../engine/rules/ruleset';
import { checkScenario } from '../../formats/scenario-file';
import { findScenario, loadRulesets } from '../../games';
import { Refused } from '../common/refused';
import { rulesetAt } from '../common/ruleset-at';
import { listScenarios, type OwnScenario } from '../storage/scenarios';
import { whenOf } from '../storage/when';
import { underStandardRules } from '../workshop/draft/overrides';
import { flawsIn } from '../workshop/draft/view';
import { standardTwinOf } from './link';
import { t } from './words';

/** A scenario that the lab can be pointed at. */
export interface ListedScenario {
  id: string;
  title: string;
  ruleset: string;
  /** The heading it is listed under. */
  group: string;
}

/** Each draft, and its twin without house rules. A twin is made afresh each time, so it never lags behind its draft. */
async function ownScenarios(): Promise<OwnScenario[]> {
  const [stored, rulesets] = [await listScenarios(), await loadRulesets()];
  const drafts = stored.filter(({ twinOf }) => !stored.some(({ id }) => id === twinOf));
  return drafts.flatMap((own) => {
    const { id, scenario } = own;
    const ruleset = rulesets.find((each) => each.id === scenario.ruleset);
    if (!ruleset || !scenario.rules) return [own];
    const title = t('lab.twin', { title: scenario.title.slice(0, 180) });
    const twin = { ...underStandardRules(ruleset, scenario), title };
    return [own, { ...own, id: standardTwinOf(id), twinOf: id, scenario: twin }];
  });
}

/** The player's own scenarios, and then the shipped ones. */
export async function allScenarios(): Promise<ListedScenario[]> {
  const shipped = (await loadRulesets()).flatMap(({ id: ruleset, scenarios, messages }) =>
    Object.entries(scenarios).map(([id, file]) => {
      const { title } = file as { title: string };
      return { id, title, ruleset, group: messages.ruleset ?? ruleset };
    }),
  );
  const stored = await ownScenarios();
  const titles = [...stored.map(({ scenario }) => scenario), ...shipped].map(({ title }) => title);
  const own = stored.map(({ id, scenario: { title, ruleset }, savedAt = 0 }) => ({
    id,
    // A draft keeps its original's title until it is given another.
    title:
      titles.indexOf(title) === titles.lastIndexOf(title) ? title : t('lab.dated', { title, when: whenOf(savedAt) }),
    ruleset,
    group: t('lab.own'),
  }));
  return [...own, ...shipped];
}

/** A twin among these that cannot be played, as when a piece is stronger than the standard rules allow. */
export async function unplayableTwin(ids: string[]): Promise<{ id: string; draft: string; why: string } | undefined> {
  for (const { id, twinOf, scenario } of await ownScenarios()) {
    const [flaw] = twinOf && ids.includes(id) ? flawsIn(await rulesetAt(scenario.ruleset), scenario) : [];
    if (flaw) return { id, draft: twinOf!, why: [flaw.hex, flaw.message].filter(Boolean).join(': ') };
  }
  return undefined;
}

export async function settingCalled(name: string): Promise<{ id: string; setting: Setting }> {
  const own = (await ownScenarios()).find(({ id }) => id === name);
  if (own) return { id: name, setting: checkScenario(await rulesetAt(own.scenario.ruleset), own.scenario).setting };
  const id = name.trim().toLowerCase();
  const shipped = await findScenario(id);
  if (!shipped) throw new Refused(t('trouble.noScenario', { name }));
  return { id, setting: checkScenario(shipped.ruleset, shipped.file).setting };
}

/** The same with these optional rules switched the other way. */
export function withFlipped(setting: Setting, flips: readonly string[]): Setting {
  if (flips.length === 0) return setting;
  const { ruleset, scenario, options } = setting;
  const flipped = Object.fromEntries(flips.map((option) => [option, !options[option]]));
  return checkScenario(ruleset, { ...scenario, options: { ...options, ...flipped } }).setting;
}
