import { isObject, parseLabel, sideNamed, type Ruleset, type Scenario } from '../../../engine';
import { valueAt, type Path } from '../../../formats/places';
import { fieldName, wordsOf } from '../../../formats/field-names';
import { t } from '../words';

/** Things of one kind that a change to the map takes away. */
export interface Loss {
  kind: string;
  things: string[];
}

/** Each thing within a value that stands on a hex, in words. */
function thingsIn(ruleset: Ruleset, draft: Scenario, value: unknown): string[] {
  if (typeof value === 'string') return parseLabel(value) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => thingsIn(ruleset, draft, item));
  if (!isObject(value)) return [];
  if (typeof value.hex !== 'string') return Object.keys(value).filter((key) => parseLabel(key));
  const {
    hex,
    type,
    side = '',
    name = type && wordsOf(ruleset, draft)(`piece.${type}`),
  } = value as Partial<Scenario['pieces'][number]> & { hex: string };
  const owner = draft.sides[sideNamed(draft, side)]?.name;
  return [name ? t(owner ? 'loss.owned' : 'loss.named', { name, hex, side: owner ?? '' }) : hex];
}

/** Every list in a draft that may hold hexes, with its name. The things that players handle come first. */
function listsOf(ruleset: Ruleset, draft: Scenario): [kind: string, path: Path][] {
  const under = (path: Path, name: (key: string) => string, except: string[] = []): [string, Path][] =>
    Object.entries(valueAt(draft, path) ?? {})
      .filter(([key, value]) => typeof value === 'object' && !except.includes(key))
      .map(([key]) => [name(key), [...path, key]]);
  return [
    ...under([], (key) => fieldName(ruleset, key), ['map', 'sides', 'rules']),
    ...draft.sides.flatMap(({ name }, side) =>
      under(['sides', side], (key) => `${name} · ${fieldName(ruleset, key, 'sides')}`),
    ),
    ...under(['map'], (key) => fieldName(ruleset, key, 'map'), ['missing']),
    ...under(['map', 'terrain'], (key) => wordsOf(ruleset, draft)(`terrain.${key}`)),
    ...under(['map', 'levels'], (level) => t('level', { level })),
    ...under(['map', 'hexsides'], (key) => fieldName(ruleset, key)),
  ];
}

/** What a draft has on its map that a changed one lacks. */
export function lossesBetween(ruleset: Ruleset, before: Scenario, after: Scenario): Loss[] {
  const losses = listsOf(ruleset, before).map(([kind, path]) => {
    const kept = new Set(thingsIn(ruleset, before, valueAt(after, path)));
    return { kind, things: thingsIn(ruleset, before, valueAt(before, path)).filter((thing) => !kept.has(thing)) };
  });
  const picture = before.map.picture && !after.map.picture ? [{ kind: t('picture'), things: [] }] : [];
  return [...losses.filter(({ things }) => things.length > 0), ...picture];
}
