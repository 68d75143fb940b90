import { isObject, LIMITS, mapSchema, scenarioSchema } from '../engine';
import type { Problem, Ruleset, Scenario } from '../engine';
import { tablesFor, groundOf } from '../engine/scenario/setting';
import { attempt } from '../engine/state/attempt';
import { scenarioJsonSchema } from './json-schema';
import { lookUp } from './names';
import { pathText, valueAt } from './places';
import { lookalikeSides, mapSize, senseProblems, unplaced } from './scenario-sense';
import { MISSING, schemaProblems } from './schema-problems';
import { specialProblems } from './special-check';
import { specialWarnings } from './special-warnings';
import { tidy } from './tidy';

export interface Findings {
  /** Present only when there is no problem. */
  scenario?: Scenario;
  problems: Problem[];
  warnings: Problem[];
}

/** Looks at sizes alone, so that an oversized scenario is refused before any work is done on it. */
function limitProblems(file: Record<string, unknown>): Problem[] {
  const [map, pieces] = [lookUp(file, 'map'), lookUp(file, 'pieces')];
  const problems = ['columns', 'rows'].flatMap((key): Problem[] => {
    const size = isObject(map) ? lookUp(map, key) : undefined;
    if (typeof size === 'object' || !(Number(size) > LIMITS.mapSide)) return [];
    const message = `The map has ${Number(size)} ${key}: the limit is ${LIMITS.mapSide} × ${LIMITS.mapSide} hexes.`;
    return [{ path: ['map', key], message }];
  });
  if (Array.isArray(pieces) && pieces.length > LIMITS.pieces) {
    const [count, limit] = [pieces.length, LIMITS.pieces].map((number) => number.toLocaleString('en'));
    problems.push({ path: ['pieces'], message: `There are ${count} pieces: the limit is ${limit}.` });
  }
  return problems;
}

/** A schema's output, with the keys that it dropped put back. */
function withUnknownKeys(parsed: unknown, given: unknown): unknown {
  if (Array.isArray(parsed) && Array.isArray(given)) return parsed.map((item, i) => withUnknownKeys(item, given[i]));
  if (!isObject(parsed) || !isObject(given)) return parsed;
  const merged = new Map(Object.entries(given));
  for (const [key, value] of Object.entries(parsed)) merged.set(key, withUnknownKeys(value, merged.get(key)));
  return Object.fromEntries(merged);
}

/** The ruleset's own faults in a file that failed the schema, so that these too are heard of on the first try. */
function furtherProblems(ruleset: Ruleset, file: unknown, tables: unknown): Problem[] {
  const size = mapSize(file);
  if (!size) return [];
  const map = mapSchema.safeParse(valueAt(file, ['map'])).data ?? size;
  // Its code need not be able to bear a faulty file.
  return attempt(() => ruleset.check(groundOf(ruleset, { ...(file as Scenario), map }, tables))) ?? [];
}

/** Rulesets word their findings as they like. */
function asSentence({ path, message }: Problem): Problem {
  return { path, message: message.replace(/^./, (first) => first.toUpperCase()).replace(/[\w)]$/, '$&.') };
}

/** Adds later findings, but none about a value that already has one, or about what such a value lacks. */
function joined(first: Problem[], later: Problem[]): Problem[] {
  const taken = new Set(first.map(({ path }) => pathText(path)));
  const isNews = ({ path, message }: Problem): boolean =>
    !taken.has(pathText(path)) && !(message.startsWith(MISSING) && taken.has(pathText(path.slice(0, -1))));
  return [...first, ...later.filter(isNews).map(asSentence)];
}

/**
 * Tidies a scenario and finds all that is wrong with it; without a ruleset, all that is wrong under any.
 * A record passes its own tables, and is spared the ruleset's checks, which may have grown stricter since.
 */
export function examine(ruleset: Ruleset | undefined, file: Record<string, unknown>, recorded?: unknown): Findings {
  const beyondLimits = limitProblems(file);
  if (beyondLimits.length > 0) return { problems: beyondLimits, warnings: [] };

  const { value, mentions, warnings, problems: untidy } = tidy(file, scenarioJsonSchema(ruleset));
  const overrides = valueAt(value, ['rules']);
  const merged = recorded ?? (ruleset && tablesFor(ruleset, isObject(overrides) ? { rules: overrides } : {}));
  const checked = ruleset?.rules.schema.safeParse(merged);
  const tables = checked?.data ?? merged;
  const words = ruleset && (attempt(() => ruleset.vocabulary(tables)) ?? ruleset.vocabulary(ruleset.rules.standard));
  const senseless = [...senseProblems(value, mentions, words), ...unplaced(value, scenarioJsonSchema(ruleset))];
  const parsed = (ruleset?.scenarioSchema ?? scenarioSchema).safeParse(value);
  const malformed = [
    ...schemaProblems(parsed.error?.issues ?? [], value),
    ...schemaProblems(checked?.error?.issues ?? [], { rules: merged }, ['rules']),
  ];
  let problems = joined([...untidy, ...senseless], malformed);

  const scenario = parsed.success ? (withUnknownKeys(parsed.data, value) as Scenario) : undefined;
  const special = scenario && (scenario.triggers?.length || scenario.pieces.some(({ group }) => group));
  const sound = ruleset && scenario && problems.length === 0 && (special || recorded === undefined);
  const ground = sound ? groundOf(ruleset, scenario, tables) : undefined;
  if (ruleset && ground && special) problems = joined([], specialProblems(ruleset, ground));
  if (ruleset && recorded === undefined) {
    problems = joined(problems, ground ? ruleset.check(ground) : furtherProblems(ruleset, value, tables));
    if (ground && problems.length === 0) {
      // A game cannot tell who can win, once special rules bring pieces, points and ground of their own.
      const story = special ? specialWarnings({ ...ground, ruleset, survey: ruleset.survey(ground) }) : [];
      const plain = !scenario?.triggers?.length && scenario?.pieces.every(({ hex }) => hex);
      const own = plain ? (ruleset.warnings?.(ground) ?? []) : [];
      warnings.push(...[...lookalikeSides(ground.scenario), ...story, ...own].map(asSentence));
    }
  }
  return { ...(problems.length === 0 && { scenario }), problems, warnings };
}
