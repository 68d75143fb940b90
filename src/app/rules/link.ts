import { overridesFor, type Setting } from '../../engine';
import { address } from '../address';

const written = new WeakMap<Setting, string | undefined>();

/** How a battle's rules differ from the standard game's, if they do. */
function termsOf({ ruleset, rules: tables, options, scenario: { typeNames } }: Setting): string | undefined {
  const rules = overridesFor(ruleset.rules.standard, tables);
  const chosen = Object.entries(options).filter(([, on]) => on);
  return rules || chosen.length > 0
    ? JSON.stringify({ rules, options: Object.fromEntries(chosen), typeNames })
    : undefined;
}

/** The rule book as it stands in a battle. The address carries the house rules, so it serves in any tab. */
export function ruleBookFor(setting: Setting, place: { rule?: string; row?: string; piece?: string } = {}): string {
  if (!written.has(setting)) written.set(setting, termsOf(setting));
  return address('rules', setting.ruleset.id, { ...place, with: written.get(setting) });
}
