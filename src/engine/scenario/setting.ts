import { byName, isObject, overlay } from '../state/json';
import { buildMap } from './map';
import type { Game, Ground, Ruleset, Setting } from '../rules/ruleset';

/** The ruleset's standard tables under the scenario's overrides, not yet checked. */
export function tablesFor<G extends Game>(ruleset: Ruleset<G>, scenario: G['scenario']): unknown {
  return overlay(ruleset.rules.standard, scenario.rules);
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
