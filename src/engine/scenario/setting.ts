import { overridesFor, same, byName, isObject, overlay } from '../state/json';
import { buildMap } from './map';
import type { Scenario } from './scenario';
import type { Game, Ground, Ruleset, Setting } from '../rules/ruleset';

/** The ruleset's standard tables under the scenario's overrides, not yet checked. */
export function tablesFor<G extends Game>(ruleset: Ruleset<G>, { rules }: Pick<Scenario, 'rules'>): unknown {
  const { standard, whole = [] } = ruleset.rules;
  const replaced = whole.flatMap((table) => (rules?.[table] === undefined ? [] : [[table, rules[table]]]));
  return { ...(overlay(standard, rules) as object), ...Object.fromEntries(replaced) };
}

/** The least that a scenario must say to have some tables. What it `had` said is left as it was. */
export function rulesFor({ rules }: Ruleset, tables: unknown, had?: Scenario['rules']): Scenario['rules'] {
  const [standard, wanted] = [rules.standard, tables] as Record<string, unknown>[];
  const changes = Object.entries(overridesFor(standard, wanted, had) ?? {});
  const replaced = (rules.whole ?? []).filter((table) => had?.[table] || !same(standard![table], wanted![table]));
  const all = [...changes, ...replaced.map((table) => [table, wanted![table]])];
  return all.length > 0 ? Object.fromEntries(all) : undefined;
}

/** Tables made safe to look up by ids from a file. */
export function indexed<Rules>(rules: Rules): Rules {
  const tables = Object.entries(rules as object).map(([key, table]) => [key, isObject(table) ? byName(table) : table]);
  return Object.fromEntries(tables);
}

export function groundOf<G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario'], rules: G['rules']): Ground<G> {
  const chosen = Object.keys(ruleset.options).map((option) => [option, scenario.options?.[option] ?? false]);
  return {
    scenario,
    rules: indexed(rules),
    map: buildMap(scenario.map, ruleset.openGround),
    options: Object.fromEntries(chosen),
  };
}

/** The setting of a checked scenario. A record passes the tables that were in force when it was played. */
export function settingOf<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: G['scenario'],
  tables: unknown = tablesFor(ruleset, scenario),
): Setting<G> {
  const ground = groundOf(ruleset, scenario, ruleset.rules.schema.parse(tables));
  return { ...ground, ruleset, survey: ruleset.survey(ground) };
}
