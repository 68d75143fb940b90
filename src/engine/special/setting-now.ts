import type { HexId } from '../../hex/grid';
import type { Game, Setting } from '../rules/ruleset';
import type { HexMap } from '../scenario/map';
import { indexed } from '../scenario/setting';
import { NOBODY, type Board, type Props } from '../state/board';
import type { Viewer } from '../view/view';
import { afterChanges, ownFields } from './changes';
import { hexesOf } from './hexes';
import { hasSecrets, scenarioFor } from './secrets';
import { inForce, UNTOUCHED, type Special } from './state';
import type { Changes, Effect } from './vocabulary';

/** A search that ends many different ways would otherwise keep a setting for each. */
const MOST_KEPT = 32;

const kept = new WeakMap<object, { byState: WeakMap<Special, unknown>; byKey: Map<string, unknown> }>();

function mapUnder({ map, ruleset }: Setting, rules: unknown, special: Special, laws: readonly Effect[]): HexMap {
  const { schema, table } = ruleset.special!.ground;
  const terrain = map.terrain.map((name, hex) => special.terrain[hex] ?? name);
  const changes = new Map<HexId, Changes[]>();
  for (const { ground, at } of laws) {
    if (ground) for (const hex of hexesOf(map.grid, at)) changes.set(hex, [...(changes.get(hex) ?? []), ground]);
  }
  const own = new Map<HexId, Props>();
  for (const [hex, list] of changes) {
    const fields = ownFields(schema, table(rules)[terrain[hex]!] ?? table(rules)[ruleset.openGround]!, list);
    if (fields) own.set(hex, fields);
  }
  return { ...map, terrain, drawn: map.terrain, ...(own.size > 0 && { own }) };
}

function derive(source: Setting, special: Special, known: Map<string, unknown>): Setting {
  const { ruleset, options } = source;
  const scenario = scenarioFor(NOBODY, source.scenario, { special });
  const laws = inForce({ scenario, board: { special } }).flatMap(([it]) => (it.rules || it.ground ? it : []));
  const key = JSON.stringify([Object.keys(special.shownTriggers), special.terrain, laws]);
  if (key === '[[],{},[]]' && !hasSecrets(scenario)) return source;
  if (known.has(key)) return known.get(key) as Setting;
  const changes = laws.flatMap((law) => (law.rules ? [law.rules] : []));
  const rules = changes.length > 0 ? indexed(afterChanges(ruleset.rules.schema, source.rules, changes)) : source.rules;
  const ground = { scenario, rules, options, map: mapUnder(source, rules, special, laws) };
  const setting = { ...ground, ruleset, source, survey: ruleset.survey(ground) };
  if (known.size >= MOST_KEPT) known.delete(known.keys().next().value!);
  known.set(key, setting);
  return setting;
}

/**
 * The setting that the rules play by on a board: the tables and the ground as special rules have left them, and no
 * secret that is not out. It has its own `rules`, `map` and `survey`, so whatever is cached by one of them stays right.
 */
export function settingNow<G extends Game>(setting: Setting<G>, board?: Pick<Board, 'special'>): Setting<G> {
  const source = setting.source ?? setting;
  if (!source.scenario.triggers || !source.ruleset.special) return source;
  const special = board?.special ?? UNTOUCHED;
  if (!kept.has(source)) kept.set(source, { byState: new WeakMap(), byKey: new Map() });
  const { byState, byKey } = kept.get(source)!;
  if (!byState.has(special)) byState.set(special, derive(source as unknown as Setting, special, byKey));
  return byState.get(special) as Setting<G>;
}

const told = new WeakMap<object, Map<Viewer, unknown>>();

/** X6.1: the setting to give a seat or a bot, once for the whole match. Secrets that come out reach it on the board. */
export function settingFor<G extends Game>(viewer: Viewer, setting: Setting<G>): Setting<G> {
  const source = setting.source ?? setting;
  if (viewer === 'all' || !hasSecrets(source.scenario)) return source;
  const views = told.get(source) ?? new Map<Viewer, unknown>();
  if (!views.has(viewer)) {
    const { ruleset, map, rules, options } = source;
    const ground = { scenario: scenarioFor(viewer, source.scenario), map, rules, options };
    told.set(source, views.set(viewer, { ...ground, ruleset, survey: ruleset.survey(ground) }));
  }
  return views.get(viewer) as Setting<G>;
}
