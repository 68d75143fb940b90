// The numbers of a scenario and its tables, for a sweep to change.
import { isObject, type Setting } from '../engine';
import { rulesFor, tablesFor } from '../engine/scenario/setting';
import { describeProblem, FileError } from './file-error';
import { nearest, quote, spelt } from './names';
import { withValue } from './paths';
import { valueAt, type Path } from './places';
import { checkScenario } from './scenario-file';

const MOST_VALUES = 20;

function inFull({ ruleset, scenario }: Setting): object {
  return { ...scenario, rules: tablesFor(ruleset, scenario) };
}

function numbersUnder(value: unknown, path: Path): Path[] {
  if (typeof value === 'number') return [path];
  const inner = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return inner.flatMap(([key, each]) => numbersUnder(each, [...path, key]));
}

/** Where each number of play is. The tables' are under `rules`, whether or not the scenario changes them. */
export function numbersOf(setting: Setting): Path[] {
  return numbersUnder({ ...inFull(setting), version: undefined, map: undefined }, []);
}

export function numberAt(setting: Setting, path: Path): number | undefined {
  const value = valueAt(inFull(setting), path);
  return typeof value === 'number' ? value : undefined;
}

/** A dotted path as people type it. Its last key may be one that the scenario leaves out, such as a piece's strength. */
export function pathTyped(setting: Setting, typed: string): Path {
  const [whole, path] = [inFull(setting), [] as (string | number)[]];
  const steps = typed.split(/[.[\]]+/).flatMap((step) => step.trim() || []);
  for (const [depth, step] of steps.entries()) {
    const holder = valueAt(whole, path);
    const keys = Object.keys(Array.isArray(holder) || isObject(holder) ? holder : {});
    const key = spelt(step, keys) ?? (isObject(holder) && depth === steps.length - 1 ? step : undefined);
    if (key === undefined) throw noNumber(setting, steps);
    path.push(Array.isArray(holder) ? Number(key) : key);
  }
  if (typeof (valueAt(whole, path) ?? 0) !== 'number') throw noNumber(setting, steps);
  return path;
}

function noNumber(setting: Setting, path: Path): Error {
  const known = numbersOf(setting).map((each) => each.join('.'));
  const typed = path.join('.');
  return new Error(`There is no number at ${quote(typed)}. Did you mean ${quote(nearest(typed, known))}?`);
}

/** A list such as `3, 4, 5`, in the order typed and without repeats. */
export function valuesTyped(typed: string): number[] {
  const words = typed.replaceAll('−', '-').match(/[^\s,;]+/g) ?? [];
  const odd = words.find((word) => !/^[+-]?(\d+|\d*\.\d+)$/.test(word));
  if (odd !== undefined) throw new Error(`${quote(odd)} is not a number. List the values like this: 3,4,5.`);
  const values = [...new Set(words.map(Number))];
  if (values.length === 0 || values.length > MOST_VALUES)
    throw new Error(`List from 1 to ${MOST_VALUES} values, like this: 3,4,5.`);
  return values;
}

/** The same battle with one number changed. It throws if the game does not allow that value, or would ignore it. */
export function withNumber(setting: Setting, path: Path, value: number): Setting {
  const { ruleset, scenario } = setting;
  const tables = (): unknown => withValue(tablesFor(ruleset, scenario), path.slice(1), value);
  const changed =
    path[0] === 'rules'
      ? withValue(scenario, ['rules'], rulesFor(ruleset, tables(), scenario.rules))
      : withValue(scenario, path, value);
  try {
    const checked = checkScenario(ruleset, changed);
    const isNew = numberAt(setting, path) === undefined;
    if (isNew && checked.warnings.length > checkScenario(ruleset, scenario).warnings.length)
      throw noNumber(setting, path);
    return checked.setting;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new Error(`${value} cannot be played. ${describeProblem(error.problems[0]!)}`, { cause: error });
  }
}
