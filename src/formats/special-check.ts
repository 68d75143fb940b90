import type { ZodType } from 'zod';
import {
  isBlankPiece,
  isBlankTrigger,
  isLasting,
  isObject,
  newPiece,
  NOWHERE,
  VERBS,
  verbsIn,
  type Changes,
  type Effect,
  type Ground,
  type Problem,
  type Ruleset,
  type Trigger,
} from '../engine';
import { bounded, changed, relative } from '../engine/special/changes';
import { quote, unknownName } from './names';
import { valueAt, type Path } from './places';
import { MISSING, schemaProblems } from './schema-problems';

// What makes a scenario's special rules meaningless. The rest of the scenario is known to be well formed.

type Found = Iterable<Problem>;

interface Context extends Ground {
  ruleset: Ruleset;
  /** Another side's secrets have been taken out, so a name may be one of theirs. */
  partial: boolean;
}

function* named(what: string, name: string | undefined, names: readonly string[], path: Path): Found {
  if (name !== undefined && !names.includes(name)) yield { path, message: unknownName(what, name, names) };
}

function* piecesNamed({ scenario, ruleset, rules, partial }: Context, name: string | undefined, path: Path): Found {
  if (name === undefined || partial) return;
  const own = scenario.pieces.flatMap(({ id, group }) => [id ?? [], group ?? []].flat());
  const names = [...own, ...scenario.sides.map(({ id }) => id), ...ruleset.vocabulary(rules).pieces];
  yield* named('piece, group, side or type', name, names, path);
}

function* triggerNamed({ scenario, partial }: Context, name: string | undefined, path: Path): Found {
  const ids = scenario.triggers!.flatMap(({ id }) => id ?? []);
  if (!partial) yield* named('trigger', name, ids, path);
}

function* unpicked(part: object, path: Path): Found {
  for (const [key, value] of Object.entries(part))
    if (Array.isArray(value) && value.length === 0)
      yield { path: [...path, key], message: 'This needs at least one hex.' };
}

export function leavesOf(changes: unknown, path: string[] = []): string[][] {
  return isObject(changes) ? Object.entries(changes).flatMap(([key, it]) => leavesOf(it, [...path, key])) : [path];
}

/** Changes must suit at least one of the rows that they may come to be made to. */
function* changesProblems({ ruleset }: Context, schema: ZodType, rows: object[], changes: Changes, at: Path): Found {
  const leaves = leavesOf(changes);
  if (leaves.length === 0) return yield { path: at, message: 'This changes nothing. Give a field and its new value.' };
  // A figure that is given outright must be within its limits. One that is added to stops at them.
  const outright = leaves.every((leaf) => !relative(valueAt(changes, leaf)));
  const results = rows.map((row) => {
    const after = changed(row, changes);
    return { row, ...schema.safeParse(outright ? after : bounded(schema, after)) };
  });
  const fitting = results.filter(({ success }) => success);
  for (const leaf of leaves) {
    const fixed = leaf.find((key) => ruleset.special!.fixed.includes(key));
    const lacking = leaf.findIndex((_, depth) =>
      fitting.every(({ data }) => valueAt(data, leaf.slice(0, depth + 1)) === undefined),
    );
    if (fixed) yield { path: [...at, ...leaf], message: `${quote(fixed)} cannot change during a battle.` };
    else if (fitting.length > 0 && lacking >= 0) {
      const known = fitting.flatMap(({ data }) => Object.keys(valueAt(data, leaf.slice(0, lacking)) ?? {}));
      yield { path: [...at, ...leaf.slice(0, lacking + 1)], message: unknownName('field', leaf[lacking]!, known) };
    }
  }
  if (fitting.length > 0 || !results[0]) return;
  for (const { path, message } of schemaProblems(results[0].error!.issues, changed(results[0].row, changes))) {
    yield { path: [...at, ...path], message };
  }
}

function unitRows({ ruleset, scenario, rules, map, options }: Context): object[] {
  const pieces = ruleset.vocabulary(rules).pieces.map((type) => ({ side: scenario.sides[0]!.id, type }));
  const ground = { scenario: { ...scenario, pieces }, rules, map, options };
  const setting = { ...ground, ruleset, survey: ruleset.survey(ground) };
  return pieces.flatMap(
    ({ type }, id) =>
      ruleset.special!.unit.rowOf(setting, newPiece({ id, side: 0, type, strength: 1, hex: NOWHERE })) ?? [],
  );
}

function* entryProblems({ scenario }: Context, group: string, { secret }: Trigger, path: Path): Found {
  const waiting = scenario.pieces.filter((piece) => piece.hex === undefined && piece.group !== undefined);
  const members = waiting.filter((piece) => piece.group === group);
  if (scenario.pieces.some((piece) => piece.group === group) && members.length === 0)
    return yield {
      path,
      message: `No piece of ${quote(group)} waits off the map. Take away the "hex" of those that enter.`,
    };
  yield* named('group', group, [...new Set(waiting.map((piece) => piece.group!))], path);
  if (secret !== undefined && members.some(({ side }) => side !== secret))
    yield { path, message: `A secret of ${quote(secret)} can enter only that side’s pieces.` };
  const isSecret = scenario.triggers!.some(
    (it) => it.secret !== undefined && it.then.some(({ enter }) => enter === group),
  );
  if (secret === undefined && isSecret)
    yield { path, message: `A secret trigger enters ${quote(group)} too, so this one must be secret as well.` };
}

function* effectProblems(context: Context, effect: Effect, trigger: Trigger, path: Path): Found {
  const { ruleset, scenario, rules } = context;
  const hooks = ruleset.special!;
  const [verb, second] = verbsIn(effect);
  if (!verb) return yield { path, message: `This does nothing. It needs one of: ${Object.keys(VERBS).join(', ')}.` };
  if (second) return yield { path, message: `This has both "${verb}" and "${second}". Give each its own { }.` };
  const { needs, may } = VERBS[verb];
  for (const key of needs) if (effect[key] === undefined) yield { path: [...path, key], message: MISSING };
  for (const key of Object.keys(effect) as (keyof Effect)[]) {
    if (key !== verb && !needs.includes(key) && !may.includes(key))
      yield { path: [...path, key], message: `"${verb}" takes no "${key}".` };
  }
  yield* unpicked(effect, path);
  if (effect.within !== undefined && effect.near === undefined) yield { path: [...path, 'near'], message: MISSING };
  const [at, terrain] = [[...path, verb], hooks.ground.table(rules)];
  yield* piecesNamed(context, effect.for, [...path, 'for']);
  yield* piecesNamed(context, effect.near, [...path, 'near']);
  yield* triggerNamed(context, effect.lift, at);
  yield* named('terrain', effect.terrain, Object.keys(terrain), at);
  yield* named(
    'side',
    effect.win,
    scenario.sides.map(({ id }) => id),
    at,
  );
  if (effect.enter !== undefined) yield* entryProblems(context, effect.enter, trigger, at);
  if (effect.hand !== undefined && !hooks.cards) yield { path: at, message: 'This game has no hands of cards.' };
  if (effect.unit) yield* changesProblems(context, hooks.unit.schema, unitRows(context), effect.unit, at);
  if (effect.ground) yield* changesProblems(context, hooks.ground.schema, Object.values(terrain), effect.ground, at);
  if (effect.rules) yield* changesProblems(context, ruleset.rules.schema, [rules as object], effect.rules, at);
}

function* whenProblems(context: Context, { when, secret }: Trigger, path: Path): Found {
  if (!when) return;
  const { side, until: _, by, count, ...tests } = when;
  if (Object.values(tests).every((test) => test === undefined || test === false))
    yield { path, message: 'This waits for nothing. Give it a "round" or another condition, or leave it out.' };
  yield* unpicked(when, path);
  const sided = (['held', 'score', 'lead', 'chosen'] as const).find((key) => when[key] !== undefined);
  if (sided && side === undefined) yield { path: [...path, 'side'], message: `${MISSING} "${sided}" needs it.` };
  if (by !== undefined && !when.reached) yield { path: [...path, 'by'], message: '"by" goes only with "reached".' };
  if (count !== undefined && !(when.reached ?? when.held ?? when.lost ?? when.exited))
    yield { path: [...path, 'count'], message: '"count" goes only with "reached", "held", "lost" or "exited".' };
  if (when.chosen && secret !== undefined)
    yield { path: [...path, 'chosen'], message: 'A secret cannot be chosen: the other side would see the question.' };
  for (const key of ['by', 'lost', 'exited'] as const) yield* piecesNamed(context, when[key], [...path, key]);
  yield* triggerNamed(context, when.after, [...path, 'after']);
  yield* named('card', when.card, context.ruleset.special!.cards?.all(context.rules) ?? [], [...path, 'card']);
}

function* triggerProblems(context: Context, trigger: Trigger, path: Path): Found {
  const { then, secret, say, lasts } = trigger;
  yield* named(
    'side',
    secret,
    context.scenario.sides.map(({ id }) => id),
    [...path, 'secret'],
  );
  if (then.length === 0 && (secret === undefined ? say === undefined : trigger.when !== undefined))
    yield { path: [...path, 'then'], message: 'This cannot be empty.' };
  if (lasts !== undefined && !then.some(isLasting))
    yield { path: [...path, 'lasts'], message: 'Nothing that this trigger does is lasting.' };
  yield* whenProblems(context, trigger, [...path, 'when']);
  for (const [index, effect] of then.entries())
    yield* effectProblems(context, effect, trigger, [...path, 'then', index]);
}

function* groupProblems({ scenario: { pieces } }: Context): Found {
  const sides = new Map<string, string>();
  for (const [index, { group, side }] of pieces.entries()) {
    if (group === undefined) continue;
    if (!sides.has(group)) sides.set(group, side);
    if (sides.get(group) !== side)
      yield { path: ['pieces', index, 'group'], message: `The group ${quote(group)} has pieces of both sides.` };
  }
}

export function specialProblems(ruleset: Ruleset, ground: Ground): Problem[] {
  const { triggers = [], pieces } = ground.scenario;
  if (triggers.length > 0 && !ruleset.special)
    return [{ path: ['triggers'], message: 'This game has no special rules.' }];
  const context = { ...ground, ruleset, partial: triggers.some(isBlankTrigger) || pieces.some(isBlankPiece) };
  return [
    ...groupProblems(context),
    ...triggers.flatMap((trigger, index) => [...triggerProblems(context, trigger, ['triggers', index])]),
  ];
}
