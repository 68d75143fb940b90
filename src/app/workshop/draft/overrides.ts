import { same, type Problem, type Ruleset, type Scenario } from '../../../engine';
import { rulesFor, tablesFor } from '../../../engine/scenario/setting';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { valueAt, type Path } from '../../../formats/places';
import { schemaProblems } from '../../../formats/schema-problems';
import { t } from '../words';
import { withPruned, withValue } from '../../../formats/paths';
import { branchFor, isNullable, itemsOf, plainValue, shapeOf } from './shapes';
import { flawsIn } from './view';
import { differences } from '../../../formats/differences';

/** The edited draft, or why the edit cannot be made. */
export type Attempt = { scenario: Scenario } | { refused: Problem };

export interface Change {
  path: Path;
  value: unknown;
}

/** Sets a value inside a group that may be absent as a whole: its first value brings it, and a blank one removes it. */
function withCell(holder: unknown, outer: Shape, [step, ...rest]: Path, value: unknown, optional = false): unknown {
  if (step === undefined) return value;
  const shape = branchFor(outer, holder);
  const required = shape.required?.includes(String(step)) ?? !shape.properties;
  const absent = holder === undefined || holder === null;
  // A blank cell reads as no, or as an empty list: neither is a reason to add what is not there.
  const blank = [undefined, null, false, []].some((nothing) => same(nothing, value));
  if (blank && (absent || (!required && valueAt(holder, [step]) === undefined))) return holder;
  if (value === undefined && rest.length === 0 && required && (optional || isNullable(outer)))
    return optional ? undefined : null;
  const present = absent ? plainValue(shape) : holder;
  const inner = typeof step === 'number' ? itemsOf(shape) : shapeUnder(shape, step);
  const after = withCell(valueAt(present, [step]), inner, rest, value, !required);
  // A blank among a die's faces is refused as missing, and must not shift the rest along.
  return Array.isArray(present) ? present.with(Number(step), after) : withValue(present, [step], after);
}

/** A type's name goes when the type does. */
function withoutSpareNames(draft: Scenario): Scenario {
  const used = (id: string): boolean => Object.values(draft.rules ?? {}).some((table) => valueAt(table, [id]));
  const spare = Object.keys(draft.typeNames ?? {}).filter((id) => !used(id));
  return spare.reduce((result, id) => withPruned(result, ['typeNames', id], undefined), draft);
}

/** Changes the draft's tables, all at once, unless the game would break. Paths are within the tables. */
export function withRules(ruleset: Ruleset, draft: Scenario, changes: readonly Change[]): Attempt {
  const { schema } = ruleset.rules;
  const tables = changes.reduce(
    (result, { path, value }) => withCell(result, shapeOf(schema), path, value),
    tablesFor(ruleset, draft),
  );
  const [malformed] = schemaProblems(schema.safeParse(tables).error?.issues ?? [], tables);
  if (malformed) return { refused: malformed };

  const scenario = withoutSpareNames(withPruned(draft, ['rules'], rulesFor(ruleset, tables, draft.rules)));
  const result = tablesFor(ruleset, scenario);
  const lost = changes.find(({ path }) => valueAt(tables, path) === undefined && valueAt(result, path) !== undefined);
  if (lost) return { refused: { path: lost.path, message: t('rules.notBlank') } };

  const inRules = (it: Scenario): Problem[] => flawsIn(ruleset, it).filter(({ path }) => path[0] === 'rules');
  const found = inRules(scenario);
  const old = found.length > 0 ? inRules(draft) : [];
  const broken = found.find(({ path }) => !old.some((other) => same(other.path, path)));
  return broken ? { refused: { path: broken.path.slice(1), message: broken.message } } : { scenario };
}

/** The draft under the standard rules. The designer's own entries stay, since its pieces may need them. */
export function underStandardRules(ruleset: Ruleset, draft: Scenario): Scenario {
  const { standard, whole = [] } = ruleset.rules;
  const own = differences(standard, tablesFor(ruleset, draft)).filter(
    (it) => it.standard === undefined && it.path.length === 2 && !whole.includes(String(it.path[0])),
  );
  return own.reduce(
    (result, { path, value }) => withValue(result, ['rules', ...path], value),
    withValue(draft, ['rules'], undefined),
  );
}

/** Changes one of the scenario's own fields, unless its schema refuses the value. */
export function withField(ruleset: Ruleset, draft: Scenario, path: Path, value: unknown): Attempt {
  const scenario = withPruned(draft, path, value, typeof path.at(-1) === 'number' ? path.length - 2 : path.length - 1);
  const faults = (it: Scenario): Problem[] =>
    schemaProblems(ruleset.scenarioSchema.safeParse(it).error?.issues ?? [], it);
  const found = faults(scenario);
  const old = found.length > 0 ? faults(draft) : [];
  const refused = found.find((fault) => !old.some((other) => same(other, fault)));
  return refused ? { refused } : { scenario };
}
