import { asRuleset, type Game, type Ruleset } from '../engine/rules/ruleset';

type Loader = () => Promise<{ default: Ruleset }>;

/** For a game that is written against `hexfield/game`, and so is handed over without the engine's part. */
function defined<G extends Game>(load: () => Promise<{ default: Ruleset<G> }>): Loader {
  let loaded: ReturnType<Loader> | undefined;
  return async () => {
    const { default: game } = await load();
    return (loaded ??= Promise.resolve({ default: asRuleset(game) }));
  };
}

/** The games, each loaded when it is first wanted. A new game is one folder and one line here. */
const LOADERS = new Map<string, Loader>([
  ['ancients', () => import('./ancients')],
  ['starfall', () => import('./starfall')],
  ['napoleonic', () => import('./napoleonic')],
  ['medieval', () => import('./medieval')],
  ['counters', defined(() => import('./counters'))],
]);

const ids = [...LOADERS.keys()];
const SHIPPED = ids.length;

/** The shipped games, and then any that have been added. */
export const RULESET_IDS: readonly string[] = ids;

/** Adds a game from outside, for as long as this thread runs. It is loaded once, when it is first wanted. */
export function addOutsideGame(id: string, load: () => Promise<Ruleset>): void {
  if (LOADERS.has(id)) throw new Error(`There is already a game called "${id}". Give this one another id.`);
  let loaded: Promise<Ruleset> | undefined;
  LOADERS.set(id, async () => ({ default: await (loaded ??= load()) }));
  ids.push(id);
}

export function isOutsideGame(id: string): boolean {
  return ids.indexOf(id) >= SHIPPED;
}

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
