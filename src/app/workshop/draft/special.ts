import { isLasting, isObject, triggerSchema, VERBS, verbsIn } from '../../../engine';
import type { Effect, Ruleset, Scenario, Trigger, When } from '../../../engine';
import { shapeUnder, type Shape } from '../../../formats/json-schema';
import { valueAt, type Path } from '../../../formats/places';
import { schemaProblems } from '../../../formats/schema-problems';
import type { Attempt } from './overrides';
import { startsWith, withValue } from '../../../formats/paths';
import { branchFor, shapeOf } from './shapes';

// Edits to a draft's special rules. Each leaves a rule well formed, though it may still lack its hexes or its changes.

/** The terms that go with a condition or a verb. */
export interface Terms {
  needs?: readonly string[];
  may?: readonly string[];
}

export const CONDITIONS = {
  round: { may: ['side'] },
  until: {},
  reached: { may: ['by', 'side', 'count'] },
  held: { needs: ['side'], may: ['count'] },
  lost: { may: ['side', 'count'] },
  exited: { may: ['side', 'count'] },
  score: { needs: ['side'] },
  lead: { needs: ['side'] },
  card: { may: ['side'] },
  after: {},
  roll: { may: ['side'] },
  chosen: { needs: ['side'] },
} satisfies Partial<Record<keyof When, Terms>>;

export type Condition = keyof typeof CONDITIONS;

export function conditionsIn(when: When = {}): Condition[] {
  return (Object.keys(CONDITIONS) as Condition[]).filter((key) => when[key] !== undefined);
}

function only<Part extends object>(part: Part, keeps: (key: string, value: unknown) => boolean): Part {
  return Object.fromEntries(Object.entries(part).filter(([key, value]) => keeps(key, value))) as Part;
}

function settledEffect(effect: Effect): Effect {
  const may: readonly string[] = VERBS[verbsIn(effect)[0]!]?.may ?? [];
  const isSpare = (key: string, value: unknown): boolean =>
    (key === 'within' && effect.near === undefined) ||
    (may.includes(key) && Array.isArray(value) && value.length === 0);
  return only(effect, (key, value) => !isSpare(key, value));
}

/** Drops the terms that have lost what they went with, and that no form shows any more. */
function settled(trigger: Trigger): Trigger {
  const used = conditionsIn(trigger.when).flatMap((key) => [key, ...Object.values<string[]>(CONDITIONS[key]).flat()]);
  const spare = [...(used.length === 0 ? ['when', 'repeat'] : []), ...(trigger.then.some(isLasting) ? [] : ['lasts'])];
  const when = only(trigger.when ?? {}, (key) => used.includes(key));
  const { id, ...rest } = trigger;
  const whole = { ...(id !== undefined && { id }), when, ...rest, then: trigger.then.map(settledEffect) };
  return only({ ...whole, when }, (key) => !spare.includes(key));
}

/** Sets one value in a rule, or takes it out. The path is from the draft's top: `triggers`, the rule's place, and on. */
export function withTerm(draft: Scenario, path: Path, value: unknown): Scenario {
  const [changed, rule] = [withValue(draft, path, value), path.slice(0, 2)];
  return withValue(changed, rule, settled(valueAt(changed, rule) as Trigger));
}

/** The same, unless the vocabulary refuses the value. */
export function tryTerm(draft: Scenario, path: Path, value: unknown): Attempt {
  const [scenario, rule] = [withTerm(draft, path, value), path.slice(0, 2)];
  const { issues = [] } = triggerSchema.safeParse(valueAt(scenario, rule)).error ?? {};
  const refused = schemaProblems(issues, scenario, rule).find((problem) => startsWith(problem.path, path));
  return refused ? { refused } : { scenario };
}

/** A rule's lists of hexes that are still to be picked. */
export function unpickedIn({ triggers }: Scenario, index: number): Path[] {
  const { when = {}, then = [] } = triggers?.[index] ?? {};
  const empty = (part: object, ...at: Path): Path[] =>
    Object.entries(part).flatMap(([key, value]) =>
      Array.isArray(value) && value.length === 0 ? [['triggers', index, ...at, key]] : [],
    );
  return [...empty(when, 'when'), ...then.flatMap((effect, place) => empty(effect, 'then', place))];
}

/** One field that a change can be made to, with a value that it has somewhere in the game. */
export interface Leaf {
  path: string[];
  shape: Shape;
  sample: unknown;
}

/** X4.4: the fields that `unit`, `ground` or `rules` can change. */
export function changeableBy(verb: 'unit' | 'ground' | 'rules', ruleset: Ruleset, tables: unknown): Leaf[] {
  const hooks = ruleset.special!;
  const leaves = (shape: Shape, sample: unknown, path: string[]): Leaf[] => {
    const branch = branchFor(shape, sample);
    if (branch.type !== 'object') return [{ path, shape, sample }];
    return Object.keys(branch.properties ?? (isObject(sample) ? sample : {}))
      .filter((key) => !hooks.fixed.includes(key))
      .flatMap((key) => leaves(shapeUnder(branch, key), valueAt(sample, [key]), [...path, key]));
  };
  if (verb === 'rules') return leaves(shapeOf(ruleset.rules.schema), tables, []);
  const open = verb === 'ground' ? hooks.ground.table(tables)[ruleset.openGround] : undefined;
  return leaves(shapeOf(hooks[verb].schema), open, []);
}
