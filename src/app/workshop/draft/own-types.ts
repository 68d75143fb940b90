import type { Ruleset, Scenario } from '../../../engine';
import { tablesFor } from '../../../engine/scenario/setting';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { asId, squash } from '../../../formats/names';
import { valueAt, type Path } from '../../../formats/places';
import { entryName } from '../../../formats/field-names';
import { t } from '../words';
import { withRules, type Attempt } from './overrides';
import { withValue } from '../../../formats/paths';
import { branchFor, shapeOf } from './shapes';

/** Names one of the designer's own entries. Its id stays, and so does all that mentions it. */
export function withName(ruleset: Ruleset, draft: Scenario, table: Path, id: string, name: string): Attempt {
  const others = Object.keys(valueAt(tablesFor(ruleset, draft), table) as object).filter((other) => other !== id);
  return others.some((other) => squash(entryName(ruleset, draft, table, other)) === squash(name))
    ? { refused: { path: [...table, id], message: t('rules.taken', { name }) } }
    : { scenario: withValue(draft, ['typeNames', id], name) };
}

/** Adds a copy of one of a table's entries, drawn as the original is. */
export function withCopy(ruleset: Ruleset, draft: Scenario, table: Path, from: string, name: string): Attempt {
  const entries = valueAt(tablesFor(ruleset, draft), table) as Record<string, unknown>;
  const shapeAt = (path: Path): Shape =>
    path.reduce<Shape>((outer, key) => shapeUnder(branchFor(outer), String(key)), shapeOf(ruleset.rules.schema));
  const [entry, shape] = [entries[from], shapeAt([...table, from])];
  // A table of codes has no names but its keys.
  if (shapeAt(table).propertyNames?.reads !== 'id') {
    const taken = { refused: { path: [...table, name], message: t('rules.taken', { name }) } };
    return Object.hasOwn(entries, name) ? taken : withRules(ruleset, draft, [{ path: [...table, name], value: entry }]);
  }
  const stem = asId(name.replaceAll(/['’]/g, '').replaceAll(/[^\p{L}\p{N}]+/gu, ' ')) || from;
  let id = stem;
  for (let number = 2; id in entries || id in (draft.typeNames ?? {}); number++) id = `${stem}-${number}`;
  const borrows = branchFor(shape, entry).properties?.looksLike && !valueAt(entry, ['looksLike']);
  const value = borrows ? withValue(entry, ['looksLike'], from) : entry;
  const added = withRules(ruleset, draft, [{ path: [...table, id], value }]);
  return 'refused' in added ? added : withName(ruleset, added.scenario, table, id, name);
}
