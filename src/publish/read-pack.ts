import * as z from 'zod';
import type { Campaign } from '../campaign/campaign';
import { scenarioIn, type Findings } from '../campaign/check';
import { readCampaign, type Source } from '../campaign/file';
import { isObject, overlay, type Problem, type Ruleset, type Scenario } from '../engine';
import { tablesFor } from '../engine/scenario/setting';
import { describeProblem, FileError } from '../formats/file-error';
import { scenarioJsonSchema, shapeUnder, type Shape } from '../formats/json-schema';
import { checkNesting, checkVersion } from '../formats/limits';
import { lookUp, quote, spelt, unknownName } from '../formats/names';
import type { Path } from '../formats/places';
import type { Rulesets } from '../formats/record-game';
import { listed } from '../formats/scenario-file';
import { MISSING, schemaProblems } from '../formats/schema-problems';
import { tidy } from '../formats/tidy';
import { MOST_IN_A_PACK, PACK_VERSION, packSchema, type Pack } from './pack';

const SHAPE = z.toJSONSchema(packSchema, { io: 'input' }) as Shape;
const SHARED = ['rules', 'options', 'typeNames'] as const;

/** Reads one pack's parts, and gathers all that is wrong with them. */
class Reading implements Findings {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  private readonly houseRules = new Map<string, Partial<Scenario>>();
  readonly scenarios = new Map<string, Scenario | undefined>();

  constructor(private readonly rulesets: Rulesets) {}

  async readHouseRules(typed: string, given: unknown): Promise<void> {
    const path = ['houseRules', typed];
    const ruleset = await this.rulesetCalled(typed, path);
    if (!ruleset) return;
    const whole = scenarioJsonSchema(ruleset);
    const properties = Object.fromEntries(SHARED.map((key) => [key, shapeUnder(whole, key)]));
    const { value, problems } = tidy(given, { ...whole, properties, required: [], additionalProperties: false });
    const isTable = ([key, ...deeper]: Path): boolean =>
      deeper.length === 0 && Object.hasOwn(ruleset.rules.standard as object, key ?? '');
    for (const { path: inner, message } of problems)
      this.problems.push({
        path: [...path, ...inner],
        message: isTable(inner) ? 'Put a table inside "rules".' : message,
      });
    if (!isObject(value) || problems.length > 0) return;
    // A fault of theirs would be told again for every battle, and at that battle's line.
    const tables = tablesFor(ruleset, value);
    const faults = schemaProblems(ruleset.rules.schema.safeParse(tables).error?.issues ?? [], tables);
    this.problems.push(...faults.map((fault) => ({ ...fault, path: [...path, 'rules', ...fault.path] })));
    if (faults.length === 0) this.houseRules.set(ruleset.id, value);
  }

  async readScenario(id: string, given: unknown): Promise<void> {
    const path = ['scenarios', id];
    const ruleset = await this.rulesetOf(given, path);
    const file = ruleset && this.underHouseRules(ruleset, given as Record<string, unknown>);
    this.scenarios.set(id, ruleset && scenarioIn(ruleset, file, path, this)?.scenario);
  }

  async readCampaign(given: unknown, index: number): Promise<Campaign | undefined> {
    const path = ['campaigns', index];
    const ruleset = await this.rulesetOf(given, path);
    if (!ruleset || !isObject(given)) return undefined;
    const key = spelt('battles', Object.keys(given)) ?? 'battles';
    const battles = Array.isArray(given[key]) ? given[key].map((it) => this.withField(ruleset, it)) : given[key];
    const heading = Object.entries({ format: 'hexfield-campaign', version: 1 }).filter(
      ([name]) => lookUp(given, name) === undefined,
    );
    const note = (message: string): Problem => ({ path, message });
    try {
      const read = await readCampaign(
        { value: { ...Object.fromEntries(heading), ...given, [key]: battles } },
        this.rulesets,
      );
      this.warnings.push(...read.warnings.map(note));
      return read.campaign;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.problems.push(...error.problems.map(describeProblem).map(note));
      return undefined;
    }
  }

  /** A battle may name one of the pack's scenarios, which comes before a shipped one of that id. */
  private withField(ruleset: Ruleset, battle: unknown): unknown {
    if (!isObject(battle)) return battle;
    const key = spelt('scenario', Object.keys(battle)) ?? 'scenario';
    const given = battle[key];
    const among = (ids: Iterable<string>): string => (typeof given === 'string' && spelt(given, [...ids])) || '';
    const own = this.scenarios.get(among(this.scenarios.keys()));
    const shipped = this.houseRules.has(ruleset.id)
      ? ruleset.scenarios[among(Object.keys(ruleset.scenarios))]
      : undefined;
    const file = shipped ?? given;
    return { ...battle, [key]: own ?? (isObject(file) ? this.underHouseRules(ruleset, file) : file) };
  }

  private underHouseRules(ruleset: Ruleset, file: Record<string, unknown>): Record<string, unknown> {
    const shared = this.houseRules.get(ruleset.id);
    if (!shared) return file;
    const { value, problems } = tidy(file, scenarioJsonSchema(ruleset));
    // Its own reading will tell of these.
    if (problems.length > 0) return file;
    const own = value as Scenario;
    const laid = Object.fromEntries(
      SHARED.flatMap((key) => (shared[key] ? [[key, overlay(shared[key], own[key])]] : [])),
    );
    const replaced = (ruleset.rules.whole ?? []).flatMap((table) =>
      own.rules?.[table] ? [[table, own.rules[table]]] : [],
    );
    if (laid.rules) laid.rules = { ...(laid.rules as object), ...Object.fromEntries(replaced) };
    return { ...own, ...laid };
  }

  private async rulesetOf(given: unknown, path: Path): Promise<Ruleset | undefined> {
    const typed = isObject(given) ? lookUp(given, 'ruleset') : undefined;
    if (typeof typed === 'string') return this.rulesetCalled(typed, [...path, 'ruleset']);
    this.problems.push(
      isObject(given)
        ? { path: [...path, 'ruleset'], message: `${MISSING} Name its game.` }
        : { path, message: `Expected an object in { }, not ${quote(given)}.` },
    );
    return undefined;
  }

  private async rulesetCalled(typed: string, path: Path): Promise<Ruleset | undefined> {
    const { ids } = this.rulesets;
    const ruleset = await this.rulesets.find(spelt(typed, ids) ?? typed);
    if (!ruleset) this.problems.push({ path, message: unknownName('ruleset', typed, ids) });
    return ruleset;
  }
}

/** The file without the parts that each game's own schema tidies. */
function apart(
  file: Record<string, unknown>,
): { rest: Record<string, unknown> } & Record<'houseRules' | 'scenarios' | 'campaigns', [string, unknown][]> {
  const rest = { ...file };
  const take = (name: string, isList?: boolean): [string, unknown][] => {
    const key = spelt(name, Object.keys(file)) ?? name;
    const part = file[key];
    if (!(isList ? Array.isArray(part) : isObject(part) && part.constructor === Object)) return [];
    delete rest[key];
    return Object.entries(part as object);
  };
  // Scenarios that no campaign names need no ids.
  const scenarios = ['scenarios', 'battles'].flatMap((name) => [...take(name), ...take(name, true)]);
  const american = spelt('license', Object.keys(file));
  if (american !== undefined && lookUp(file, 'licence') === undefined)
    [rest.licence, rest[american]] = [file[american], undefined];
  return {
    houseRules: take('houseRules'),
    scenarios,
    campaigns: take('campaigns', true),
    rest: Object.fromEntries(Object.entries(rest).filter(([, it]) => it !== undefined)),
  };
}

/** Reads a pack as leniently as a scenario, and reports all that is wrong with it. Throws a `FileError`. */
export async function readPack(source: Source, rulesets: Rulesets): Promise<{ pack: Pack; warnings: string[] }> {
  const { value: file, text, syntax = [] } = source;
  if (!isObject(file)) throw new FileError(`A pack is an object in { }, not ${quote(file)}.`);
  checkNesting(file);
  const parts = apart(file);
  if (lookUp(file, 'edition') === undefined && lookUp(file, 'version') !== PACK_VERSION)
    throw new FileError(
      `Put the pack's own version under "edition". "version" is that of the format, which is ${PACK_VERSION}.`,
    );
  checkVersion('pack', lookUp(file, 'version'), PACK_VERSION);
  for (const kind of ['scenarios', 'campaigns'] as const) {
    if (parts[kind].length > MOST_IN_A_PACK[kind])
      throw new FileError(
        `There are ${parts[kind].length.toLocaleString('en')} ${kind}: the limit is ${MOST_IN_A_PACK[kind]}.`,
      );
  }
  const [reading, { value, problems, warnings }] = [new Reading(rulesets), tidy(parts.rest, SHAPE)];
  const { data, error } = packSchema.safeParse(value);
  problems.push(...schemaProblems(error?.issues ?? [], value));
  const edition = lookUp(file, 'edition');
  if (typeof edition === 'number' && !Number.isInteger(edition))
    problems.push({ path: ['edition'], message: 'Put it in quotes: as a number, 1.10 is the same as 1.1.' });
  if (data && parts.scenarios.length + parts.campaigns.length === 0)
    problems.push({ path: [], message: 'A pack needs at least one scenario or campaign.' });
  for (const [game, rules] of parts.houseRules) await reading.readHouseRules(game, rules);
  for (const [id, scenario] of parts.scenarios) await reading.readScenario(id, scenario);
  const campaigns: (Campaign | undefined)[] = [];
  // A campaign would call a faulty scenario unknown.
  const sound = [...reading.scenarios.values()].every(Boolean);
  for (const [, campaign] of sound ? parts.campaigns : [])
    campaigns.push(await reading.readCampaign(campaign, campaigns.length));

  const [faults, remarks] = [problems.concat(reading.problems), warnings.concat(reading.warnings)];
  if (faults.length + syntax.length > 0) throw new FileError(listed([...faults, ...remarks], text, syntax));
  const { title, author, edition: number, licence, about } = data!;
  const contents = { scenarios: [...reading.scenarios.values()] as Scenario[], campaigns: campaigns as Campaign[] };
  return {
    pack: { title, author, edition: number, licence, ...(about && { about }), ...contents },
    warnings: [...(source.warnings ?? []), ...listed(remarks, text).map(describeProblem)],
  };
}
