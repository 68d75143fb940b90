import type { Ruleset } from '../engine/rules/ruleset';

/** The games, each loaded when it is first wanted. A new game is one folder and one line here. */
const LOADERS = new Map<string, () => Promise<{ default: Ruleset }>>([
  ['ancients', () => import('./ancients')],
  ['starfall', () => import('./starfall')],
  ['napoleonic', () => import('./napoleonic')],
  ['medieval', () => import('./medieval')],
]);

export const RULESET_IDS: readonly string[] = [...LOADERS.keys()];

export async function loadRuleset(id: string): Promise<Ruleset | undefined> {
  return (await LOADERS.get(id)?.())?.default;
}

/** What the readers of files and links are given. */
export const RULESETS = { ids: RULESET_IDS, find: loadRuleset };

export function loadRulesets(): Promise<Ruleset[]> {
  return Promise.all([...LOADERS.values()].map(async (load) => (await load()).default));
}

/** A shipped scenario's file, and its ruleset. */
export async function findScenario(id: string): Promise<{ ruleset: Ruleset; file: unknown } | undefined> {
  for (const load of LOADERS.values()) {
    const { default: ruleset } = await load();
    if (Object.hasOwn(ruleset.scenarios, id)) return { ruleset, file: ruleset.scenarios[id] };
  }
  return undefined;
}
